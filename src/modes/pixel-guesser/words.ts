// The words to draw: the built-in ones, and those that the owner attaches to the room.
import * as v from 'valibot';
import { PhraseSchema, upgradePhrases } from '../../engine';
import { builtInWord, WORDS } from '../../pixels/words';
import { sensesOf } from '../../words/answers/senses';
import { lettersOf } from '../../text/fold';
import {
  loadPhrasebook,
  synonymsIn,
  wordingsIn,
  type Phrasebook,
  type PhraseContent,
} from '../../pixels/phrasebook';
import { isGuessable, type Names } from './matching';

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

export function namesOf({ name, synonyms }: Word, book: Phrasebook): Names {
  const builtIn = 'id' in name ? synonymsIn(book, name.id) : [];
  return { names: wordingsIn(book, name), synonyms: [...synonyms, ...builtIn] };
}

/** Those of `among` that have one of this word's names as their own. */
function twinsOf(word: Word, among: readonly Word[], book: Phrasebook): Word[] {
  const { names, synonyms } = namesOf(word, book);
  const spellings = [...names, ...synonyms]
    .flatMap((name) => sensesOf(name, null))
    .map((sense) => lettersOf(sense.word));
  return among.filter(({ name }) =>
    wordingsIn(book, name).some((wording) => spellings.includes(lettersOf(wording))),
  );
}

/** Whether a bot can know the word by its picture. */
export const isKnownToBots = (word: Word, book: Phrasebook): boolean =>
  'id' in word.name ? hasSprite(word) : twinsOf(word, LIBRARY.filter(hasSprite), book).length > 0;

/** An own word that the library has too is right in every language: "cat" names "Katze". */
export function withTranslations(word: Word, book: Phrasebook): Word {
  if ('id' in word.name) return word;
  const translations = twinsOf(word, LIBRARY, book).flatMap(({ name }) => wordingsIn(book, name));
  return { ...word, synonyms: [...new Set([...word.synonyms, ...translations])] };
}
