import { mapPair, other, SLOTS, type Pair, type Slot } from './board';
import type { RoundEvent } from './events';
import type { Position } from './habits';
import { WHEELS, type Gains } from './panels';
import { resolve } from './resolve';

export const NO_GAINS: Gains = { energy: [0, 0], xp: [0, 0], bulwark: 0 };

/** `unless-robbed`: the other side's Assassin, whose wheels are hidden, can still prevent it. */
export type Readiness = 'acts' | 'unless-robbed' | 'waits';

/** What a side does with these gains, given those of the other. */
export function deedsWith(position: Position, gains: Gains, reply = NO_GAINS): RoundEvent[] {
  const { board, side, variant } = position;
  const events: RoundEvent[] = [];
  resolve(board, side === 0 ? [gains, reply] : [reply, gains], variant, events);
  return events.filter((event) => event.side === side);
}

/** Gains for one hero alone. */
export const gainsFor = (hero: Slot, energy: number, xp = 0): Gains => ({
  energy: hero === 0 ? [energy, 0] : [0, energy],
  xp: hero === 0 ? [xp, 0] : [0, xp],
  bulwark: 0,
});

/** Which heroes these gains will set off. */
export function readiness(position: Position, gains: Gains): Pair<Readiness> {
  const foes = position.board[other(position.side)].heroes;
  // Only an Assassin can interfere. It may stay idle, strike, or rise in rank and then strike.
  const strikes = SLOTS.filter((slot) => foes[slot].figurine === 'assassin').flatMap((slot) =>
    [0, WHEELS.length].map((xp) => gainsFor(slot, Infinity, xp)),
  );
  const outcomes = [NO_GAINS, ...strikes].map((reply) => deedsWith(position, gains, reply));
  return mapPair([...SLOTS], (slot) => {
    const acts = (deeds: RoundEvent[]): boolean =>
      deeds.some(({ type, hero }) => type === 'act' && hero === slot);
    if (outcomes.every(acts)) return 'acts';
    return outcomes.some(acts) ? 'unless-robbed' : 'waits';
  });
}
