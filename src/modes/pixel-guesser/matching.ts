// Decides whether a guess names a word, and whether showing it would give the word away.
import { readGuess, type Names } from '../../kit/writing/naming';
import type { Phrasebook } from '../../pixels/phrasebook';
import { lengthOf, SYLLABIC } from '../../text/characters';
import { isWithin } from '../../text/distance';
import { BRACKETED, sensesOf } from '../../words/answers/senses';
import { lettersOf, plainLetters, withUmlautsSpelledOut } from '../../text/fold';
import { rank } from '../../words/answers/verdict';

export type Verdict = 'right' | 'close' | 'wrong';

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

export function judge(guess: string, word: Names, book: Phrasebook): Verdict {
  const texts = new Set([guess, guess.replace(BRACKETED, '').trim() || guess]);
  const readings = [...texts].map((text) => readGuess(text, word, book));
  const isRight = readings.some(
    ({ verdict, rivals, isPlural }) =>
      rank(verdict) <= rank('article') || (isPlural && rivals.length === 0),
  );
  if (isRight) return 'right';
  if (readings.some(({ verdict, isPlural }) => verdict === 'slip' || isPlural)) return 'close';
  const bare = [...new Set([...word.names, ...word.synonyms])]
    .flatMap((answer) => sensesOf(answer, null))
    .flatMap((sense) => spellingsOf(sense.word));
  return bare.some((answer) => isNear(guess, answer)) ? 'close' : 'wrong';
}
