// A secret role, such as an impostor's.
import type { Random, SeatId } from '../../engine';

const TICKETS = 3;

/**
 * Draws who gets the role. Each time that somebody has had it more than the others costs them a
 * ticket, but never the last. So it goes round, and yet nobody can be ruled out.
 */
export function drawRole(seats: SeatId[], earlier: SeatId[], random: Random): SeatId {
  const timesOf = (seat: SeatId): number => earlier.filter((one) => one === seat).length;
  const fewest = Math.min(...seats.map(timesOf));
  const ticketsOf = (seat: SeatId): number => Math.max(1, TICKETS + fewest - timesOf(seat));
  return random.pick(seats.flatMap((seat) => Array<SeatId>(ticketsOf(seat)).fill(seat)));
}
