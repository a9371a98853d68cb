import { Random, type BotContext, type BotMove } from '../../engine';
import type { Progress, Timed } from '../phases';

/** What a bot has yet to do in the phase that began at `startsAt`. */
export interface Plan<Action> {
  startsAt: number;
  actions: Action[];
}

const THINKING_MS = [800, 2200] as const;
const STEP_MS = 200;

/**
 * A bot that plans a phase's actions when it is asked, and then makes them one by one. Its pace
 * comes from what everyone knows, so it can give no secret away.
 */
export const paced =
  <View extends Timed & Progress, Action, Content>(
    plan: (view: View, ctx: BotContext<Content>) => Action[],
  ) =>
  (
    view: View,
    memory: Plan<Action> | null,
    ctx: BotContext<Content>,
  ): BotMove<Action, Plan<Action>> => {
    const { startsAt, asked, done } = view;
    if (!asked.includes(ctx.seat) || done.includes(ctx.seat)) return {};
    if (memory?.startsAt !== startsAt) {
      const againInMs = Random.from(`${ctx.seat}:${startsAt}`).int(...THINKING_MS);
      return { memory: { startsAt, actions: plan(view, ctx) }, againInMs };
    }
    const [action, ...actions] = memory.actions;
    return action ? { action, memory: { startsAt, actions }, againInMs: STEP_MS } : {};
  };
