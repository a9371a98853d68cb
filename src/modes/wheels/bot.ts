import type { BotContext, BotLevel, BotMove, Random } from '../../engine';
import type { Board, Order, Slot } from './board';
import { countSymbols, MAX_SPINS, panelsAt, symbolOf, SYMBOLS, type Panel } from './panels';
import { randomLineUp } from './phases';
import { bestLocks, judge } from './planner';
import type { Action, View } from './state';

export interface Memory {
  /** The phase that the bot has already taken a breath in. */
  since: number;
  /** What is left to do of its present plan. */
  queue: Action[];
}

export interface Situation {
  board: Board;
  side: Slot;
  order: Order;
  panels: Panel[];
  spinsLeft: number;
}

const BREATH_MS = 600;
const LOCK_MS = 60;

function leadingSymbolLocks(panels: readonly Panel[]): boolean[] {
  const counts = countSymbols(panels);
  const leading = SYMBOLS.reduce((best, symbol) => (counts[symbol] > counts[best] ? symbol : best));
  return panels.map((panel) => symbolOf(panel) === leading);
}

/** The wheels to keep for the next spin. Keeping all five means confirming. */
export function chooseLocks(level: BotLevel, situation: Situation, random: Random): boolean[] {
  const { board, side, order, panels, spinsLeft } = situation;
  switch (level) {
    case 'easy':
      return panels.map(() => random.chance(0.5));
    case 'normal':
      return leadingSymbolLocks(panels);
    case 'hard':
      return bestLocks(panels, spinsLeft, judge(board, side, order));
  }
}

function plan({ phase, own, board, order }: View, { level, random }: BotContext): Action[] {
  if (phase === 'picking') return [{ type: 'pick', lineUp: randomLineUp(random) }];
  if (phase !== 'spinning' || !own || !board) return [];
  const { side, hand } = own;
  if (!hand.faces) return [{ type: 'spin' }];
  const situation = {
    board,
    side,
    order,
    panels: panelsAt(hand.faces),
    spinsLeft: MAX_SPINS - hand.spins,
  };
  const locks = chooseLocks(level, situation, random);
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
