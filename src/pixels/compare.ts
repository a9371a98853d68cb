// How a copy is judged against its reference.
import { mirrorOf, neighboursOf } from './paint';
import { CELLS, type Picture } from './picture';
import { isValidPicture } from './submission';

const EVERY_CELL = Array.from({ length: CELLS }, (_, cell) => cell);

export const wrongCells = (reference: Picture, copy: Picture): number[] =>
  EVERY_CELL.filter((cell) => reference[cell] !== copy[cell]);

/**
 * The share of matching cells, from 0 to 100 and unrounded. Strict scoring leaves out the cells
 * that are empty in both pictures. An all but empty canvas gets nothing for its background.
 */
export function accuracyOf(reference: Picture, copy: Picture, strict = false): number {
  if (!isValidPicture(copy)) return 0;
  const counted = strict
    ? EVERY_CELL.filter((cell) => reference[cell] !== '0' || copy[cell] !== '0').length
    : CELLS;
  return (100 * (counted - wrongCells(reference, copy).length)) / counted;
}

export interface Merit {
  accuracy: number;
  tookMs: number;
}

/** Best first: the more accurate, and of two equally accurate the faster. */
export const byMerit = (a: Merit, b: Merit): number =>
  b.accuracy - a.accuracy || a.tookMs - b.tookMs;

/** How much there is to remember: colours, borders between cells, and departures from symmetry. */
export function complexityOf(picture: Picture): number {
  const colours = new Set(picture.replaceAll('0', '')).size;
  const borders = EVERY_CELL.flatMap((cell) =>
    neighboursOf(cell).filter((next) => next > cell && picture[next] !== picture[cell]),
  ).length;
  const lopsided = EVERY_CELL.filter((cell) => picture[cell] !== picture[mirrorOf(cell)]).length;
  return 6 * colours + borders + lopsided / 2;
}
