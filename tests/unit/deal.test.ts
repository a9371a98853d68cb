import { expect, test } from 'vitest';
import * as v from 'valibot';
import { Match, Random, refuse, withPlayed } from '../../src/engine';
import { dealFrom } from '../../src/engine/deal';

const pool = Array.from({ length: 40 }, (_, index) => `word:${index}`);

test('nothing comes back until its pool is used up, and then what was played longest ago', () => {
  const random = new Random([1, 2, 3, 4]);
  let played = ['other:pack'];
  const order = [];
  for (let match = 0; match < 60; match++) {
    const ids = dealFrom(pool, 3, played, random);
    played = withPlayed(played, ids);
    order.push(...ids);
  }
  expect(new Set(order.slice(0, 40)).size).toBe(40);
  const gaps = order.slice(40).map((id, at) => at + 40 - order.lastIndexOf(id, at + 39));
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(28);
  expect(order.slice(40, 80)).not.toEqual(order.slice(0, 40));
});

test('a pool that is too small goes round, and an empty one gives nothing', () => {
  const random = new Random([1, 2, 3, 4]);
  expect(dealFrom(['a', 'b'], 4, ['a'], random)).toEqual(['b', 'a', 'b', 'a']);
  expect(dealFrom([], 4, [], random)).toEqual([]);
});

test('what is preferred comes first, but never before what is new', () => {
  const random = new Random([1, 2, 3, 4]);
  const isPreferred = (id) => id === 'word:7';
  expect(dealFrom(pool, 1, [], random, isPreferred)).toEqual(['word:7']);
  expect(dealFrom(pool, 39, ['word:7'], random, isPreferred)).not.toContain('word:7');
});

test('a match deals nothing twice, across a snapshot, and a refused deal does not count', () => {
  const mode = {
    settings: {},
    actions: v.object({ type: v.string() }),
    setup: (_settings, _seats, ctx) => ctx.deal(pool, 10),
    reduce(state, { action }, ctx) {
      const more = ctx.deal(pool, 10);
      return action.type === 'take' ? [...state, ...more] : refuse('no');
    },
    phaseKey: () => 'dealing',
    isOver: () => false,
  };
  const played = pool.slice(0, 10);
  const first = Match.start(mode, { seats: [{ id: 0, bot: null }], seed: [1, 2, 3, 4], played });
  first.act(0, { type: 'refuse' });
  first.act(0, { type: 'take' });
  const second = Object.assign(new Match(mode, first.snapshot()), { played });
  second.act(0, { type: 'take' });
  expect(second.state.toSorted()).toEqual(pool.slice(10).toSorted());
  expect(second.dealt).toEqual(second.state);
});
