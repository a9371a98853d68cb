// What a seat's device keeps of a match.
import * as v from 'valibot';
import { WaySchema } from '../../../../words/strength';
import { StudyWordSchema } from '../../../../words/word';

const RunFactsSchema = v.object({
  /** The same after the run is resumed, which a match's id is not. Null from version 1.0. */
  id: v.nullish(v.string()),
  /** Runs on the same course can be compared by their scores. Null where there is no best to beat. */
  course: v.nullable(v.string()),
  score: v.number(),
  /** False while it is under way, and for good if it is left early. */
  finished: v.boolean(),
});
export type RunFacts = v.InferOutput<typeof RunFactsSchema>;

/** Every answer of a solo run, or the misses of a party game, which has no `run`. */
export const RecordSchema = v.object({
  run: v.nullable(RunFactsSchema),
  answers: v.array(
    v.object({
      word: StudyWordSchema,
      right: v.boolean(),
      ...WaySchema.entries,
      isSecondTry: v.boolean(),
    }),
  ),
});
export type WordRecord = v.InferOutput<typeof RecordSchema>;
