import type { Duel, Entry } from './state';

export const START_RATING = 1000;
const K_FACTOR = 32;

/** What the winner gains and the loser loses. */
export function ratingChange(winner: number, loser: number): number {
  const expected = 1 / (1 + 10 ** ((loser - winner) / 400));
  return K_FACTOR * (1 - expected);
}

/** Every duel is rated by the standings before the round, so the order of votes decides nothing. */
export function rateRound(entries: readonly Entry[], ballots: readonly Duel[]): Entry[] {
  const rated = entries.map((entry) => ({ ...entry }));
  for (const { pair, choice: winner } of ballots) {
    if (winner === null) continue;
    const loser = pair[0] === winner ? pair[1] : pair[0];
    const change = ratingChange(entries[winner]!.rating, entries[loser]!.rating);
    rated[winner]!.rating += change;
    rated[winner]!.wins++;
    rated[loser]!.rating -= change;
    rated[loser]!.losses++;
  }
  return rated;
}

/** Best first. Ratings that differ only by rounding errors count as equal. */
export const byRating = (a: { rating: number }, b: { rating: number }): number =>
  Math.abs(a.rating - b.rating) < 1e-9 ? 0 : b.rating - a.rating;
