import type { Random } from '../../../engine';
import type { Roll } from './state';

/** Luck is the chance, in percent, of rolling two dice and keeping the better. */
export function rollD20(random: Random, luck = 0, crit = 0): Roll {
  const first = random.int(1, 20);
  const second = random.chance(luck / 100) ? random.int(1, 20) : null;
  const natural = Math.max(first, second ?? 0);
  return {
    natural,
    value: natural > 1 && natural + crit >= 20 ? 20 : natural,
    dropped: second && Math.min(first, second),
  };
}

const BANDS = [
  { name: 'fumble', upTo: 1, multiplier: 0.5 },
  { name: 'poor', upTo: 5, multiplier: 0.8 },
  { name: 'normal', upTo: 14, multiplier: 1 },
  { name: 'good', upTo: 19, multiplier: 1.2 },
  { name: 'critical', upTo: 20, multiplier: 1.5 },
] as const;

export const bandOf = (roll: number): (typeof BANDS)[number] =>
  BANDS.find(({ upTo }) => roll <= upTo)!;

/** A 1 always fails and a 20 always passes. */
export const passes = (roll: number, bonus: number, difficulty: number): boolean =>
  roll === 20 || (roll > 1 && roll + bonus >= difficulty);

export function chanceToPass(bonus: number, difficulty: number, luck: number): number {
  const failing = Math.min(19, Math.max(1, difficulty - bonus - 1)) / 20;
  const twice = Math.min(1, luck / 100);
  return 1 - failing * (1 - twice + twice * failing);
}

export function pickWeighted<T>(random: Random, items: T[], weightOf: (item: T) => number): T {
  let left = random.next() * items.reduce((sum, item) => sum + weightOf(item), 0);
  return items.find((item) => (left -= weightOf(item)) < 0) ?? items[0]!;
}
