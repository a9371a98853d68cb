import { tableOf, type Move } from './types';

export interface Ability extends Move {
  mana: number;
  /** Does not end the turn. */
  quick?: true;
}

export const MAX_ABILITIES = 4;
/** What honing adds to an ability's power, over all its hits. */
export const HONING = 0.4;

// prettier-ignore
export const ABILITIES = tableOf<Ability>()({
  smash: { mana: 3, power: 2 },
  flurry: { mana: 4, power: 0.8, hits: 3 },
  fireball: { mana: 4, power: 2.3, element: 'fire', then: { foe: 'burn' } },
  frost: { mana: 3, power: 2, element: 'water', then: { foe: 'chilled' } },
  rockfall: { mana: 6, power: 1.4, element: 'earth', then: { foe: 'stunned' } },
  gale: { mana: 4, power: 1.3, element: 'air', then: { self: 'haste' } },
  sunbeam: { mana: 4, power: 1.8, element: 'light', then: { shield: 3 } },
  leech: { mana: 4, power: 1.6, element: 'dark', drain: 0.2 },
  venom: { mana: 1, power: 1, then: { foe: 'poison' } },
  shatter: { mana: 3, power: 1.5, then: { foe: 'exposed' } },
  finisher: { mana: 4, power: 1.7, finishes: 0.4 },
  mend: { mana: 5, then: { hpPercent: 14, self: 'regrowth', cleanse: true } },
  bulwark: { mana: 4, then: { shield: 14, self: 'thorns' } },
  warcry: { mana: 3, quick: true, then: { self: 'rage' } },
  aim: { mana: 2, quick: true, then: { self: 'focused' } },

  parry: { mana: 3, power: 0.8, then: { self: 'guarding' } },
  pilfer: { mana: 2, power: 1.4, then: { gold: 4 } },
  meteor: { mana: 8, power: 3.8, element: 'fire' },
  blight: { mana: 3, power: 1.4, perAilment: 0.9 },
  laststand: { mana: 3, power: 1.6, desperate: 0.4 },
  bloodprice: { mana: 0, power: 2.1, then: { hp: -4 } },
});
export type AbilityId = keyof typeof ABILITIES;
