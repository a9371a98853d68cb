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
  expect(diff({ cells }, { cells: cells.with(9, 5) })).toEqual({ cells: { 9: [5] } });
});

test.each([
  '{"__proto__":[{"x":1}]}',
  '{"list":{"4000000000":[1]}}',
  '{"list":{"#":[1e9]}}',
  '{"n":{}}',
  '5',
])('refuses %s', (patch) =>
  expect(() => applyPatch({ list: [], n: 1 }, JSON.parse(patch))).toThrow('does not fit'),
);
