import type { Localised } from '../../../engine';
import type { MoveId } from './moves';
import { tableOf, text, type Element } from './types';

/** `weight` and `eliteWeight` are the odds of being met on a fight's path and on an elite's. */
// prettier-ignore
export const RARITIES = {
  common: { name: text('Common', 'Häufig'), xp: 1, bonus: 0, weight: 20, eliteWeight: 0 },
  uncommon: { name: text('Uncommon', 'Ungewöhnlich'), xp: 1.25, bonus: 0.1, weight: 14, eliteWeight: 0 },
  rare: { name: text('Rare', 'Selten'), xp: 1.5, bonus: 0.25, weight: 7, eliteWeight: 5 },
  epic: { name: text('Epic', 'Episch'), xp: 2, bonus: 0.5, weight: 2, eliteWeight: 4 },
  legendary: { name: text('Legendary', 'Legendär'), xp: 3, bonus: 1, weight: 0, eliteWeight: 2 },
  boss: { name: text('Boss', 'Boss'), xp: 5, bonus: 2, weight: 0, eliteWeight: 0 },
};

// prettier-ignore
export const SIZES = {
  tiny: { name: text('Tiny', 'Winzig'), maxHp: 19, attack: 0, defence: 0, speed: 55 },
  small: { name: text('Small', 'Klein'), maxHp: 23, attack: 0, defence: 2, speed: 38 },
  medium: { name: text('Medium', 'Mittel'), maxHp: 27, attack: 3, defence: 4, speed: 26 },
  large: { name: text('Large', 'Groß'), maxHp: 30, attack: 6, defence: 5, speed: 16 },
  huge: { name: text('Huge', 'Riesig'), maxHp: 32, attack: 8, defence: 5, speed: 8 },
};

/** The odds of each kind of move, against 3 for a plain attack. */
// prettier-ignore
export const BEHAVIOURS = {
  aggressive: { name: text('Aggressive', 'Angriffslustig'), attack: 10, defence: 0, odds: { damage: 4, buff: 2, heal: 1, debuff: 3 } },
  defensive: { name: text('Defensive', 'Vorsichtig'), attack: 0, defence: 10, odds: { damage: 2, buff: 4, heal: 4, debuff: 2 } },
  balanced: { name: text('Balanced', 'Besonnen'), attack: 4, defence: 3, odds: { damage: 3, buff: 3, heal: 3, debuff: 3 } },
  berserker: { name: text('Berserker', 'Berserker'), attack: 4, defence: 0, odds: { damage: 5, buff: 1, heal: 0, debuff: 1 } },
  tactical: { name: text('Tactical', 'Taktisch'), attack: 2, defence: 3, odds: { damage: 2, buff: 2, heal: 3, debuff: 8 } },
};

export interface Monster {
  name: Localised;
  rarity: keyof typeof RARITIES;
  size: keyof typeof SIZES;
  element: Element;
  behaviour: keyof typeof BEHAVIOURS;
  /** A classic boss goes through these in order. An adventure's bosses have theirs in `BOSSES`. */
  moves: MoveId[];
}

// prettier-ignore
export const MONSTERS = tableOf<Monster>()({
  slime: { name: text('Moss Slime', 'Moosschleim'), rarity: 'common', size: 'small', element: 'earth', behaviour: 'balanced', moves: ['regenerate', 'snare'] },
  rat: { name: text('Ditch Rat', 'Grabenratte'), rarity: 'common', size: 'tiny', element: 'neutral', behaviour: 'berserker', moves: ['bite'] },
  hornet: { name: text('Hornet', 'Hornisse'), rarity: 'common', size: 'tiny', element: 'air', behaviour: 'aggressive', moves: ['sting', 'dive'] },
  sporecap: { name: text('Sporecap', 'Sporenhut'), rarity: 'uncommon', size: 'small', element: 'dark', behaviour: 'tactical', moves: ['spores', 'regenerate', 'siphon'] },
  wolf: { name: text('Grey Wolf', 'Grauwolf'), rarity: 'uncommon', size: 'medium', element: 'neutral', behaviour: 'aggressive', moves: ['howl', 'bite'] },
  toad: { name: text('Bog Toad', 'Moorkröte'), rarity: 'rare', size: 'large', element: 'water', behaviour: 'defensive', moves: ['bristle', 'sting', 'crush'] },
  owl: { name: text('Storm Owl', 'Sturmeule'), rarity: 'epic', size: 'medium', element: 'air', behaviour: 'tactical', moves: ['screech', 'dive', 'claws'] },
  stag: { name: text('Golden Stag', 'Goldhirsch'), rarity: 'legendary', size: 'large', element: 'light', behaviour: 'balanced', moves: ['charge', 'renew'] },
  oak: { name: text('The Hollow Oak', 'Die Hohle Eiche'), rarity: 'boss', size: 'huge', element: 'earth', behaviour: 'balanced', moves: ['snare', 'strike', 'crush', 'regenerate', 'spores', 'crush'] },

  crab: { name: text('Boulder Crab', 'Felskrabbe'), rarity: 'common', size: 'small', element: 'water', behaviour: 'defensive', moves: ['harden', 'crush'] },
  bat: { name: text('Cave Bat', 'Höhlenflatterer'), rarity: 'common', size: 'tiny', element: 'dark', behaviour: 'aggressive', moves: ['siphon', 'screech'] },
  jelly: { name: text('Glow Jelly', 'Leuchtqualle'), rarity: 'common', size: 'small', element: 'light', behaviour: 'balanced', moves: ['sting', 'tentacles'] },
  skeleton: { name: text('Lost Miner', 'Knochenkumpel'), rarity: 'uncommon', size: 'medium', element: 'neutral', behaviour: 'berserker', moves: ['charge', 'dread'] },
  spider: { name: text('Pit Spider', 'Grubenspinne'), rarity: 'uncommon', size: 'medium', element: 'earth', behaviour: 'tactical', moves: ['snare', 'sting', 'bite'] },
  ghost: { name: text('Wailing Mist', 'Klagenebel'), rarity: 'rare', size: 'medium', element: 'air', behaviour: 'tactical', moves: ['dread', 'siphon', 'dive'] },
  golem: { name: text('Crystal Golem', 'Kristallgolem'), rarity: 'epic', size: 'large', element: 'earth', behaviour: 'defensive', moves: ['harden', 'crush'] },
  angler: { name: text('Lantern Maw', 'Laternenmaul'), rarity: 'legendary', size: 'large', element: 'water', behaviour: 'aggressive', moves: ['dread', 'bite', 'charge'] },
  kraken: { name: text('The Deep Queen', 'Die Tiefenkönigin'), rarity: 'boss', size: 'huge', element: 'water', behaviour: 'tactical', moves: ['dread', 'strike', 'tentacles', 'screech', 'strike', 'crush'] },

  wisp: { name: text('Cinderling', 'Glutling'), rarity: 'common', size: 'tiny', element: 'fire', behaviour: 'aggressive', moves: ['scorch', 'dive'] },
  imp: { name: text('Soot Imp', 'Rußteufel'), rarity: 'common', size: 'small', element: 'dark', behaviour: 'tactical', moves: ['screech', 'claws', 'scorch'] },
  beetle: { name: text('Slag Beetle', 'Schlackenkäfer'), rarity: 'common', size: 'small', element: 'earth', behaviour: 'defensive', moves: ['bristle', 'charge'] },
  vulture: { name: text('Ash Vulture', 'Aschegeier'), rarity: 'uncommon', size: 'medium', element: 'air', behaviour: 'balanced', moves: ['dive', 'claws', 'screech'] },
  boar: { name: text('Lava Boar', 'Lavakeiler'), rarity: 'uncommon', size: 'large', element: 'fire', behaviour: 'berserker', moves: ['charge', 'howl'] },
  knight: { name: text('Empty Armour', 'Leere Rüstung'), rarity: 'rare', size: 'medium', element: 'dark', behaviour: 'defensive', moves: ['harden', 'charge', 'dread'] },
  cyclops: { name: text('Forge Cyclops', 'Schmiedezyklop'), rarity: 'epic', size: 'huge', element: 'neutral', behaviour: 'berserker', moves: ['crush', 'roar'] },
  phoenix: { name: text('Phoenix', 'Phönix'), rarity: 'legendary', size: 'medium', element: 'light', behaviour: 'balanced', moves: ['scorch', 'renew', 'dive'] },
  dragon: { name: text('The Ash Dragon', 'Der Aschedrache'), rarity: 'boss', size: 'huge', element: 'fire', behaviour: 'balanced', moves: ['strike', 'claws', 'roar', 'inferno', 'screech', 'bite'] },

  moth: { name: text('The Moon Moth', 'Die Mondmotte'), rarity: 'boss', size: 'huge', element: 'air', behaviour: 'tactical', moves: [] },
  lich: { name: text('The Bone King', 'Der Knochenkönig'), rarity: 'boss', size: 'huge', element: 'dark', behaviour: 'tactical', moves: [] },
  titan: { name: text('The Anvil Titan', 'Der Ambosstitan'), rarity: 'boss', size: 'huge', element: 'earth', behaviour: 'balanced', moves: [] },
  // It takes its picture, element and abilities from a fallen hero.
  revenant: { name: text('Your Ghost', 'Dein Geist'), rarity: 'epic', size: 'medium', element: 'neutral', behaviour: 'balanced', moves: ['dread'] },
});
export type MonsterId = keyof typeof MONSTERS;
