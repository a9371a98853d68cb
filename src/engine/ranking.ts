import type { Placing, Placings, SeatId } from './contract';

/**
 * Sorts best first and numbers the places from 1. Items that `compare` calls equal share a place,
 * and the next place is skipped (1, 1, 3).
 */
export function ranked<T>(
  items: readonly T[],
  compare: (a: T, b: T) => number,
): (T & { place: number })[] {
  let place = 0;
  return items.toSorted(compare).map((item, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1]!, item) !== 0) place = index + 1;
    return { ...item, place };
  });
}

/** Puts those who have `forfeited` behind everyone else, and numbers the places anew. */
export function withForfeitsLast<Row extends Placing>(
  ranking: readonly Row[],
  hasForfeited: (seat: SeatId) => boolean,
): Row[] {
  if (!ranking.some(({ seat }) => hasForfeited(seat))) return [...ranking];
  const first = ranking[0]!.place;
  const rows = ranked(
    ranking,
    (a, b) => +hasForfeited(a.seat) - +hasForfeited(b.seat) || a.place - b.place,
  );
  return rows.map((row) => ({ ...row, place: row.place + first - 1 }));
}

export function winnersOf({ ranking, winners }: Placings): readonly SeatId[] {
  if (winners) return winners;
  const first = ranking.filter(({ place }) => place === 1);
  return first.length < ranking.length ? first.map(({ seat }) => seat) : [];
}

/** The places counted anew among some of the seats. Where only others have won, the best of these win. */
export function placingsAmong(
  placings: Placings,
  counts: (seat: SeatId) => boolean,
): { ranking: Placing[]; winners: SeatId[] } {
  const rows = placings.ranking.filter(({ seat }) => counts(seat));
  const ranking = ranked(rows, (a, b) => a.place - b.place);
  const all = winnersOf(placings);
  const haveOthersWon = all.length > 0 && !all.some(counts);
  return { ranking, winners: (haveOthersWon ? winnersOf({ ranking }) : all).filter(counts) };
}

/** For first place onwards. Everyone behind gets 1 for taking part. */
const POINTS = [10, 7, 5, 4, 3, 2];

/** The points that a game pays in a night of several: none if nobody has won it, or all are level behind a bot who has. */
export function gainsOf(game: Placings): Map<SeatId, number> {
  const winners = winnersOf(game);
  const isDecided = game.ranking.some(({ seat, place }) => place > 1 || winners.includes(seat));
  const paid = winners.length > 0 && isDecided ? game.ranking : [];
  return new Map(paid.map(({ seat, place }) => [seat, POINTS[place - 1] ?? 1]));
}
