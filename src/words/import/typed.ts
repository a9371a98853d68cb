// Lists as people write them, with a dash or another mark between the words.
import {
  filledCount,
  hasText,
  MAX_COLUMNS,
  MAX_LINE_LENGTH,
  mostCommon,
  sampleOf,
  share,
} from './cells';
import { CLOZE } from './cloze';
import type { Line, Row } from './types';

const FOREIGN_LETTER = String.raw`(?![\p{sc=Latin}\p{sc=Common}])\p{L}`;
/** A remark in brackets, which `splitAtMark` masks, still belongs to the word. */
const WORD_END = String.raw`[\p{M}.!?)。ー]{0,3}(?: ?\){2,30})?`;
/** The space in "сад garden" or "garden сад". */
export const CHANGE_OF_SCRIPT = new RegExp(
  String.raw`(?<=${FOREIGN_LETTER}${WORD_END}) (?=\p{sc=Latin})|(?<=\p{sc=Latin}${WORD_END}) (?=${FOREIGN_LETTER})`,
  'u',
);

/** What people type between two words, the least mistakable first. */
const TYPED_MARKS = [
  /\t+/,
  / (?:-{1,3}|[–—−‒―]) /,
  /<?[-=]{1,4}>|[→↔⇒➔⇔]/,
  /=/,
  /[–—−‒―]|--/,
  /::|: |：/,
  /(?<=\S)- | -(?=\S)/,
  / [/~>] /,
  /\.{3,}|…+|_{2,}/,
  / {2}/,
  CHANGE_OF_SCRIPT,
  // Not the colon of a clock time.
  /(?<!\[sound|https?|\d):|(?<=\d):(?!\d)/,
  // Chinese and Japanese need no space: "雨伞umbrella".
  /(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}ー])(?=\p{sc=Latin}{2})/u,
  /-/,
];
/** These also occur inside words and phrases, so they count only where most lines have them. */
const FIRST_WEAK_MARK = 7;
export const STRONG_MARKS = TYPED_MARKS.slice(0, FIRST_WEAK_MARK);
const MOST = 0.6;
/** A word processor puts a tab after an item's number or bullet. Word's own bullets are private characters. */
const ITEM_MARKER = /^ *(?:\(?\d{1,3}[.)]?|\(?[a-z][.)]|[-*–o•◦▪·●\uf0a7\uf0b7]) *\t+/;

const unquoted = (text: string): string => /^"([^"]*)"$/.exec(text.trim())?.[1] ?? text;
const isPair = (text: string): boolean =>
  !text.includes('\t') && STRONG_MARKS.some((mark) => filledCount(text.split(mark)) === 2);
const isItem = (text: string): boolean =>
  ITEM_MARKER.test(text) && isPair(text.replace(ITEM_MARKER, '').trim());
const holdsForMost = (lines: readonly Line[], test: (text: string) => boolean): boolean =>
  share(lines, ({ text }) => test(text.slice(0, MAX_LINE_LENGTH))) >= MOST;
const wideCells = (text: string): string[] => text.trim().split(/\t+| {2}/);

export const isItemList = (lines: readonly Line[]): boolean => holdsForMost(lines, isItem);

/** A handout that saves paper: "dog - Hund", a tab or a wide space, "red - rot". */
export const hasPairsSideBySide = (lines: readonly Line[]): boolean =>
  holdsForMost(lines, (text) => {
    const cells = wideCells(text);
    return cells.length > 1 && cells.every(isPair);
  });

export const withoutBullet = (text: string): string =>
  (isItem(text) ? text.replace(ITEM_MARKER, '') : unquoted(text))
    .replace(/^\s*(?:[-*+–] (?:\[[ x]\] )?|[•◦▪·●\uf0a7\uf0b7])/, '')
    .trim();

export function splitTyped(written: readonly Line[]): Row[] {
  const lines = hasPairsSideBySide(written)
    ? written.flatMap(({ line, text }) => wideCells(text).map((cell) => ({ line, text: cell })))
    : written;
  const texts = sampleOf(lines).map(({ text }) => withoutBullet(text.slice(0, MAX_LINE_LENGTH)));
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
  return lines.map((line) => ({ ...line, cells: splitAtMark(line.text, marks) }));
}

/** Splits at the first of the marks that the line has. */
export function splitAtMark(line: string, marks: readonly RegExp[]): string[] {
  if (line.length > MAX_LINE_LENGTH) return [line];
  // The spaces let a mark at either end count, which tells a missing word from a missing mark.
  const text = ` ${withoutBullet(line)} `;
  // A mark in brackets belongs to its word: "gehen (ging - gegangen)".
  const hide = (aside: string): string => ')'.repeat(aside.length);
  const masked = text.replace(/\([^()\t]*\)/g, hide).replace(CLOZE, hide);
  const mark = marks.find((candidate) => candidate.test(masked));
  if (!mark) return [text];
  // Captured, the marks stay in the split, and so every piece's place is known.
  const pieces = masked.split(new RegExp(`(${mark.source})`, mark.flags), 2 * MAX_COLUMNS);
  let start = 0;
  return pieces
    .map(({ length }) => text.slice(start, (start += length)))
    .filter((_, index) => index % 2 === 0)
    .map(unquoted);
}

export const splitAtOwn = (lines: readonly Line[], mark: string): Row[] =>
  lines.map((line) => {
    const text = withoutBullet(line.text);
    return { ...line, cells: mark ? text.split(mark, MAX_COLUMNS).map(unquoted) : [text] };
  });

/** With one pair inside it at most, and no other after it. */
const LAST_BRACKETS = /[([{（]((?:[^()[\]{}（）]|\([^()]*\))*)[)\]}）]([^()[\]{}（）]*)$/;

function bracketRow(line: number, text: string): Row {
  const match = LAST_BRACKETS.exec(text);
  if (!match) return { line, text, cells: [text] };
  const rest = match[2]!.replace(/^[\s.,;]+/, '');
  return { line, text, cells: [text.slice(0, match.index), match[1]!, ...(rest ? [rest] : [])] };
}

/** "marteau (hammer)", or several such on a line. */
export function splitAtBrackets({ line, text }: Line): Row[] {
  if (text.length > MAX_LINE_LENGTH) return [{ line, text, cells: [text] }];
  const items = withoutBullet(text).split(/(?<=\))[,;] (?=[^()]+\()/);
  return items.map((item) => bracketRow(line, item));
}

/** A run of symbols, other than the punctuation that words begin and end with, or a `<tag>`. */
const SYMBOLS = /<\w{1,9}>|[^\p{L}\p{M}\p{N}\s.!?¿¡'’"“”„()（）[\]{}。]+/gu;
const KNOWN_MARK = /^(?:[,;|:：/]|-{1,3}|[–—−‒―→↔⇒➔⇔=]|<?[-=]{1,4}>|::|…+|_{2,}|,+|;+)$/;

/** A mark of the writer's own invention, such as `####`, that stands once in nearly every line. */
export function findOwnMark(lines: readonly Line[]): string | undefined {
  const texts = lines.map(({ text }) => withoutBullet(text));
  const marks = texts.flatMap((text) => text.match(SYMBOLS) ?? []);
  const mark = mostCommon(marks.filter((candidate) => !KNOWN_MARK.test(candidate)));
  const isOnce = (text: string): boolean => text.split(mark!).filter(hasText).length === 2;
  return mark && share(texts, isOnce) >= 0.7 ? mark : undefined;
}
