import { decayed, newBoard, verdict } from '../../src/modes/wheels/board';
import { FIGURINES } from '../../src/modes/wheels/figurines';
import { playHand } from '../../src/modes/wheels/habits';
import { gainsOf, panelsAt } from '../../src/modes/wheels/panels';
import { resolve } from '../../src/modes/wheels/resolve';
import { MAX_ROUNDS } from '../../src/modes/wheels/settings';

export const USUAL = { order: 'fair', figures: 'balanced' };

/** Left and right count, so there are 30. */
export const LINE_UPS = FIGURINES.flatMap((left) =>
  FIGURINES.filter((right) => right !== left).map((right) => [left, right]),
);

/** Every 900 games hold each meeting of two line-ups once, and every 30 each line-up on both sides. */
export function lineUpsOfGame(index) {
  const { length } = LINE_UPS;
  return [index, index + Math.floor(index / length)].map((at) => LINE_UPS[at % length]);
}

/** One game between two habits, without the clock and the room. `history` has each round's faces. */
export function duel(habits, lineUps, variant, random) {
  const history = [];
  let board = newBoard(lineUps);
  for (;;) {
    const before = decayed(board);
    const faces = habits.map(
      (habit, side) => playHand(habit, { board: before, side, variant }, random).faces,
    );
    history.push(faces);
    board = resolve(before, faces.map(panelsAt).map(gainsOf), variant);
    const winner = verdict(board, history.length === MAX_ROUNDS);
    if (winner !== null) return { lineUps, winner, history };
  }
}
