// The words on offer: the sprite library's, and those that the owner attaches to the room.
import * as v from 'valibot';
import type { Random } from '../../engine';
import { SPRITES } from '../../pixels';
import { isGuessable } from './matching';

export const MAX_WORD_LENGTH = 40;
export const MAX_CUSTOM_WORDS = 20_000;
export const MAX_SYNONYMS = 8;
export const CHOICES = 3;

export const LocalisedSchema = v.object({ en: v.string(), de: v.string() });

export const WordSchema = v.object({ name: LocalisedSchema, synonyms: v.array(v.string()) });
export type Word = v.InferOutput<typeof WordSchema>;

export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_WORD_LENGTH), v.check(isGuessable));

export const CustomWordsSchema = v.pipe(
  v.array(
    v.object({
      name: v.object({ en: NameSchema, de: NameSchema }),
      synonyms: v.pipe(v.array(NameSchema), v.maxLength(MAX_SYNONYMS)),
    }),
  ),
  v.maxLength(MAX_CUSTOM_WORDS),
);

export interface Content {
  custom: readonly Word[];
}

/** In the order of `SPRITES`. */
export const LIBRARY: readonly Word[] = SPRITES.map(({ name, synonyms }) => ({
  name,
  synonyms: [...synonyms.en, ...synonyms.de],
}));

/**
 * A mixed offer holds one or two custom words for as long as unused ones last. Alone, custom words
 * come back once all have been drawn.
 */
export function offerWords(
  custom: readonly Word[],
  customOnly: boolean,
  used: readonly string[],
  random: Random,
): Word[] {
  const without = (words: readonly Word[], names: readonly string[]): Word[] =>
    random.shuffled(words.filter(({ name }) => !names.includes(name.en)));
  const unused = without(custom, used);
  if (customOnly && custom.length > 0) {
    return (unused.length > 0 ? unused : random.shuffled(custom)).slice(0, CHOICES);
  }
  const own = unused.slice(0, random.int(1, CHOICES - 1));
  // The library outlasts the longest match.
  const ours = without(LIBRARY, [...used, ...own.map(({ name }) => name.en)]);
  return random.shuffled([...own, ...ours].slice(0, CHOICES));
}
