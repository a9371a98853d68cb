// Which words are dealt, and whether a guess names one.
import type { Phrase } from '../../engine';
import { synonymsIn, wordingsIn, type Phrasebook } from '../../pixels/phrasebook';
import { wordById, WORDS, type DrawableWord } from '../../pixels/words';
import { lettersOf } from '../../text/fold';
import { judgeAnswer } from '../../words/answers/matching';

/** Among fewer words, the category alone would all but name the word. */
const LEAST_IN_CATEGORY = 6;

/** Hard words are too hard for a few cells in one colour. */
export function poolFor(hasBots: boolean): string[] {
  const words = WORDS.filter(({ sprite, difficulty }) =>
    hasBots ? sprite : difficulty !== 'hard',
  );
  const hasCompany = ({ theme }: DrawableWord): boolean =>
    words.filter((other) => other.theme === theme).length >= LEAST_IN_CATEGORY;
  return words.filter(hasCompany).map(({ id }) => id);
}

const namesOf = (id: string, book: Phrasebook): string[] => [
  ...wordingsIn(book, { id }),
  ...synonymsIn(book, id),
];

/** The word of this one's category that is called so, in any language. */
function wordCalled(letters: string, word: string, book: Phrasebook): DrawableWord | undefined {
  const { theme } = wordById(word)!;
  const isCalled = (id: string): boolean => namesOf(id, book).map(lettersOf).includes(letters);
  return WORDS.find((other) => other.theme === theme && isCalled(other.id));
}

/** A slip or a plural counts, unless it spells another word: "mouse" does not name the moose. */
export function names(guess: string, word: string, book: Phrasebook): boolean {
  const isOtherWord = (letters: string): boolean =>
    (wordCalled(letters, word, book)?.id ?? word) !== word;
  return [guess, guess.replace(/(?<=...)s$/i, '')].some(
    (typed) => judgeAnswer(typed, namesOf(word, book), { isOtherWord }).verdict !== 'wrong',
  );
}

/** A guess that is one of our words is shown in each device's own language. */
export function phraseOf(guess: string, word: string, book: Phrasebook): Phrase {
  const id = names(guess, word, book) ? word : wordCalled(lettersOf(guess), word, book)?.id;
  return id ? { id } : { text: guess };
}
