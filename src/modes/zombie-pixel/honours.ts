import type { SeatId } from '../../engine';
import type { ResultsView, Standing } from './state';

export interface Honour {
  title: 'last-survivor' | 'first-zombie' | 'infections' | 'goals';
  seats: SeatId[];
}

/** Each honour that someone has earned, once, with all who share it. */
export function honoursOf(standings: Standing[]): Honour[] {
  const awarded = (title: Honour['title'], merit: (row: Standing) => number): Honour[] => {
    const most = Math.max(...standings.map(merit));
    const seats = standings.filter((row) => merit(row) === most).map(({ seat }) => seat);
    return most > 0 ? [{ title, seats }] : [];
  };
  return [
    ...awarded('last-survivor', ({ honour }) => Number(honour === 'last-survivor')),
    ...awarded('first-zombie', ({ honour }) => Number(honour === 'first-zombie')),
    ...awarded('infections', ({ infections }) => infections),
    ...awarded('goals', ({ goals = 0 }) => goals),
  ];
}

/** Everyone is a zombie when the zombies win, so only the better half of them has won anything. */
export function deservesCheers(own: Standing, { winners, standings }: ResultsView): boolean {
  if (winners === 'survivors') return own.honour === 'survived';
  return own.place <= standings.length / 2 && own.place < standings.at(-1)!.place;
}
