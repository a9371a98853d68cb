// A list as a teacher shares it, and the progress on it that a pupil reports.
import * as v from 'valibot';
import { tidy } from '../engine';
import { DirectionSchema, listLanguagesSchema, listRowsSchema } from './list';
import { MAX_CELL_LENGTH, MAX_LIST_NAME_LENGTH, MAX_LIST_ROWS, type ListRow } from './list';

export const HARD_WORDS_SENT = 30;

/** Tidying takes time, and can make a text longer, so the limit holds before and after. */
const written = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength), v.transform(tidy), v.maxLength(maxLength));

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const ListName = v.pipe(written(MAX_LIST_NAME_LENGTH), v.nonEmpty());
const RowCount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_LIST_ROWS));

export const SharedListSchema = v.object({
  id: Id,
  name: ListName,
  languages: listLanguagesSchema,
  direction: v.optional(DirectionSchema),
  /** When its author saved it, which tells a correction from an older link. */
  edition: v.pipe(v.number(), v.finite()),
  rows: v.pipe(
    v.array(v.array(written(MAX_CELL_LENGTH))),
    listRowsSchema as v.GenericSchema<string[][], ListRow[]>,
    v.nonEmpty(),
  ),
});
export type SharedList = v.InferOutput<typeof SharedListSchema>;

export const ProgressSchema = v.pipe(
  v.object({
    list: Id,
    listName: ListName,
    /** As the pupil gives it. */
    name: written(256),
    total: RowCount,
    known: RowCount,
    learning: RowCount,
    /** Some of the terms that are still being learned. */
    hard: v.pipe(v.array(written(MAX_CELL_LENGTH)), v.maxLength(HARD_WORDS_SENT)),
  }),
  v.check(({ total, known, learning }) => known + learning <= total),
);
export type Progress = v.InferOutput<typeof ProgressSchema>;
