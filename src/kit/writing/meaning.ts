// How near two lines are in meaning, as far as their words tell.
import { wordListIn, type Phrasebook } from '../../pixels/phrasebook';
import { withoutArabicArticles, wordsOf } from '../../text/fold';

/** Words are compared by this many first letters, so that "dances" is "dancing". */
const STEM_LENGTH = 4;

/** The different words that carry a line's meaning. */
export function stemsOf(text: string, book: Phrasebook, language: string): string[] {
  const fillers = wordsOf(wordListIn(book, 'fillers', language));
  const words = wordsOf(text).filter((word) => !fillers.includes(word));
  return [...new Set(words.map((word) => withoutArabicArticles(word).slice(0, STEM_LENGTH)))];
}

/** From 0, if two lists have nothing in common, to 1. */
export const sharedIn = (a: readonly string[], b: readonly string[]): number =>
  (2 * a.filter((item) => b.includes(item)).length) / Math.max(1, a.length + b.length);
