// Checks that need no room: they run a mode's bots on the match runner alone.
import assert from 'node:assert/strict';
import fc from 'fast-check';
import * as v from 'valibot';
import { BOT_LEVELS, Match, Random, readSnapshot } from '../../src/engine';
import { contentFor, startMatch, strictly } from '../unit/table';

const SPECTATOR = 60_000;
const ODD_VALUES = [
  -1,
  0,
  1,
  2,
  7,
  63,
  64,
  1e9,
  0.5,
  '',
  'x',
  '__proto__',
  'constructor',
  null,
  true,
  [],
  {},
];
const asStored = (value) => JSON.parse(JSON.stringify(value));

async function botMatch(mode, { players, seed, settings }) {
  const bots = Array.from({ length: players }, (_, index) => BOT_LEVELS[(index + 1) % 3]);
  const match = await startMatch(mode, { people: 0, bots, seed, settings });
  const content = await contentFor(mode, { settings });
  const restored = (from, rules = mode) => {
    const snapshot = readSnapshot(mode, asStored(from.snapshot()));
    assert.equal(typeof snapshot, 'object', `A snapshot in ${from.key} reads as ${snapshot}`);
    const copy = new Match(rules, snapshot, content);
    copy.onFault = match.onFault;
    return copy;
  };
  return { match, restored };
}

function step(match) {
  const next = match.nextAt();
  assert.notEqual(next, null, `Nothing more happens in ${match.key}`);
  match.advance(next);
}

/** A match that is stored and restored again and again ends exactly like one that never was. */
export async function checkRestoring(mode, options) {
  const { match, restored } = await botMatch(mode, options);
  const random = Random.from(options.seed);
  const keys = new Set();
  let copy = restored(match);
  while (!match.isOver) {
    const { key } = match;
    keys.add(key);
    step(match);
    step(copy);
    if (match.key !== key) assert.ok(!keys.has(match.key), `The phase key ${match.key} came back`);
    if (match.key === key && !random.chance(0.05)) continue;
    copy = restored(copy);
    for (const viewer of [null, random.pick(match.seats).id])
      v.assert(mode.views, asStored(match.view(viewer)));
  }
  assert.deepEqual(asStored(copy.snapshot()), asStored(match.snapshot()));
  assert.ok(match.result(), 'The match ended without a result');
}

/** Junk, and real actions from the wrong moment or sender, are refused and change nothing. */
export async function checkJunk(mode, options) {
  const seen = [];
  const recording = {
    ...mode,
    reduce(state, event, ctx) {
      if (event.type === 'action') seen.push(event.action);
      return mode.reduce(state, event, ctx);
    },
  };
  const { match, restored } = await botMatch(recording, options);
  const random = Random.from(options.seed);
  const junk = fc.sample(fc.jsonValue({ maxDepth: 2 }), { seed: random.int(0, 1e9), numRuns: 50 });

  for (let probes = 0; !match.isOver && probes < 150;) {
    const { key } = match;
    step(match);
    if (seen.length === 0 || (match.key === key && !random.chance(0.03))) continue;
    probes++;
    const copy = restored(match, strictly(mode));
    const before = JSON.stringify(copy.snapshot());
    const seat = random.pick(match.seats).id;
    const real = random.pick(seen);
    assert.equal(copy.act(seat, random.pick(junk))?.reason, 'malformed');
    assert.equal(copy.act(seat, real, { key: 'another moment' })?.reason, 'late');
    if (!mode.actionsFor?.spectators?.includes(real.type))
      assert.ok(copy.act(SPECTATOR, real), 'A spectator could act');
    assert.equal(JSON.stringify(copy.snapshot()), before, 'A refused action changed the match');

    // These may be allowed, but must neither throw nor leave a state that breaks its schema.
    for (let tries = 0; tries < 4; tries++) {
      const action = random.pick(seen);
      const bent = { ...action, [random.pick(Object.keys(action))]: random.pick(ODD_VALUES) };
      copy.act(random.pick([seat, SPECTATOR]), random.pick([action, bent]));
    }
  }
  assert.ok(seen.length > 0, 'No bot acted');
}

/** A match whose people do nothing, or are all gone, still ends. */
export async function checkAbandoning(mode, { players, seed }) {
  for (const presence of ['here', 'away', 'left']) {
    const match = await startMatch(mode, { people: players, seed });
    for (const { id } of match.seats) match.setPresence(id, presence);
    while (!match.isOver) {
      step(match);
      assert.ok(match.now < 6 * 3_600_000, `The match goes on for ever with everyone ${presence}`);
    }
  }
}

/** Finishing at any moment leads straight to a last screen with a result that lists nobody twice. */
export async function checkFinishing(mode, options) {
  const { match, restored } = await botMatch(mode, options);
  const random = Random.from(options.seed);
  for (let key = null; !match.isOver; step(match)) {
    if (match.key === key && !random.chance(0.02)) continue;
    key = match.key;
    const finished = restored(match, strictly(mode));
    assert.ok(finished.finish(), `It cannot finish in ${key}`);
    const { state } = finished;
    finished.finish();
    assert.equal(finished.state, state, `Finishing twice in ${key} changes something`);
    const copy = restored(finished);
    assert.ok(copy.isOnLastScreen, `Finishing in ${key} leads to ${copy.key}`);
    assert.ok(mode.wakeAt(copy.state) >= copy.now, `The results of ${key} are never seen`);
    const placed = copy.result().ranking.map(({ seat }) => seat);
    assert.equal(new Set(placed).size, placed.length);
    for (const viewer of [null, random.pick(match.seats).id])
      v.assert(mode.views, asStored(copy.view(viewer)));
  }
}
