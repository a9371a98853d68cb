// Reads the words that a game has played, at one table or at several.
import { remembered, seatsOf, type SeatId } from '../../../../engine';
import type { Game, Row } from './state';

/** A row of a log, with the seats that its marks are for. */
export interface Played {
  row: Row;
  seats: SeatId[];
}

/** In the order in which they closed. Only for a finished state, since it is remembered. */
export const playedIn = remembered((game: Game): Played[] => {
  const taken = game.tables.map(() => 0);
  const atTables = game.order.map((place) => {
    const { seats, state } = game.tables[place]!;
    return { row: state.log[taken[place]!++]!, seats };
  });
  const seats = seatsOf(game.players);
  return [...atTables, ...game.log.map((row) => ({ row, seats }))];
});

export const markIn = ({ row, seats }: Played, seat: SeatId): string | undefined =>
  row.marks[seats.indexOf(seat)];

const bySeat = remembered((game: Game) => {
  const played = new Map(game.players.map(({ seat }) => [seat, [] as Played[]]));
  for (const one of playedIn(game)) for (const seat of one.seats) played.get(seat)?.push(one);
  return played;
});

/** Without those of other tables, which with a hundred players are most. */
export const playedBy = (game: Game, seat: SeatId): Played[] => bySeat(game).get(seat) ?? [];
