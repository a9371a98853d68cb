// Whether a player's one guess names a built-in word.
import type { Phrase } from '../../engine';
import { synonymsIn, wordingsIn, type Phrasebook } from '../../pixels/phrasebook';
import { wordById, WORDS } from '../../pixels/words';
import { lettersOf } from '../../text/fold';
import { judgeAnswer } from '../../words/answers/matching';

interface Naming {
  isRight: boolean;
  /** Where the guess is one of our words, its id, so that each device shows it in its own language. */
  said: Phrase;
}

/**
 * Any language counts, and so does a synonym, a plural or a slip, unless that spells another word
 * of the same theme: "mouse" does not name the moose.
 */
export function judgeNaming(guess: string, word: string, book: Phrasebook): Naming {
  const namesOf = (id: string): string[] => [...wordingsIn(book, { id }), ...synonymsIn(book, id)];
  const rivals = WORDS.filter(({ id, theme }) => id !== word && theme === wordById(word)!.theme);
  const rivalCalled = (letters: string): string | undefined =>
    rivals.find(({ id }) => namesOf(id).map(lettersOf).includes(letters))?.id;
  const options = { isOtherWord: (letters: string) => !!rivalCalled(letters) };
  const rival = rivalCalled(lettersOf(guess));
  const forms = rival ? [guess] : [guess, guess.replace(/(?<=...)s$/i, '')];
  const isRight = forms.some(
    (typed) => judgeAnswer(typed, namesOf(word), options).verdict !== 'wrong',
  );
  const id = isRight ? word : rival;
  return { isRight, said: id ? { id } : { text: guess } };
}
