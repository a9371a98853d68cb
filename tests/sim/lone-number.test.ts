import { expect, test } from 'vitest';
import { mode } from '../../src/modes/lone-number/mode';
import { startMatch } from '../unit/table';
import { expectSecretKept } from './secrets';

test('the lowest number that nobody else picked wins', async () => {
  const match = await startMatch(mode, { people: 4 });
  [1, 1, 3, 2].forEach((number, seat) => match.act(seat, { type: 'pick', number }));
  expect(match.result().ranking.map(({ seat, place }) => [seat, place])).toEqual([
    [3, 1],
    [2, 2],
    [0, 3],
    [1, 3],
  ]);
});

async function firstPick(rules) {
  const match = await startMatch(rules, { people: 3 });
  match.act(0, { type: 'pick', number: 1 });
  const change = (state) => (state.picks[0].number = 2);
  return expectSecretKept(rules, match, { change, hiddenFrom: [1, 2, null], knownTo: [0] });
}

test('a pick reaches nobody else', () => firstPick(mode));

test('the check on the wire notices a view that leaks', async () => {
  await expect(firstPick({ ...mode, view: (state) => state })).rejects.toThrow(
    'The secret reached seat 1',
  );
});
