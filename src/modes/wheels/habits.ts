// How a computer player chooses its locks.
import type { BotLevel, Random } from '../../engine';
import type { Board, Slot, Variant } from './board';
import {
  countSymbols,
  MAX_SPINS,
  panelsAt,
  symbolOf,
  SYMBOLS,
  type Panel,
  type PanelSymbol,
} from './panels';
import { newHand, spin } from './phases';
import { bestPlan, judge, type Plan } from './planner';
import type { Hand } from './state';

/** What a side knows before it spins. */
export interface Position {
  board: Board;
  side: Slot;
  variant: Variant;
}

export type Habit = (position: Position, random: Random) => Plan;

export const locksOn = (symbol: PanelSymbol, panels: readonly Panel[]): boolean[] =>
  panels.map((panel) => symbolOf(panel) === symbol);

export function leadingSymbol(
  panels: readonly Panel[],
  among: readonly PanelSymbol[] = SYMBOLS,
): PanelSymbol {
  const counts = countSymbols(panels);
  return among.reduce((best, symbol) => (counts[symbol] > counts[best] ? symbol : best));
}

export const HABITS: Record<BotLevel, Habit> = {
  easy: (_, random) => (panels) => panels.map(() => random.chance(0.5)),
  normal: () => (panels) => locksOn(leadingSymbol(panels), panels),
  hard: ({ board, side, variant }) => bestPlan(judge(board, side, variant)),
};

/** A whole turn at the wheels, all at once. */
export function playHand(habit: Habit, position: Position, random: Random): Hand {
  const hand = newHand();
  const plan = habit(position, random);
  do {
    spin(hand, random);
    const spinsLeft = MAX_SPINS - hand.spins;
    if (spinsLeft === 0) break;
    hand.locks = plan(panelsAt(hand.faces!), spinsLeft);
  } while (!hand.locks.every(Boolean));
  return hand;
}
