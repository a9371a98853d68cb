import { tableOf, text, type EffectId, type Move } from './types';

export interface MonsterMove extends Move {
  kind: 'damage' | 'buff' | 'heal' | 'debuff';
  /** An effect that the monster has for as long as it shows this move. */
  stance?: EffectId;
  /** Losing this share of its HP while it shows the move stuns the monster. */
  breaksAt?: number;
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

  stagger: { kind: 'buff', name: text('Stagger', 'Taumeln'), stance: 'open' },
  roots: { kind: 'damage', name: text('Roots', 'Wurzeln'), power: 0.7, hits: 2, then: { foe: 'slowed' } },
  cocoon: { kind: 'heal', name: text('Cocoon', 'Kokon'), breaksAt: 0.09, then: { hpPercent: 14 } },
  moonfall: { kind: 'damage', name: text('Moonfall', 'Mondsturz'), power: 3, element: 'neutral', breaksAt: 0.1 },
  submerge: { kind: 'buff', name: text('Submerge', 'Abtauchen'), stance: 'shrouded' },
  wave: { kind: 'damage', name: text('Tidal Wave', 'Flutwelle'), power: 3, element: 'neutral' },
  tithe: { kind: 'debuff', name: text('Soul Tithe', 'Seelenzins'), power: 0.9, then: { sap: 5 } },
  bonewall: { kind: 'buff', name: text('Bone Wall', 'Knochenwall'), stance: 'spiked' },
  doom: { kind: 'damage', name: text('Doom', 'Verhängnis'), power: 3.2, element: 'neutral', breaksAt: 0.1 },
  inhale: { kind: 'buff', name: text('Deep Breath', 'Luftholen'), stance: 'open', then: { self: 'rage' } },
  soar: { kind: 'buff', name: text('Soar', 'Aufsteigen'), stance: 'shrouded' },
  whiteheat: { kind: 'debuff', name: text('White Heat', 'Weißglut'), stance: 'spiked', then: { foe: 'burn' } },
  hammer: { kind: 'damage', name: text('Hammer', 'Hammer'), power: 3, element: 'neutral' },
  eruption: { kind: 'damage', name: text('Eruption', 'Ausbruch'), power: 1.1, hits: 3, element: 'neutral', breaksAt: 0.1 },
});
export type MoveId = keyof typeof MOVES;
