import type { ListLanguages, ListRow } from '../list';
import type { Media, MediaProblem } from '../media';

/** As `TextDecoder` names them. */
export const ENCODINGS = [
  'utf-8',
  'utf-16le',
  'utf-16be',
  'windows-1252',
  'macintosh',
  'windows-1250',
  'iso-8859-2',
  'windows-1257',
  'windows-1254',
  'windows-1251',
  'koi8-r',
  'windows-1253',
  'windows-1255',
  'windows-1256',
  'windows-874',
  'shift_jis',
  'euc-jp',
  'gb18030',
  'big5',
  'euc-kr',
] as const;
export type Encoding = (typeof ENCODINGS)[number];

/**
 * `typed` is a dash, an equals sign, an arrow or the like; `lines` puts each word on its own;
 * `own` is whatever `Choices.ownSeparator` says.
 */
export const SEPARATORS = [
  'tab',
  'semicolon',
  'typed',
  'pipe',
  'comma',
  'space',
  'brackets',
  'lines',
  'own',
] as const;
export type Separator = (typeof SEPARATORS)[number];

/** What a person made of a row. */
export type Edit = ListRow | 'removed' | 'joined';

/** What the importer guesses, unless the person has chosen. */
export interface Guesses {
  /** A workbook's sheet, counted from 0. */
  sheet: number | 'all';
  separator: Separator;
  /** Whether a line without a separator goes on from the translation above it. */
  wrapped: boolean;
  /** How many tables stand side by side. */
  tables: number;
  /** Whether rows are questions that bring their own wrong answers. */
  quiz: boolean;
  /** Whether a key such as "2" means the second answer, and not the answer "2". */
  keyIsPlace: boolean;
  /** Whether Anki's gaps are asked, or else filled in. */
  gaps: boolean;
  /** Whether the first row names the columns. */
  header: boolean;
  /** Term and translation, counted from 0. */
  columns: [number, number];
  /** Whether "1." and "2." only number the rows. */
  numbering: boolean;
  /** Whether Markdown, HTML and Anki's marks are formatting, and no part of the words. */
  markup: boolean;
}

export interface Choices extends Partial<Guesses> {
  encoding?: Encoding;
  ownSeparator?: string;
  /** Ends a row as a line end does. Quizlet lets its users choose one. */
  rowSeparator?: string;
  /** The two answers to a statement, for which GIFT has no words. */
  trueAndFalse?: [string, string];
  /** By `Place.id`, or by `Line.id` for a line that is removed before lines are paired. */
  edits?: Readonly<Record<string, Edit>>;
}

/** A guess that needs confirming before the list is saved. */
export type Question = keyof Guesses | 'encoding';

export type Problem =
  | 'too-large'
  | 'too-many-rows'
  | 'too-few-answers'
  | 'empty'
  | 'workbook'
  | 'anki-package'
  | 'document'
  | 'binary';

/** Why a picture or a sound of an Anki note was not taken. */
export type MediaFault = 'video' | `media-${'missing' | MediaProblem}`;

export type SkipReason =
  | MediaFault
  | 'occlusion'
  | 'title'
  | 'header'
  | 'comment'
  | 'picture'
  | 'prose'
  | 'no-separator'
  | 'no-term'
  | 'no-translation'
  | 'no-right-answer'
  | 'bad-question'
  | 'other-language'
  | 'extra-separator'
  | 'open-quote'
  | 'garbled'
  | 'too-long'
  | 'duplicate'
  | Exclude<Edit, ListRow>;

/** Why a row is in the list, but not simply as it was written. */
export type Note =
  | MediaFault
  | 'more-media'
  | 'formula'
  | 'other-separator'
  | 'wrapped'
  | 'more-text'
  | 'cloze'
  | 'converted'
  | 'several-right'
  | 'shifted-letters'
  | 'turned'
  | 'lost-media';

export interface Line {
  /** From 1. */
  line: number;
  text: string;
  /** Set where the line holds no words. */
  kind?: 'empty' | 'comment' | 'picture' | 'removed';
  /** Like `Place.id`. Set where lines are paired. */
  id?: string;
}

/** A line, or several, split into cells. */
export interface Row {
  line: number;
  /** Left out, the same as `line`. */
  lastLine?: number;
  text: string;
  cells: string[];
  /** The pictures and recordings of the cells, by column. */
  media?: Media[];
  wrongAnswers?: string[];
  /** Of a statement, in place of its answers. */
  isTrue?: boolean;
  /** Those that were paired to make it. */
  lines?: readonly Line[];
  /** The columns in which a workbook may show something else, such as a date. */
  converted?: number[];
  /** The file itself marks it as the head of a table. */
  isTableHead?: boolean;
  /** Known before the columns are: a reason to skip it. */
  fault?: SkipReason;
  note?: Note;
}

/** Where in the file a row of the list, or a skipped one, comes from. */
export interface Place {
  /** Made from its text, so that an edit holds while other lines are typed or choices change. */
  id: string;
  line: number;
  /** Set if `line` counts the notes of an Anki package. */
  isNote?: boolean;
  /** As it was written, cut short. */
  text: string;
  /** The place's rank among all, kept and skipped. */
  order: number;
  lines?: readonly Line[];
}

export interface Kept extends Place {
  note?: Note;
}

export interface Skipped extends Place {
  reason: SkipReason;
  /** What could be made of it, to start an edit from. A side may be empty. */
  draft: ListRow;
  /** Whether `draft` is a whole row, which only the importer's doubt keeps out. */
  canKeep: boolean;
}

export interface Column {
  index: number;
  /** From the header, if there is one. */
  name: string;
  example: string;
}

export interface Reading {
  rows: ListRow[];
  /** One for each row. */
  places: Kept[];
  skipped: Skipped[];
  emptyLines: number;
  /** A heading found above the words. */
  title: string | null;
  languages: ListLanguages;
  columns: Column[];
  sheets: string[];
  /** What was applied, chosen or guessed. What is left out has no bearing on this file. */
  used: Partial<Guesses> &
    Pick<Guesses, 'columns'> &
    Pick<Choices, 'ownSeparator'> & { mostTables?: number };
  questions: Question[];
}

/** With too few answers there is still a reading, since another choice may mend it. */
export type Imported = { encoding?: Encoding } & (
  { problem: null; reading: Reading } | { problem: Problem; reading: Reading | null }
);

/** The rows of a file of any format, before it is known which of their cells are the words. */
export interface Table {
  rows: Row[];
  emptyLines: number;
  used: Partial<Reading['used']>;
  doubts: Question[];
  /** Column names that stand outside the rows, and columns that the file says hold no words. */
  names?: string[];
  hidden?: number[];
  /** Each row is a question and its right answer. */
  isQuiz?: boolean;
  hasTooManyRows?: boolean;
  /** Our own export, in which nothing is guessed or doubted. */
  isExact?: boolean;
}
