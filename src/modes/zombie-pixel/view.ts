import type { SeatId } from '../../engine';
import { SIGHT, directionOf } from './arena';
import { timeOfTick } from './rules';
import { standingsOf } from './standings';
import type { Figure, Runner, State, View } from './state';

export function view(state: State, seat: SeatId | null): View {
  const { phase, tick, runners, survivors, feed } = state;
  if (phase === 'results' || phase === 'over') {
    return {
      phase: 'results',
      endsAt: timeOfTick(state, tick) + state.resultsMs,
      tick,
      winners: survivors > 0 ? 'survivors' : 'zombies',
      standings: standingsOf(state),
    };
  }
  const own = runners.find(({ figure }) => figure.seat === seat);
  const figures = own ? around(own.figure, runners) : runners.map(({ figure }) => figure);
  return {
    phase,
    endsAt: timeOfTick(state, phase === 'countdown' ? 0 : state.roundTicks),
    tick,
    survivors,
    zombies: runners.length - survivors,
    figures,
    feed,
    self: own
      ? {
          input: own.input,
          waiting: own.steps.length,
          readyAt: own.readyAt,
          infections: own.infections,
          scent: figures.some((other) => areFoes(own.figure, other))
            ? null
            : scentOf(own.figure, runners),
        }
      : null,
  };
}

export const areFoes = (a: Figure, b: Figure): boolean =>
  (a.role === 'survivor') !== (b.role === 'survivor');

function around({ x, y }: Figure, runners: Runner[]): Figure[] {
  const seen: Figure[] = [];
  for (const { figure } of runners) {
    if (Math.abs(figure.x - x) <= SIGHT && Math.abs(figure.y - y) <= SIGHT) seen.push(figure);
  }
  return seen;
}

function scentOf(own: Figure, runners: Runner[]): number | null {
  let nearest = own;
  let least = Infinity;
  for (const { figure } of runners) {
    if (!areFoes(own, figure)) continue;
    const distance = (figure.x - own.x) ** 2 + (figure.y - own.y) ** 2;
    if (distance < least) {
      least = distance;
      nearest = figure;
    }
  }
  return directionOf(nearest.x - own.x, nearest.y - own.y);
}
