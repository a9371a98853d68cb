import { ranked, type Result, type SeatId } from '../../engine';
import { SLOTS } from './board';
import type { State, View } from './state';

export function view(state: State, seat: SeatId | null): View {
  const side = SLOTS.find((slot) => state.seats[slot] === seat);
  return {
    phase: state.phase,
    startedAt: state.startedAt,
    endsAt: state.endsAt,
    order: state.order,
    figures: state.figures,
    roundLimit: state.roundLimit,
    seats: state.seats,
    bots: state.bots,
    game: state.game,
    round: state.round,
    wins: state.wins,
    done: state.done,
    wantsRematch: state.wantsRematch,
    forfeitAt: state.forfeitAt,
    board: state.board,
    history: state.history,
    outcome: state.outcome,
    own: side === undefined ? null : { side, pick: state.picks[side], hand: state.hands[side] },
  };
}

/** Ranks by games won, rematches included. */
export function result(state: State): Result | null {
  if (state.game === 1 && !state.outcome) return null;
  const scores = SLOTS.map((side) => ({ seat: state.seats[side], score: state.wins[side] }));
  return { ranking: ranked(scores, (a, b) => b.score - a.score) };
}
