import type { BotContext, BotLevel, BotMove } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import { sketch } from '../../../pixels/sketch';
import { MIN_DRAW_MS, type DrawingAction, type DrawingView } from '../../../pixels/submission';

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

export function drawFromMemory(
  drawing: DrawingView,
  memory: CopyMemory | null,
  now: number,
): BotMove<DrawingAction, CopyMemory> {
  if (!memory || !drawing.mine || drawing.mine.submitted) return {};
  const allowedMs = Math.min(drawing.endsAt - drawing.startsAt, UNHURRIED_MS);
  const readyAt = drawing.startsAt + Math.max(MIN_DRAW_MS, Math.round(allowedMs * memory.pace));
  if (now < readyAt) return { againInMs: readyAt - now };
  return { action: { type: 'submit', picture: memory.picture } };
}
