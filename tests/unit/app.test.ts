import { describe, expect, test } from 'vitest';
import { suggestPlaylist } from '../../src/app/party/suggest';
import { countingSleep } from '../../src/app/platform/clock';
import { CATALOGUE } from '../../src/modes/catalogue';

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

describe('a suggested playlist', () => {
  const cards = CATALOGUE.map(({ card }) => card);
  const cardsFor = (people, round) =>
    suggestPlaylist(cards, people, round).map((id) => cards.find((card) => card.id === id));

  test('seats everyone in several different games', () => {
    for (let people = 2; people <= 100; people++) {
      const set = cardsFor(people, people % 5);
      expect(new Set(set).size).toBe(set.length);
      expect(set.length).toBeGreaterThanOrEqual(3);
      expect(set.filter(({ seats }) => people < seats.min || people > seats.max)).toEqual([]);
    }
  });

  test('mixes the groups, and changes when asked again', () => {
    expect(cardsFor(5, 0).map(({ group }) => group)).toEqual(['pixel', 'words', 'pixel', 'words']);
    expect(cardsFor(5, 1)).not.toEqual(cardsFor(5, 0));
  });
});
