import * as v from 'valibot';
import { Random, type Localised } from '../../engine';
import { graphemes } from '../../text/characters';
import { withoutNotes } from './matching';

/** One item for each character, null where a letter is still hidden. */
const MaskSchema = v.array(v.nullable(v.string()));
export type Mask = v.InferOutput<typeof MaskSchema>;

export const MasksSchema = v.object({ en: MaskSchema, de: MaskSchema });
export type Masks = v.InferOutput<typeof MasksSchema>;

/** How much of the turn has passed when each hint comes. */
export const HINT_TIMES = [0.4, 0.6, 0.8];
/** The share of a word's letters that the last hint shows. */
const MOST_SHOWN = 0.4;

const LETTER = /[\p{L}\p{M}\p{N}]/u;

function maskOf(name: string, hints: number, seed: number): Mask {
  const characters = graphemes(withoutNotes(name));
  const letters = [...characters.keys()].filter((index) => LETTER.test(characters[index]!));
  const shown = Math.round((Math.floor(letters.length * MOST_SHOWN) * hints) / HINT_TIMES.length);
  const hidden = Random.from(seed).shuffled(letters).slice(shown);
  return characters.map((character, index) => (hidden.includes(index) ? null : character));
}

/** One seed for both languages, so that a word spelt alike in both gives no letter away twice. */
export const masksOf = (name: Localised, hints: number, seed: number): Masks => ({
  en: maskOf(name.en, hints, seed),
  de: maskOf(name.de, hints, seed),
});

export function fits(name: string, mask: Mask): boolean {
  const characters = [...name];
  return (
    characters.length === mask.length &&
    characters.every((character, index) =>
      mask[index] === null ? LETTER.test(character) : mask[index] === character,
    )
  );
}
