import type { Localised } from '../../../engine';
import { tableOf, text, type Outcome } from './types';

interface Gift {
  name: Localised;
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
  might: { name: text('Might', 'Stärke'), outcome: { stats: { attack: 18 } } },
  vigour: { name: text('Vigour', 'Lebenskraft'), outcome: { stats: { maxHp: 12 } } },
  hide: { name: text('Thick Hide', 'Dickes Fell'), outcome: { stats: { defence: 6 } } },
  agility: { name: text('Agility', 'Gewandtheit'), outcome: { stats: { speed: 16 } } },
  fortune: { name: text('Fortune', 'Glückssträhne'), outcome: { stats: { luck: 14, crit: 1 } } },
  wisdom: { name: text('Wisdom', 'Weisheit'), outcome: { stats: { maxMana: 3, attack: 8 }, mana: 10 } },
});
export type PerkId = keyof typeof PERKS;

// prettier-ignore
export const RESTS = tableOf<Gift>()({
  sleep: { name: text('Sleep', 'Schlafen'), outcome: { hpPercent: 40, mana: 10 } },
  train: { name: text('Train', 'Üben'), outcome: { stats: { attack: 6 }, xp: 5 } },
  brew: { name: text('Brew', 'Brauen'), outcome: { hpPercent: 10, find: 'potion' } },
});
export type RestId = keyof typeof RESTS;
