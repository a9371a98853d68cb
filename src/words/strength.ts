// How well a player knows a word.
import * as v from 'valibot';
import { QuestionKindSchema } from './kind';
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

/** How a word was asked. */
export const WaySchema = v.object({ kind: QuestionKindSchema, typed: v.boolean() });
export type Way = v.InferOutput<typeof WaySchema>;

/** Typing is harder than any picking. With either, hearing a word or ordering it is harder than seeing it. */
const hardnessOf = ({ kind, typed }: Way): number =>
  2 * Number(typed) + Number(kind === 'listen' || kind === 'order');

/** The hardest way in which a word has been answered right at once. Until then it is the easiest. */
export function learnedAfter(
  before: Way | undefined,
  { kind, typed, right, isSecondTry }: Way & { right: boolean; isSecondTry: boolean },
): Way | undefined {
  if (right && !isSecondTry)
    return before && hardnessOf(before) > hardnessOf({ kind, typed }) ? before : { kind, typed };
  // Whoever has met a word by its picture may not be able to read its prompt.
  return before ?? (kind === 'picture' ? { kind, typed: false } : undefined);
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
