import type { BotContext, BotLevel, BotMove, Random } from '../../../engine';
import { neighboursOf } from '../../../pixels/paint';
import { fromCells, toCells, type Picture } from '../../../pixels/picture';
import {
  isValidPicture,
  MIN_DRAW_MS,
  type DrawingAction,
  type DrawingView,
} from '../../../pixels/submission';

/** The chance of getting a cell at a border between colours wrong, and the share of time used. */
const SKILL: Record<BotLevel, { slip: number; pace: [number, number] }> = {
  easy: { slip: 0.5, pace: [0.5, 0.85] },
  normal: { slip: 0.28, pace: [0.4, 0.75] },
  hard: { slip: 0.1, pace: [0.3, 0.6] },
};

export interface CopyMemory {
  /** What the bot means to draw next. */
  picture: Picture;
  /** The share of the drawing time that it will take. */
  pace: number;
}

/** Errs as people do: plain areas stay, and edges wander into their neighbours. */
function misremembered(reference: Picture, slip: number, random: Random): Picture {
  const cells = toCells(reference);
  const recalled = cells.map((colour, cell) => {
    const others = neighboursOf(cell).filter((next) => cells[next] !== colour);
    return others.length > 0 && random.chance(slip) ? cells[random.pick(others)]! : colour;
  });
  return isValidPicture(fromCells(recalled)) ? fromCells(recalled) : reference;
}

export function planToDraw(picture: Picture, { level, random }: BotContext<unknown>): CopyMemory {
  const [fastest, slowest] = SKILL[level].pace;
  return { picture, pace: fastest + random.next() * (slowest - fastest) };
}

export function memorise(reference: Picture, ctx: BotContext<unknown>): CopyMemory {
  const form = 0.6 + 0.8 * ctx.random.next();
  return planToDraw(misremembered(reference, SKILL[ctx.level].slip * form, ctx.random), ctx);
}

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
