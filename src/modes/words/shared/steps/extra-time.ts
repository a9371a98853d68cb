// Extra time for single pupils. All that the others can tell of it follows from `most` alone.
import type { SeatId } from '../../../../engine';
import type { Ctx } from '../model/content';
import type { Game } from '../model/state';

/** A near miss at the last moment still leaves this long for the second try. */
export const SECOND_TRY_MS = 6000;

/** The phase in which all players act at once, so that each can have a clock of their own. */
export interface OwnClocks {
  phase: Game['phase'];
  /** How long after the phase has begun they may first act. */
  leadMs?: number;
}

const factorOf = ({ extraTime }: Game, seat: SeatId | null): number =>
  (seat !== null && extraTime?.factors[seat]) || 1;

/** The longest that anyone may take for what usually takes `ms`. */
export const longestMs = ({ extraTime }: Game, ms: number): number =>
  Math.round(ms * (extraTime?.most ?? 1));

/**
 * Keeps a question that has just opened open for the longest time. Without own clocks that is
 * everyone's time, since a turn or a team that got more than the others would be seen to.
 */
export function allowExtraTime(game: Game, ownClocks: OwnClocks | undefined, ctx: Ctx): void {
  delete game.extraTime;
  if (!ctx.extraTime) return;
  const hasOwnClocks = game.phase === ownClocks?.phase;
  const leadMs = (hasOwnClocks && ownClocks.leadMs) || 0;
  const usualMs = game.endsAt - game.startedAt - leadMs;
  game.extraTime = { ...ctx.extraTime, clock: hasOwnClocks ? { leadMs, usualMs } : null };
  game.endsAt = game.startedAt + leadMs + longestMs(game, usualMs);
}

/** A latecomer may answer the word that is open. */
export function allowLatecomer({ extraTime }: Game, seat: SeatId, ctx: Ctx): void {
  const factor = ctx.extraTime?.factors[seat];
  if (extraTime && factor) extraTime.factors[seat] = factor;
}

/** Whether a question is open on which some may have more time than others. */
export const runsOwnClocks = ({ extraTime, question, phase }: Game): boolean =>
  !!extraTime?.clock && question !== null && phase !== 'reveal';

/** When the phase ends for this seat. A spectator is shown the usual time. */
export function deadlineOf(game: Game, seat: SeatId | null): number {
  if (!runsOwnClocks(game)) return game.endsAt;
  const { leadMs, usualMs } = game.extraTime!.clock!;
  const secondTryUntil = game.answers.find((answer) => answer.seat === seat)?.until ?? 0;
  const own = game.startedAt + leadMs + Math.round(usualMs * factorOf(game, seat));
  return Math.max(own, secondTryUntil);
}

/** Leaves time for the second try after this near miss. */
export function allowSecondTry(game: Game, answer: Game['answers'][number], ctx: Ctx): void {
  const clock = game.extraTime?.clock;
  if (clock) answer.until = ctx.now + Math.round(SECOND_TRY_MS * factorOf(game, answer.seat));
  // With own clocks, the question's end must not tell how late the near miss came.
  const from = clock ? game.startedAt + longestMs(game, clock.usualMs) : ctx.now;
  game.endsAt = Math.max(game.endsAt, from + longestMs(game, SECOND_TRY_MS));
}

/**
 * What a reaction counts as against the others'. Without own clocks they saw how long it took, and
 * a figure that differed would give the pupil away, so nobody's time counts.
 */
export function countedMs(game: Game, seat: SeatId, reactionMs: number): number {
  if (!game.extraTime) return Math.round(reactionMs);
  const { clock } = game.extraTime;
  if (!clock) return 0;
  const leadMs = Math.min(clock.leadMs, reactionMs);
  return Math.round(leadMs + (reactionMs - leadMs) / factorOf(game, seat));
}

/** No answer counts as the whole of the usual time. */
export const missedMs = ({ extraTime, startedAt, endsAt }: Game): number =>
  extraTime ? (extraTime.clock?.usualMs ?? 0) : endsAt - startedAt;
