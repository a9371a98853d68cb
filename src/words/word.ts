import { normalised } from '../text/normal';
import * as v from 'valibot';
import { withoutAccents } from '../text/fold';
import { LanguageTagSchema } from './list';
import { MediaSchema, pictureKey } from './media';

/** These have every word of the vocabulary. */
export const WORD_LANGUAGES = ['en', 'de', 'es', 'fr', 'it'] as const;
/** These have its words at A1 and A2. */
export const BASIC_LANGUAGES = ['tr', 'uk', 'ar'] as const;
export const VOCABULARY_LANGUAGES = [...WORD_LANGUAGES, ...BASIC_LANGUAGES] as const;
export const WORD_LEVELS = ['A1', 'A2', 'B1', 'B2'] as const;
export const PARTS_OF_SPEECH = ['noun', 'verb', 'adjective', 'number', 'phrase'] as const;

export type WordLanguage = (typeof WORD_LANGUAGES)[number];
export type BasicLanguage = (typeof BASIC_LANGUAGES)[number];
export type VocabularyLanguage = WordLanguage | BasicLanguage;
export type WordLevel = (typeof WORD_LEVELS)[number];
export type PartOfSpeech = (typeof PARTS_OF_SPEECH)[number];

export const isWordLanguage = (tag: string | null): tag is WordLanguage =>
  WORD_LANGUAGES.some((language) => language === tag);

export const isVocabularyLanguage = (tag: string | null): tag is VocabularyLanguage =>
  VOCABULARY_LANGUAGES.some((language) => language === tag);

export const levelGap = (a: WordLevel | null | undefined, b: WordLevel | null): number =>
  a && b ? Math.abs(WORD_LEVELS.indexOf(a) - WORD_LEVELS.indexOf(b)) : 0;

/** A word to be translated. One from a player's own list has only its texts and its languages. */
export const WordSchema = v.object({
  /** Empty where a picture or a recording is all there is. */
  prompt: v.string(),
  answer: v.string(),
  promptMedia: v.optional(MediaSchema),
  answerMedia: v.optional(MediaSchema),
  /** Its row has wrong answers of its own, or its list has only a few answers, such as der, die and das. */
  isQuiz: v.optional(v.literal(true)),
  /** The answer's: m, f, n or p (plural), or several, as in `m/f`. Empty when there is none. */
  gender: v.string(),
  /** The id of its row in the vocabulary. */
  concept: v.nullable(v.string()),
  from: v.nullable(LanguageTagSchema),
  to: v.nullable(LanguageTagSchema),
  level: v.nullable(v.picklist(WORD_LEVELS)),
  part: v.nullable(v.picklist(PARTS_OF_SPEECH)),
});
export type Word = v.InferOutput<typeof WordSchema>;

/** A word that can be asked again without its list, since it brings its own wrong choices. */
export const StudyWordSchema = v.object({ ...WordSchema.entries, decoys: v.array(v.string()) });
export type StudyWord = v.InferOutput<typeof StudyWordSchema>;

export const plainWord = (prompt: string, answer: string): Word => ({
  prompt,
  answer,
  gender: '',
  concept: null,
  from: null,
  to: null,
  level: null,
  part: null,
});

/** Equal for two choices that a player could not tell apart. Accents count: él is not el. */
export const textKey = (text: string): string => normalised(text).trim().toLowerCase();

/** Names a word and its direction, in any list that has it. Progress is stored under this key. */
export function wordKey({ concept, from, to, prompt, answer, promptMedia, isQuiz }: Word): string {
  // A picture beside a word only shows it. Alone or in a quiz, it is what is asked.
  const { picture, sound } = ((!prompt || isQuiz) && promptMedia) || {};
  const media = picture ? pictureKey(picture) : (sound ?? []);
  return JSON.stringify(
    concept ? [from, to, concept] : [textKey(prompt), textKey(answer)].concat(media),
  );
}

const letters = (text: string): string =>
  withoutAccents(text.toLowerCase()).replace(/[\s'’-]/g, '');

/** True where one word gives the other away: café and Cafe, T-shirt and T-Shirt. */
export const spelledAlike = (a: string, b: string): boolean => letters(a) === letters(b);
