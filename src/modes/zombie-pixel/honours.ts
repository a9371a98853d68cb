import type { SeatId } from '../../engine';
import type { RunnerResult } from './state';

export interface Honour {
  title: 'last-survivor' | 'lasted-longest' | 'first-zombie' | 'infections' | 'goals';
  seats: SeatId[];
}

/**
 * Each honour that a person has earned, with all who share it. Several people compete for them among
 * themselves, since a crowd of bots would take them all. Someone alone must beat the bots.
 */
export function honoursOf(
  standings: RunnerResult[],
  isPerson: (seat: SeatId) => boolean,
): Honour[] {
  const people = standings.filter(({ seat }) => isPerson(seat));
  const rivals = people.length > 1 ? people : standings;
  const awarded = (title: Honour['title'], merit: (row: RunnerResult) => number): Honour[] => {
    const most = Math.max(...rivals.map(merit));
    const seats = rivals.filter((row) => merit(row) === most).map(({ seat }) => seat);
    const isEarned = most > 0 && seats.length < rivals.length && seats.every(isPerson);
    return isEarned ? [{ title, seats }] : [];
  };
  const last = awarded('last-survivor', ({ honour }) => Number(honour === 'last-survivor'));
  return [
    ...(last.length > 0 ? last : awarded('lasted-longest', ({ ticks }) => ticks)),
    ...awarded('first-zombie', ({ honour }) => Number(honour === 'first-zombie')),
    ...awarded('infections', ({ infections }) => infections),
    ...awarded('goals', ({ goals = 0 }) => goals),
  ];
}
