import fc from 'fast-check';
import { expect, test } from 'vitest';
import { applyPatch, diff } from '../../src/room/protocol/patch';
import { deepFreeze } from './table';

const sent = (value) => JSON.parse(JSON.stringify(value));
/** Few keys and values, so that two of them often overlap. */
const { json } = fc.letrec((tie) => ({
  json: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(0, 1, '', null, true),
    fc.array(tie('json'), { maxLength: 5 }),
    fc.dictionary(fc.constantFrom('a', '0', '#', 'length', 'toString', '__proto__'), tie('json')),
  ),
}));

test('a patch turns any value into any other, leaving the first as it is', () => {
  const property = fc.property(json.map(sent), json.map(sent), (before, after) => {
    const patch = diff(before, after);
    const patched = patch === null ? before : applyPatch(deepFreeze(before), sent(patch));
    expect(sent(patched)).toEqual(after);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
});

test('one changed cell costs one cell', () => {
  const cells = Array(64).fill(0);
  expect(diff({ cells }, { cells: cells.with(9, 5) })).toEqual({ cells: { 9: 5 } });
});

test('a crowd that changes alike is a run of equal changes', () => {
  const crowd = (step) => Array.from({ length: 12 }, (_, at) => ({ x: at + step(at) }));
  const after = crowd((at) => (at < 2 || at === 3 ? 0 : 1));
  expect(
    diff(
      crowd(() => 0),
      after,
    ),
  ).toEqual([2, { x: 1 }, null, ...Array(8).fill({ x: 1 })]);
});

test('runs and sums give back any crowd, in a list or by number', () => {
  const number = fc.oneof(fc.integer(), fc.maxSafeInteger(), fc.double({ noNaN: true }));
  const member = fc.record({ x: number });
  const key = fc.oneof(
    { weight: 30, arbitrary: fc.nat(25).map(String) },
    fc.constantFrom('-1', '01', '1.5', ''),
  );
  const crowds = [
    fc.array(member, { minLength: 10, maxLength: 12 }),
    fc.dictionary(key, member, { minKeys: 10 }),
  ];
  for (const crowd of crowds.map((one) => one.map(sent))) {
    const property = fc.property(crowd, crowd, (before, after) => {
      expect(applyPatch(deepFreeze(before), sent(diff(before, after) ?? {}))).toEqual(after);
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  }
});

test.each([
  '{"__proto__":[{"x":1}]}',
  '{"list":{"4000000000":[1]}}',
  '{"list":{"#":[1e9]}}',
  '{"n":{}}',
  '5',
  '{"list":1}',
  '{"list":[5,[1],[2]]}',
  '{"list":["#",[1]]}',
])('refuses %s', (patch) =>
  expect(() => applyPatch({ list: [], n: 1 }, JSON.parse(patch))).toThrow('does not fit'),
);
