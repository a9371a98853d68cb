// How titles are compared, and levelled so that only their meaning tells them apart.
import type { Phrase } from '../../engine';
import { wordingIn, wordListIn, type Phrasebook } from '../../pixels/phrasebook';
import { distance } from '../../text/distance';
import { withoutArabicArticles, wordsOf } from '../../text/fold';

/** In a title this long, one wrong letter is a slip of the finger and not another title. */
const SLIP_FROM_LETTERS = 10;

/** Capitals, no punctuation, and no "a" or "ein" in front, which people leave out and we do not. */
export function levelled(text: string, book: Phrasebook, language: string): string {
  const plain = text
    .toLocaleUpperCase(language)
    .replace(/['’`´\p{DI}]/gu, '')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
  const [first = '', ...rest] = plain.split(' ');
  const articles = wordListIn(book, 'droppedArticles', language).toLocaleUpperCase(language);
  return rest.length > 0 && articles.split(' ').includes(first) ? rest.join(' ') : plain;
}

function gistOf(text: string, book: Phrasebook, language: string): string[] {
  const words = wordsOf(text).map(withoutArabicArticles);
  const articles = wordsOf(wordListIn(book, 'articles', language));
  const telling = words.filter((word) => !articles.includes(word));
  return telling.length > 0 ? telling : words;
}

/** Equal for titles that differ only in case, accents, articles, spaces and punctuation. */
export const keyOf = (text: string, book: Phrasebook, language: string): string =>
  gistOf(text, book, language).join('');

/** Also in another language, with the words in another order, or with a typo. */
export function isTruth(text: string, truth: Phrase, book: Phrasebook): boolean {
  return Object.keys(book).some((language) => {
    const told = gistOf(text, book, language);
    const real = gistOf(wordingIn(book, truth, language), book, language);
    const slips = Number(real.join('').length >= SLIP_FROM_LETTERS);
    return (
      distance(real.join(''), told.join('')) <= slips ||
      real.sort().join('') === told.sort().join('')
    );
  });
}
