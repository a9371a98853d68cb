import type { BotLevel, Random } from '../engine';
import { fromCells, MIN_PAINTED, paintedCount, SIDE, toCells, type Picture } from './picture';

/** The chance that a bot gets a cell on an edge between two colours wrong. */
const SLIPS: Record<BotLevel, number> = { easy: 0.3, normal: 0.15, hard: 0.05 };

function neighbours(cell: number): number[] {
  const column = cell % SIDE;
  return [cell - SIDE, cell + SIDE, column > 0 ? cell - 1 : -1, column < SIDE - 1 ? cell + 1 : -1];
}

/**
 * A bot's attempt at a picture. Cells take a neighbour's colour, so edges wobble as they do under
 * a hasty finger. The attempt at a valid drawing is valid too.
 */
export function sketch(picture: Picture, level: BotLevel, random: Random): Picture {
  const cells = toCells(picture);
  const attempt = fromCells(
    cells.map((colour, cell) => {
      const others = neighbours(cell)
        .map((neighbour) => cells[neighbour] ?? colour)
        .filter((other) => other !== colour);
      return others.length > 0 && random.chance(SLIPS[level]) ? random.pick(others) : colour;
    }),
  );
  return paintedCount(attempt) < MIN_PAINTED ? picture : attempt;
}

/** A colour with no more cells than this is a detail, such as a pair of eyes. */
const DETAIL_CELLS = 4;

const areaOf = (colour: number, cells: readonly number[]): number =>
  cells.filter((other) => other === colour).length;

/** A sketch that others must recognise: only its outline wobbles, and its details stay. */
export function portray(picture: Picture, level: BotLevel, random: Random): Picture {
  const cells = toCells(picture);
  const maySlip = (from: number, to: number): boolean =>
    (from === 0 || to === 0) && areaOf(from || to, cells) > DETAIL_CELLS;
  const attempt = toCells(sketch(picture, level, random));
  return fromCells(
    cells.map((from, cell) => (maySlip(from, attempt[cell]!) ? attempt[cell]! : from)),
  );
}

export interface Stroke {
  colour: number;
  cells: number[];
}

/** The picture as a person would paint it: the main colour first, in runs along the rows. */
export function strokesOf(picture: Picture): Stroke[] {
  const strokes: Stroke[] = [];
  const cells = toCells(picture);
  cells.forEach((colour, cell) => {
    if (colour === 0) return;
    if (cell % SIDE > 0 && cells[cell - 1] === colour) strokes.at(-1)!.cells.push(cell);
    else strokes.push({ colour, cells: [cell] });
  });
  const area = (colour: number): number => areaOf(colour, cells);
  return strokes.sort((a, b) => area(b.colour) - area(a.colour) || a.colour - b.colour);
}
