import { hasText } from './cells';
import type { Line, Separator } from './types';

/** What a file says about itself: Anki's `#` lines, or Excel's `sep=`. */
export interface Directives {
  separator?: Separator;
  html?: boolean;
  names?: string;
  /** Columns that hold a deck, tags, a note type or an id. */
  hidden: number[];
}

const NAMED_SEPARATORS = new Map<string, Separator>([
  ['tab', 'tab'],
  ['\t', 'tab'],
  ['semicolon', 'semicolon'],
  [';', 'semicolon'],
  ['comma', 'comma'],
  [',', 'comma'],
  ['pipe', 'pipe'],
  ['|', 'pipe'],
  ['space', 'space'],
  ['colon', 'typed'],
  [':', 'typed'],
]);
const ANKI_LINE =
  /^#(separator|html|columns|tags|deck|notetype|if matches|(?:deck|tags|notetype|guid) column):(.*)$/i;
/** Marks and controls that show as nothing. Joiners stay: Persian and emoji need them. */
const INVISIBLE =
  /[\ufeff\u200b\u00ad\u2060\u200e\u200f\u202a-\u202e\u2066-\u2069]|[^\P{Cc}\t\n]/gu;

const TERMINAL_COLOUR = /(?!\s)\p{Cc}\[[\d;]{0,20}m/gu;

/** How far down a header, or a line about the file, may stand. */
export const PREAMBLE_LINES = 12;

/** The text with every kind of line end and space made plain. */
export const plainText = (text: string): string =>
  text
    .replace(/\r\r\n|\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/ {3,}/g, '  ')
    .trimEnd();

/** Quizlet can put all cards on one line: with semicolons between them, unless told otherwise. */
function unfold(text: string, rowSeparator?: string): string[] {
  if (rowSeparator) return text.replaceAll(rowSeparator, '\n').split('\n');
  const cards = text.includes('\n') ? [] : text.split(';').filter(hasText);
  return cards.length > 2 ? cards : text.split('\n');
}

export function toLines(
  text: string,
  rowSeparator?: string,
): { lines: Line[]; directives: Directives } {
  const directives: Directives = { hidden: [] };
  let wordLines = 0;
  const lines = unfold(text, rowSeparator).map((content, index): Line => {
    const line = { line: index + 1, text: content };
    if (wordLines < PREAMBLE_LINES && readDirective(content, directives))
      return { ...line, kind: 'comment' };
    if (isComment(content)) return { ...line, kind: 'comment' };
    if (isEmpty(content)) return { ...line, kind: 'empty' };
    wordLines++;
    return line;
  });
  return { lines, directives };
}

export const withWords = (lines: readonly Line[]): Line[] => lines.filter(({ kind }) => !kind);

/** Reads one line into `directives`, and says whether it was one. */
function readDirective(text: string, directives: Directives): boolean {
  const excel = /^"?sep=(.)"?[\t;, ]*$/i.exec(text);
  const [, name, value = ''] = excel ? ['', 'separator', excel[1]] : (ANKI_LINE.exec(text) ?? []);
  if (name === undefined) return false;
  const key = name.toLowerCase();
  const word = /\w+/.exec(value)?.[0].toLowerCase();
  if (key === 'separator') directives.separator = NAMED_SEPARATORS.get(word ?? value);
  else if (key === 'html') directives.html = word === 'true';
  else if (key === 'columns') directives.names = value;
  else if (key.endsWith('column')) directives.hidden.push(Number(word) - 1);
  return true;
}

const isEmpty = (text: string): boolean => !/[^\s,;|"]/.test(text);

/** A remark, a Markdown heading or fence, or a ruled line. "#,Term" and "#hashtag" are neither. */
export const isComment = (text: string): boolean =>
  /^\s*(#+ +[^\s,;|=–-]|\/\/|```)/.test(text) ||
  (!/[^\s\-=_*|:+,;]/.test(text) && /[-=_*]{3}/.test(text));
