import type { BotContext, BotMove } from '../../engine';
import { SPRITES } from '../../pixels/sprites';
import { drawFromMemory, memorise, planToDraw, type CopyMemory } from '../../kit/bots/copying';
import type { Action, View } from './state';

export function bot(
  view: View,
  memory: CopyMemory | null,
  ctx: BotContext,
): BotMove<Action, CopyMemory> {
  switch (view.phase) {
    case 'countdown':
      return { memory: planToDraw(ctx.random.pick(SPRITES).picture, ctx) };
    case 'royale-show-reference':
      return { memory: memorise(view.reference.picture, ctx) };
    case 'royale-initial-drawing':
    case 'royale-drawing':
      return drawFromMemory(view.drawing, memory, ctx.now);
    default:
      return {};
  }
}
