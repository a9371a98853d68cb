import {
  decayed,
  mapPair,
  newBoard,
  type Board,
  type LineUp,
  type Order,
  type Pair,
} from './board';
import type { RoundEvent } from './events';
import { gainsOf, panelsAt } from './panels';
import { resolve } from './resolve';

/** A look at the board after the last event. */
const REST_MS = 700;

const EVENT_MS: Record<RoundEvent['type'], number> = {
  xp: 400,
  energy: 650,
  build: 700,
  act: 550,
  hit: 1200,
  drain: 900,
  heal: 900,
  rank: 1200,
  fuse: 900,
};

export const durationOf = (event: RoundEvent): number => EVENT_MS[event.type];

export const playbackMs = (events: readonly RoundEvent[]): number =>
  events.reduce((sum, event) => sum + durationOf(event), REST_MS);

export interface PlayedRound {
  before: Board;
  events: RoundEvent[];
  after: Board;
}

export function playRound(before: Board, faces: Pair<number[]>, order: Order): PlayedRound {
  const events: RoundEvent[] = [];
  const gains = mapPair(faces, (own) => gainsOf(panelsAt(own)));
  return { before, events, after: resolve(before, gains, order, events) };
}

/** Every round so far. Views carry only the revealed faces, from which each device has the log. */
export function replay(
  lineUps: Pair<LineUp>,
  history: readonly Pair<number[]>[],
  order: Order,
): PlayedRound[] {
  let board = newBoard(lineUps);
  return history.map((faces) => {
    const round = playRound(decayed(board), faces, order);
    board = round.after;
    return round;
  });
}
