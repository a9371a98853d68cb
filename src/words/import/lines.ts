import { mendMojibake } from './decode';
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

/** The text's lines, with every kind of line end and space made plain. */
export function toLines(text: string): string[] {
  return mendMojibake(text)
    .replace(/\r\r\n|\r\n?|[\v\f\u0085\u2028\u2029]/g, '\n')
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(/\p{Zs}/gu, ' ')
    .replace(/ {3,}/g, '  ')
    .split('\n');
}

/** Quizlet can put all cards on one line, with semicolons between them. */
export function unfoldCards(lines: Line[]): Line[] {
  if (lines.length !== 1) return lines;
  const { line, text } = lines[0]!;
  const cards = text.split(';').filter((card) => card.trim());
  return cards.length > 2
    ? cards.map((card, index) => ({ line: line + index, text: card }))
    : lines;
}

/** Reads one line into `directives`, and says whether it was one. */
export function readDirective(text: string, directives: Directives): boolean {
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

export const isEmpty = (text: string): boolean => !/[^\s,;|"]/.test(text);

/** A remark, a Markdown heading or fence, or a ruled line. "#,Term" and "#hashtag" are neither. */
export const isComment = (text: string): boolean =>
  /^\s*(#+ +[^\s,;|=–-]|\/\/|```)/.test(text) ||
  (!/[^\s\-=_*|:+,;]/.test(text) && /[-=_*]{3}/.test(text));
