import { decayed, newBoard, verdict } from '../../src/modes/wheels/board';
import { chooseLocks } from '../../src/modes/wheels/bot';
import { gainsOf, MAX_SPINS, panelsAt } from '../../src/modes/wheels/panels';
import { randomLineUp, spin } from '../../src/modes/wheels/phases';
import { resolve } from '../../src/modes/wheels/resolve';
import { MAX_ROUNDS } from '../../src/modes/wheels/settings';

function playHand(level, table, random, choose) {
  const hand = { faces: null, locks: [], spins: 0 };
  do {
    spin(hand, random);
    const spinsLeft = MAX_SPINS - hand.spins;
    if (spinsLeft === 0) break;
    hand.locks = choose(level, { ...table, panels: panelsAt(hand.faces), spinsLeft }, random);
  } while (!hand.locks.every(Boolean));
  return gainsOf(panelsAt(hand.faces));
}

/** One game between two bots with random line-ups, without the clock and the room. */
export function duel(levels, order, random, choose = chooseLocks) {
  const lineUps = levels.map(() => randomLineUp(random));
  let board = newBoard(lineUps);
  for (let rounds = 1; ; rounds++) {
    const before = decayed(board);
    const gains = levels.map((level, side) =>
      playHand(level, { board: before, side, order }, random, choose),
    );
    board = resolve(before, gains, order);
    const winner = verdict(board, rounds === MAX_ROUNDS);
    if (winner !== null) return { lineUps, winner, rounds };
  }
}
