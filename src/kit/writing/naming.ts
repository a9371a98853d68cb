// Whether a guess names a word, in any of a room's languages.
import { remembered, type Phrase } from '../../engine';
import {
  namesOf,
  synonymsIn,
  wordingsIn,
  wordListIn,
  type Phrasebook,
  type Phrases,
} from '../../pixels/phrasebook';
import { wordById, WORDS, type DrawableWord } from '../../pixels/words';
import { lettersOf, plainLetters, withoutArabicArticles, wordsOf } from '../../text/fold';
import { splitArticle } from '../../words/answers/articles';
import { judgeAnswer } from '../../words/answers/matching';
import { sensesOf } from '../../words/answers/senses';
import { rank, type Verdict } from '../../words/answers/verdict';

/** All the ways in which a word may be named. Each is read like a cell of a word list. */
export interface Names {
  /** A built-in word's. */
  id?: string;
  /** Those that players are shown. */
  names: readonly string[];
  synonyms: readonly string[];
}

interface Spelling {
  word: DrawableWord;
  letters: string;
}

/** Each language's names, by their letters without accents. */
const indexOf = remembered((phrases: Phrases) => {
  const index = new Map<string, Spelling[]>();
  for (const word of WORDS) {
    for (const letters of namesOf(phrases, word.id.split(':')[1]).map(lettersOf)) {
      const key = plainLetters(letters);
      index.set(key, [...(index.get(key) ?? []), { word, letters }]);
    }
  }
  return index;
});

const spelledAlikeIn = (phrases: Phrases, text: string): Spelling[] =>
  indexOf(phrases).get(plainLetters(lettersOf(text))) ?? [];

/** English that only stands in gives way: among Italians, "cane" is a dog and no stick. */
function spelledAlike(text: string, { en, ...others }: Phrasebook): Spelling[] {
  const spoken = Object.values(others).flatMap((phrases) => spelledAlikeIn(phrases, text));
  return en.isStandIn && spoken.length > 0 ? spoken : [...spelledAlikeIn(en, text), ...spoken];
}

/** The built-in words that have this name, with the same accents. */
export const wordsNamed = (text: string, book: Phrasebook): DrawableWord[] =>
  spelledAlike(text, book).flatMap(({ word, letters }) =>
    letters === lettersOf(text) ? word : [],
  );

/** What counts for the built-in word with this phrase id. */
export function namesFor(id: string, book: Phrasebook): Names {
  const counts = (name: string): boolean =>
    spelledAlike(name, book).some(({ word }) => word.id === id);
  const names = wordingsIn(book, { id });
  return {
    id,
    // The word may be of a later release, or have only English for a name.
    names: names.some(counts) ? names.filter(counts) : names,
    synonyms: synonymsIn(book, id).filter(counts),
  };
}

/** The guess as it was typed, and without its article. */
function readingsOf(guess: string, book: Phrasebook): string[] {
  const articles = wordListIn(book, 'articles').split(' ');
  const bare = guess.replace(/^(\S+) (?=\S)/, (whole, first: string) =>
    articles.includes(first.toLowerCase()) ? '' : whole,
  );
  return [...new Set([guess, bare, splitArticle(guess, null)[1]])];
}

/** What a text would be in the singular, if it were a plural of that language. */
const singularsOf = (text: string, { grammar }: Phrases): string[] =>
  (grammar?.plurals?.split(' ') ?? []).flatMap((rule) => {
    const [to = '', from = ''] = rule.split('>').reverse().map(lettersOf);
    const letters = lettersOf(withoutArabicArticles(text));
    return to && letters.endsWith(to) ? letters.slice(0, -to.length) + from : [];
  });

/** The built-in words that these texts name, unless one of them is among the answers as it stands. */
function rivalsIn(texts: string[], answers: string[], book: Phrasebook): DrawableWord[] {
  const forms = texts.flatMap((text) => [
    text,
    withoutArabicArticles(text),
    ...('tr' in book ? [text.toLocaleLowerCase('tr')] : []),
  ]);
  const named = [...new Set(forms)].flatMap((form) => wordsNamed(form, book));
  if (named.length === 0) return [];
  const own = answers.flatMap((answer) => [
    answer,
    ...sensesOf(answer, null).map(({ word }) => word),
  ]);
  const ownLetters = own.map(lettersOf);
  if (forms.some((form) => ownLetters.includes(lettersOf(form)))) return [];
  // A word that we do not know may be in any language, where ours mean nothing.
  return own.some((answer) => wordsNamed(answer, book).length > 0) ? named : [];
}

/** Without umlauts, so that "Bäume" is "Baum" with an ending. */
const bareLetters = (text: string): string => wordsOf(lettersOf(text)).join('');

const isPluralOf = (text: string, answers: string[], book: Phrasebook, id?: string): boolean =>
  Object.values(book).some((phrases) => {
    const isName = (name: string): boolean =>
      spelledAlikeIn(phrases, name).some(({ word }) => !id || word.id === id);
    const own = answers.filter(isName).map(bareLetters);
    return singularsOf(text, phrases).some(
      (one) => own.includes(bareLetters(one)) && rivalsIn([one], answers, book).length === 0,
    );
  });

interface Reading {
  verdict: Verdict;
  /** The other built-in words that the guess spells. It is then wrong: "mono" is no "moño". */
  rivals: DrawableWord[];
  /** By the endings of a language in which we know the word. */
  isPlural: boolean;
}

export function readGuess(
  guess: string,
  { id, names, synonyms }: Names,
  book: Phrasebook,
): Reading {
  const answers = [...new Set([...names, ...synonyms])];
  const readings = readingsOf(guess, book);
  const rivals = rivalsIn(readings, answers, book);
  const verdicts = readings.map((text) => judgeAnswer(text, answers).verdict);
  if (/\p{sc=Arabic}/u.test(guess))
    verdicts.push(
      judgeAnswer(withoutArabicArticles(guess), answers.map(withoutArabicArticles)).verdict,
    );
  const verdict = rivals.length > 0 ? 'wrong' : verdicts.sort((a, b) => rank(a) - rank(b))[0]!;
  const isPlural =
    verdict !== 'right' && readings.some((text) => isPluralOf(text, answers, book, id));
  return { verdict, rivals, isPlural };
}

interface Naming {
  isRight: boolean;
  /** Where the guess is one of our words, its id, so that each device shows it in its own language. */
  said: Phrase;
}

/**
 * For a player's one guess at a word whose theme they know. A slip counts too, and so does a plural
 * that spells a word of another theme.
 */
export function judgeNaming(guess: string, word: string, book: Phrasebook): Naming {
  const { verdict, rivals, isPlural } = readGuess(guess, namesFor(word, book), book);
  const rival = rivals.find(({ theme }) => theme === wordById(word)!.theme);
  const isRight = verdict !== 'wrong' || (isPlural && !rival);
  const id = isRight ? word : rival?.id;
  return { isRight, said: id ? { id } : { text: guess } };
}
