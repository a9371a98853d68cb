import {
  decayed,
  mapPair,
  newBoard,
  type Board,
  type LineUp,
  type Pair,
  type Variant,
} from './board';
import type { RoundEvent } from './events';
import { gainsOf, panelsAt } from './panels';
import { resolve } from './resolve';

export interface PlayedRound {
  before: Board;
  events: RoundEvent[];
  after: Board;
}

export function playRound(before: Board, faces: Pair<number[]>, variant: Variant): PlayedRound {
  const events: RoundEvent[] = [];
  const gains = mapPair(faces, (own) => gainsOf(panelsAt(own)));
  return { before, events, after: resolve(before, gains, variant, events) };
}

/** Every round so far. Views carry only the revealed faces, from which each device has the log. */
export function replay(
  lineUps: Pair<LineUp>,
  history: readonly Pair<number[]>[],
  variant: Variant,
): PlayedRound[] {
  let board = newBoard(lineUps);
  return history.map((faces) => {
    const round = playRound(decayed(board), faces, variant);
    board = round.after;
    return round;
  });
}
