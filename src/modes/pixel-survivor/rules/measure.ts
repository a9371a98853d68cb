import { CELLS, SIDE, toCells, type Picture } from '../../../pixels/picture';
import type { Quality } from '../content/events';

/** Shares run from 0 to 1, and are 0 for an empty picture. */
export interface Measures {
  painted: number;
  colours: number;
  /** Cells of each palette index. */
  counts: number[];
  width: number;
  height: number;
  /** The share of the bounding box that is painted. */
  density: number;
  /** The share of cells that equal their mirror image within the bounding box. */
  symmetry: number;
  /** The share of touching painted cells that differ in colour. */
  noise: number;
}

export function measure(picture: Picture): Measures {
  const cells = toCells(picture);
  const filled = [...cells.keys()].filter((at) => cells[at]);
  const counts = Array<number>(16).fill(0);
  const columns = filled.map((at) => at % SIDE);
  const [left, right] = [Math.min(...columns), Math.max(...columns)];
  const width = Math.max(0, right - left + 1);
  const height = filled.length && rowOf(filled.at(-1)!) - rowOf(filled[0]!) + 1;
  let [mirrored, pairs, changes] = [0, 0, 0];
  for (const at of filled) {
    const column = at % SIDE;
    counts[cells[at]!]!++;
    if (cells[at - column + left + right - column] === cells[at]) mirrored++;
    for (const neighbour of [column < SIDE - 1 && cells[at + 1], cells[at + SIDE]]) {
      if (neighbour) pairs++;
      if (neighbour && neighbour !== cells[at]) changes++;
    }
  }
  return {
    painted: filled.length,
    colours: counts.filter(Boolean).length,
    counts,
    width,
    height,
    density: filled.length / (width * height || 1),
    symmetry: mirrored / (filled.length || 1),
    noise: changes / (pairs || 1),
  };
}

const rowOf = (at: number): number => Math.floor(at / SIDE);

export const countOf = ({ counts }: Measures, colours: number[]): number =>
  colours.reduce((sum, colour) => sum + counts[colour]!, 0);

/** The most columns that one connected piece covers. */
function longestSpan(cells: number[]): number {
  let longest = 0;
  const seen = new Set<number>();
  for (let start = 0; start < CELLS; start++) {
    const columns = new Set<number>();
    const open = [start];
    for (const at of open) {
      if (!cells[at] || seen.has(at)) continue;
      seen.add(at);
      const column = at % SIDE;
      columns.add(column);
      for (const row of [at - SIDE, at, at + SIDE]) {
        open.push(row, row - Number(column > 0), row + Number(column < SIDE - 1));
      }
    }
    longest = Math.max(longest, columns.size);
  }
  return longest;
}

/** Empty cells with paint to their left, to their right and below. */
function hollowCells(cells: number[]): number {
  return cells.filter((colour, at) => {
    const rowStart = at - (at % SIDE);
    return (
      !colour &&
      cells.slice(rowStart, at).some(Boolean) &&
      cells.slice(at, rowStart + SIDE).some(Boolean) &&
      cells.some((below, other) => below && other > at && other % SIDE === at % SIDE)
    );
  }).length;
}

export const MAX_QUALITY = 3;

/** A drawing's bonus for one quality: how many of three thresholds its measure reaches. */
export function rate(picture: Picture, quality: Quality): number {
  const cells = toCells(picture);
  const all = measure(picture);
  const top = measure(picture.slice(0, CELLS / 2).padEnd(CELLS, '0'));
  const scales: Record<Quality, [value: number, ...thresholds: number[]]> = {
    span: [longestSpan(cells), 4, 6, 8],
    tall: [all.height - all.width, 1, 2, 3],
    solid: [all.painted * all.density, 10, 18, 26],
    mirror: [all.painted < 8 ? 0 : all.symmetry, 0.5, 0.75, 0.95],
    wood: [countOf(all, [15]), 2, 4, 8],
    flame: [countOf(top, [5, 6, 7, 8]), 2, 4, 7],
    metal: [countOf(all, [2, 3, 7]), 5, 10, 16],
    hollow: [hollowCells(cells), 1, 3, 6],
    bright: [countOf(all, [4, 5, 8, 13, 14]), 2, 5, 8],
    colourful: [all.colours, 2, 3, 4],
  };
  const [value, ...thresholds] = scales[quality];
  return thresholds.filter((threshold) => value >= threshold).length;
}
