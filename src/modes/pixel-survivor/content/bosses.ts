import type { MonsterId } from './monsters';
import type { MoveId } from './moves';
import { tableOf, type Element } from './types';

export interface Boss {
  maxHp: number;
  attack: number;
  /** The moves that it repeats in order: at first, and in its second phase. */
  patterns: [MoveId[], MoveId[]];
  /** Its element in the second phase. */
  becomes?: Element;
}

/** The bosses as an adventure has them. */
// prettier-ignore
export const BOSSES = tableOf<Boss>()({
  oak: { maxHp: 140, attack: 185, patterns: [['snare', 'crush', 'stagger'], ['roots', 'crush', 'crush', 'stagger']] },
  moth: { maxHp: 112, attack: 200, becomes: 'dark', patterns: [['sting', 'dive', 'cocoon'], ['siphon', 'moonfall', 'claws']] },
  kraken: { maxHp: 180, attack: 405, patterns: [['dread', 'submerge', 'wave', 'stagger'], ['screech', 'tentacles', 'wave', 'stagger']] },
  lich: { maxHp: 175, attack: 415, patterns: [['strike', 'tithe', 'bonewall', 'charge'], ['claws', 'doom', 'tithe']] },
  dragon: { maxHp: 285, attack: 790, patterns: [['claws', 'inhale', 'inferno'], ['soar', 'dive', 'inhale', 'inferno']] },
  titan: { maxHp: 320, attack: 690, becomes: 'fire', patterns: [['strike', 'whiteheat', 'hammer', 'stagger'], ['scorch', 'eruption', 'hammer', 'stagger']] },
}) satisfies Partial<Record<MonsterId, Boss>>;
export type BossId = keyof typeof BOSSES;

export const isBoss = (id: string): id is BossId => id in BOSSES;
