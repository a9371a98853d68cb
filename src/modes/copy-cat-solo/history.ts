import { byMerit } from '../../pixels/compare';
import type { Level } from './settings';
import type { Attempt } from './state';

/** A round at least this accurate keeps the streak going. */
export const STREAK_ACCURACY = 80;

export type Score = Pick<Attempt, 'level' | 'strict' | 'accuracy' | 'tookMs'>;

/** Strict and ordinary scores are not comparable, so each has its own bests. */
export const bestOf = (
  scores: readonly Score[],
  level: Level,
  strict: boolean,
): Score | undefined =>
  scores.filter((score) => score.level === level && score.strict === strict).sort(byMerit)[0];

/** `scores` are oldest first. */
export function streaksOf(scores: readonly Score[]): { current: number; longest: number } {
  let [current, longest] = [0, 0];
  for (const { accuracy } of scores) {
    current = accuracy >= STREAK_ACCURACY ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}
