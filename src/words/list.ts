import * as v from 'valibot';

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

/** A row that brings its own wrong answers is asked with those, as in a quiz. */
export type ListRow = [term: string, translation: string, ...wrongAnswers: string[]];

/** BCP 47 tags, such as `de` or `pt-BR`. Null where the list does not say. */
export type ListLanguages = [term: string | null, translation: string | null];

const cell = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_CELL_LENGTH));

export const listRowsSchema: v.GenericSchema<ListRow[]> = v.pipe(
  v.array(v.pipe(v.tupleWithRest([cell, cell], cell), v.maxLength(2 + MAX_WRONG_ANSWERS))),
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

export const distinctAnswers = (rows: readonly ListRow[]): number =>
  new Set(rows.map(([, translation]) => translation.toLowerCase())).size;

/** Wrong choices come from a row itself, or from the answers of the other rows. */
export const hasEnoughAnswers = (rows: readonly ListRow[]): boolean =>
  rows.some((row) => row.length > 2) || distinctAnswers(rows) >= MIN_LIST_ANSWERS;
