import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { rateRound, ratingChange } from '../../src/modes/pixel-battle/elo';
import { finalistCount, pairRound, votingRounds } from '../../src/modes/pixel-battle/pairing';

const fresh = (count) =>
  Array.from({ length: count }, () => ({ rating: 1000, wins: 0, losses: 0 }));
const nameOf = ([a, b]) => `${Math.min(a, b)}-${Math.max(a, b)}`;

/** Plays every round and returns each one's duels with the ratings they were paired by. */
function tournament(count, seed, choose) {
  const random = Random.from(seed);
  const rounds = [];
  let entries = fresh(count);
  while (rounds.length < votingRounds(count)) {
    const ratings = entries.map(({ rating }) => rating);
    const met = rounds.flatMap((round) => round.pairs);
    const pairs = pairRound(ratings, met, random);
    rounds.push({ pairs, ratings });
    const ballots = pairs.map((pair) => ({ pair, choice: choose(pair, random) }));
    entries = rateRound(entries, ballots);
  }
  return rounds;
}

const VOTERS = [(pair) => Math.min(...pair), (pair, random) => random.pick(pair), () => null];

test.each(Array.from({ length: 98 }, (_, index) => index + 3))(
  'with %i entries no pair meets twice, nobody judges their own, and all are shown equally',
  (count) => {
    // Dead ends lurk where few opponents are left, so small sizes get many more tries.
    for (let seed = 0; seed < (count <= 16 ? 12 : 2); seed++) {
      const rounds = tournament(count, seed, VOTERS[seed % 3]);
      const duels = rounds.flatMap(({ pairs }) => pairs);
      expect(new Set(duels.map(nameOf)).size).toBe(count * votingRounds(count));
      expect(duels.filter(([a, b]) => a === b)).toEqual([]);
      const shows = Array(count).fill(0);
      for (const entry of duels.flat()) shows[entry]++;
      expect(shows).toEqual(Array(count).fill(2 * rounds.length));
      const own = rounds.flatMap(({ pairs }) => pairs.filter((pair, i) => pair.includes(i)));
      expect(own).toEqual([]);
    }
  },
);

test('rounds follow the table, as far as there are pairs', () => {
  const expected = { 2: 0, 3: 0, 4: 1, 5: 2, 6: 2, 7: 3, 10: 3, 11: 4, 20: 4, 21: 5, 30: 5 };
  for (const [count, rounds] of Object.entries({ ...expected, 31: 6, 50: 6, 51: 7, 100: 7 })) {
    expect(votingRounds(Number(count))).toBe(rounds);
  }
});

test('a tenth reach the finale, at least 3 and at most 10', () => {
  expect([2, 3, 30, 31, 91, 100].map(finalistCount)).toEqual([2, 3, 3, 4, 10, 10]);
});

test('two far-apart groups are paired within themselves', () => {
  const ratings = [900, 1100, 905, 1105, 910, 1110, 915, 1115, 920, 1120];
  for (let seed = 0; seed < 20; seed++) {
    const pairs = pairRound(ratings, [], Random.from(seed));
    expect(pairs.filter(([a, b]) => a % 2 !== b % 2)).toEqual([]);
  }
});

test('opponents are far closer in rating than two entries taken at random', () => {
  const { pairs, ratings } = tournament(100, 1, VOTERS[0]).at(-1);
  const mean = (gaps) => gaps.reduce((sum, gap) => sum + Math.abs(gap), 0) / gaps.length;
  const paired = mean(pairs.map(([a, b]) => ratings[a] - ratings[b]));
  expect(paired).toBeLessThan(mean(ratings.flatMap((a) => ratings.map((b) => a - b))) / 4);
});

test('1000 against 1100 moves 20.48 for the upset and 11.52 otherwise', () => {
  expect(ratingChange(1000, 1100)).toBeCloseTo(20.48, 2);
  expect(ratingChange(1100, 1000)).toBeCloseTo(11.52, 2);
});

test("a round's duels are all rated by the standings before it", () => {
  const rated = rateRound(fresh(3), [
    { pair: [0, 1], choice: 0 },
    { pair: [2, 0], choice: 0 },
    { pair: [1, 2], choice: null },
  ]);
  expect(rated).toEqual([
    { rating: 1032, wins: 2, losses: 0 },
    { rating: 984, wins: 0, losses: 1 },
    { rating: 984, wins: 0, losses: 1 },
  ]);
});
