import * as v from 'valibot';
import { filesOfMedia, MediaSchema, type FileId, type Media } from './media';

export const MAX_LIST_BYTES = 5_000_000;
export const MAX_LIST_ROWS = 20_000;
/** A question has four choices. */
export const MIN_LIST_ANSWERS = 4;
export const MAX_CELL_LENGTH = 300;
export const MAX_LIST_NAME_LENGTH = 60;
/** With the right one, as many choices as there are number keys for. */
export const MAX_WRONG_ANSWERS = 7;

/** Joins a further right answer to a cell. Unlike a comma, it parts sentences too. */
export const OR = ' / ';

/** A side of a row. Only one with a picture or a recording is an object, and then a term's text may be empty. */
export type Cell = string | (Media & { text: string });

/** A row that brings its own wrong answers is asked with those, as in a quiz. */
export type ListRow = [term: Cell, translation: Cell, ...wrongAnswers: string[]];
/** A row as a table or a text file has it. */
export type TextRow = [term: string, translation: string, ...wrongAnswers: string[]];

export const textOf = (cell: Cell): string => (typeof cell === 'string' ? cell : cell.text);

export function mediaOf(cell: Cell): Media {
  if (typeof cell === 'string') return {};
  const { picture, sound } = cell;
  return { ...(picture && { picture }), ...(sound && { sound }) };
}

/** Equal cells come out equal as JSON, which the merge relies on. */
export const cellOf = (text: string, media: Media = {}): Cell =>
  media.picture || media.sound ? { text, ...mediaOf({ ...media, text }) } : text;

export const withText = (cell: Cell, text: string): Cell => cellOf(text, mediaOf(cell));

export const textsOf = (row: ListRow): TextRow => row.map(textOf) as TextRow;

export const hasMedia = (rows: readonly ListRow[]): boolean =>
  rows.some((row) => row.some((cell) => typeof cell !== 'string'));

export const filesOfRows = (rows: readonly ListRow[]): Set<FileId> =>
  new Set(rows.flatMap((row) => row.flatMap((cell) => filesOfMedia(mediaOf(cell)))));

/** BCP 47 tags, such as `de` or `pt-BR`. Null where the list does not say. */
export type ListLanguages = [term: string | null, translation: string | null];

const anyText = v.pipe(v.string(), v.maxLength(MAX_CELL_LENGTH));
const text = v.pipe(anyText, v.nonEmpty());
const withMedia = (itsText: v.GenericSchema<string>): v.GenericSchema<Cell> =>
  v.union([
    text,
    v.pipe(
      v.object({ text: itsText, ...MediaSchema.entries }),
      v.check(({ picture, sound }) => Boolean(picture ?? sound)),
    ),
  ]);

export const listRowsSchema: v.GenericSchema<ListRow[]> = v.pipe(
  v.array(
    v.pipe(
      v.tupleWithRest([withMedia(anyText), withMedia(text)], text),
      v.maxLength(2 + MAX_WRONG_ANSWERS),
    ),
  ),
  v.maxLength(MAX_LIST_ROWS),
);

/** Language, script and region, in the form that `Intl` takes without throwing. */
export const LanguageTagSchema = v.pipe(
  v.string(),
  v.regex(/^[a-z]{2,3}(-[A-Z][a-z]{3})?(-[A-Z]{2}|-\d{3})?$/),
);

export const listLanguagesSchema: v.GenericSchema<ListLanguages> = v.strictTuple([
  v.nullable(LanguageTagSchema),
  v.nullable(LanguageTagSchema),
]);

/** Forwards shows the term and asks for the translation. */
export const DIRECTIONS = ['forwards', 'backwards', 'mixed'] as const;
export const DirectionSchema = v.picklist(DIRECTIONS);
export type Direction = (typeof DIRECTIONS)[number];

/** What "der/das" lists, if each is among `answers`. Any other answer stands for itself. */
export function alternativesIn(answer: string, answers: { has(text: string): boolean }): string[] {
  const parts = answer.split(/\s*[/,;]\s*/);
  return parts.every((part) => answers.has(part)) ? parts : [answer];
}

function distinctAnswers(rows: readonly ListRow[]): number {
  const answers = new Set(rows.map(([, translation]) => textOf(translation).toLowerCase()));
  return new Set([...answers].flatMap((answer) => alternativesIn(answer, answers))).size;
}

/** With four answers or more, each must serve this many rows on average to be no mere synonym's. */
const ROWS_PER_SHARED_ANSWER = 3;

/** Whether the rows share a few answers, as "Tisch - der" does. Those are then the choices for each. */
export function sharesAnswers(rows: readonly ListRow[]): boolean {
  const answers = distinctAnswers(rows);
  if (answers < 2 || answers > MAX_WRONG_ANSWERS + 1) return false;
  return (
    rows.length >= (answers < MIN_LIST_ANSWERS ? answers + 1 : answers * ROWS_PER_SHARED_ANSWER)
  );
}

/** Wrong choices come from a row itself, or from the answers of the other rows. */
export const hasEnoughAnswers = (rows: readonly ListRow[]): boolean =>
  rows.some((row) => row.length > 2) ||
  distinctAnswers(rows) >= MIN_LIST_ANSWERS ||
  sharesAnswers(rows);
