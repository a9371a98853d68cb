// How titles are compared, and levelled so that only their meaning tells them apart.
import type { Phrase } from '../../engine';
import { wordingsIn, wordListIn, type Phrasebook } from '../../pixels/phrasebook';
import { distance } from '../../text/distance';
import { wordsOf } from '../../text/fold';

/** In a title this long, one wrong letter is a slip of the finger and not another title. */
const SLIP_FROM_LETTERS = 10;

/** Capitals, no punctuation, and no "a" or "ein" in front, which people leave out and we do not. */
export function levelled(text: string, book: Phrasebook): string {
  const plain = text
    .toUpperCase()
    .replace(/['’`´\p{DI}]/gu, '')
    .replace(/[^\p{L}\p{N}\p{M}]+/gu, ' ')
    .trim();
  const [first = '', ...rest] = plain.split(' ');
  const articles = wordListIn(book, 'droppedArticles').toUpperCase().split(' ');
  return rest.length > 0 && articles.includes(first) ? rest.join(' ') : plain;
}

function gistOf(text: string, book: Phrasebook): string[] {
  const words = wordsOf(text);
  const articles = wordsOf(wordListIn(book, 'articles'));
  const telling = words.filter((word) => !articles.includes(word));
  return telling.length > 0 ? telling : words;
}

/** Equal for titles that differ only in case, accents, articles, spaces and punctuation. */
export const keyOf = (text: string, book: Phrasebook): string => gistOf(text, book).join('');

/** Also in another language, with the words in another order, or with a typo. */
export function isTruth(text: string, truth: Phrase, book: Phrasebook): boolean {
  const sorted = (title: string): string => gistOf(title, book).sort().join('');
  return wordingsIn(book, truth).some((wording) => {
    const key = keyOf(wording, book);
    const slips = Number(key.length >= SLIP_FROM_LETTERS);
    return sorted(wording) === sorted(text) || distance(key, keyOf(text, book)) <= slips;
  });
}

/** Null if its words do not tell. */
export function languageOf(text: string, book: Phrasebook): string | null {
  const [first, second] = Object.entries(book)
    .map(([language, { grammar: { typicalWords = '', typicalLetters = '' } = {} }]) => {
      const typical = wordsOf(typicalWords);
      const words = wordsOf(text).filter((word) => typical.includes(word));
      const hasLetter = [...text.toLowerCase()].some((letter) => typicalLetters.includes(letter));
      return { language, signs: words.length + Number(hasLetter) };
    })
    .sort((a, b) => b.signs - a.signs);
  return first!.signs > (second?.signs ?? 0) ? first!.language : null;
}
