import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { byPhase, fromPhases, lasting, skipTo, TIMED } from '../../src/kit/phases';
import { resultsPhase } from '../../src/kit/results';

const toResults = (state, ctx) => ({ ...state, ...lasting(9, ctx), phase: 'results', over: false });
const toReveal = (state, ctx) => ({ ...state, ...lasting(5000, ctx), phase: 'reveal' });

/** Seats 0 and 1 each tap once. A reveal and the results follow. */
const tapping = (more = {}) =>
  fromPhases({
    states: byPhase(TIMED, {
      tapping: { tapped: v.array(v.number()) },
      reveal: {},
      results: { over: v.boolean() },
    }),
    always: { finish: toResults },
    phases: {
      tapping: {
        waitsFor: ({ tapped }) => ({ asked: [0, 1], done: tapped }),
        on: { tap: (state, { seat }) => ({ ...state, tapped: [...state.tapped, seat] }) },
        next: toReveal,
      },
      reveal: {
        on: { next: skipTo(toResults) },
        hides: { picture: (state, { id }) => (id === 0 ? state : null) },
        next: toResults,
      },
      results: resultsPhase,
    },
    ...more,
  });

const rules = tapping();
const at = (now, presenceOfOne = 'here') => ({
  now,
  presence: (seat) => (seat === 1 ? presenceOfOne : 'here'),
});
const act = (seat, action) => ({ type: 'action', seat, action, reactionMs: 0 });
const TAP = { type: 'tap' };
const START = { phase: 'tapping', startsAt: 0, endsAt: 100, tapped: [] };
const REVEAL = { phase: 'reveal', startsAt: 10, endsAt: 5010 };

describe('a phase', () => {
  test('ends at its deadline, and leaves none of its fields behind', () => {
    expect(rules.wakeAt(START)).toBe(100);
    expect(rules.reduce(START, { type: 'wake' }, at(10))).toEqual(REVEAL);
  });

  test('ends early when the last player acts or goes away', () => {
    const half = rules.reduce(START, act(0, TAP), at(5));
    expect(half.phase).toBe('tapping');
    expect(rules.reduce(half, act(1, TAP), at(10))).toEqual(REVEAL);
    expect(rules.reduce(half, { type: 'away', seat: 1 }, at(10, 'away'))).toEqual(REVEAL);
  });

  test('keeps the very same state when nothing changes', () => {
    expect(rules.reduce(START, { type: 'away', seat: 1 }, at(10, 'away'))).toBe(START);
  });

  test.each([
    ['reveal', undefined],
    ['tapping', () => []],
    ['reveal', () => [1]],
  ])('waits for an idle player only if the game says they missed nothing: %s', (phase, missed) => {
    expect(tapping({ missed }).reduce(START, act(0, TAP), at(10, 'idle')).phase).toBe(phase);
  });

  test('refuses as late what it does not take or cannot hide', () => {
    const hide = (kind, id) => act(0, { type: 'hide', kind, id, hidden: true });
    expect(rules.reduce(REVEAL, hide('picture', 0), at(10))).toBe(REVEAL);
    for (const event of [act(0, TAP), hide('picture', 1), hide('line', 0)])
      expect(rules.reduce(REVEAL, event, at(10))).toEqual({ reason: 'late' });
  });

  test('is not skipped by a second tap', () => {
    const next = act(0, { type: 'next' });
    expect(rules.reduce(REVEAL, next, at(200))).toEqual({ reason: 'too-soon' });
    expect(rules.reduce(REVEAL, next, at(1000)).phase).toBe('results');
  });
});

test('a finished match shows its results once, and then is over', () => {
  const results = rules.finish(START, at(10));
  expect(results).toEqual({ phase: 'results', startsAt: 10, endsAt: 19, over: false });
  expect(rules.finish(results, at(15))).toBe(results);
  const over = rules.reduce(results, { type: 'wake' }, at(19));
  expect([rules.isOver(results), rules.isOver(over), rules.wakeAt(over)]).toEqual([
    false,
    true,
    null,
  ]);
});
