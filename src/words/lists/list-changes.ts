// Finds out which rows of a list were corrected, since rows have no ids.
import { likeness, spellingOf } from '../../text/distance';
import { lettersOf } from '../../text/fold';
import { OR, textOf, type ListRow } from '../list';
import { textKey } from '../word';
import { cellKey } from './list-words';

export interface Correction {
  was: ListRow;
  now: ListRow;
  /** True if only capitals, spaces or punctuation changed, or an answer was added. Any other letter has yet to be learned. */
  isSameWord: boolean;
}

const MUCH_ALIKE = 0.5;

const textAt = (row: ListRow, side: number): string => textOf(row[side]!);

/** A side is known by its text, so that a row stays the same one when it is given a picture. */
const keyAt = (row: ListRow, side: number): string =>
  textKey(textAt(row, side)) || cellKey(row[side]!);

const isAlike = (was: ListRow, now: ListRow): boolean =>
  [0, 1].every(
    (side) => likeness(spellingOf(textAt(was, side)), spellingOf(textAt(now, side))) >= MUCH_ALIKE,
  );

/** No rule can tell a mended slip (Löfel, Löffel) from another word (Haus, Maus). */
const isSameWord = (was: ListRow, now: ListRow): boolean =>
  [0, 1].every(
    (side) =>
      lettersOf(textAt(was, side)) === lettersOf(textAt(now, side)) ||
      textAt(now, side).startsWith(textAt(was, side) + OR),
  );

/** A row whose columns were only swapped counts as unchanged. */
export const pairKey = (row: ListRow): string => [keyAt(row, 0), keyAt(row, 1)].sort().join('\n');

/** What a corrected row may still share with the row that it was. */
export const kinOfRow = (row: ListRow): string[] => [pairKey(row), keyAt(row, 0), keyAt(row, 1)];

function missingFrom(rows: readonly ListRow[], others: readonly ListRow[]): ListRow[] {
  const keys = new Set(others.map(pairKey));
  return rows.filter((row) => !keys.has(pairKey(row)));
}

/** Pairs each removed row with a new one that shares a side, or that has its place and is much like it. */
export function correctedRows(before: readonly ListRow[], after: readonly ListRow[]): Correction[] {
  const added = missingFrom(after, before);
  const unclaimed = new Set(added);
  const bySide = new Map(
    added.flatMap((row) => [0, 1].map((side) => [`${side} ${keyAt(row, side)}`, row] as const)),
  );
  const places = new Map(before.map((row, place) => [row, place]));
  return missingFrom(before, after).flatMap((was) => {
    const inItsPlace = after[places.get(was)!];
    const now = [
      inItsPlace && unclaimed.has(inItsPlace) && isAlike(was, inItsPlace) ? inItsPlace : undefined,
      bySide.get(`0 ${keyAt(was, 0)}`),
      bySide.get(`1 ${keyAt(was, 1)}`),
    ].find((row) => row && unclaimed.delete(row));
    return now ? [{ was, now, isSameWord: isSameWord(was, now) }] : [];
  });
}
