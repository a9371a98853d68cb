import { wordsOf } from '../../text/fold';
import { isPicture, type Work } from './state';

export type Fate = 'survived' | 'traces' | 'garbled';

/** Words are compared by this many first letters, so that "dances" is "dancing". */
const STEM_LENGTH = 4;
const FILLERS = new Set(
  wordsOf(
    'a an the of on in at to is its his her and with for ' +
      'ein eine einen einem einer der die das dem den im am auf mit und ist zu beim sich',
  ),
);

const stemsOf = (text: string): Set<string> =>
  new Set(wordsOf(text).flatMap((word) => (FILLERS.has(word) ? [] : word.slice(0, STEM_LENGTH))));

function sharedBy(first: string, last: string): number {
  const [a, b] = [stemsOf(first), stemsOf(last)];
  return (2 * [...a].filter((stem) => b.has(stem)).length) / Math.max(1, a.size + b.size);
}

/** What became of a chain's first line, by its words. Null unless both ends are lines. */
export function fateOf(first: Work | null, last: Work | null): Fate | null {
  if (first === null || last === null || isPicture(first) || isPicture(last)) return null;
  const shared = Math.max(sharedBy(first.en, last.en), sharedBy(first.de, last.de));
  return shared >= 0.75 ? 'survived' : shared > 0 ? 'traces' : 'garbled';
}
