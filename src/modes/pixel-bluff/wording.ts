// How titles are compared, and levelled so that only their meaning tells them apart.
import type { Language, Localised } from '../../engine';
import { distance } from '../../text/distance';
import { wordsOf } from '../../text/fold';

const wordSet = (words: string): Set<string> => new Set(wordsOf(words));

const ARTICLES = wordSet('a an the ein eine einen einem einer eines der die das den dem des');
/** Common words that only one of the languages has. */
const TELLING: Record<Language, Set<string>> = {
  en: wordSet('a the of on with and is at its his her to for from my too that who very not'),
  de: wordSet(
    'ein eine einen einem einer der die das dem des mit und ist im auf beim zu zum von vom ' +
      'aus als sich nicht mein meine sein seine ohne nach vor',
  ),
};
/** In a title this long, one wrong letter is a slip of the finger and not another title. */
const SLIP_FROM_LETTERS = 10;

/** Capitals, no punctuation, and no "a" or "ein" in front, which people leave out and we do not. */
export function levelled(text: string): string {
  const plain = text
    .toUpperCase()
    .replace(/['’`´\p{DI}]/gu, '')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
  return plain.replace(/^(A|AN|THE|EIN|EINE) /, '');
}

const gistOf = (text: string): string[] => {
  const words = wordsOf(text);
  const telling = words.filter((word) => !ARTICLES.has(word));
  return telling.length > 0 ? telling : words;
};

/** Equal for titles that differ only in case, accents, articles, spaces and punctuation. */
export const keyOf = (text: string): string => gistOf(text).join('');

/** Also in the other language, with the words in another order, or with a typo. */
export function isTruth(text: string, truth: Localised): boolean {
  const sorted = (title: string): string => gistOf(title).sort().join('');
  return [truth.en, truth.de].some(
    (wording) =>
      sorted(wording) === sorted(text) ||
      distance(keyOf(wording), keyOf(text)) <= Number(keyOf(wording).length >= SLIP_FROM_LETTERS),
  );
}

/** Null if its words do not tell. */
export function languageOf(text: string): Language | null {
  const count = (language: Language): number =>
    wordsOf(text).filter((word) => TELLING[language].has(word)).length;
  const lead = count('de') + Number(/[äöüß]/i.test(text)) - count('en');
  return lead === 0 ? null : lead > 0 ? 'de' : 'en';
}
