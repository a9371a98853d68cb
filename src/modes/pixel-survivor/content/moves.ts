import { tableOf, text, type Move } from './types';

export interface MonsterMove extends Move {
  kind: 'damage' | 'buff' | 'heal' | 'debuff';
}

// prettier-ignore
export const MOVES = tableOf<MonsterMove>()({
  strike: { kind: 'damage', name: text('Attack', 'Angriff'), power: 1 },
  bite: { kind: 'damage', name: text('Bite', 'Biss'), power: 1.5 },
  claws: { kind: 'damage', name: text('Claws', 'Klauen'), power: 0.7, hits: 2 },
  dive: { kind: 'damage', name: text('Dive', 'Sturzflug'), power: 2 },
  charge: { kind: 'damage', name: text('Charge', 'Ansturm'), power: 2.4 },
  crush: { kind: 'damage', name: text('Crush', 'Zermalmen'), power: 2.8, element: 'neutral' },
  siphon: { kind: 'damage', name: text('Siphon', 'Aussaugen'), power: 1.2, drain: 0.5 },
  tentacles: { kind: 'damage', name: text('Tentacles', 'Fangarme'), power: 0.9, hits: 3, element: 'neutral' },
  inferno: { kind: 'damage', name: text('Inferno', 'Inferno'), power: 3, then: { foe: 'burn' } },
  howl: { kind: 'buff', name: text('Howl', 'Heulen'), then: { self: 'rage' } },
  roar: { kind: 'buff', name: text('Roar', 'Brüllen'), then: { self: 'rage', cleanse: true } },
  harden: { kind: 'buff', name: text('Harden', 'Verhärten'), then: { self: 'armoured', shield: 3 } },
  bristle: { kind: 'buff', name: text('Bristle', 'Sträuben'), then: { self: 'thorns' } },
  regenerate: { kind: 'heal', name: text('Regenerate', 'Regenerieren'), then: { self: 'regrowth' } },
  renew: { kind: 'heal', name: text('Renew', 'Erneuern'), then: { hpPercent: 12, cleanse: true } },
  sting: { kind: 'debuff', name: text('Poison Sting', 'Giftstich'), power: 0.7, then: { foe: 'poison' } },
  spores: { kind: 'debuff', name: text('Spores', 'Sporen'), then: { foe: 'poison' } },
  scorch: { kind: 'debuff', name: text('Scorch', 'Versengen'), power: 0.6, then: { foe: 'burn' } },
  snare: { kind: 'debuff', name: text('Snare', 'Fesseln'), power: 0.6, then: { foe: 'slowed' } },
  screech: { kind: 'debuff', name: text('Screech', 'Kreischen'), then: { foe: 'exposed' } },
  dread: { kind: 'debuff', name: text('Dread', 'Grauen'), power: 0.5, then: { foe: 'chilled' } },
});
export type MoveId = keyof typeof MOVES;
