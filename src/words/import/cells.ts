import type { Row } from './types';

const SAMPLE_SIZE = 300;
export const MAX_COLUMNS = 100;
/** Far beyond any pair of words. Nothing is looked for in the rest of a longer line. */
export const MAX_LINE_LENGTH = 2000;

export const hasText = (cell: string): boolean => cell.trim() !== '';
export const filledCount = (cells: readonly string[]): number => cells.filter(hasText).length;
export const isPair = (row: Row): boolean => filledCount(row.cells) > 1;
export const isNumber = (cell: string): boolean => /^[#(]?\d[\d\s.,:/)%-]*$/.test(cell);

/** The start and the end of a long file. Neighbours stay together, since a row may span lines. */
export const sampleOf = <T>(items: readonly T[]): readonly T[] =>
  items.length > 2 * SAMPLE_SIZE
    ? [...items.slice(0, SAMPLE_SIZE), ...items.slice(-SAMPLE_SIZE)]
    : items;

/** The share of the items, from 0 to 1, for which the test holds. */
export function share<T>(items: readonly T[], test: (item: T) => unknown): number {
  const sample = sampleOf(items);
  return sample.filter(test).length / Math.max(1, sample.length);
}

/** Of equally common values, the one that comes first. */
export function mostCommon<T>(values: readonly T[]): T | undefined {
  const counts = new Map<T, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return [...counts].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** The most common number of cells among rows that have several; in a tie, the smaller. */
export const usualWidth = (rows: readonly Row[]): number =>
  mostCommon(
    rows
      .filter(isPair)
      .map(({ cells }) => cells.length)
      .sort((a, b) => a - b),
  ) ?? 2;

const SCRIPTS = Object.entries({
  cjk: /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u,
  hangul: /\p{sc=Hangul}/u,
  cyrillic: /\p{sc=Cyrillic}/u,
  greek: /\p{sc=Greek}/u,
  arabic: /\p{sc=Arabic}/u,
  other: /(?![\p{sc=Latin}\p{sc=Common}])\p{L}/u,
  latin: /\p{sc=Latin}/u,
});

/** A text counts as Latin only if it has no other letters: "T恤" is Chinese. */
export const scriptOf = (text: string): string | undefined =>
  SCRIPTS.find(([, letters]) => letters.test(text))?.[0];

/** Names each text by itself and by how often it came before, which holds while others are typed. */
export function idMaker(): (text: string) => string {
  const occurrences = new Map<string, number>();
  return (text) => {
    const nth = occurrences.get(text) ?? 0;
    occurrences.set(text, nth + 1);
    return `${nth} ${text}`;
  };
}
