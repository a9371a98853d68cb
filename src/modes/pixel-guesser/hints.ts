import * as v from 'valibot';
import { Random, type Phrase } from '../../engine';
import { graphemes } from '../../text/characters';
import { wordingIn, type Phrasebook } from '../../pixels/phrasebook';
import { withoutNotes } from './matching';

/** One item for each character, null where a letter is still hidden. */
const MaskSchema = v.array(v.nullable(v.string()));
export type Mask = v.InferOutput<typeof MaskSchema>;

/** By language. English stands in for one that is missing. */
export const MasksSchema = v.objectWithRest({ en: MaskSchema }, MaskSchema);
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

/** Every seat's view asks for them at every stroke. */
const latest = new WeakMap<Phrasebook, { key: string; masks: Masks }>();

/** One seed for all languages, so that a word spelt alike in two gives no letter away twice. */
export function masksOf(name: Phrase, hints: number, seed: number, book: Phrasebook): Masks {
  const maskIn = (language: string): Mask => maskOf(wordingIn(book, name, language), hints, seed);
  const key = JSON.stringify([name, hints, seed]);
  if (latest.get(book)?.key !== key) {
    const masks = Object.fromEntries(Object.keys(book).map((code) => [code, maskIn(code)]));
    latest.set(book, { key, masks: masks as Masks });
  }
  return latest.get(book)!.masks;
}

export function fits(name: string, mask: Mask): boolean {
  const characters = [...name];
  return (
    characters.length === mask.length &&
    characters.every((character, index) =>
      mask[index] === null ? LETTER.test(character) : mask[index] === character,
    )
  );
}
