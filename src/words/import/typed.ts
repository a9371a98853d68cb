// Lists as people write them, with a dash or another mark between the words.
import { filledCount, sampleOf } from './cells';
import type { Line, Row } from './types';

/** What people type between two words, the least mistakable first. */
const TYPED_MARKS = [
  /\t+/,
  / (?:-{1,3}|[–—−‒―]) /,
  /<?[-=]{1,2}>|[→↔⇒➔⇔]/,
  /=/,
  /[–—−‒―]|--/,
  /::|: |：/,
  /(?<=\S)- | -(?=\S)/,
  / [/~>] /,
  /\.{3,}|…+|_{2,}/,
  / {2}/,
  /(?<!\[sound|https?):/,
  /-/,
];
/** These also occur inside words and phrases, so they count only where most lines have them. */
const FIRST_WEAK_MARK = 7;
const STRONG_MARKS = TYPED_MARKS.slice(0, FIRST_WEAK_MARK);
const MOST = 0.6;
/** A word processor puts a tab after an item's number or bullet. Word's own bullets are private characters. */
const ITEM_MARKER = /^ *(?:\(?\d{1,3}[.)]?|\(?[a-z][.)]|[-*–o•◦▪·●\uf0a7\uf0b7]) *\t+/;

const unquoted = (text: string): string => /^"([^"]*)"$/.exec(text.trim())?.[1] ?? text;
const isPair = (text: string): boolean =>
  !text.includes('\t') && STRONG_MARKS.some((mark) => filledCount(text.split(mark)) === 2);
const isItem = (text: string): boolean =>
  ITEM_MARKER.test(text) && isPair(text.replace(ITEM_MARKER, '').trim());
const holdsForMost = (lines: readonly Line[], test: (text: string) => boolean): boolean => {
  const sample = sampleOf(lines);
  return sample.filter(({ text }) => test(text)).length >= sample.length * MOST;
};
const tabCells = (text: string): string[] => text.trim().split(/\t+/);

export const isItemList = (lines: readonly Line[]): boolean => holdsForMost(lines, isItem);

/** A handout that saves paper: "dog - Hund", a tab, "red - rot". */
export const hasPairsSideBySide = (lines: readonly Line[]): boolean =>
  holdsForMost(lines, (text) => {
    const cells = tabCells(text);
    return cells.length > 1 && cells.every(isPair);
  });

const withoutBullet = (text: string): string =>
  (isItem(text) ? text.replace(ITEM_MARKER, '') : unquoted(text))
    .replace(/^\s*(?:[-*–] |[•◦▪·●\uf0a7\uf0b7])/, '')
    .trim();

export function splitTyped(written: readonly Line[]): Row[] {
  const lines = hasPairsSideBySide(written)
    ? written.flatMap(({ line, text }) => tabCells(text).map((cell) => ({ line, text: cell })))
    : written;
  const texts = sampleOf(lines).map(({ text }) => withoutBullet(text));
  const shares = TYPED_MARKS.map(
    (mark) => texts.filter((text) => filledCount(text.split(mark)) > 1).length / texts.length,
  );
  const main = shares.findIndex((share) => share >= MOST);
  // A bare hyphen is also part of " - " and "->", so it comes last even as the main mark.
  const marks =
    main < 0
      ? STRONG_MARKS
      : main < FIRST_WEAK_MARK - 1
        ? [TYPED_MARKS[main]!, ...STRONG_MARKS]
        : [...STRONG_MARKS, TYPED_MARKS[main]!];
  // Captured, the marks stay in a split, and so every piece's place is known.
  const captured = marks.map(({ source }) => new RegExp(`(${source})`));
  return lines.map((line) => {
    // The spaces let a mark at either end count, which tells a missing word from a missing mark.
    const text = ` ${withoutBullet(line.text)} `;
    // A mark in brackets belongs to its word: "gehen (ging - gegangen)".
    const masked = text.replace(/\([^()\t]*\)/g, (aside) => 'x'.repeat(aside.length));
    const mark = captured.find((candidate) => candidate.test(masked));
    if (!mark) return { ...line, cells: [text] };
    let start = 0;
    const pieces = masked.split(mark).map(({ length }) => text.slice(start, (start += length)));
    return { ...line, cells: pieces.filter((_, index) => index % 2 === 0).map(unquoted) };
  });
}
