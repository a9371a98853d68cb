// Pixel art of any width and height, as rows of palette indices.
import { areaOf, art, fromCells, SIDE, toCells, type Picture } from '../../../pixels';

export type Grid = number[][];
export type Cell = { x: number; y: number; colour: number };

export const inkOf = (letter: string): number => toCells(art(letter))[0]!;

export function gridOf(picture: Picture): Grid {
  const cells = toCells(picture);
  const side = Math.sqrt(cells.length);
  return Array.from({ length: side }, (_, y) => cells.slice(y * side, (y + 1) * side));
}

export const pictureOf = (grid: Grid): Picture => fromCells(grid.flat());

/** Up to eight rows of eight letters, at the top of a picture. */
export const topOf = (rows: string): Picture => art(rows.replace(/\s/g, '').padEnd(SIDE ** 2, '.'));

export const blank = (side: number): Grid => gridOf('0'.repeat(side * side));

export const mapped = (grid: Grid, paint: (cell: Cell) => number): Grid =>
  grid.map((row, y) => row.map((colour, x) => paint({ x, y, colour })));

export const paintedIn = (grid: Grid): Cell[] =>
  grid.flatMap((row, y) => row.flatMap((colour, x) => (colour ? { x, y, colour } : [])));

export const colourAt = (grid: Grid, x: number, y: number): number => grid[y]?.[x] ?? 0;

export const coloursAround = (grid: Grid, { x, y }: Cell): number[] => [
  colourAt(grid, x, y - 1),
  colourAt(grid, x, y + 1),
  colourAt(grid, x - 1, y),
  colourAt(grid, x + 1, y),
];

export const mirrored = (grid: Grid): Grid => grid.map((row) => row.toReversed());

/** `over` on `under`, moved right and down. */
export const overlaid = (under: Grid, over: Grid, right = 0, down = 0): Grid =>
  mapped(under, ({ x, y, colour }) => colourAt(over, x - right, y - down) || colour);

export function mainColour(grid: Grid): number {
  const cells = grid.flat().filter(Boolean);
  return [...new Set(cells)].sort((a, b) => areaOf(b, cells) - areaOf(a, cells))[0] ?? 0;
}

export function boundsOf(grid: Grid): Record<'left' | 'right' | 'top' | 'bottom', number> {
  const cells = paintedIn(grid);
  const [xs, ys] = [cells.map(({ x }) => x), cells.map(({ y }) => y)];
  return {
    left: Math.min(...xs),
    right: Math.max(...xs),
    top: Math.min(...ys),
    bottom: Math.max(...ys),
  };
}

/** Without its empty edges. Something must be painted. */
export function cropped(grid: Grid): Grid {
  const { left, right, top, bottom } = boundsOf(grid);
  return grid.slice(top, bottom + 1).map((row) => row.slice(left, right + 1));
}

const transposed = (grid: Grid): Grid => grid[0]!.map((_, x) => grid.map((row) => row[x]!));

/** Drops the rows that are missed least: those most like a neighbour, and with no rare colour. */
function lowered(grid: Grid, height: number): Grid {
  if (grid.length <= height) return grid;
  const cells = grid.flat();
  const weights = new Map([...new Set(cells)].map((c) => [c, c ? 1 + 8 / areaOf(c, cells) : 0.5]));
  const losses = grid.map((row, y) =>
    row.reduce((loss, colour, x) => {
      const isKept = colour === grid[y - 1]?.[x] || colour === grid[y + 1]?.[x];
      // A little even so, or a plain body would lose all its rows before a leg lost one.
      return loss + weights.get(colour)! * (isKept ? 0.1 : 1);
    }, 0),
  );
  return lowered(grid.toSpliced(losses.indexOf(Math.min(...losses)), 1), height);
}

/** Shrinks to fit. Unlike scaling, this keeps eyes and other details. */
export const squeezed = (grid: Grid, width: number, height: number): Grid =>
  transposed(lowered(transposed(lowered(grid, height)), width));
