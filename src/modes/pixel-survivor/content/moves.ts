import { tableOf, type EffectId, type Move } from './types';

export interface MonsterMove extends Move {
  kind: 'damage' | 'buff' | 'heal' | 'debuff';
  /** An effect that the monster has for as long as it shows this move. */
  stance?: EffectId;
  /** Losing this share of its HP while it shows the move stuns the monster. */
  breaksAt?: number;
}

// prettier-ignore
export const MOVES = tableOf<MonsterMove>()({
  strike: { kind: 'damage', power: 1 },
  bite: { kind: 'damage', power: 1.5 },
  claws: { kind: 'damage', power: 0.7, hits: 2 },
  dive: { kind: 'damage', power: 2 },
  charge: { kind: 'damage', power: 2.4 },
  crush: { kind: 'damage', power: 2.8, element: 'neutral' },
  siphon: { kind: 'damage', power: 1.2, drain: 0.5 },
  tentacles: { kind: 'damage', power: 0.9, hits: 3, element: 'neutral' },
  inferno: { kind: 'damage', power: 3, then: { foe: 'burn' } },
  howl: { kind: 'buff', then: { self: 'rage' } },
  roar: { kind: 'buff', then: { self: 'rage', cleanse: true } },
  harden: { kind: 'buff', then: { self: 'armoured', shield: 3 } },
  bristle: { kind: 'buff', then: { self: 'thorns' } },
  regenerate: { kind: 'heal', then: { self: 'regrowth' } },
  renew: { kind: 'heal', then: { hpPercent: 12, cleanse: true } },
  sting: { kind: 'debuff', power: 0.7, then: { foe: 'poison' } },
  spores: { kind: 'debuff', then: { foe: 'poison' } },
  scorch: { kind: 'debuff', power: 0.6, then: { foe: 'burn' } },
  snare: { kind: 'debuff', power: 0.6, then: { foe: 'slowed' } },
  screech: { kind: 'debuff', then: { foe: 'exposed' } },
  dread: { kind: 'debuff', power: 0.5, then: { foe: 'chilled' } },

  stagger: { kind: 'buff', stance: 'open' },
  roots: { kind: 'damage', power: 0.7, hits: 2, then: { foe: 'slowed' } },
  cocoon: { kind: 'heal', breaksAt: 0.09, then: { hpPercent: 14 } },
  moonfall: { kind: 'damage', power: 3, element: 'neutral', breaksAt: 0.1 },
  submerge: { kind: 'buff', stance: 'shrouded' },
  wave: { kind: 'damage', power: 3, element: 'neutral' },
  tithe: { kind: 'debuff', power: 0.9, then: { sap: 5 } },
  bonewall: { kind: 'buff', stance: 'spiked' },
  doom: { kind: 'damage', power: 3.2, element: 'neutral', breaksAt: 0.1 },
  inhale: { kind: 'buff', stance: 'open', then: { self: 'rage' } },
  soar: { kind: 'buff', stance: 'shrouded' },
  whiteheat: { kind: 'debuff', stance: 'spiked', then: { foe: 'burn' } },
  hammer: { kind: 'damage', power: 3, element: 'neutral' },
  eruption: { kind: 'damage', power: 1.1, hits: 3, element: 'neutral', breaksAt: 0.1 },
});
export type MoveId = keyof typeof MOVES;
