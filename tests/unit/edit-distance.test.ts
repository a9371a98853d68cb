import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isWithin } from '../../src/text/distance';

/** The fewest edits by their definition: every way is tried. */
function fewest(a, b) {
  if (!a || !b) return a.length + b.length;
  const after = (ofA, ofB) => fewest(a.slice(ofA), b.slice(ofB));
  if (a[0] === b[0]) return after(1, 1);
  const isSwap = a[0] === b[1] && a[1] === b[0];
  return 1 + Math.min(after(1, 1), after(1, 0), after(0, 1), isSwap ? after(2, 2) : Infinity);
}

test('swapping two neighbours is one edit, like adding, dropping or replacing a letter', () => {
  const word = fc.string({ unit: fc.constantFrom(...'abc'), maxLength: 6 });
  const holds = (a, b) => {
    expect(isWithin(fewest(a, b), a, b)).toBe(true);
    expect(isWithin(fewest(a, b) - 1, a, b)).toBe(false);
  };
  fc.assert(fc.property(word, word, holds), { numRuns: 3000 });
});
