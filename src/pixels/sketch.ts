// How bots draw, on a canvas of any size.
import type { BotLevel, Random } from '../engine';
import { fromCells, MIN_PAINTED, paintedCount, SIDE, toCells, type Picture } from './picture';

/** The chance that a bot gets a cell on an edge between two colours wrong. */
const SLIPS: Record<BotLevel, number> = { easy: 0.3, normal: 0.15, hard: 0.05 };

/** The colours above, below, left and right of a cell. Beyond the canvas, its own. */
function around(cells: readonly number[], cell: number): number[] {
  const side = Math.sqrt(cells.length);
  const column = cell % side;
  const left = column > 0 ? cell - 1 : -1;
  const right = column < side - 1 ? cell + 1 : -1;
  return [cell - side, cell + side, left, right].map((next) => cells[next] ?? cells[cell]!);
}

/** Doubles a picture until it has that side, and rounds its steps into slopes (Scale2x). */
export function enlarged(picture: Picture, side: number): Picture {
  const from = Math.sqrt(picture.length);
  if (from >= side) return picture;
  const cells = toCells(picture);
  const doubled = Array.from({ length: 4 * cells.length }, (_, cell) => {
    const [column, row] = [cell % (2 * from), Math.floor(cell / (2 * from))];
    const source = (row >> 1) * from + (column >> 1);
    const [above, below, left, right] = around(cells, source);
    const [upright, sideways] = [row % 2 ? below : above, column % 2 ? right : left];
    const isSlope = upright === sideways && above !== below && left !== right;
    return isSlope ? upright! : cells[source]!;
  });
  return enlarged(fromCells(doubled), side);
}

/**
 * A bot's attempt at a picture. Cells take a neighbour's colour, so edges wobble as they do under
 * a hasty finger. The attempt at a valid drawing is valid too.
 */
export function sketch(picture: Picture, level: BotLevel, random: Random): Picture {
  const cells = toCells(picture);
  // A larger canvas has longer edges, on which as many slips would look like fur.
  const slip = (SLIPS[level] * SIDE) / Math.sqrt(cells.length);
  const attempt = fromCells(
    cells.map((colour, cell) => {
      const others = around(cells, cell).filter((other) => other !== colour);
      return others.length > 0 && random.chance(slip) ? random.pick(others) : colour;
    }),
  );
  return paintedCount(attempt) < MIN_PAINTED ? picture : attempt;
}

/** A colour with no more than this share of the canvas is a detail, such as a pair of eyes. */
const DETAIL_SHARE = 1 / 16;

export const areaOf = (colour: number, cells: readonly number[]): number =>
  cells.filter((other) => other === colour).length;

/**
 * A sketch that others must recognise: only its outline wobbles, and its details stay.
 * With a `side`, a smaller picture is enlarged to it first.
 */
export function portray(
  model: Picture,
  level: BotLevel,
  random: Random,
  side: number = SIDE,
): Picture {
  const picture = enlarged(model, side);
  const cells = toCells(picture);
  const maySlip = (from: number, to: number): boolean =>
    (from === 0 || to === 0) && areaOf(from || to, cells) > DETAIL_SHARE * cells.length;
  const attempt = toCells(sketch(picture, level, random));
  return fromCells(
    cells.map((from, cell) => (maySlip(from, attempt[cell]!) ? attempt[cell]! : from)),
  );
}

/** The picture when this share of its cells has been painted, stroke by stroke. */
export function partly(picture: Picture, share: number): Picture {
  const cells = strokesOf(picture).flatMap((stroke) => stroke.cells);
  const done = new Set(cells.slice(0, Math.round(cells.length * share)));
  return fromCells(toCells(picture).map((colour, cell) => (done.has(cell) ? colour : 0)));
}

export interface Stroke {
  colour: number;
  cells: number[];
}

/** The picture as a person would paint it: the main colour first, in runs along the rows. */
export function strokesOf(picture: Picture): Stroke[] {
  const strokes: Stroke[] = [];
  const cells = toCells(picture);
  const side = Math.sqrt(cells.length);
  cells.forEach((colour, cell) => {
    if (colour === 0) return;
    if (cell % side > 0 && cells[cell - 1] === colour) strokes.at(-1)!.cells.push(cell);
    else strokes.push({ colour, cells: [cell] });
  });
  const area = (colour: number): number => areaOf(colour, cells);
  return strokes.sort((a, b) => area(b.colour) - area(a.colour) || a.colour - b.colour);
}
