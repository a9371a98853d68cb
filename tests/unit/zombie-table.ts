import { DIRECTIONS } from '../../src/modes/zombie-pixel/arena';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { runToPhase, startMatch } from './table';

export const [EAST, SOUTH_EAST, SOUTH, , WEST, , NORTH, NORTH_EAST] = DIRECTIONS.keys();

/** A running round with a person at each `[x, y]`. The first `zombies` of them are zombies. */
export async function arrange(cells, { zombies = 1, settings = {} } = {}) {
  const match = await startMatch(mode, { people: cells.length, settings });
  runToPhase(match, 'active');
  match.state = {
    ...match.state,
    figures: cells.map(([x, y], seat) => ({
      seat,
      x,
      y,
      role: seat < zombies ? 'zombie' : 'survivor',
      effect: null,
    })),
    runners: match.state.runners.map((runner, seat) => ({
      ...runner,
      readyAt: 0,
      bittenAt: seat < zombies ? 0 : null,
    })),
    survivors: cells.length - zombies,
  };
  return match;
}

export const step = (match, seat, direction, input = 1) =>
  match.act(seat, { type: 'step', direction, input });
export const tick = (match, ticks = 1) => match.advance(match.now + ticks * 100);
export const figure = (match, seat) => match.state.figures[seat];
