// Seeded rounds of Zombie Pixel on the engine alone, without a room.
import { Match, Random } from '../../src/engine';
import { mode } from '../../src/modes/zombie-pixel/mode';

/** Normal bots take every seat from `people` on. */
export function startRound(seed: string, crowd: number, settings = {}, people = 0) {
  const seats = Array.from({ length: crowd }, (_, id) => ({
    id,
    bot: id < people ? null : 'normal',
  }));
  const match = Match.start(mode, { seats, settings, seed: Random.from(seed).save() });
  match.onFault = (error) => {
    throw error;
  };
  return match;
}

/** Plays the round, and gives its state at the countdown, at every tick and at the results. */
export function momentsOf(match) {
  const moments = [];
  for (; !match.isOver; match.advance(mode.wakeAt(match.state)))
    moments.push({ state: match.state, now: match.now });
  return moments;
}
