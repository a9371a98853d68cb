import type { ListRow } from '../list';

export const ENCODINGS = [
  'windows-1252',
  'macintosh',
  'cp850',
  'windows-1250',
  'windows-1254',
  'windows-1251',
  'windows-1253',
  'windows-1255',
  'windows-1256',
  'shift_jis',
  'gb18030',
  'euc-kr',
] as const;
/** The older encodings, which a file does not name. Unicode is always recognised. */
export type Encoding = (typeof ENCODINGS)[number];

/** `typed` is a dash, an equals sign, an arrow or the like; `lines` puts each word on its own. */
export const SEPARATORS = ['tab', 'semicolon', 'typed', 'pipe', 'comma', 'space', 'lines'] as const;
export type Separator = (typeof SEPARATORS)[number];

/** What the reader has decided. The importer guesses whatever is left out. */
export interface Choices {
  encoding?: Encoding;
  separator?: Separator;
  /** Whether the first row names the columns. */
  header?: boolean;
  /** Term and translation, counted from 0. */
  columns?: [number, number];
  /** Whether to take out HTML and Anki's media tags. */
  html?: boolean;
  /** Lines to keep although they would be skipped. */
  keep?: readonly number[];
}

/** A guess that needs confirming before the list is saved. */
export type Question = Exclude<keyof Choices, 'keep'>;

export type Problem =
  | 'too-large'
  | 'too-many-rows'
  | 'too-few-answers'
  | 'empty'
  | 'workbook'
  | 'anki-package'
  | 'document'
  | 'binary';

export type SkipReason =
  | 'title'
  | 'header'
  | 'comment'
  | 'no-separator'
  | 'no-term'
  | 'no-translation'
  | 'extra-separator'
  | 'open-quote'
  | 'garbled'
  | 'too-long'
  | 'duplicate';

export interface Skipped {
  /** From 1. */
  line: number;
  reason: SkipReason;
  text: string;
  /** Whether `Choices.keep` can bring it back. */
  canKeep: boolean;
}

export interface Line {
  line: number;
  text: string;
}

/** A line, or several within quotes, split into cells. */
export interface Row extends Line {
  cells: string[];
  hasOpenQuote?: boolean;
}

export interface Column {
  index: number;
  /** From the header, if there is one. */
  name: string;
  example: string;
}

export interface Reading {
  rows: ListRow[];
  /** The line of each row. */
  lines: number[];
  skipped: Skipped[];
  emptyLines: number;
  /** A heading found above the words. */
  title: string | null;
  columns: Column[];
  /** What was applied, chosen or guessed. `encoding` is null for Unicode. */
  used: Required<Omit<Choices, 'keep' | 'encoding'>> & { encoding: Encoding | null };
  hasMarkup: boolean;
  questions: Question[];
}

/** With too few answers there is still a reading, since another choice may mend it. */
export type Imported =
  { problem: null; reading: Reading } | { problem: Problem; reading: Reading | null };
