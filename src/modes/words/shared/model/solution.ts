import * as v from 'valibot';
import { PictureSchema } from '../../../../pixels/schema';
import type { Entry } from '../../../../words/decks/entry';
import type { Content } from './content';

/** A word's answer as it is taught, once it is no secret. */
export const SolutionSchema = v.object({
  answer: v.string(),
  gender: v.string(),
  /** Of a sprite that shows it. */
  picture: v.nullable(PictureSchema),
});
export type Solution = v.InferOutput<typeof SolutionSchema>;

function pictureOf({ word }: Entry, { tools }: Content): Solution['picture'] {
  const picture = tools.conceptById(word.concept)?.picture;
  return picture?.kind === 'pixels' ? picture.pixels : null;
}

/** A list's cell is shown whole here, with what the question had to leave out. */
export const solutionOf = (entry: Entry, content: Content): Solution => ({
  answer: entry.word.concept ? entry.answer : entry.word.answer,
  gender: entry.word.gender,
  picture: pictureOf(entry, content),
});
