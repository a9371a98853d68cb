import { tableOf, text, type Move } from './types';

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
  smash: { name: text('Smash', 'Wuchthieb'), mana: 3, power: 2 },
  flurry: { name: text('Flurry', 'Wirbel'), mana: 4, power: 0.8, hits: 3 },
  fireball: { name: text('Fireball', 'Feuerball'), mana: 4, power: 2.3, element: 'fire', then: { foe: 'burn' } },
  frost: { name: text('Frost Lance', 'Frostlanze'), mana: 3, power: 2, element: 'water', then: { foe: 'chilled' } },
  rockfall: { name: text('Rockfall', 'Steinschlag'), mana: 6, power: 1.4, element: 'earth', then: { foe: 'stunned' } },
  gale: { name: text('Gale', 'Sturmböe'), mana: 4, power: 1.3, element: 'air', then: { self: 'haste' } },
  sunbeam: { name: text('Sunbeam', 'Sonnenstrahl'), mana: 4, power: 1.8, element: 'light', then: { shield: 3 } },
  leech: { name: text('Night Leech', 'Nachtzehrer'), mana: 4, power: 1.6, element: 'dark', drain: 0.2 },
  venom: { name: text('Venom Dart', 'Giftpfeil'), mana: 1, power: 1, then: { foe: 'poison' } },
  shatter: { name: text('Shatter', 'Panzerbrecher'), mana: 3, power: 1.5, then: { foe: 'exposed' } },
  finisher: { name: text('Finisher', 'Gnadenstoß'), mana: 4, power: 1.7, finishes: 0.4 },
  mend: { name: text('Mend', 'Heilung'), mana: 5, then: { hpPercent: 14, self: 'regrowth', cleanse: true } },
  bulwark: { name: text('Bulwark', 'Bollwerk'), mana: 4, then: { shield: 14, self: 'thorns' } },
  warcry: { name: text('War Cry', 'Kampfschrei'), mana: 3, quick: true, then: { self: 'rage' } },
  aim: { name: text('Take Aim', 'Zielen'), mana: 2, quick: true, then: { self: 'focused' } },

  parry: { name: text('Parry', 'Parade'), mana: 3, power: 0.8, then: { self: 'guarding' } },
  pilfer: { name: text('Pilfer', 'Langfinger'), mana: 2, power: 1.4, then: { gold: 4 } },
  meteor: { name: text('Meteor', 'Meteor'), mana: 8, power: 3.8, element: 'fire' },
  blight: { name: text('Blight', 'Fäulnis'), mana: 3, power: 1.4, perAilment: 0.9 },
  laststand: { name: text('Last Stand', 'Letzte Kraft'), mana: 3, power: 1.6, desperate: 0.4 },
  bloodprice: { name: text('Blood Price', 'Blutzoll'), mana: 0, power: 2.1, then: { hp: -4 } },
});
export type AbilityId = keyof typeof ABILITIES;
