import type { BotContext, BotMove } from '../../engine';
import { drawFromMemory, memorise, type CopyMemory } from '../../kit/bots/copying';
import type { Action, View } from './state';

const THINK_MS = 1000;

export function bot(
  view: View,
  memory: CopyMemory | null,
  ctx: BotContext,
): BotMove<Action, CopyMemory> {
  if (view.phase === 'memorize') return { memory: memorise(view.reference.picture, ctx) };
  if (view.phase === 'drawing') return drawFromMemory(view.drawing, memory, ctx.now);
  if (view.phase !== 'copycat-rematch' || view.closed) return {};
  if (view.votes.some(({ seat }) => seat === ctx.seat)) return {};

  // It takes up any challenge but makes only the first, so that two bots do not play for ever.
  const willing = view.votes.length > 0 || view.round === 1;
  const hasThought = ctx.now - view.startsAt >= THINK_MS;
  return willing && hasThought
    ? { action: { type: 'rematch', yes: true } }
    : { againInMs: THINK_MS };
}
