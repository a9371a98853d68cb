import type { Picture } from '../../../pixels/picture';
import type { Approach } from '../content/events';
import type { CoreStat, Outcome } from '../content/types';
import { zoneOn, ZONES } from '../content/zones';
import type { Hero } from './state';
import { rate } from './measure';
import { statOf } from './stats';

/** So much of a stat adds 1 to a check. */
const PER_BONUS: Record<CoreStat, number> = {
  maxHp: 25,
  attack: 25,
  defence: 8,
  speed: 12,
  luck: 10,
};

export function bonusFor({ by }: Approach, hero: Hero, picture: Picture): number {
  if (typeof by === 'string') return Math.floor(statOf(hero, by) / PER_BONUS[by]);
  return by.reduce((sum, quality) => sum + rate(picture, quality), 0);
}

/** Later zones ask more, hurt more and pay more. */
export function onDay(approach: Approach, day: number): Approach {
  const depth = ZONES.indexOf(zoneOn(day));
  const scaled = (outcome: Outcome): Outcome => {
    const result = { ...outcome };
    for (const what of ['hp', 'gold', 'xp'] as const) {
      if (result[what]) result[what] = Math.round(result[what] * (1 + 0.4 * depth));
    }
    return result;
  };
  const { difficulty, win, lose } = approach;
  return { ...approach, difficulty: difficulty + depth, win: scaled(win), lose: scaled(lose) };
}
