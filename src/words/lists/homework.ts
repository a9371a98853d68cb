// A list as a teacher shares it, and the progress on it that a pupil reports.
import * as v from 'valibot';
import { tidy } from '../../text/tidy';
import {
  DirectionSchema,
  listLanguagesSchema,
  listRowsSchema,
  MAX_CELL_LENGTH,
  MAX_LIST_NAME_LENGTH,
  MAX_LIST_ROWS,
  type ListRow,
} from '../list';

export const HARD_WORDS_SENT = 30;
export const OWNER_IDS_SENT = 10;

/** Tidying takes time, and can make a text longer, so the limit holds before and after. */
const written = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength), v.transform(tidy), v.maxLength(maxLength));

const Id = v.pipe(v.string(), v.nonEmpty(), v.maxLength(64));
const ListName = v.pipe(written(MAX_LIST_NAME_LENGTH), v.nonEmpty());
const RowCount = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_LIST_ROWS));
const Time = v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15));

const WrittenText = written(MAX_CELL_LENGTH);
const WrittenWithMedia = v.looseObject({ text: WrittenText });
const WrittenCell = v.lazy((cell) => (typeof cell === 'string' ? WrittenText : WrittenWithMedia));

export const SharedListSchema = v.object({
  id: Id,
  name: ListName,
  languages: listLanguagesSchema,
  direction: v.optional(DirectionSchema),
  inOrder: v.optional(v.boolean()),
  /** The sender's own copy came without some of its photos or recordings. */
  lacksFiles: v.optional(v.boolean()),
  /** When its author saved it, which tells a correction from an older link. */
  edition: v.pipe(v.number(), v.finite()),
  rows: v.pipe(
    v.array(v.array(WrittenCell)),
    listRowsSchema as v.GenericSchema<v.InferOutput<typeof WrittenCell>[][], ListRow[]>,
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
    /** When the list was last studied, by the phone's clock. Null if never; older links have no date. */
    workedAt: v.optional(v.nullable(Time)),
    /** When the phone said so, which orders two reports of the same work. */
    sentAt: v.optional(Time),
    /** In a link: the ids that the phone's owner has in their classes. */
    owner: v.optional(v.pipe(v.array(Id), v.maxLength(OWNER_IDS_SENT))),
    /** In a lesson: the pupil whose name was first picked on this phone by mistake. */
    mistakenFor: v.optional(Id),
  }),
  v.check(({ total, known, learning }) => known + learning <= total),
);
export type Progress = v.InferOutput<typeof ProgressSchema>;
