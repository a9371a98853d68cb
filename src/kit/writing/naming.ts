// Whether a player's one guess names a built-in word.
import type { Phrase } from '../../engine';
import {
  namesOf,
  synonymsIn,
  wordingsIn,
  wordListIn,
  type Phrasebook,
} from '../../pixels/phrasebook';
import { wordById, WORDS } from '../../pixels/words';
import { lettersOf, wordsOf } from '../../text/fold';
import { judgeAnswer } from '../../words/answers/matching';

interface Naming {
  isRight: boolean;
  /** Where the guess is one of our words, its id, so that each device shows it in its own language. */
  said: Phrase;
}

/** What may be the plurals of a word's names. Each language has its own endings. */
const pluralsOf = (id: string, book: Phrasebook): string[] =>
  Object.entries(book).flatMap(([language, phrases]) =>
    wordListIn(book, 'plurals', language)
      .split(' ')
      .flatMap((rule) => {
        const [to, from = ''] = rule.split('>').reverse();
        return namesOf(phrases, id.split(':')[1])
          .filter((name) => name.endsWith(from))
          .map((name) => name.slice(0, name.length - from.length) + to);
      }),
  );

function withoutArticle(guess: string, book: Phrasebook): string {
  const articles = wordListIn(book, 'articles').split(' ');
  return guess.replace(/^(\S+) (?=\S)/, (whole, first: string) =>
    articles.includes(first.toLowerCase()) ? '' : whole,
  );
}

/**
 * Any language counts, and so does a synonym. A plural counts unless it is another word of the same
 * theme, and a slip unless it is any other word: "Kessel" does not name the Sessel.
 */
export function judgeNaming(guess: string, word: string, book: Phrasebook): Naming {
  const namesFor = (id: string): string[] => [...wordingsIn(book, { id }), ...synonymsIn(book, id)];
  const typed = withoutArticle(guess, book);
  const letters = lettersOf(typed);
  const spelt = WORDS.filter(({ id }) => namesFor(id).map(lettersOf).includes(letters));
  const rival = spelt.find(({ theme }) => theme === wordById(word)!.theme);
  // Without umlauts, so that "Bäume" is "Baum" with an ending.
  const plain = (text: string): string => wordsOf(text).join('');
  const isRight =
    judgeAnswer(typed, namesFor(word), { isOtherWord: () => spelt.length > 0 }).verdict !==
      'wrong' ||
    (!rival && pluralsOf(word, book).map(plain).includes(plain(typed)));
  const id = isRight ? word : rival?.id;
  return { isRight, said: id ? { id } : { text: guess } };
}
