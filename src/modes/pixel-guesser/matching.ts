// Decides whether a guess names a word, and whether showing it would give the word away.
import { lengthOf, SYLLABIC } from '../../text/characters';
import { isWithin } from '../../text/distance';
import { judgeAnswer } from '../../words/answers/matching';
import { BRACKETED, sensesOf } from '../../words/answers/senses';
import { lettersOf, plainLetters, withUmlautsSpelledOut } from '../../text/fold';
import { rank } from '../../words/answers/verdict';

/** All the ways in which a word may be named. Each is read like a cell of a word list. */
export interface Names {
  /** One for each language. */
  names: readonly string[];
  synonyms: readonly string[];
}

export type Verdict = 'right' | 'close' | 'wrong';

/** The word games know German articles as a list has them, but a guesser may decline them. */
const DECLINED_ARTICLE = /^(de[nm]|eine[nmr]) (?=\S)/i;
const SEPARATORS = /[^\p{L}\p{M}\p{N}]+/u;

// Lengths of an answer. A shorter one is that near to too many unrelated words.
const ONE_EDIT_FROM = 2;
const TWO_EDITS_FROM = 8;
const CONTAINED_FROM = 3;
const MISSPELT_INSIDE_FROM = 6;

/** False for text that holds no letter or digit. */
export const isGuessable = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** "der Baum, -¨e" is "der Baum", and "pirate (person)" is "pirate". */
export const withoutNotes = (name: string): string => sensesOf(name, null)[0]!.text;

/** The bare letters: "Bär" is "bar" and "baer". */
function spellingsOf(text: string): string[] {
  const letters = lettersOf(text);
  return [...new Set([letters, withUmlautsSpelledOut(letters)].map(plainLetters))];
}

/** Arabic joins its article to a word, and quick typists end on ه for ة and on ي for ى. */
const plainArabic = (text: string): string =>
  text
    .replace(/(?<=^| )ال(?=\p{L}{2})/gu, '')
    .replaceAll('ة', 'ه')
    .replaceAll('ى', 'ي');

/** Every run of neighbouring items, joined. */
const runsOf = (items: readonly string[], longest: number): string[] =>
  items.flatMap((_, from) =>
    items.slice(from, from + longest).map((_, more) => items.slice(from, from + more + 1).join('')),
  );

/** Whether the guess, some of its words or a part of one reads as the answer. */
function isNear(guess: string, answer: string): boolean {
  const length = lengthOf(answer);
  const edits = Number(length >= ONE_EDIT_FROM) + Number(length >= TWO_EDITS_FROM);
  const mayBeInside = length >= CONTAINED_FROM || SYLLABIC.test(answer);
  const words = guess.split(SEPARATORS).filter(Boolean);
  const isInside = (whole: string): boolean =>
    whole.includes(answer) ||
    (length >= MISSPELT_INSIDE_FROM &&
      runsOf([...whole], length + 1).some((part) => isWithin(1, part, answer)));
  return (
    spellingsOf(guess).some(
      (whole) => isWithin(edits, whole, answer) || (mayBeInside && isInside(whole)),
    ) ||
    runsOf(words, length)
      .flatMap(spellingsOf)
      .some((phrase) => isWithin(mayBeInside ? edits : 0, phrase, answer))
  );
}

/** "Uhr" is a part of "Sanduhr". */
export const isPartOf = (text: string, { names }: Names): boolean =>
  names.some((answer) => lettersOf(answer).includes(lettersOf(text)));

export function judge(guess: string, { names, synonyms }: Names): Verdict {
  const answers = [...new Set([...names, ...synonyms])];
  const verdicts = [
    ...new Set([guess, guess.replace(DECLINED_ARTICLE, '').replace(BRACKETED, '')]),
  ].map((typed) => judgeAnswer(typed, answers).verdict);
  if (/\p{sc=Arabic}/u.test(guess))
    verdicts.push(judgeAnswer(plainArabic(guess), answers.map(plainArabic)).verdict);
  if (verdicts.some((verdict) => rank(verdict) <= rank('article'))) return 'right';
  const bare = answers
    .flatMap((answer) => sensesOf(answer, null))
    .flatMap(({ word }) => spellingsOf(word));
  return verdicts.includes('slip') || bare.some((answer) => isNear(guess, answer))
    ? 'close'
    : 'wrong';
}
