import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { beatsOf } from '../../src/modes/wheels/beats';
import { FIGURINES, RANKS, STATS } from '../../src/modes/wheels/figurines';
import { gainsOf, WHEELS } from '../../src/modes/wheels/panels';
import { resolve } from '../../src/modes/wheels/resolve';
import { USUAL } from '../bench/wheels-duel';
import { deepFreeze } from './table';

const file =
  process.env.WHEELS_ROUNDS || new URL('../fixtures/wheels-rounds.jsonl', import.meta.url);
const rounds = readFileSync(file, 'utf8')
  .split('\n')
  .flatMap((text, index) => (text.trim() ? [{ line: index + 1, ...JSON.parse(text.trim()) }] : []));

test('the file has rounds', () => expect(rounds.length).toBeGreaterThan(0));

describe.each(['fair', 'classic'])('with the original figures, the %s order', (order) => {
  test.each(rounds)('line $line', (round) => {
    const variant = { order, figures: 'original' };
    expect(resolve(deepFreeze(round.before), round.wheels.map(gainsOf), variant)).toEqual(
      round[order],
    );
  });
});

const hero = (figurine) =>
  fc.record({
    figurine: fc.constant(figurine),
    rank: fc.constantFrom(...RANKS),
    energy: fc.nat(5),
    xp: fc.nat(9),
  });
const side = fc.record({
  crown: fc.integer({ min: 1, max: 12 }),
  bulwark: fc.nat(5),
  heroes: fc
    .shuffledSubarray([...FIGURINES], { minLength: 2, maxLength: 2 })
    .chain((lineUp) => fc.tuple(...lineUp.map(hero))),
});
const gains = fc.tuple(...WHEELS.map((wheel) => fc.constantFrom(...wheel))).map(gainsOf);
const overRounds = (holds) => fc.property(fc.tuple(side, side), fc.tuple(gains, gains), holds);
const runs = { seed: 7, numRuns: 3000 };

const mirrors = (order) =>
  overRounds((board, both) => {
    const variant = { ...USUAL, order };
    const swapped = resolve(board.toReversed(), both.toReversed(), variant);
    expect(swapped.toReversed()).toEqual(resolve(board, both, variant));
  });

test('swapping seats mirrors the fair order', () => fc.assert(mirrors('fair'), runs));

test('swapping seats does not mirror the classic order', () => {
  expect(fc.check(mirrors('classic'), { ...runs, endOnFailure: true }).failed).toBe(true);
});

test('events come in the order of the steps and explain every change of a crown', () => {
  const property = overRounds((board, both) => {
    const events = [];
    const after = resolve(board, both, USUAL, events);
    const steps = events.map((event) => event.step);
    expect(steps).toEqual(steps.toSorted());
    expect(events.at(-1)?.after ?? board).toEqual(after);
    const crowns = board.map(({ crown }) => crown);
    for (const { type, target, side, amount } of events) {
      if (type === 'heal') crowns[side] += amount;
      if (type === 'hit' && target === 'crown') crowns[1 - side] -= amount;
    }
    expect(crowns).toEqual(after.map(({ crown }) => crown));
  });
  fc.assert(property, { ...runs, numRuns: 500 });
});

test.each(['fair', 'classic'])('beats keep every event of a %s round in its order', (order) => {
  const property = overRounds((board, both) => {
    const events = [];
    resolve(board, both, { ...USUAL, order }, events);
    const beats = beatsOf(events).map((beat) => beat.events);
    expect(beats.flat()).toEqual(events);
    for (const beat of beats) {
      const actors = beat.filter(({ type }) => type === 'act').map(({ side }) => side);
      expect(actors).toEqual([...new Set(actors)]);
    }
    const ofPanels = beats.filter((beat) => beat.some(({ step }) => step <= 3));
    expect(ofPanels.length).toBeLessThanOrEqual(order === 'fair' ? 1 : 2);
  });
  fc.assert(property, { ...runs, numRuns: 300 });
});

test.each(FIGURINES)('each rank makes the balanced %s better, and worse in nothing', (figurine) => {
  const { cost, ...effects } = STATS.balanced[figurine];
  for (const rank of [1, 2]) {
    const gains = Object.values(effects).map((figures) => figures[rank] - figures[rank - 1]);
    gains.push(cost[rank - 1] - cost[rank]);
    expect(Math.min(...gains)).toBeGreaterThanOrEqual(0);
    expect(Math.max(...gains)).toBeGreaterThan(0);
  }
});
