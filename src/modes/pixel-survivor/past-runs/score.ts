import { MONSTERS, RARITIES } from '../content/monsters';
import type { PastHero } from './record';

export const POINTS = { day: 50, monster: 40, win: 1000, perPeril: 0.2 };

export interface Score {
  days: number;
  /** Each counts by its rarity, as for XP. */
  monsters: number;
  win: number;
  peril: number;
  total: number;
}

export function scoreOf(hero: PastHero): Score {
  const days = POINTS.day * (hero.won ? hero.day : hero.day - 1);
  const rarities = hero.tally.slain.reduce((sum, id) => sum + RARITIES[MONSTERS[id].rarity].xp, 0);
  const monsters = POINTS.monster * rarities;
  const win = hero.won ? POINTS.win : 0;
  const peril = Math.round((days + monsters + win) * POINTS.perPeril * hero.peril);
  return { days, monsters, win, peril, total: days + monsters + win + peril };
}

/** Zero when there are none. */
export const bestScore = (heroes: PastHero[]): number =>
  heroes.reduce((best, hero) => Math.max(best, scoreOf(hero).total), 0);

/** A daily run is measured against daily runs, and any other against those of its rules. */
export const rivalsOf = (hero: PastHero, heroes: PastHero[]): PastHero[] =>
  heroes.filter(
    (other) => other.id !== hero.id && (hero.daily ? other.daily : other.rules === hero.rules),
  );
