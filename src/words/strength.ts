// How well a player knows a word.
import type { ListRow } from './list';

/** One right pick may be luck. Two running are not, and neither is a word typed right. */
export const KNOWN = 2;

/** From 0, after a miss, to `KNOWN`. A word that has never been asked has no strength at all. */
export function strengthAfter(
  before: number,
  answer: { right: boolean; typed: boolean; isSecondTry?: boolean },
): number {
  if (!answer.right) return 0;
  if (answer.isSecondTry) return KNOWN - 1;
  return answer.typed ? KNOWN : Math.min(KNOWN, before + 1);
}

type Knowledge = 'new' | 'learning' | 'known';

export interface KnownRow {
  row: ListRow;
  knowledge: Knowledge;
}

/** Of a word, or of a row with the strengths of both its directions. */
export function knowledgeOf(strengths: (number | undefined)[]): Knowledge {
  if (strengths.every((strength) => strength === undefined)) return 'new';
  return strengths.every((strength) => strength === KNOWN) ? 'known' : 'learning';
}
