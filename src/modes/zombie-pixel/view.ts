import type { SeatId } from '../../engine';
import { mapOf } from './map';
import { timeOfTick } from './rules';
import { standingsOf } from './standings';
import type { Self, State, View } from './state';

export function view(state: State, seat: SeatId | null): View {
  const { phase, tick, figures, survivors, feed } = state;
  if (phase === 'results' || phase === 'over') {
    return {
      phase: 'results',
      endsAt: timeOfTick(state, tick) + state.resultsMs,
      tick,
      winners: survivors > 0 ? 'survivors' : 'zombies',
      standings: standingsOf(state),
    };
  }
  const map = mapOf(figures);
  const index = seat === null ? null : map.indexOf(seat);
  return {
    phase,
    endsAt: timeOfTick(state, phase === 'countdown' ? 0 : state.roundTicks),
    tick,
    survivors,
    zombies: figures.length - survivors,
    figures: index === null ? figures : map.around(figures[index]!),
    feed,
    self: index === null ? null : selfOf(state, index),
  };
}

function selfOf({ figures, runners }: State, index: number): Self {
  const { input, steps, readyAt, infections } = runners[index]!;
  const scent = mapOf(figures).scent(figures[index]!);
  return { input, waiting: steps.length, readyAt, infections, scent };
}
