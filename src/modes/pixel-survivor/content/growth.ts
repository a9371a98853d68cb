import { tableOf, type Outcome } from './types';

interface Gift {
  outcome: Outcome;
}

/** Every level brings this, and a choice of three perks or abilities. */
export const EACH_LEVEL: Outcome = { stats: { maxHp: 3, attack: 4 }, hpPercent: 10 };
export const EACH_NIGHT: Outcome = { hp: 2, mana: 1 };
export const AFTER_BOSS: Outcome = { hpPercent: 50, mana: 10 };
export const AFTER_GHOST: Outcome = { hpPercent: 30 };
/** How many relics an adventure lets the hero choose from after a victory. */
export const SPOILS = { fight: 0, elite: 2, ghost: 3, boss: 3 };

// prettier-ignore
export const PERKS = tableOf<Gift>()({
  might: { outcome: { stats: { attack: 18 } } },
  vigour: { outcome: { stats: { maxHp: 12 } } },
  hide: { outcome: { stats: { defence: 6 } } },
  agility: { outcome: { stats: { speed: 16 } } },
  fortune: { outcome: { stats: { luck: 14, crit: 1 } } },
  wisdom: { outcome: { stats: { maxMana: 3, attack: 8 }, mana: 10 } },
});
export type PerkId = keyof typeof PERKS;

// prettier-ignore
export const RESTS = tableOf<Gift>()({
  sleep: { outcome: { hpPercent: 40, mana: 10 } },
  train: { outcome: { stats: { attack: 6 }, xp: 5 } },
  brew: { outcome: { hpPercent: 10, find: 'potion' } },
});
export type RestId = keyof typeof RESTS;
