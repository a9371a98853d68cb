import { describe, expect, test } from 'vitest';
import { countingSleep } from '../../src/shell/platform/clock';
import { playerFinder } from '../../src/shell/session/players';
import { CATALOGUE } from '../../src/modes/catalogue';
import { t as modeWords } from '../../src/modes/messages';
import { faceOf, nameOf } from '../../src/ui';

test('every mode of the catalogue has a name and a tagline', () => {
  for (const { card } of CATALOGUE) {
    expect(modeWords, card.id).toHaveProperty([card.id, 'name']);
    expect(modeWords, card.id).toHaveProperty([card.id, 'tagline']);
  }
});

describe('the browser clock', () => {
  function clock() {
    const time = { steady: 0, wall: 1e12 };
    const now = countingSleep(
      () => time.steady,
      () => time.wall,
    );
    return (steadyMs, wallMs) => {
      time.steady += steadyMs;
      time.wall += wallMs;
      return now();
    };
  }

  test('counts a sleep that the steady clock missed, once', () => {
    const pass = clock();
    expect([pass(100, 100), pass(0, 60_000), pass(100, 100)]).toEqual([100, 60_100, 60_200]);
  });

  test('ignores jitter and a wall clock that is set back', () => {
    const pass = clock();
    expect([pass(10, 11), pass(10, 9), pass(10, -3_600_000), pass(10, 10)]).toEqual([
      10, 20, 30, 40,
    ]);
  });
});

test('only namesakes carry a number, and never the same one', () => {
  const members = ['Mia', 'mia', 'Leo', 'Mia'].map((name, id) => ({
    id,
    name,
    tag: '9999',
    kind: 'player',
  }));
  const player = playerFinder(members);
  expect(members.map(({ id }) => nameOf(player(id)))).toEqual([
    'Mia#9999',
    'mia#0000',
    'Leo',
    'Mia#0001',
  ]);
});

test('the first bots of a room all have different faces', () => {
  const faces = Array.from({ length: 60 }, (_, tag) => faceOf({ tag: String(tag), bot: 'easy' }));
  expect(new Set(faces).size).toBe(60);
});
