// A list as a teacher shares it, and the progress on it that a pupil reports.
import * as v from 'valibot';
import { DirectionSchema, listLanguagesSchema, listRowsSchema } from './list';
import { MAX_LIST_NAME_LENGTH, MAX_LIST_ROWS } from './list';

export const HARD_WORDS_SENT = 30;

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const ListName = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MAX_LIST_NAME_LENGTH));
const RowCount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_LIST_ROWS));

export const SharedListSchema = v.object({
  id: Id,
  name: ListName,
  languages: listLanguagesSchema,
  direction: v.optional(DirectionSchema),
  /** When its author saved it, which tells a correction from an older link. */
  edition: v.pipe(v.number(), v.finite()),
  rows: v.pipe(listRowsSchema, v.nonEmpty()),
});
export type SharedList = v.InferOutput<typeof SharedListSchema>;

export const ProgressSchema = v.pipe(
  v.object({
    list: Id,
    listName: ListName,
    /** As the pupil gives it. */
    name: v.pipe(v.string(), v.maxLength(256)),
    total: RowCount,
    known: RowCount,
    learning: RowCount,
    /** Some of the terms that are still being learned. */
    hard: v.pipe(v.array(v.pipe(v.string(), v.maxLength(300))), v.maxLength(HARD_WORDS_SENT)),
  }),
  v.check(({ total, known, learning }) => known + learning <= total),
);
export type Progress = v.InferOutput<typeof ProgressSchema>;
