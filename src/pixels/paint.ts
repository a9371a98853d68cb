// What the editor's tools do to a picture. Cells are numbered row by row.
import { fromCells, SIDE, toCells, type Picture } from './picture';

export const columnOf = (cell: number): number => cell % SIDE;
export const rowOf = (cell: number): number => Math.floor(cell / SIDE);
export const cellAt = (column: number, row: number): number => row * SIDE + column;
export const mirrorOf = (cell: number): number => cellAt(SIDE - 1 - columnOf(cell), rowOf(cell));

export const isOnCanvas = (column: number, row: number): boolean =>
  column >= 0 && column < SIDE && row >= 0 && row < SIDE;

export function neighboursOf(cell: number): number[] {
  const [column, row] = [columnOf(cell), rowOf(cell)];
  const around: Point[] = [
    [column - 1, row],
    [column + 1, row],
    [column, row - 1],
    [column, row + 1],
  ];
  return around.filter((point) => isOnCanvas(...point)).map((point) => cellAt(...point));
}

/** A column and a row, which may lie outside the canvas. */
export type Point = [column: number, row: number];

/** The cells on the straight line between two points, so that a fast stroke leaves no gaps. */
export function cellsBetween([fromColumn, fromRow]: Point, [toColumn, toRow]: Point): number[] {
  const steps = Math.max(Math.abs(toColumn - fromColumn), Math.abs(toRow - fromRow));
  const cells: number[] = [];
  for (let step = 0; step <= steps; step++) {
    const share = steps && step / steps;
    const column = Math.round(fromColumn + (toColumn - fromColumn) * share);
    const row = Math.round(fromRow + (toRow - fromRow) * share);
    if (isOnCanvas(column, row)) cells.push(cellAt(column, row));
  }
  return cells;
}

/** The cell and all of its colour that touch it by an edge. */
export function areaAround(picture: Picture, start: number): number[] {
  const area = new Set([start]);
  for (const cell of area) {
    for (const next of neighboursOf(cell)) if (picture[next] === picture[start]) area.add(next);
  }
  return [...area];
}

export function painted(picture: Picture, cells: readonly number[], colour: number): Picture {
  const colours = toCells(picture);
  for (const cell of cells) colours[cell] = colour;
  return fromCells(colours);
}
