// Reads the words that a game has played, at one table or at several.
import { seatsOf, type SeatId } from '../../engine';
import { isTyped, remembered, type Deck } from '../../words/entry';
import type { Asked, Outcome, Report } from '../../words/report';
import { hasAnswered, MARKS, type Game, type Row } from './state';

/** A row of a log, with the seats that its marks are for. */
export interface Played {
  row: Row;
  seats: SeatId[];
}

const OUTCOME_OF: Record<string, Outcome> = {
  [MARKS.right]: 'right',
  [MARKS.wrong]: 'wrong',
  [MARKS.silent]: 'silent',
  [MARKS.absent]: 'absent',
  [MARKS.teamRight]: 'team-right',
  [MARKS.teamWrong]: 'team-wrong',
};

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

/** Rows never change, so neither do their entries, and a patch of the report skips them at once. */
const entries = new WeakMap<Row, Asked>();

function entryOf({ row, seats }: Played, deck: Deck): Asked {
  const answers: Asked['answers'] = [];
  const givens = [...row.given];
  [...row.marks].forEach((mark, column) => {
    const outcome = OUTCOME_OF[mark];
    if (!outcome) return;
    const raw = (hasAnswered(mark) ? givens.shift() : null) ?? null;
    const given = typeof raw === 'number' ? deck.entries[row.choices[raw]!]!.answer : raw;
    const same = answers.find((other) => other.outcome === outcome && other.given === given);
    if (same) same.seats.push(seats[column]!);
    else answers.push({ seats: [seats[column]!], outcome, given });
  });
  return { word: deck.entries[row.word]!.word, typed: isTyped(row), answers };
}

/** A word with a missing answer waits for the end of its reveal, when a phone may prove absent. */
export function report(game: Game, deck: Deck): Report {
  const mayChange = game.phase === 'reveal' && game.log.at(-1)!.marks.includes(MARKS.silent);
  return playedIn(game)
    .slice(0, mayChange ? -1 : undefined)
    .map((played) => {
      if (!entries.has(played.row)) entries.set(played.row, entryOf(played, deck));
      return entries.get(played.row)!;
    });
}
