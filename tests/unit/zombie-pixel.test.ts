import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Match, Random, readSnapshot } from '../../src/engine';
import { ARENA_SIDE, DIRECTIONS, stepsBetween } from '../../src/modes/zombie-pixel/arena';
import { ARENAS, GRAVES } from '../../src/modes/zombie-pixel/arenas';
import { extendFeed } from '../../src/modes/zombie-pixel/feed';
import { FrameBudget } from '../../src/modes/zombie-pixel/frame-budget';
import { honoursOf } from '../../src/modes/zombie-pixel/honours';
import { shortLabel } from '../../src/modes/zombie-pixel/label';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { hordePaceOf } from '../../src/modes/zombie-pixel/pace';
import { Prediction } from '../../src/modes/zombie-pixel/prediction';
import { runToPhase, startMatch, strictly } from './table';
import {
  EAST,
  NORTH,
  NORTH_EAST,
  SOUTH,
  SOUTH_EAST,
  WEST,
  arrange,
  figure,
  step,
  tick,
} from './zombie-table';

const { graveyard } = ARENAS;

describe('the start', () => {
  test('has one zombie, with room around it, and everyone on an open cell of their own', async () => {
    const firsts = new Set();
    for (let seed = 0; seed < 10; seed++) {
      const { figures } = (await startMatch(mode, { people: 100, seed })).view(null);
      const [first, ...others] = figures.filter(({ role }) => role !== 'survivor');
      firsts.add(first.seat);
      expect(others).toEqual([]);
      expect(figures.filter((other) => stepsBetween(first, other) < 6)).toEqual([first]);
      expect(new Set(figures.map(({ x, y }) => graveyard.isOpen(x, y) && `${x},${y}`)).size).toBe(
        100,
      );
    }
    expect(firsts.size).toBeGreaterThan(5);
  });

  test('can keep the first zombie for a person', async () => {
    const match = await startMatch(mode, {
      bots: Array(99).fill('normal'),
      settings: { personFirst: true },
    });
    expect(figure(match, 0).role).toBe('turning');
  });

  test('gives everyone 3 s before the zombie rises, and bites nobody in the first 4', async () => {
    for (let seed = 0; seed < 5; seed++) {
      const match = await startMatch(mode, { people: 99, bots: ['hard'], seed });
      const first = match.state.figures.find(({ role }) => role !== 'survivor').seat;
      match.setPresence(first, 'away');
      runToPhase(match, 'active');
      tick(match, 29);
      expect(step(match, first, EAST).reason).toBe('turning');
      tick(match);
      expect(figure(match, first).role).toBe('zombie');
      tick(match, 9);
      expect(match.state.survivors).toBe(99);
    }
  });

  test('is 3 s of countdown without steps, then 90 s of play and 10 s of results', async () => {
    const match = await startMatch(mode, { people: 2 });
    expect(step(match, 0, EAST).reason).toBe('not-running');
    const starts = ['active', 'results'].map((phase) => (runToPhase(match, phase), match.now));
    expect([...starts, match.nextAt()]).toEqual([3000, 93_000, 103_000]);
  });
});

describe('steps', () => {
  test('go in eight directions, on the tick', async () => {
    for (const [direction, way] of DIRECTIONS.entries()) {
      const match = await arrange([
        [0, 0],
        [16, 16],
      ]);
      step(match, 1, direction, 7);
      expect(match.view(1).self).toMatchObject({ input: 0, waiting: 1 });
      tick(match);
      expect(figure(match, 1)).toMatchObject({ x: 16 + way.x, y: 16 + way.y });
      expect(match.view(1).self).toMatchObject({ input: 7, waiting: 0 });
    }
  });

  test('stop at the fence and at graves, and slide along them', () => {
    const { x, y } = GRAVES[0];
    expect(graveyard.stepFrom({ x: 5, y: 0 }, NORTH)).toBeNull();
    expect(graveyard.stepFrom({ x: 5, y: 0 }, NORTH_EAST)).toEqual({ x: 6, y: 0 });
    expect(graveyard.stepFrom({ x: ARENA_SIDE - 1, y: 9 }, SOUTH_EAST)).toEqual({
      x: ARENA_SIDE - 1,
      y: 10,
    });
    expect(graveyard.stepFrom({ x, y: y - 1 }, SOUTH)).toBeNull();
    expect(graveyard.stepFrom({ x: x - 1, y: y - 1 }, SOUTH_EAST)).toEqual({ x, y: y - 1 });
  });

  test('cannot be made faster by any stream of input', async () => {
    const input = fc.record({
      afterMs: fc.nat(100),
      seat: fc.nat(1),
      direction: fc.nat(7),
      input: fc.nat(50),
    });
    const property = fc.asyncProperty(
      fc.array(input, { minLength: 30, maxLength: 80 }),
      async (inputs) => {
        const match = await arrange([
          [2, 2],
          [29, 29],
        ]);
        const movedAt = [-Infinity, -Infinity];
        const watch = (change) => {
          const before = [figure(match, 0), figure(match, 1)];
          change();
          before.forEach((old, seat) => {
            const distance = stepsBetween(old, figure(match, seat));
            if (distance === 0) return;
            expect(distance).toBe(1);
            expect(match.state.tick - movedAt[seat]).toBeGreaterThanOrEqual(
              old.role === 'zombie' ? match.view(null).hordePace : 3,
            );
            movedAt[seat] = match.state.tick;
          });
        };
        for (const { afterMs, seat, direction, input } of inputs) {
          watch(() => step(match, seat, direction, input));
          watch(() => match.advance(match.now + afterMs));
        }
        expect(Math.max(...movedAt)).toBeGreaterThan(0);
      },
    );
    await fc.assert(property, { seed: 5, numRuns: 30 });
  });

  test('cannot be saved up, and a flood is refused', async () => {
    const match = await arrange([
      [0, 31],
      [0, 0],
    ]);
    tick(match, 50);
    const answers = Array.from({ length: 6 }, () => step(match, 1, EAST)?.reason ?? null);
    expect(answers).toEqual([null, null, null, null, 'steps-waiting', 'steps-waiting']);
    tick(match, 3);
    expect(figure(match, 1).x).toBe(1);
    expect(step(match, 1, 8).reason).toBe('malformed');
  });
});

describe('infection', () => {
  test('comes from sharing a cell, and the bitten are still and harmless for 1.5 s', async () => {
    const match = await arrange([
      [0, 0],
      [1, 0],
      [2, 0],
      [20, 20],
    ]);
    step(match, 0, EAST);
    tick(match);
    expect(match.view(0)).toMatchObject({
      survivors: 2,
      zombies: 2,
      feed: [{ by: 0, victim: 1, tick: 1 }],
      self: { infections: 1 },
    });
    expect(step(match, 1, EAST).reason).toBe('turning');
    step(match, 0, SOUTH);
    tick(match, 2);
    step(match, 2, WEST);
    tick(match, 12);
    expect([figure(match, 1).role, figure(match, 2).role]).toEqual(['turning', 'survivor']);
    tick(match);
    expect([figure(match, 1).role, figure(match, 2).role]).toEqual(['zombie', 'turning']);
  });

  test.each([
    ['swapping cells', WEST, 'turning'],
    ['leaving as the zombie arrives', EAST, 'survivor'],
  ])('%s', async (_, direction, role) => {
    const match = await arrange([
      [0, 0],
      [1, 0],
      [20, 20],
    ]);
    step(match, 0, EAST);
    step(match, 1, direction);
    tick(match);
    expect(figure(match, 1).role).toBe(role);
  });

  test('by two zombies at once counts once', async () => {
    const match = await arrange(
      [
        [0, 0],
        [2, 0],
        [1, 0],
        [20, 20],
      ],
      { zombies: 2 },
    );
    step(match, 0, EAST);
    step(match, 1, WEST);
    tick(match);
    expect(match.state.runners.map(({ infections }) => infections)).toEqual([1, 0, 0, 0]);
  });
});

describe('the end', () => {
  test('with survivors puts them all first', async () => {
    const match = await arrange(
      [
        [0, 0],
        [1, 0],
        [20, 20],
        [21, 20],
      ],
      { settings: { roundSeconds: 10 } },
    );
    step(match, 0, EAST);
    runToPhase(match, 'results');
    expect(match.view(0).winners).toBe('survivors');
    expect(match.result().ranking).toEqual([
      { seat: 2, place: 1, score: 110 },
      { seat: 3, place: 1, score: 110 },
      { seat: 0, place: 3, score: 5 },
      { seat: 1, place: 4, score: 0 },
    ]);
  });

  test('without any comes at once, and honours the last to fall', async () => {
    const match = await arrange([
      [0, 0],
      [1, 0],
      [2, 0],
    ]);
    step(match, 0, EAST);
    tick(match, 29);
    step(match, 0, EAST);
    tick(match);
    expect(match.view(null)).toMatchObject({
      winners: 'zombies',
      standings: [
        { seat: 0, honour: 'first-zombie', ticks: 0, infections: 2 },
        { seat: 2, honour: 'last-survivor', ticks: 30 },
        { seat: 1, honour: null, ticks: 1 },
      ],
    });
  });
});

test.each([
  [100, [7, 8, 15, 16, 49, 50], [2, 3, 3, 4, 4, 5]],
  [8, [3, 4, 6, 7], [2, 3, 3, 4]],
  [6, [2, 3, 4, 5], [2, 3, 3, 4]],
])('in a crowd of %i the horde slows down as it grows', (crowd, zombies, paces) => {
  expect(zombies.map((count) => hordePaceOf('classic', count, crowd))).toEqual(paces);
});

describe('over a slow link', () => {
  /** The zombie touches a survivor whose last step came from a screen `ticksBehind` the host. */
  async function touched(ticksBehind, { isHordeSlow = false } = {}) {
    const match = await arrange([
      [0, 0],
      [2, 0],
      [20, 20],
    ]);
    if (isHordeSlow) {
      const figures = match.state.figures.with(2, { ...figure(match, 2), role: 'zombie' });
      match.state = { ...match.state, figures, survivors: 1 };
    }
    tick(match, 30);
    match.act(1, { type: 'step', direction: WEST, input: 1, seen: 30 - ticksBehind });
    tick(match, 3);
    step(match, 0, EAST);
    tick(match);
    return match;
  }

  test.each([
    [2, 0, 'survivor'],
    [2, 1, 'turning'],
    [4, 1, 'survivor'],
    [4, 2, 'turning'],
  ])('%i ticks behind, a step that comes %i late leaves a %s', async (ticksBehind, late, role) => {
    const match = await touched(ticksBehind, { isHordeSlow: true });
    tick(match, late);
    step(match, 1, SOUTH, 2);
    tick(match, 5);
    expect(figure(match, 1).role).toBe(role);
  });

  test('a zombie that is quick enough to follow bites on the next cell', async () => {
    const match = await touched(4);
    tick(match);
    step(match, 1, SOUTH, 2);
    tick(match);
    expect(figure(match, 1)).toMatchObject({ x: 1, y: 1, role: 'turning' });
  });

  test('a step to where the zombie came from is no escape', async () => {
    const match = await touched(4);
    step(match, 1, WEST, 2);
    tick(match);
    expect(figure(match, 1)).toMatchObject({ x: 0, y: 0, role: 'turning' });
  });

  test.each([
    [0, 0],
    [2, 1],
    [4, 2],
    [30, 2],
  ])(
    'whoever is %i ticks behind and stays is bitten %i later, even if the zombie has moved on',
    async (ticksBehind, later) => {
      const match = await touched(ticksBehind);
      step(match, 0, SOUTH);
      tick(match, 3);
      expect(match.state.feed).toEqual([{ by: 0, victim: 1, tick: 34 + later }]);
    },
  );

  test('running through a zombie is still a bite', async () => {
    const match = await arrange([
      [0, 0],
      [1, 0],
      [20, 20],
    ]);
    tick(match, 9);
    step(match, 0, EAST);
    for (const input of [1, 2]) match.act(1, { type: 'step', direction: WEST, input, seen: 0 });
    tick(match, 3);
    expect(figure(match, 1).role).toBe('turning');
  });
});

describe('among bots', () => {
  test("a person's bites stay in the feed, and only newer ones of people push them out", () => {
    const after = (...bites) =>
      bites
        .reduce((feed, [by, victim]) => extendFeed(feed, [{ by, victim, tick: 1 }], [1, 2]), [])
        .map(({ victim }) => victim);
    expect(after([9, 1], [9, 10], [1, 11], [9, 12], [9, 13], [9, 14])).toEqual([1, 11, 13, 14]);
    expect(after([9, 1], [1, 10], [1, 11], [1, 12], [1, 2], [9, 13])).toEqual([10, 11, 12, 2]);
  });

  test('spectators are told how each person is doing, and players are not', async () => {
    const match = await startMatch(mode, {
      people: 2,
      bots: Array(30).fill('normal'),
      settings: { personFirst: true },
    });
    const first = match.state.runners.findIndex(({ bittenAt }) => bittenAt === 0);
    expect(match.view(null).tallies).toEqual(
      [0, 1].map((seat) => ({ seat, bittenAt: seat === first ? 0 : null, infections: 0 })),
    );
    expect(match.view(0)).not.toHaveProperty('tallies');
  });

  test('a label is shortened, but keeps what tells namesakes apart', () => {
    expect(shortLabel('Anna', '')).toBe('Anna');
    expect(shortLabel('Maximiliane', '')).toBe('Maximilia…');
    expect(shortLabel('Alexander#0042', '#0042')).toBe('Alexander#0042');
    expect(shortLabel('Maximiliane#0042', '#0042')).toBe('Maximilia…#0042');
  });
});

describe('the results', () => {
  const row = (seat, place, rest = {}) => ({ seat, place, infections: 0, honour: null, ...rest });

  test('give each honour one line, however many share it', () => {
    const standings = [
      row(0, 1, { honour: 'first-zombie', infections: 4 }),
      ...[1, 2, 3, 4].map((seat) => row(seat, 2, { honour: 'last-survivor' })),
    ];
    expect(honoursOf(standings, () => true)).toEqual([
      { title: 'last-survivor', seats: [1, 2, 3, 4] },
      { title: 'first-zombie', seats: [0] },
      { title: 'infections', seats: [0] },
    ]);
  });

  test('go to people, who compete among themselves unless they are alone', () => {
    const standings = [
      row(0, 1, { honour: 'first-zombie', infections: 9, ticks: 0 }),
      row(1, 2, { honour: 'last-survivor', infections: 0, ticks: 400 }),
      row(2, 3, { infections: 2, ticks: 100 }),
      row(3, 4, { infections: 0, ticks: 200 }),
    ];
    expect(honoursOf(standings, (seat) => seat >= 2)).toEqual([
      { title: 'lasted-longest', seats: [3] },
      { title: 'infections', seats: [2] },
    ]);
    expect(honoursOf(standings, (seat) => seat === 2)).toEqual([]);
    const tied = [...standings, row(4, 5, { infections: 9, ticks: 400 })];
    expect(honoursOf(tied, (seat) => seat === 4)).toEqual([]);
    expect(honoursOf(standings, (seat) => seat === 1)).toEqual([
      { title: 'last-survivor', seats: [1] },
    ]);
  });
});

test('a match saved by version 1 goes on to its end', () => {
  const saved = JSON.parse(readFileSync('tests/fixtures/zombie-pixel-match.v1.json', 'utf8'));
  const match = new Match(strictly(mode), readSnapshot(mode, saved));
  match.onFault = expect.unreachable;
  expect(match.state).toMatchObject({ ...saved.state, arena: 'graveyard', night: null });
  tick(match);
  expect(figure(match, 0)).toMatchObject({ x: 18, y: 20 });
  runToPhase(match, 'results');
  expect(match.result().ranking).toHaveLength(12);
  expect(match.state.survivors).toBeLessThan(saved.state.survivors);
});

test('a player sees 13×13 cells and the way to a foe beyond them; a spectator sees all', async () => {
  const match = await arrange([
    [16, 0],
    [16, 16],
    [22, 10],
    [23, 16],
    [10, 22],
    [16, 23],
  ]);
  expect(match.view(1).figures.map(({ seat }) => seat)).toEqual([1, 2, 4]);
  expect(match.view(1).self.scent).toBe(NORTH);
  expect(match.view(null).figures).toHaveLength(6);
  expect(match.view(null).self).toBeNull();
});

test('in a full arena, everyone sees exactly those within six steps', async () => {
  const match = await startMatch(mode, { people: 100 });
  const all = match.view(null).figures;
  for (const own of all) {
    expect(match.view(own.seat).figures).toEqual(
      all.filter((other) => stepsBetween(own, other) <= 6),
    );
  }
});

test('a bot chases and flees for players who are away, until they are back', async () => {
  const match = await arrange([
    [12, 16],
    [15, 16],
    [30, 30],
  ]);
  match.setPresence(1, 'away');
  tick(match, 10);
  expect(stepsBetween(figure(match, 0), figure(match, 1))).toBeGreaterThan(3);
  match.setPresence(1, 'here');
  tick(match, 3);
  const { x, y } = figure(match, 1);
  match.setPresence(0, 'away');
  tick(match, 20);
  expect(figure(match, 1)).toMatchObject({ x, y });
  expect(match.state.feed).toMatchObject([{ by: 0, victim: 1 }]);
});

describe('drawing', () => {
  /** The times of the frames drawn in a second, on a display that offers one every 10 ms. */
  function framesAt(costOf) {
    const budget = new FrameBudget();
    const drawn = [];
    for (let time = 0; time < 2000; time += 10) {
      if (!budget.allows(time, 100 - (time % 100), time % 100 === 0)) continue;
      budget.note(time, costOf(time));
      if (time >= 1000) drawn.push(time);
    }
    return drawn;
  }

  test('leaves out no frame on a quick device, even after a hiccup', () => {
    expect(framesAt((time) => (time % 200 === 0 ? 80 : 3))).toHaveLength(100);
  });

  test("takes a third of a slow device's time at most, and keeps clear of the ticks", () => {
    const drawn = framesAt(() => 15);
    expect(drawn.length).toBeGreaterThanOrEqual(15);
    expect(drawn.length * 15).toBeLessThanOrEqual(1000 / 3);
    expect(drawn.filter((time) => (time % 100) + 15 > 100)).toEqual([]);
  });

  test('goes on at the pace of the ticks on the slowest', () => {
    expect(framesAt(() => 90)).toHaveLength(10);
  });
});

describe('prediction', () => {
  /** Runs a player along the top fence at 60 frames a second, over a link that keeps order. */
  async function run({ delayMs, jitterMs, loses = () => false }) {
    const match = await arrange([
      [0, 31],
      [0, 0],
    ]);
    const random = Random.from(delayMs);
    const prediction = new Prediction();
    const [up, down] = [[], []];
    const post = (link, item) =>
      link.push({ item, at: match.now + delayMs + random.int(0, jitterMs) });
    const arrived = (link) =>
      link[0]?.at <= match.now ? [link.shift().item, ...arrived(link)] : [];
    let view = match.view(1);
    const places = [];
    for (let frame = 0; frame < 720; frame++) {
      const tickBefore = match.state.tick;
      match.advance(match.now + 1000 / 60);
      if (match.state.tick !== tickBefore) post(down, match.view(1));
      for (const action of arrived(up)) if (!loses(action)) expect(match.act(1, action)).toBeNull();
      view = arrived(down).at(-1) ?? view;
      const own = view.figures.find(({ seat }) => seat === 1);
      const action = frame < 540 && prediction.step(view, own, EAST, match.now);
      if (action) post(up, action);
      places.push(prediction.place(view, own).x);
    }
    return { places, truth: figure(match, 1).x };
  }

  test.each([
    [0, 0],
    [150, 50],
    [150, 150],
  ])(
    'with %i ms of delay each way and %i of jitter is at once, at full pace, and never taken back',
    async (delayMs, jitterMs) => {
      const { places, truth } = await run({ delayMs, jitterMs });
      expect(places[0]).toBe(1);
      expect(places).toEqual(places.toSorted((a, b) => a - b));
      expect([places.at(-1), truth]).toEqual([30, 30]);
    },
  );

  test.each([5, 30])('gives way to the host when step %i is lost', async (lost) => {
    const { places, truth } = await run({
      delayMs: 150,
      jitterMs: 50,
      loses: ({ input }) => input === lost,
    });
    expect([places.at(-1), truth]).toEqual([29, 29]);
  });
});
