import * as v from 'valibot';
import type { Entry } from '../../../../words/decks/entry';
import { MediaSchema } from '../../../../words/media';

/** A word's answer as it is taught, once it is no secret. */
export const SolutionSchema = v.object({
  answer: v.string(),
  gender: v.string(),
  ...MediaSchema.entries,
});
export type Solution = v.InferOutput<typeof SolutionSchema>;

/** A list's cell is shown whole here, with what the question had to leave out. */
export function solutionOf({ word, answer, kind, picture }: Entry): Solution {
  const isUnseen = kind === 'listen' || (word.concept && kind !== 'picture');
  return {
    answer: word.concept ? answer : word.answer,
    gender: word.gender,
    ...(isUnseen && picture && { picture }),
    ...word.answerMedia,
  };
}
