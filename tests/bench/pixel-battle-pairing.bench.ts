// What pairing a round costs, and how close in rating it brings opponents.
import { Random } from '../../src/engine';
import { rateRound, START_RATING } from '../../src/modes/pixel-battle/elo';
import { pairRound, votingRounds } from '../../src/modes/pixel-battle/pairing';

const MATCHES = 100;

const mean = (values) => values.reduce((sum, value) => sum + Math.abs(value), 0) / values.length;

function measure(count) {
  const random = Random.from(count);
  const [times, paired, any] = [[], [], []];
  for (let match = 0; match < MATCHES; match++) {
    let entries = Array.from({ length: count }, () => ({
      rating: START_RATING,
      wins: 0,
      losses: 0,
    }));
    const met = [];
    for (let round = 1; round <= votingRounds(count); round++) {
      const ratings = entries.map(({ rating }) => rating);
      const start = performance.now();
      const pairs = pairRound(ratings, met, random);
      times.push(performance.now() - start);
      met.push(...pairs);
      if (round > 1) {
        paired.push(mean(pairs.map(([a, b]) => ratings[a] - ratings[b])));
        any.push(mean(ratings.flatMap((a, i) => ratings.slice(0, i).map((b) => a - b))));
      }
      // Voters prefer the entry with the lower index four times in five.
      const choose = (pair) => (random.chance(0.8) ? Math.min : Math.max)(...pair);
      entries = rateRound(
        entries,
        pairs.map((pair) => ({ pair, choice: choose(pair) })),
      );
    }
  }
  return {
    entries: count,
    'median ms': Number(times.sort((a, b) => a - b)[times.length >> 1].toFixed(1)),
    'slowest ms': Number(times.at(-1).toFixed(1)),
    'Elo between opponents': Math.round(mean(paired)),
    'Elo between any two': Math.round(mean(any)),
  };
}

console.table([10, 30, 100].map(measure));
