// What the games that are made of written lines have in common.
import * as v from 'valibot';
import { type Context, type Localised, type SeatId } from '../../engine';
import { lengthOf } from '../../text/characters';
import { tidy } from '../../text/tidy';

export const MAX_LINE_LENGTH = 80;
/** How long after the timer a line that is still on its way is accepted. */
export const WRITING_GRACE_MS = 2000;
/** The owner's Next is ignored this soon after a reveal has moved on, as a second tap. */
export const SHORTEST_BEAT_MS = 700;

/** Wider than a line, so that one that is too long gets its own message. */
export const TypedSchema = v.pipe(v.string(), v.maxLength(1000));
/** One of our lines in both languages, or a person's, which is the same in both. */
export const LineSchema = v.object({ en: v.string(), de: v.string() });

export type WritingRefusal = 'no-words' | 'too-long' | 'already-written';

export const asWritten = (text: string): Localised => ({ en: text, de: text });

export function faultIn(text: string): 'no-words' | 'too-long' | null {
  if (lengthOf(tidy(text)) > MAX_LINE_LENGTH) return 'too-long';
  return /[\p{L}\p{N}\p{S}]/u.test(text.replace(/\p{DI}/gu, '')) ? null : 'no-words';
}

/**
 * Watching a reveal takes no touch, so an idle player may only have been laughing. They are waited
 * for until they have let a task pass.
 */
export function patiently<Content>(
  ctx: Context<Content>,
  missed: readonly SeatId[],
): Context<Content> {
  const presence: typeof ctx.presence = (seat) =>
    ctx.presence(seat) === 'idle' && !missed.includes(seat) ? 'here' : ctx.presence(seat);
  return { ...ctx, presence };
}
