import { describe, expect, test } from 'vitest';
import { withDefaults } from '../../src/engine';
import { CELLS } from '../../src/modes/zombie-pixel/arena';
import { ARENAS, ARENA_IDS } from '../../src/modes/zombie-pixel/arenas';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { Prediction } from '../../src/modes/zombie-pixel/prediction';
import { runToPhase, runUntil, startMatch } from './table';
import { EAST, NORTH, SOUTH, WEST, arrange, figure, step, tick } from './zombie-table';

const FAR = [31, 31];
const CLOSED = { x: 16, y: 16, opensAt: 9999, charge: 0 };

/** A Lantern Night with only these goals and pickups. A last survivor keeps out of the way. */
async function night(cells, { arena = 'graveyard', zombies = 1, roundSeconds, ...given } = {}) {
  const settings = { lanternNight: true, arena, roundSeconds };
  const match = await arrange([...cells, FAR], { zombies, settings });
  const bare = { lantern: CLOSED, grave: CLOSED, frenzyUntil: 0, pickups: [] };
  match.state = { ...match.state, night: { ...bare, ...given } };
  return match;
}

const burst = (match, seat, direction) => match.act(seat, { type: 'burst', direction, input: 1 });
const ticksToNextStep = (match, seat) => match.view(seat).self.readyAt - match.state.tick;

test('is off by default, and on at a party', () => {
  expect(withDefaults(mode.settings).lanternNight).toBe(false);
  expect(withDefaults(mode.settings, mode.partySettings).lanternNight).toBe(true);
});

test('the classic game has no bursts, and stays in the graveyard', async () => {
  const match = await arrange([[0, 0], FAR], { settings: { arena: 'maze' } });
  expect(burst(match, 1, NORTH).reason).toBe('no-burst');
  expect(match.view(0)).toMatchObject({ arena: 'graveyard', night: null });
});

describe('a dash', () => {
  test('leaps three cells, over a zombie and in the middle of a step, once in 6 s', async () => {
    const match = await night([
      [2, 0],
      [0, 0],
    ]);
    step(match, 1, EAST);
    tick(match);
    burst(match, 1, EAST);
    expect(burst(match, 1, EAST).reason).toBe('no-burst');
    tick(match);
    expect(figure(match, 1)).toMatchObject({ x: 4, role: 'survivor' });
    tick(match, 59);
    expect(burst(match, 1, EAST).reason).toBe('no-burst');
    tick(match);
    expect(burst(match, 1, EAST)).toBeNull();
  });

  test('stops at a hedge, and is not spent on one', async () => {
    const match = await night(
      [
        [20, 0],
        [5, 1],
      ],
      { arena: 'maze' },
    );
    burst(match, 1, SOUTH);
    tick(match, 61);
    expect(figure(match, 1)).toMatchObject({ x: 5, y: 2 });
    burst(match, 1, SOUTH);
    tick(match);
    expect(burst(match, 1, NORTH)).toBeNull();
  });

  test('shows on the screen at once, where the host then has it', async () => {
    const match = await night([
      [20, 20],
      [0, 0],
    ]);
    const [prediction, view, own] = [new Prediction(), match.view(1), figure(match, 1)];
    const moves = [prediction.step(view, own, EAST, 0), prediction.burst(view, own, EAST, 10)];
    expect(prediction.burst(view, own, EAST, 20)).toBeNull();
    expect(prediction.place(view, own)).toEqual({ x: 4, y: 0 });
    for (const move of moves) match.act(1, move);
    tick(match, 2);
    expect(figure(match, 1).x).toBe(4);
    expect(prediction.burst(match.view(1), figure(match, 1), EAST, 400)).toBeNull();
  });
});

test('a lunge bites on both of its cells, and the zombie then needs a rest', async () => {
  const match = await night([
    [0, 0],
    [1, 0],
    [2, 0],
    [3, 0],
  ]);
  const { hordePace } = match.view(0);
  burst(match, 0, EAST);
  tick(match);
  expect(match.state.feed.map(({ victim }) => victim)).toEqual([1, 2]);
  expect(ticksToNextStep(match, 0)).toBe(hordePace + 2);
});

describe('a pickup', () => {
  const lying = (kind) => ({ pickups: [{ x: 1, y: 0, kind }] });

  test('of boots gives 5 s of speed and the dash back', async () => {
    const match = await night(
      [
        [20, 20],
        [4, 0],
      ],
      lying('boots'),
    );
    burst(match, 1, WEST);
    tick(match);
    expect(match.view(1)).toMatchObject({ night: { pickups: [] }, self: { burstAt: 1 } });
    step(match, 1, SOUTH);
    tick(match, 3);
    expect(ticksToNextStep(match, 1)).toBe(2);
    tick(match, 47);
    expect(figure(match, 1).effect).toBeNull();
  });

  test('of garlic stops one bite, and dazes the biter for 2 s', async () => {
    const match = await night(
      [
        [0, 0],
        [1, 0],
      ],
      lying('garlic'),
    );
    tick(match);
    step(match, 0, EAST);
    tick(match, 20);
    expect([figure(match, 0).effect, figure(match, 1).role]).toEqual(['dazed', 'survivor']);
    expect(step(match, 0, EAST).reason).toBe('dazed');
    tick(match);
    expect(figure(match, 1).role).toBe('turning');
  });

  test('of a flare dazes the zombies within four steps', async () => {
    const match = await night(
      [
        [5, 0],
        [6, 0],
        [1, 0],
      ],
      { zombies: 2, ...lying('flare') },
    );
    tick(match);
    expect([figure(match, 0).effect, figure(match, 1).effect]).toEqual(['dazed', null]);
  });

  test.each([
    ['garlic', null],
    ['flare', null],
    ['boots', 'boots'],
  ])('of %s is gone under a zombie, whose effect is then %s', async (kind, effect) => {
    const match = await night([[1, 0]], lying(kind));
    tick(match);
    expect([match.state.night.pickups, figure(match, 0).effect]).toEqual([[], effect]);
  });
});

describe('the goal', () => {
  const open = { x: 1, y: 1, opensAt: 0, charge: 0 };

  test('of the survivors takes 4 s, brings the dawn 3 s nearer, pays those by it and moves', async () => {
    const match = await night(
      [
        [20, 20],
        [0, 0],
        [2, 2],
        [3, 1],
      ],
      { lantern: open },
    );
    tick(match, 39);
    expect(match.view(1).endsAt).toBe(93_000);
    tick(match);
    expect(match.view(1).endsAt).toBe(90_000);
    const { x, y, charge } = match.state.night.lantern;
    expect([Math.max(x, y) >= 9, charge]).toEqual([true, 0]);
    expect(match.state.runners.map(({ goals }) => goals)).toEqual([0, 1, 1, 0, 0]);
  });

  test('of the survivors can end the night, and ranks them', async () => {
    const match = await night(
      [
        [20, 20],
        [0, 0],
      ],
      { lantern: open, roundSeconds: 5 },
    );
    runToPhase(match, 'results');
    expect(match.result().ranking.slice(0, 2)).toEqual([
      { seat: 1, place: 1, score: 114 },
      { seat: 2, place: 2, score: 104 },
    ]);
  });

  test('of the zombies takes 2 s, and speeds the horde up for 4', async () => {
    const match = await night([[0, 0]], { grave: open });
    const paces = [19, 1, 39, 1].map((ticks) => (tick(match, ticks), match.view(0).hordePace));
    expect(paces).toEqual([4, 3, 3, 4]);
  });

  test('of one side is nothing to the other', async () => {
    const match = await night([[0, 0]], { lantern: open, grave: { ...open, x: 30, y: 30 } });
    tick(match, 10);
    expect(match.state.night).toMatchObject({ lantern: { charge: 0 }, grave: { charge: 0 } });
  });
});

test('water slows a survivor, and no zombie', async () => {
  const match = await night(
    [
      [7, 1],
      [8, 1],
    ],
    { arena: 'marsh' },
  );
  for (const seat of [0, 1]) step(match, seat, SOUTH);
  tick(match);
  expect([0, 1].map((seat) => ticksToNextStep(match, seat))).toEqual([match.view(0).hordePace, 5]);
});

test('a bot finds its way round the hedges', async () => {
  const match = await night(
    [
      [5, 2],
      [5, 5],
    ],
    { arena: 'maze' },
  );
  match.setPresence(0, 'away');
  tick(match, 50);
  expect(match.state.feed).toMatchObject([{ by: 0, victim: 1 }]);
});

describe.each(ARENA_IDS)('the %s', (id) => {
  test('has no cell that is cut off', () => {
    const arena = ARENAS[id];
    const open = CELLS.filter(({ x, y }) => arena.isOpen(x, y));
    expect(Math.max(...open.map((cell) => arena.walkingSteps(cell, open[0])))).toBeLessThan(50);
  });

  test('sees bots dash, lunge, take pickups and reach both goals', async () => {
    const settings = { lanternNight: true, arena: id };
    const match = await startMatch(mode, { people: 0, bots: Array(12).fill('normal'), settings });
    const seen = new Set();
    const all = ['dash', 'lunge', 'boots', 'garlic', 'dazed', 'lantern', 'grave'];
    runUntil(match, ({ state }) => {
      state.figures.forEach(({ role, effect }, index) => {
        if (effect) seen.add(effect);
        if (state.runners[index].burstAt > state.tick)
          seen.add(role === 'zombie' ? 'lunge' : 'dash');
      });
      if (state.roundTicks < 900) seen.add('lantern');
      if (state.night.frenzyUntil > 0) seen.add('grave');
      return seen.size === all.length || state.phase === 'results';
    });
    expect(seen).toEqual(new Set(all));
  });
});
