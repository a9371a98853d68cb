// How a copy is judged against its reference.
import { mirrorOf, neighboursOf } from './paint';
import { sideOf, type Picture } from './picture';
import { isValidPicture } from './submission';

const cellsOf = (picture: Picture): number[] => Array.from(picture, (_, cell) => cell);

export const wrongCells = (reference: Picture, copy: Picture): number[] =>
  cellsOf(reference).filter((cell) => reference[cell] !== copy[cell]);

/**
 * The share of matching cells, from 0 to 100 and unrounded. Strict scoring leaves out the cells
 * that are empty in both pictures. An all but empty canvas gets nothing for its background.
 */
export function accuracyOf(reference: Picture, copy: Picture, strict = false): number {
  if (!isValidPicture(copy)) return 0;
  const counted = strict
    ? cellsOf(reference).filter((cell) => reference[cell] !== '0' || copy[cell] !== '0').length
    : reference.length;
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
  const side = sideOf(picture);
  const borders = cellsOf(picture).flatMap((cell) =>
    neighboursOf(cell, side).filter((next) => next > cell && picture[next] !== picture[cell]),
  ).length;
  const lopsided = cellsOf(picture).filter(
    (cell) => picture[cell] !== picture[mirrorOf(cell, side)],
  ).length;
  return 6 * colours + borders + lopsided / 2;
}
