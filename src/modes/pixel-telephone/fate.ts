import type { Phrase } from '../../engine';
import { wordingIn, wordListIn, type Phrasebook } from '../../pixels/phrasebook';
import { wordsOf } from '../../text/fold';
import { isPicture, type Work } from './state';

export const FATES = ['survived', 'traces', 'garbled'] as const;
export type Fate = (typeof FATES)[number];

/** Words are compared by this many first letters, so that "dances" is "dancing". */
const STEM_LENGTH = 4;

/** What became of a chain's first line, by its words. Null unless both ends are lines. */
export function fateOf(first: Work | null, last: Work | null, book: Phrasebook): Fate | null {
  if (first === null || last === null || isPicture(first) || isPicture(last)) return null;
  const fillers = wordsOf(wordListIn(book, 'fillers'));
  const stemsOf = (line: Phrase, language: string): Set<string> => {
    const words = wordsOf(wordingIn(book, line, language)).filter(
      (word) => !fillers.includes(word),
    );
    return new Set(words.map((word) => word.slice(0, STEM_LENGTH)));
  };
  const sharedIn = (language: string): number => {
    const [a, b] = [stemsOf(first, language), stemsOf(last, language)];
    return (2 * [...a].filter((stem) => b.has(stem)).length) / Math.max(1, a.size + b.size);
  };
  const shared = Math.max(...Object.keys(book).map(sharedIn));
  return shared >= 0.75 ? 'survived' : shared > 0 ? 'traces' : 'garbled';
}
