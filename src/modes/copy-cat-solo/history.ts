import { byMerit } from '../../pixels/compare';
import { isValidPicture } from '../../pixels/submission';
import type { Level } from './settings';
import type { Attempt } from './state';

/** A round at least this accurate keeps the streak going. */
export const STREAK_ACCURACY = 80;

export type Score = Pick<Attempt, 'picture' | 'level' | 'strict' | 'accuracy' | 'tookMs'>;

/** A round without a drawing was not played: the phone rang, or lay on the table. */
export const wasPlayed = ({ picture }: Score): boolean => isValidPicture(picture);

/** Strict and ordinary scores are not comparable, so each has its own bests. */
export const bestOf = (
  scores: readonly Score[],
  level: Level,
  strict: boolean,
): Score | undefined =>
  scores
    .filter((score) => wasPlayed(score) && score.level === level && score.strict === strict)
    .sort(byMerit)[0];

/** `scores` are oldest first. */
export function streaksOf(scores: readonly Score[]): { current: number; longest: number } {
  let [current, longest] = [0, 0];
  for (const { accuracy } of scores.filter(wasPlayed)) {
    current = accuracy >= STREAK_ACCURACY ? current + 1 : 0;
    longest = Math.max(longest, current);
  }
  return { current, longest };
}
