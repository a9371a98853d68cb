import { wordingIn, type Phrasebook } from '../../pixels/phrasebook';
import { sharedIn, stemsOf } from '../../kit/writing/meaning';
import { isPicture, type Work } from './state';

export const FATES = ['survived', 'traces', 'garbled'] as const;
export type Fate = (typeof FATES)[number];

/** What became of a chain's first line, by its words. Null unless both ends are lines. */
export function fateOf(
  first: Work | null,
  last: Work | null,
  book: Phrasebook,
  language: string,
): Fate | null {
  if (first === null || last === null || isPicture(first) || isPicture(last)) return null;
  const [began, ended] = [first, last].map((line) =>
    stemsOf(wordingIn(book, line, language), book, language),
  );
  const shared = sharedIn(began!, ended!);
  return shared >= 0.75 ? 'survived' : shared > 0 ? 'traces' : 'garbled';
}
