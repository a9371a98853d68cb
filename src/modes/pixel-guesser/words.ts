// The words to draw: the built-in ones, and those that the owner attaches to the room.
import * as v from 'valibot';
import { PhraseSchema, upgradePhrases } from '../../engine';
import { namesFor, wordsNamed, type Names } from '../../kit/writing/naming';
import { builtInWord, WORDS, type DrawableWord } from '../../pixels/words';
import { sensesOf } from '../../words/answers/senses';
import { lettersOf } from '../../text/fold';
import {
  loadPhrasebook,
  wordingsIn,
  type Phrasebook,
  type PhraseContent,
} from '../../pixels/phrasebook';
import { isGuessable } from './matching';

export const MAX_WORD_LENGTH = 40;
export const MAX_CUSTOM_WORDS = 20_000;
export const MAX_SYNONYMS = 8;

/** A built-in word's synonyms are in the phrasebook. */
export const WordSchema = v.object({ name: PhraseSchema, synonyms: v.array(v.string()) });
export type Word = v.InferOutput<typeof WordSchema>;

export const NameSchema = v.pipe(v.string(), v.maxLength(MAX_WORD_LENGTH), v.check(isGuessable));

const CustomWordSchema = v.object({
  name: v.object({ text: NameSchema, translations: v.optional(v.record(v.string(), NameSchema)) }),
  synonyms: v.pipe(v.array(NameSchema), v.maxLength(MAX_SYNONYMS)),
});
export type CustomWord = v.InferOutput<typeof CustomWordSchema>;

/** A stored attachment has no version, so one of an earlier release is upgraded when it is read. */
export const CustomWordsSchema = v.pipe(
  v.unknown(),
  v.transform(upgradePhrases),
  v.array(CustomWordSchema),
  v.maxLength(MAX_CUSTOM_WORDS),
);

export interface Content extends PhraseContent {
  custom: readonly Word[];
}

export const loadContent = async (_: unknown, attachment: unknown): Promise<Content> => ({
  custom: v.parse(CustomWordsSchema, attachment ?? []),
  phrasebook: await loadPhrasebook([]),
});

export const wordWithId = (id: string): Word => ({ name: { id }, synonyms: [] });

export const LIBRARY: readonly Word[] = WORDS.map(({ id }) => wordWithId(id));

const hasSprite = ({ name }: Word): boolean => builtInWord(name)?.sprite !== undefined;

export const namesOf = ({ name, synonyms }: Word, book: Phrasebook): Names =>
  'id' in name
    ? namesFor(name.id, book)
    : {
        names: [...wordingsIn(book, name), name.text, ...Object.values(name.translations ?? {})],
        synonyms,
      };

/** The built-in words that are shown under one of this own word's names. */
function twinsOf(word: Word, book: Phrasebook): DrawableWord[] {
  const { names, synonyms } = namesOf(word, book);
  return [...names, ...synonyms]
    .flatMap((name) => sensesOf(name, null))
    .flatMap(({ word: text }) =>
      wordsNamed(text, book).filter(({ id }) =>
        wordingsIn(book, { id }).map(lettersOf).includes(lettersOf(text)),
      ),
    );
}

/** Whether a bot can know the word by its picture. */
export const isKnownToBots = (word: Word, book: Phrasebook): boolean =>
  'id' in word.name ? hasSprite(word) : twinsOf(word, book).some(({ sprite }) => sprite);

/** An own word that the library has too is right in every language: "cat" names "Katze". */
export function withTranslations(word: Word, book: Phrasebook): Word {
  if ('id' in word.name) return word;
  const translations = twinsOf(word, book).flatMap(({ id }) => namesFor(id, book).names);
  return { ...word, synonyms: [...new Set([...word.synonyms, ...translations])] };
}
