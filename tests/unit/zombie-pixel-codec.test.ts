import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Match, Random } from '../../src/engine';
import { codec } from '../../src/modes/zombie-pixel/codec';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { EFFECTS, PICKUP_KINDS, ROLES } from '../../src/modes/zombie-pixel/state';
import { deepFreeze } from './table';

const count = fc.nat(0xfffffff);
const seat = fc.oneof(fc.nat(20), fc.nat(0xffff));
// Few seats and cells, so that two views often hold the same figure a step apart.
const coordinate = fc.oneof(fc.nat(2), fc.integer({ min: 30, max: 31 }), fc.nat(31));
const cell = { x: coordinate, y: coordinate };
const effect = fc.constantFrom(null, null, ...EFFECTS);
const figures = fc
  .uniqueArray(fc.record({ seat, ...cell, role: fc.constantFrom(...ROLES), effect }), {
    selector: (figure) => figure.seat,
    maxLength: 30,
    size: 'max',
  })
  .map((list) => list.toSorted((a, b) => a.seat - b.seat));
const self = fc.record({
  input: count,
  waiting: fc.nat(4),
  readyAt: count,
  burstAt: count,
  infections: count,
  goals: count,
  scent: fc.option(fc.nat(7)),
});
const goal = fc.record({ ...cell, opensAt: count, charge: count });
const night = fc.record({
  lantern: goal,
  grave: goal,
  frenzyUntil: count,
  pickups: fc.array(fc.record({ ...cell, kind: fc.constantFrom(...PICKUP_KINDS) })),
});
const viewWith = (self, ownNight = night) =>
  fc.record({
    phase: fc.constant('active'),
    arena: fc.constant('maze'),
    night: ownNight,
    endsAt: count,
    hordePace: fc.nat(7),
    tick: count,
    survivors: fc.nat(100),
    zombies: fc.nat(100),
    figures,
    feed: fc.array(fc.record({ by: seat, victim: seat, tick: count }), { maxLength: 4 }),
    self,
  });
const pair = fc.oneof(
  ...[self, fc.constant(null)].flatMap((own) =>
    [night, fc.constant(null)].map((ownNight) =>
      fc.tuple(viewWith(own, ownNight), viewWith(own, ownNight)),
    ),
  ),
);

const check = (numRuns, ...parts) => fc.assert(fc.property(...parts), { seed: 5, numRuns });
function isRefused(bytes, previous) {
  try {
    codec.decode(bytes, previous);
    return false;
  } catch (error) {
    return error.message === 'Damaged arena frame';
  }
}

test('any view survives the trip from any other', () => {
  check(300, pair, ([view, previous]) => {
    expect(codec.decode(codec.encode(view, previous), deepFreeze(previous))).toEqual(view);
  });
});

test("so do the people's tallies, and a change of people goes as JSON", () => {
  const tallyOf = (seat) =>
    fc.record({ seat: fc.constant(seat), bittenAt: fc.option(fc.nat(3000)), infections: count });
  const tallies = fc.tuple(tallyOf(0), tallyOf(7));
  check(50, viewWith(fc.constant(null)), tallies, tallies, (board, now, before) => {
    const view = { ...board, tick: board.tick ^ 1, tallies: now };
    const previous = { ...board, tallies: before };
    expect(codec.decode(codec.encode(view, previous), previous)).toEqual(view);
    expect(codec.encode(view, { ...board, tallies: before.slice(1) })).toBeNull();
  });
});

test.each([false, true])(
  'a player and a spectator follow a real round (Lantern Night: %s)',
  (lanternNight) => {
    const seats = Array.from({ length: 100 }, (_, id) => ({ id: id * 3, bot: 'normal' }));
    const match = Match.start(mode, {
      seats,
      seed: Random.from(1).save(),
      settings: { lanternNight },
    });
    match.advance(3000);
    const receivers = [30, null].map((seat) => ({
      seat,
      sent: match.view(seat),
      held: match.view(seat),
    }));
    for (let tick = 0; tick < 200; tick++) {
      match.advance(match.now + 100);
      for (const receiver of receivers) {
        const view = match.view(receiver.seat);
        receiver.held = codec.decode(codec.encode(view, receiver.sent), receiver.held);
        receiver.sent = view;
        expect(receiver.held).toEqual(view);
      }
    }
    expect(match.state.survivors).toBeLessThan(99);
  },
);

test('an unchanged view takes no bytes, and a new phase or kind of view goes as JSON', () => {
  check(20, viewWith(self), (view) => {
    expect(codec.encode(structuredClone(view), view)).toHaveLength(0);
    expect(codec.encode(view, { ...view, phase: 'countdown' })).toBeNull();
    expect(codec.encode(view, { ...view, arena: 'marsh' })).toBeNull();
    expect(codec.encode(view, { ...view, night: null })).toBeNull();
    expect(codec.encode(view, { ...view, self: null })).toBeNull();
  });
});

test('a frame cut anywhere, or with more bytes, is refused', () => {
  check(30, pair, fc.nat(255), ([view, previous], extra) => {
    const bytes = codec.encode(view, previous);
    const cuts = Array.from(bytes, (_, length) => bytes.subarray(0, length));
    return [...cuts, Uint8Array.of(...bytes, extra)].every((bad) => isRefused(bad, previous));
  });
});

test('a frame with any byte changed is refused', () => {
  check(30, pair, fc.integer({ min: 1, max: 255 }), ([view, previous], flip) => {
    const bytes = codec.encode(view, previous);
    return bytes.every((byte, at) => isRefused(bytes.with(at, byte ^ flip), previous));
  });
});

test('random bytes are refused', () => {
  // Small numbers get past the range checks, and 255 asks for the longest lists.
  const byte = fc.oneof(fc.nat(255), fc.nat(4), fc.nat(1), fc.constant(255));
  const junk = fc.array(fc.array(byte, { maxLength: 60, size: 'max' }), {
    minLength: 50,
    maxLength: 50,
  });
  check(60, pair, junk, ([, previous], frames) =>
    frames.every((bytes) => isRefused(Uint8Array.from(bytes), previous)),
  );
});

test('a frame that was made for another board is refused', () => {
  check(50, viewWith(self), (previous) => {
    fc.pre(previous.figures.length > 0);
    const bytes = codec.encode({ ...previous, tick: previous.tick ^ 1 }, previous);
    const [first] = previous.figures;
    return isRefused(bytes, {
      ...previous,
      figures: previous.figures.with(0, { ...first, x: first.x ^ 1 }),
    });
  });
});
