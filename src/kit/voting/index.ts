// A phase in which each voter picks one entry, which must not be their own.
import * as v from 'valibot';
import { refuse, type Context, type Refusal, type SeatId } from '../../engine';
import { IndexSchema, type Move, type Progress, type Timed } from '../phases';

export const VoteActionSchema = v.object({ type: v.literal('vote'), entry: IndexSchema });
export type VoteAction = v.InferOutput<typeof VoteActionSchema>;

/** The fields of a view that `useVote` reads. `choice` is the viewer's own. */
export const OWN_VOTE = { mayVote: v.boolean(), choice: v.nullable(IndexSchema) };

export type VotingRefusal = 'not-asked' | 'already-voted' | 'own-entry' | 'no-such-entry';

/** What one voter may pick from. */
export interface Ballot<State> {
  hasVoted: boolean;
  isOwn(entry: number): boolean;
  isOffered(entry: number): boolean;
  /** The state with this vote counted. */
  cast(entry: number): State;
}

/** Takes a `vote` action. `ballotOf` gives null for somebody who has no vote. */
export const takeVote =
  <Now, State>(ballotOf: (state: Now, voter: SeatId) => Ballot<State> | null) =>
  (state: Now, { seat, action: { entry } }: Move<VoteAction>): State | Refusal<VotingRefusal> => {
    const ballot = ballotOf(state, seat);
    if (!ballot) return refuse('not-asked');
    if (ballot.hasVoted) return refuse('already-voted');
    if (ballot.isOwn(entry)) return refuse('own-entry');
    return ballot.isOffered(entry) ? ballot.cast(entry) : refuse('no-such-entry');
  };

const LAST_CALL_MS = 5000;

/** A vote's `early`. It gives spectators a moment more, or a few players would end it before they could tap. */
export const lastCall =
  <State extends Timed, Ctx extends Context<unknown>>(
    waitsFor: (state: State) => Progress,
    next: (state: State, ctx: Ctx) => State,
  ) =>
  (state: State, ctx: Ctx): State => {
    const { done } = waitsFor(state);
    if (ctx.spectators().every((seat) => done.includes(seat))) return next(state, ctx);
    return { ...state, endsAt: Math.min(state.endsAt, ctx.now + LAST_CALL_MS) };
  };
