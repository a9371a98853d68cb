import type { Board, Slot } from './board';
import type { Rank } from './figurines';

export type Missile = 'blade' | 'fireball' | 'comet' | 'arrow' | 'cog' | 'dagger' | 'bomb';

/** One thing that a player's side does. `amount` is the real change, after clamping. */
export type Deed =
  | { type: 'xp'; hero: Slot; amount: number; from: 'panels' | 'action' }
  | { type: 'rank'; hero: Slot; rank: Rank }
  | { type: 'fuse'; hero: Slot }
  | { type: 'build'; hero: Slot | null; amount: number }
  | { type: 'energy'; hero: Slot; amount: number; from: 'panels' | 'priest' }
  | { type: 'act'; hero: Slot }
  | { type: 'hit'; hero: Slot; missile: Missile; target: 'crown' | 'bulwark'; amount: number }
  | { type: 'drain'; hero: Slot; victim: Slot; amount: number }
  | { type: 'heal'; hero: Slot; amount: number };

/** A deed with its step (1 to 9), its doer, and the board as it leaves it. */
export type RoundEvent = Deed & { step: number; side: Slot; after: Board };

/** A hero has filled its XP: it gains a rank, or at Gold lights a bomb. */
export const isRise = ({ type }: RoundEvent): boolean => type === 'rank' || type === 'fuse';

export function crownDamageBy(side: Slot, events: readonly RoundEvent[]): number {
  let damage = 0;
  for (const event of events) {
    if (event.side === side && event.type === 'hit' && event.target === 'crown')
      damage += event.amount;
  }
  return damage;
}
