import type { SeatId } from '../../engine';
import { mapOf } from './map';
import { hordePaceIn, timeOfTick } from './rules';
import { standingsOf } from './standings';
import type { ArenaView, Self, State, Tally, View } from './state';

export function view(state: State, seat: SeatId | null): View {
  const { phase, arena, night, tick, figures, survivors, feed } = state;
  if (phase === 'results' || phase === 'over') {
    return {
      phase: 'results',
      game: night ? 'lantern-night' : 'classic',
      endsAt: timeOfTick(state, tick) + state.resultsMs,
      tick,
      winners: survivors > 0 ? 'survivors' : 'zombies',
      standings: standingsOf(state),
    };
  }
  const map = mapOf(figures);
  const index = seat === null ? null : map.indexOf(seat);
  const shown: ArenaView = {
    phase,
    arena,
    night,
    endsAt: timeOfTick(state, phase === 'countdown' ? 0 : state.roundTicks),
    tick,
    hordePace: hordePaceIn(state),
    survivors,
    zombies: figures.length - survivors,
    figures: index === null ? figures : map.around(figures[index]!),
    feed,
    self: index === null ? null : selfOf(state, index),
  };
  return index === null ? { ...shown, tallies: talliesOf(state) } : shown;
}

function talliesOf({ people, figures, runners }: State): Tally[] {
  return people.map((seat) => {
    const { bittenAt, infections } = runners[mapOf(figures).indexOf(seat)]!;
    return { seat, bittenAt, infections };
  });
}

function selfOf({ figures, runners }: State, index: number): Self {
  const { input, steps, readyAt, burstAt, infections, goals } = runners[index]!;
  const scent = mapOf(figures).scent(figures[index]!);
  return { input, waiting: steps.length, readyAt, burstAt, infections, goals, scent };
}
