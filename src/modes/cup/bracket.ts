import type { Random, SeatId } from '../../engine';
import type { Bracket, Pairing } from './state';

/** 0 to `count` − 1, in the order that keeps the first few as far apart as a bracket allows. */
const spread = (count: number): number[] =>
  count === 1 ? [0] : spread(count / 2).flatMap((place) => [place, count - 1 - place]);

const pairing = (sides: Pairing['sides']): Pairing => ({
  sides,
  winner: null,
  by: null,
  replayed: false,
});

/** Places and byes go by lot. All byes are in the first round, evenly over its halves and quarters. */
export function drawBracket(seats: SeatId[], random: Random): Bracket {
  let width = 1;
  while (2 * width < seats.length) width *= 2;
  const byes = 2 * width - seats.length;
  const drawn = random.shuffled(seats);
  const bracket = [
    spread(width).map((rank) => pairing([drawn.pop()!, rank < byes ? null : drawn.pop()!])),
  ];
  for (let length = width / 2; length >= 1; length /= 2)
    bracket.push(Array.from({ length }, () => pairing([null, null])));
  bracket[0]!.forEach(({ sides }, place) => {
    if (sides[1] === null) decide(bracket, 0, place, sides[0]!, 'bye');
  });
  return bracket;
}

/** Changes the bracket that it is given. */
export function decide(
  bracket: Bracket,
  round: number,
  place: number,
  winner: SeatId,
  by: Pairing['by'],
): void {
  Object.assign(bracket[round]![place]!, { winner, by });
  const next = bracket[round + 1]?.[place >> 1];
  if (next) next.sides[place % 2] = winner;
}

/** The last round that has this seat in it, and one more for the champion. -1 for a spectator. */
export function reached(bracket: Bracket, seat: SeatId): number {
  if (championOf(bracket) === seat) return bracket.length;
  return bracket.findLastIndex((round) => round.some(({ sides }) => sides.includes(seat)));
}

export const championOf = (bracket: Bracket): SeatId | null => bracket.at(-1)![0]!.winner;

export const pairingOf = (round: Pairing[], seat: SeatId | null): Pairing | undefined =>
  seat === null ? undefined : round.find(({ sides }) => sides.includes(seat));

/** Whether a seat has a duel to play in this round, or has played it. */
export function playsIn(round: Pairing[], seat: SeatId | null): boolean {
  const own = pairingOf(round, seat);
  return own !== undefined && own.by !== 'bye';
}

/** A right prediction is worth 1 in the first round, and 1 more in each after it. */
export const pointsIn = (round: number): number => round + 1;

export const pointsFor = (
  bracket: Bracket,
  { round, winner }: { round: number; winner: SeatId },
): number => (pairingOf(bracket[round] ?? [], winner)?.winner === winner ? pointsIn(round) : 0);
