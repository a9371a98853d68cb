// The kinds of question, and how to tell from a word which one it is.
import * as v from 'valibot';
import { OR } from './list';
import { spelledAlike, type Word } from './word';

export const QUESTION_KINDS = ['translate', 'picture', 'listen', 'gap', 'order', 'quiz'] as const;
export const QuestionKindSchema = v.picklist(QUESTION_KINDS);
export type QuestionKind = (typeof QUESTION_KINDS)[number];

/** The kinds that a word to translate can be asked as too. */
export const OTHER_WAYS = ['picture', 'listen', 'order'] as const;
export const ASKINGS = ['written', ...OTHER_WAYS, 'mixed'] as const;
export type Asking = (typeof ASKINGS)[number];

/** Two underscores or more. */
export const GAP = /[_＿]{2,}/;

/** "My name is ___" for "Ich heiße ___" is a translation. */
export const isGap = (prompt: string, answer: string): boolean =>
  GAP.test(prompt) && !GAP.test(answer);

/** What goes into each gap. The answer to several lists them: "bin, gegangen". Null if it does not. */
export function fillsOf(prompt: string, answer: string): string[] | null {
  const gaps = prompt.split(GAP).length - 1;
  const first = answer.split(OR)[0]!.trim();
  if (gaps === 1) return [first];
  const readings = [
    first.split(/\s*(?:[,;|…]|\.{3})\s*/),
    first.split(/\s+/),
    answer.split(/\s*\/\s*/),
  ];
  return readings.find(({ length }) => length === gaps) ?? null;
}

export const MIN_TILES = 3;
export const MAX_TILES = 20;

/** A sentence's words, without the capitals and the punctuation that would tell their places. */
export const tilesOf = (sentence: string): string[] =>
  sentence
    .normalize('NFC')
    .replaceAll('İ', 'i')
    .toLowerCase()
    .split(/[\s/|]+/)
    .map((word) => word.replace(/^(?![#%&@])\p{P}+|(?![#%&@])\p{P}+$/gu, ''))
    .filter(Boolean);

export const haveSameTiles = (a: readonly string[], b: readonly string[]): boolean =>
  a.length === b.length && a.toSorted().join(' ') === b.toSorted().join(' ');

/** The prompt is the answer's own words: parted by slashes in any order, or the same sentence again. */
function isJumble(prompt: string, answer: string): boolean {
  const first = answer.split(OR)[0]!;
  if (!/[/|]/.test(prompt) && (prompt !== first || !/[.?!。؟]$/.test(first))) return false;
  const tiles = tilesOf(first);
  return (
    tiles.length >= MIN_TILES && tiles.length <= MAX_TILES && haveSameTiles(tilesOf(prompt), tiles)
  );
}

const QUESTION = /[?？؟]\s*$/;
const ANY_QUESTION_MARK = /[?？؟;]/;

type Written = Pick<Word, 'prompt' | 'answer'> &
  Partial<Pick<Word, 'promptMedia' | 'isQuiz' | 'from' | 'to' | 'concept'>>;

/**
 * How a word is asked as it is written. One to `translate` can also be asked by its picture, by its
 * sound, or as words to order. For a row, pass `wordOfRow(list, row, 'forwards')`.
 */
export function kindOf(word: Written): QuestionKind {
  const { prompt, answer, promptMedia, isQuiz, from, to, concept } = word;
  if (concept) return from === to ? 'picture' : 'translate';
  if (isGap(prompt, answer)) return 'gap';
  if (!isQuiz && isJumble(prompt, answer)) return 'order';
  if (promptMedia && (!prompt || (!isQuiz && spelledAlike(prompt, answer))))
    return promptMedia.picture ? 'picture' : 'listen';
  const isQuestion = QUESTION.test(prompt) && !ANY_QUESTION_MARK.test(answer);
  return isQuiz || isQuestion || (!!from && from === to) ? 'quiz' : 'translate';
}

/** The language in which listening to these words needs a voice, if it does. */
export const voiceFor = (words: readonly Word[]): string | null =>
  words.find((word) => word.from && !word.promptMedia?.sound && kindOf(word) === 'translate')
    ?.from ?? null;
