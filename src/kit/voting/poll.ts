// A vote in which the entries are the players themselves.
import * as v from 'valibot';
import { SeatIdSchema, seatsOf, type SeatId } from '../../engine';
import type { Ballot } from '.';

export const VotesSchema = v.array(v.object({ seat: SeatIdSchema, choice: SeatIdSchema }));
export type Votes = v.InferOutput<typeof VotesSchema>;

interface Poll {
  /** Who has a vote. */
  cast: SeatId[];
  candidates: SeatId[];
  votes: Votes;
}

/** For `takeVote`. */
export function playerBallot<State extends Poll>(state: State, seat: SeatId): Ballot<State> | null {
  if (!state.cast.includes(seat)) return null;
  return {
    hasVoted: seatsOf(state.votes).includes(seat),
    isOwn: (choice) => choice === seat,
    isOffered: (choice) => state.candidates.includes(choice),
    cast: (choice) => ({ ...state, votes: [...state.votes, { seat, choice }] }),
  };
}

export const votersFor = (seat: SeatId, votes: Votes): SeatId[] =>
  seatsOf(votes.filter(({ choice }) => choice === seat));

/** Several after a tie, and nobody without votes. */
export function mostVoted({ cast, votes }: Omit<Poll, 'candidates'>): SeatId[] {
  const most = Math.max(1, ...cast.map((seat) => votersFor(seat, votes).length));
  return cast.filter((seat) => votersFor(seat, votes).length === most);
}
