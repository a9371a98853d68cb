import type { BotContext, BotMove } from '../../engine';
import { HABITS } from './habits';
import { MAX_SPINS, panelsAt } from './panels';
import { randomLineUp } from './phases';
import type { Action, View } from './state';

export interface Memory {
  /** The phase that the bot has already taken a breath in. */
  since: number;
  /** What is left to do of its present plan. */
  queue: Action[];
}

const BREATH_MS = 600;
const LOCK_MS = 60;

function plan(view: View, { level, random }: BotContext): Action[] {
  const { phase, own, board } = view;
  if (phase === 'picking') return [{ type: 'pick', lineUp: randomLineUp(random) }];
  if (phase !== 'spinning' || !own || !board) return [];
  const { side, hand } = own;
  if (!hand.faces) return [{ type: 'spin' }];
  const chooseLocks = HABITS[level]({ board, side, variant: view }, random);
  const locks = chooseLocks(panelsAt(hand.faces), MAX_SPINS - hand.spins);
  if (locks.every(Boolean)) return [{ type: 'confirm' }];
  const changes = locks.flatMap((locked, wheel): Action[] =>
    locked === hand.locks[wheel] ? [] : [{ type: 'lock', wheel, locked }],
  );
  return [...changes, { type: 'spin' }];
}

export function bot(view: View, memory: Memory | null, ctx: BotContext): BotMove<Action, Memory> {
  if (!view.own || view.done[view.own.side]) return {};
  // It lets a person skip the playback, but two bots leave it to their spectators.
  if (view.phase === 'resolving')
    return view.bots.includes(null) ? { action: { type: 'skip' } } : {};
  const since = view.startedAt;
  if (memory?.since !== since) return { memory: { since, queue: [] }, againInMs: BREATH_MS };
  const [action, ...queue] = memory.queue.length > 0 ? memory.queue : plan(view, ctx);
  if (!action) return {};
  return { action, memory: { since, queue }, againInMs: queue.length > 0 ? LOCK_MS : BREATH_MS };
}
