import { expect, test } from 'vitest';
import { upgrades } from '../../src/engine';

test('a save goes through the steps from its own version on', () => {
  const upgrade = upgrades({ 2: (old) => `${old}c`, 1: (old) => `${old}b` });
  expect([upgrade('a', 1), upgrade('ab', 2)]).toEqual(['abc', 'abc']);
});
