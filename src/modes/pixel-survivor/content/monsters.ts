import type { MoveId } from './moves';
import { tableOf, type Element } from './types';

/** `weight` and `eliteWeight` are the odds of being met on a fight's path and on an elite's. */
// prettier-ignore
export const RARITIES = {
  common: { xp: 1, bonus: 0, weight: 20, eliteWeight: 0 },
  uncommon: { xp: 1.25, bonus: 0.1, weight: 14, eliteWeight: 0 },
  rare: { xp: 1.5, bonus: 0.25, weight: 7, eliteWeight: 5 },
  epic: { xp: 2, bonus: 0.5, weight: 2, eliteWeight: 4 },
  legendary: { xp: 3, bonus: 1, weight: 0, eliteWeight: 2 },
  boss: { xp: 5, bonus: 2, weight: 0, eliteWeight: 0 },
};

// prettier-ignore
export const SIZES = {
  tiny: { maxHp: 19, attack: 0, defence: 0, speed: 55 },
  small: { maxHp: 23, attack: 0, defence: 2, speed: 38 },
  medium: { maxHp: 27, attack: 3, defence: 4, speed: 26 },
  large: { maxHp: 30, attack: 6, defence: 5, speed: 16 },
  huge: { maxHp: 32, attack: 8, defence: 5, speed: 8 },
};

/** The odds of each kind of move, against 3 for a plain attack. */
// prettier-ignore
export const BEHAVIOURS = {
  aggressive: { attack: 10, defence: 0, odds: { damage: 4, buff: 2, heal: 1, debuff: 3 } },
  defensive: { attack: 0, defence: 10, odds: { damage: 2, buff: 4, heal: 4, debuff: 2 } },
  balanced: { attack: 4, defence: 3, odds: { damage: 3, buff: 3, heal: 3, debuff: 3 } },
  berserker: { attack: 4, defence: 0, odds: { damage: 5, buff: 1, heal: 0, debuff: 1 } },
  tactical: { attack: 2, defence: 3, odds: { damage: 2, buff: 2, heal: 3, debuff: 8 } },
};

export interface Monster {
  rarity: keyof typeof RARITIES;
  size: keyof typeof SIZES;
  element: Element;
  behaviour: keyof typeof BEHAVIOURS;
  /** A classic boss goes through these in order. An adventure's bosses have theirs in `BOSSES`. */
  moves: MoveId[];
}

// prettier-ignore
export const MONSTERS = tableOf<Monster>()({
  slime: { rarity: 'common', size: 'small', element: 'earth', behaviour: 'balanced', moves: ['regenerate', 'snare'] },
  rat: { rarity: 'common', size: 'tiny', element: 'neutral', behaviour: 'berserker', moves: ['bite'] },
  hornet: { rarity: 'common', size: 'tiny', element: 'air', behaviour: 'aggressive', moves: ['sting', 'dive'] },
  sporecap: { rarity: 'uncommon', size: 'small', element: 'dark', behaviour: 'tactical', moves: ['spores', 'regenerate', 'siphon'] },
  wolf: { rarity: 'uncommon', size: 'medium', element: 'neutral', behaviour: 'aggressive', moves: ['howl', 'bite'] },
  toad: { rarity: 'rare', size: 'large', element: 'water', behaviour: 'defensive', moves: ['bristle', 'sting', 'crush'] },
  owl: { rarity: 'epic', size: 'medium', element: 'air', behaviour: 'tactical', moves: ['screech', 'dive', 'claws'] },
  stag: { rarity: 'legendary', size: 'large', element: 'light', behaviour: 'balanced', moves: ['charge', 'renew'] },
  oak: { rarity: 'boss', size: 'huge', element: 'earth', behaviour: 'balanced', moves: ['snare', 'strike', 'crush', 'regenerate', 'spores', 'crush'] },

  crab: { rarity: 'common', size: 'small', element: 'water', behaviour: 'defensive', moves: ['harden', 'crush'] },
  bat: { rarity: 'common', size: 'tiny', element: 'dark', behaviour: 'aggressive', moves: ['siphon', 'screech'] },
  jelly: { rarity: 'common', size: 'small', element: 'light', behaviour: 'balanced', moves: ['sting', 'tentacles'] },
  skeleton: { rarity: 'uncommon', size: 'medium', element: 'neutral', behaviour: 'berserker', moves: ['charge', 'dread'] },
  spider: { rarity: 'uncommon', size: 'medium', element: 'earth', behaviour: 'tactical', moves: ['snare', 'sting', 'bite'] },
  ghost: { rarity: 'rare', size: 'medium', element: 'air', behaviour: 'tactical', moves: ['dread', 'siphon', 'dive'] },
  golem: { rarity: 'epic', size: 'large', element: 'earth', behaviour: 'defensive', moves: ['harden', 'crush'] },
  angler: { rarity: 'legendary', size: 'large', element: 'water', behaviour: 'aggressive', moves: ['dread', 'bite', 'charge'] },
  kraken: { rarity: 'boss', size: 'huge', element: 'water', behaviour: 'tactical', moves: ['dread', 'strike', 'tentacles', 'screech', 'strike', 'crush'] },

  wisp: { rarity: 'common', size: 'tiny', element: 'fire', behaviour: 'aggressive', moves: ['scorch', 'dive'] },
  imp: { rarity: 'common', size: 'small', element: 'dark', behaviour: 'tactical', moves: ['screech', 'claws', 'scorch'] },
  beetle: { rarity: 'common', size: 'small', element: 'earth', behaviour: 'defensive', moves: ['bristle', 'charge'] },
  vulture: { rarity: 'uncommon', size: 'medium', element: 'air', behaviour: 'balanced', moves: ['dive', 'claws', 'screech'] },
  boar: { rarity: 'uncommon', size: 'large', element: 'fire', behaviour: 'berserker', moves: ['charge', 'howl'] },
  knight: { rarity: 'rare', size: 'medium', element: 'dark', behaviour: 'defensive', moves: ['harden', 'charge', 'dread'] },
  cyclops: { rarity: 'epic', size: 'huge', element: 'neutral', behaviour: 'berserker', moves: ['crush', 'roar'] },
  phoenix: { rarity: 'legendary', size: 'medium', element: 'light', behaviour: 'balanced', moves: ['scorch', 'renew', 'dive'] },
  dragon: { rarity: 'boss', size: 'huge', element: 'fire', behaviour: 'balanced', moves: ['strike', 'claws', 'roar', 'inferno', 'screech', 'bite'] },

  moth: { rarity: 'boss', size: 'huge', element: 'air', behaviour: 'tactical', moves: [] },
  lich: { rarity: 'boss', size: 'huge', element: 'dark', behaviour: 'tactical', moves: [] },
  titan: { rarity: 'boss', size: 'huge', element: 'earth', behaviour: 'balanced', moves: [] },
  // It takes its picture, element and abilities from a fallen hero.
  revenant: { rarity: 'epic', size: 'medium', element: 'neutral', behaviour: 'balanced', moves: ['dread'] },
});
export type MonsterId = keyof typeof MONSTERS;
