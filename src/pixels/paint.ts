// What the editor's tools do to a picture. Cells are numbered row by row. A side left out is 8.
import { fromCells, SIDE, sideOf, toCells, type Picture, type Side } from './picture';

/** A column and a row, which may lie outside the canvas. */
export type Point = [column: number, row: number];

export const columnOf = (cell: number, side: Side = SIDE): number => cell % side;
export const rowOf = (cell: number, side: Side = SIDE): number => Math.floor(cell / side);
export const cellAt = (column: number, row: number, side: Side = SIDE): number =>
  row * side + column;
export const mirrorOf = (cell: number, side: Side = SIDE): number =>
  cellAt(side - 1 - columnOf(cell, side), rowOf(cell, side), side);

export const isOnCanvas = (column: number, row: number, side: Side = SIDE): boolean =>
  column >= 0 && column < side && row >= 0 && row < side;

const cellsAt = (points: Point[], side: Side): number[] =>
  points.filter((point) => isOnCanvas(...point, side)).map((point) => cellAt(...point, side));

export function neighboursOf(cell: number, side: Side = SIDE): number[] {
  const [column, row] = [columnOf(cell, side), rowOf(cell, side)];
  const around: Point[] = [
    [column - 1, row],
    [column + 1, row],
    [column, row - 1],
    [column, row + 1],
  ];
  return cellsAt(around, side);
}

/** The 2×2 cells that the thick brush covers. At an edge they move inwards. */
export function blockAt(cell: number, side: Side): number[] {
  const inwards = (at: number): number => Math.min(at, side - 2);
  const corner = cellAt(inwards(columnOf(cell, side)), inwards(rowOf(cell, side)), side);
  return [corner, corner + 1, corner + side, corner + side + 1];
}

/** The cells on the straight line between two points, so that a fast stroke leaves no gaps. */
export function cellsBetween(
  [fromColumn, fromRow]: Point,
  [toColumn, toRow]: Point,
  side: Side = SIDE,
): number[] {
  const steps = Math.max(Math.abs(toColumn - fromColumn), Math.abs(toRow - fromRow));
  const points = Array.from({ length: steps + 1 }, (_, step): Point => {
    const share = steps && step / steps;
    return [
      Math.round(fromColumn + (toColumn - fromColumn) * share),
      Math.round(fromRow + (toRow - fromRow) * share),
    ];
  });
  return cellsAt(points, side);
}

/** The cell and all of its colour that touch it by an edge. */
export function areaAround(picture: Picture, start: number): number[] {
  const area = new Set([start]);
  for (const cell of area) {
    for (const next of neighboursOf(cell, sideOf(picture))) {
      if (picture[next] === picture[start]) area.add(next);
    }
  }
  return [...area];
}

export function painted(picture: Picture, cells: readonly number[], colour: number): Picture {
  const colours = toCells(picture);
  for (const cell of cells) colours[cell] = colour;
  return fromCells(colours);
}

/** The picture at another size. Shrinking keeps each block's commonest paint, so thin lines stay. */
export function resized(picture: Picture, side: Side): Picture {
  const from = sideOf(picture);
  if (from === side) return picture;
  const scaled = (at: number): number => Math.floor((at * from) / side);
  return Array.from({ length: side * side }, (_, cell) => {
    const source = cellAt(scaled(columnOf(cell, side)), scaled(rowOf(cell, side)), from);
    if (side > from) return picture[source];
    const paints = blockAt(source, from).flatMap((at) => (picture[at] === '0' ? [] : picture[at]));
    const count = (paint?: string): number => paints.filter((other) => other === paint).length;
    return [...paints].sort((a, b) => count(b) - count(a))[0] ?? '0';
  }).join('');
}
