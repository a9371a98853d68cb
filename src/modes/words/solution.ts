import * as v from 'valibot';
import { SPRITES } from '../../pixels/sprites';
import type { Entry } from '../../words/entry';
import { conceptById } from '../../words/vocabulary';

/** A word's answer as it is taught, once it is no secret. */
export const SolutionSchema = v.object({
  answer: v.string(),
  gender: v.string(),
  /** The id of a sprite that shows it. */
  sprite: v.nullable(v.string()),
});
export type Solution = v.InferOutput<typeof SolutionSchema>;

/** Both of a sprite's languages must agree, since a bat is not always an animal. */
function spriteOf({ word }: Entry): string | null {
  const text = word.part === 'noun' ? conceptById(word.concept)?.text : undefined;
  const sprite =
    text &&
    SPRITES.find(
      ({ name, synonyms }) => name.en === text.en && [name.de, ...synonyms.de].includes(text.de),
    );
  return sprite?.id ?? null;
}

/** A list's cell is shown whole here, with what the question had to leave out. */
export const solutionOf = (entry: Entry): Solution => ({
  answer: entry.word.concept ? entry.answer : entry.word.answer,
  gender: entry.word.gender,
  sprite: spriteOf(entry),
});
