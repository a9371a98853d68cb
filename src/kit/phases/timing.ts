import * as v from 'valibot';
import { refuse, type Refusal } from '../../engine';
import type { Timed } from './schema';

export const COUNTDOWN_MS = 5000;
/** The owner's Next is ignored this soon after a phase began, as a second tap. */
const SECOND_TAP_MS = 700;

/** The timer of a phase that begins now. */
export const lasting = (durationMs: number, { now }: { now: number }): Timed => ({
  startsAt: now,
  endsAt: now + durationMs,
});

export const NextActionSchema = v.object({ type: v.literal('next') });

/** Takes the owner's `next` action, which cuts a reveal short. */
export const skipTo =
  <Now extends Timed, State, Ctx extends { now: number }>(next: (state: Now, ctx: Ctx) => State) =>
  (state: Now, _: unknown, ctx: Ctx): State | Refusal<'too-soon'> =>
    ctx.now - state.startsAt < SECOND_TAP_MS ? refuse('too-soon') : next(state, ctx);
