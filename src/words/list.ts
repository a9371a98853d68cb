import * as v from 'valibot';

export const MAX_LIST_BYTES = 5_000_000;
export const MAX_LIST_ROWS = 20_000;
/** A question has four choices. */
export const MIN_LIST_ANSWERS = 4;
export const MAX_CELL_LENGTH = 300;
export const MAX_LIST_NAME_LENGTH = 60;

export type ListRow = [term: string, translation: string];

const cell = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_CELL_LENGTH));

export const listRowsSchema: v.GenericSchema<ListRow[]> = v.pipe(
  v.array(v.strictTuple([cell, cell])),
  v.maxLength(MAX_LIST_ROWS),
);

export const distinctAnswers = (rows: readonly ListRow[]): number =>
  new Set(rows.map(([, translation]) => translation.toLowerCase())).size;
