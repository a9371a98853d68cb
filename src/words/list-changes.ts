// Finds out which rows of a list were corrected, since rows have no ids.
import type { ListRow } from './list';
import { passes, judgeAnswer } from './matching';
import { likeness, spellingOf } from './spelling';
import { textKey } from './word';

export interface Correction {
  was: ListRow;
  now: ListRow;
  /** False where one side became another word, which has yet to be learned. */
  isSameWord: boolean;
}

const STILL_THE_SAME = 0.5;

const isSameText = (was: string, now: string): boolean =>
  passes(judgeAnswer(was, [now]).verdict, 'lenient') ||
  likeness(spellingOf(was), spellingOf(now)) >= STILL_THE_SAME;

/** Swapping the columns changes no row. */
const pairKey = ([term, translation]: ListRow): string =>
  [textKey(term), textKey(translation)].sort().join('\n');

function missingFrom(rows: readonly ListRow[], others: readonly ListRow[]): ListRow[] {
  const keys = new Set(others.map(pairKey));
  return rows.filter((row) => !keys.has(pairKey(row)));
}

/** Pairs each row that went with a new one that has one of its sides, or stands in its place and is much like it. */
export function correctedRows(before: readonly ListRow[], after: readonly ListRow[]): Correction[] {
  const added = missingFrom(after, before);
  const unclaimed = new Set(added);
  const bySide = new Map(
    added.flatMap((row) => [0, 1].map((side) => [`${side} ${textKey(row[side]!)}`, row] as const)),
  );
  const places = new Map(before.map((row, place) => [row, place]));
  return missingFrom(before, after).flatMap((was) => {
    const isSameWord = (now: ListRow): boolean =>
      isSameText(was[0], now[0]) && isSameText(was[1], now[1]);
    const inItsPlace = after[places.get(was)!];
    const now = [
      inItsPlace && unclaimed.has(inItsPlace) && isSameWord(inItsPlace) ? inItsPlace : undefined,
      bySide.get(`0 ${textKey(was[0])}`),
      bySide.get(`1 ${textKey(was[1])}`),
    ].find((row) => row && unclaimed.delete(row));
    return now ? [{ was, now, isSameWord: isSameWord(now) }] : [];
  });
}
