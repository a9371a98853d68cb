import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { newBoard } from '../../src/modes/wheels/board';
import { HABITS } from '../../src/modes/wheels/habits';
import { gainsOf, WHEELS } from '../../src/modes/wheels/panels';
import { bestPlan } from '../../src/modes/wheels/planner';
import { duel, lineUpsOfGame, USUAL } from '../bench/wheels-duel';

const board = newBoard([
  ['warrior', 'mage'],
  ['archer', 'priest'],
]);
const locksOf = (level, panels, changes = {}) =>
  HABITS[level]({ board, side: 0, variant: USUAL, ...changes }, Random.from(1))(
    panels.split(' '),
    1,
  );

test('normal keeps its leading symbol', () => {
  expect(locksOf('normal', 'S DD S HH D')).toEqual([false, true, false, false, true]);
});

test('hard builds against a lethal shot instead of charging', () => {
  const threatened = structuredClone(board);
  threatened[0].crown = 2;
  threatened[1].heroes[0].energy = 3;
  expect(locksOf('hard', 'S SS HH HH S').slice(2, 4)).toEqual([false, false]);
  expect(locksOf('hard', 'S SS HH HH S', { board: threatened }).slice(2, 4)).toEqual([true, true]);
});

test('the planner finds the locks that trying every spin finds', () => {
  const worth = ({ energy, xp, bulwark }) => energy[0] ** 2 + 1.3 * energy[1] + xp[1] + 2 * bulwark;
  const mean = (panels, locks, chosen = []) => {
    const wheel = chosen.length;
    if (wheel === WHEELS.length) return worth(gainsOf(chosen));
    const faces = locks[wheel] ? [panels[wheel]] : WHEELS[wheel];
    return (
      faces.reduce((sum, panel) => sum + mean(panels, locks, [...chosen, panel]), 0) / faces.length
    );
  };
  const random = Random.from(3);
  const choices = Array.from({ length: 32 }, (_, bits) =>
    WHEELS.map((_, wheel) => (bits >> wheel) % 2 === 1),
  );
  for (let trial = 0; trial < 4; trial++) {
    const panels = WHEELS.map((wheel) => random.pick(wheel));
    const best = Math.max(...choices.map((locks) => mean(panels, locks)));
    expect(mean(panels, bestPlan(worth)(panels, 1))).toBeCloseTo(best, 8);
  }
});

test.each([
  ['hard', 'normal'],
  ['normal', 'easy'],
])(
  '%s beats %s in at least 7 of 10 decided games',
  (...levels) => {
    const random = Random.from(1);
    const winners = Array.from(
      { length: 30 },
      (_, game) =>
        duel(
          levels.map((level) => HABITS[level]),
          lineUpsOfGame(31 * game),
          USUAL,
          random,
        ).winner,
    ).filter((winner) => winner !== 'tie');
    expect(winners.filter((winner) => winner === 0).length / winners.length).toBeGreaterThanOrEqual(
      0.7,
    );
  },
  60_000,
);
