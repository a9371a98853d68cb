import type { BotContext, BotLevel, BotMove } from '../../engine';
import type { Picture } from '../../pixels/picture';
import { partly, sketch } from '../../pixels/sketch';
import { MIN_DRAW_MS, type DrawingAction, type DrawingView } from '../../pixels/submission';

/** The least and the greatest share of the drawing time that a bot uses. */
const PACE: Record<BotLevel, [number, number]> = {
  easy: [0.5, 0.85],
  normal: [0.4, 0.75],
  hard: [0.3, 0.6],
};

export interface CopyMemory {
  /** What the bot means to draw next. */
  picture: Picture;
  /** The share of the drawing time that it will take. */
  pace: number;
}

export function planToDraw(subject: Picture, { level, random }: BotContext<unknown>): CopyMemory {
  const [fastest, slowest] = PACE[level];
  return {
    picture: sketch(subject, level, random),
    pace: fastest + random.next() * (slowest - fastest),
  };
}

/** Errs twice over, as people do: once in remembering and once in drawing. */
export const memorise = (reference: Picture, ctx: BotContext<unknown>): CopyMemory =>
  planToDraw(sketch(reference, ctx.level, ctx.random), ctx);

/** Bots do not dawdle over a long timer, since people would only be waiting for them. */
const UNHURRIED_MS = 30_000;
/** A picture grows in this many drafts, so that those who watch see a bot at work too. */
const DRAFTS = 4;

export function drawFromMemory(
  drawing: DrawingView,
  memory: CopyMemory | null,
  now: number,
): BotMove<DrawingAction, never> {
  if (!memory || !drawing.mine || drawing.mine.submitted) return {};
  const allowedMs = Math.min(drawing.endsAt - drawing.startsAt, UNHURRIED_MS);
  const takesMs = Math.max(MIN_DRAW_MS, Math.round(allowedMs * memory.pace));
  const spentMs = now - drawing.startsAt;
  if (spentMs >= takesMs) return { action: { type: 'submit', picture: memory.picture } };
  const stepMs = Math.ceil(takesMs / (DRAFTS + 1));
  const drafts = Math.floor(spentMs / stepMs);
  const againInMs = Math.min((drafts + 1) * stepMs, takesMs) - spentMs;
  if (drafts === 0) return { againInMs };
  return { action: { type: 'draft', picture: partly(memory.picture, drafts / DRAFTS) }, againInMs };
}
