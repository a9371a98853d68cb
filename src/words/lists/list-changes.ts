// Finds out which rows of a list were corrected, since rows have no ids.
import { likeness, spellingOf } from '../../text/distance';
import { lettersOf } from '../../text/fold';
import {
  cellOf,
  hasMedia,
  mediaOf,
  OR,
  textOf,
  textsOf,
  type ListRow,
  type TextRow,
} from '../list';
import type { Media } from '../media';
import { textKey, wordKey, type Word } from '../word';
import { allWordsOf, cellKey, wordOfRow, type PlayedList } from './list-words';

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

export const isAlikeAt = (was: ListRow, now: ListRow, side: number): boolean =>
  likeness(spellingOf(textAt(was, side)), spellingOf(textAt(now, side))) >= MUCH_ALIKE;

const isAlike = (was: ListRow, now: ListRow): boolean =>
  [0, 1].every((side) => isAlikeAt(was, now, side));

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

/** The words that have another picture or recording than before, each after the one that it was. */
function withOtherMedia(before: PlayedList, after: PlayedList): [Word, Word][] {
  const textsKey = ({ prompt, answer }: Word): string => `${textKey(prompt)}\n${textKey(answer)}`;
  const wholeKey = (word: Word): string =>
    JSON.stringify([wordKey(word), word.promptMedia, word.answerMedia]);
  const missing = (words: Word[], others: Word[]): Word[] => {
    const keys = new Set(others.map(wholeKey));
    return words.filter((word) => !keys.has(wholeKey(word)));
  };
  const [was, now] = [allWordsOf(before), allWordsOf(after)];
  // Several rows may have the same texts, so they are paired in their order.
  const gone = new Map<string, Word[]>();
  for (const word of missing(was, now))
    if (!gone.get(textsKey(word))?.push(word)) gone.set(textsKey(word), [word]);
  return missing(now, was).flatMap((word): [Word, Word][] => {
    const old = gone.get(textsKey(word))?.shift();
    return old ? [[old, word]] : [];
  });
}

/** Each word that has changed and is still the same one to learn, as it was and as it is. */
export function successors(before: PlayedList, after: PlayedList): [was: Word, now: Word][] {
  const corrected = correctedRows(before.rows, after.rows)
    .filter(({ isSameWord }) => isSameWord)
    .flatMap(({ was, now }) =>
      (['forwards', 'backwards'] as const).map((direction): [Word, Word] => [
        wordOfRow(before, was, direction),
        wordOfRow(after, now, direction),
      ]),
    );
  const hasAny = hasMedia(before.rows) || hasMedia(after.rows);
  return hasAny ? [...corrected, ...withOtherMedia(before, after)] : corrected;
}

/** What can change in a row apart from the rest: its texts, and each picture and recording. */
type Aspects = [TextRow, Media['picture'], Media['sound'], Media['picture'], Media['sound']];

function aspectsOf(row: ListRow): Aspects {
  const [first, second] = [mediaOf(row[0]), mediaOf(row[1])];
  return [textsOf(row), first.picture, first.sound, second.picture, second.sound];
}

const rowOfAspects = ([[term, translation, ...wrong], ...media]: Aspects): ListRow => [
  cellOf(term, { picture: media[0], sound: media[1] }),
  cellOf(translation, { picture: media[2], sound: media[3] }),
  ...wrong,
];

/** Each row from which `a` and `b` differ in different aspects, with the row that has both their changes. */
export function blendsOfRows(a: ListRow, b: ListRow): [original: ListRow, blend: ListRow][] {
  // A picture would end up on the wrong side.
  const isSwapped = [0, 1].some(
    (side) => keyAt(a, side) === keyAt(b, 1 - side) && keyAt(a, side) !== keyAt(b, side),
  );
  if (isSwapped) return [];
  const both = [aspectsOf(a), aspectsOf(b)] as const;
  const mixed = (bits: number): ListRow =>
    rowOfAspects(both[0].map((_, at) => both[(bits >> at) & 1]![at]) as Aspects);
  return Array.from({ length: 2 ** both[0].length }, (_, bits): [ListRow, ListRow] => [
    mixed(bits),
    mixed(~bits),
  ]).filter(([, [term]]) => term !== '');
}

/** `rows` and those of `earlier` that are wanted back, each near the place that it had. */
export function withRowsBack(
  rows: readonly ListRow[],
  earlier: readonly ListRow[],
  isWanted: (row: ListRow) => boolean,
): ListRow[] {
  const all = [...rows];
  for (const [place, row] of earlier.entries()) if (isWanted(row)) all.splice(place, 0, row);
  return all;
}
