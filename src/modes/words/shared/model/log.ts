// Reads the words that a game has played, at one table or at several.
import { seatsOf, type SeatId } from '../../../../engine';
import { remembered } from '../../../../words/decks/entry';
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
