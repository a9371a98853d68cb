// The words to draw: the sprite library's, and those that the owner attaches to the room.
import * as v from 'valibot';
import { SPRITES } from '../../pixels';
import { sensesOf } from '../../words/answers/senses';
import { lettersOf } from '../../text/fold';
import { isGuessable } from './matching';

export const MAX_WORD_LENGTH = 40;
export const MAX_CUSTOM_WORDS = 20_000;
export const MAX_SYNONYMS = 8;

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

export const namesOf = ({ name, synonyms }: Word): string[] => [name.en, name.de, ...synonyms];

/** The library's words that have one of this word's names as their own. Bots know no others. */
export function libraryTwins(word: Word): Word[] {
  const names = namesOf(word)
    .flatMap((name) => sensesOf(name, null))
    .map((sense) => lettersOf(sense.word));
  return LIBRARY.filter(({ name }) => [name.en, name.de].some((n) => names.includes(lettersOf(n))));
}

/** An own word that the library has too is right in both languages: "cat" names "Katze". */
export function withTranslations(word: Word): Word {
  if (LIBRARY.some(({ name }) => name.en === word.name.en && name.de === word.name.de)) return word;
  const translations = libraryTwins(word).flatMap(({ name }) => [name.en, name.de]);
  return { ...word, synonyms: [...new Set([...word.synonyms, ...translations])] };
}
