import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { newBoard } from '../../src/modes/wheels/board';
import { RANKS } from '../../src/modes/wheels/figurines';
import { gainsFor, readiness } from '../../src/modes/wheels/forecast';
import { locksOn, playHand } from '../../src/modes/wheels/habits';
import { chanceOf, firstSidesChance, stakeOf } from '../../src/modes/wheels/outlook';
import { countSymbols, gainsOf, panelsAt, WHEELS } from '../../src/modes/wheels/panels';
import { randomLineUp } from '../../src/modes/wheels/phases';
import { playRound } from '../../src/modes/wheels/rounds';
import { remarksOn, warningOf } from '../../src/modes/wheels/ui/commentary';
import { language } from '../../src/ui';
import { USUAL } from '../bench/wheels-duel';

const positionOf = (...lineUps) => ({ board: newBoard(lineUps), side: 0, variant: USUAL });

describe('the forecast', () => {
  test.each(['fair', 'classic'])('is never wrong about who acts in the %s order', (order) => {
    const random = Random.from(1);
    const variant = { ...USUAL, order };
    const spin = () => WHEELS.map(() => random.int(0, 7));
    const seen = new Set();
    for (let round = 0; round < 3000; round++) {
      const board = newBoard([randomLineUp(random), randomLineUp(random)]);
      for (const hero of board.flatMap(({ heroes }) => heroes)) {
        const [energy, xp] = [random.int(0, 3), random.int(0, 9)];
        Object.assign(hero, { rank: random.pick(RANKS), energy, xp });
      }
      const [side, faces] = [round % 2, [spin(), spin()]];
      const { events } = playRound(board, faces, variant);
      readiness({ board, side, variant }, gainsOf(panelsAt(faces[side]))).forEach((said, slot) => {
        const acted = events.some((e) => e.type === 'act' && e.side === side && e.hero === slot);
        seen.add(`${said} ${acted}`);
      });
    }
    expect([...seen].sort()).toEqual([
      'acts true',
      'unless-robbed false',
      'unless-robbed true',
      'waits false',
    ]);
  });

  test('doubts a hero only while an Assassin could take the energy that it needs', () => {
    const position = positionOf(['warrior', 'mage'], ['assassin', 'archer']);
    expect(readiness(position, gainsFor(0, 3))).toEqual(['unless-robbed', 'waits']);
    expect(readiness(position, gainsFor(0, 4))).toEqual(['acts', 'waits']);
  });
});

describe('for the audience', () => {
  const position = () => positionOf(['warrior', 'mage'], ['warrior', 'mage']);

  test('the odds of a symbol are those of keeping it through three spins', () => {
    const random = Random.from(1);
    const counts = Array.from({ length: 5000 }, () => {
      const { faces } = playHand(() => (panels) => locksOn('D', panels), position(), random);
      return countSymbols(panelsAt(faces)).D;
    });
    for (const least of [0, 3, 5, 7]) {
      const share = counts.filter((count) => count >= least).length / counts.length;
      expect(Math.abs(chanceOf('D', least) - share)).toBeLessThan(0.02);
    }
  });

  test('a match point is named, with the bulwark that would save it', () => {
    const { board, side, variant } = position();
    board[0].heroes[0].energy = 1;
    board[1].crown = 3;
    language.value = 'en';
    const view = { ...variant, round: 4, roundLimit: 50 };
    expect(remarksOn(view, board, [], ['Ada', 'Bo']).slice(0, 2)).toEqual([
      'Match point! Ada can end it with 4 Squares.',
      '3 Hammers would stop that shot for Bo.',
    ]);
    expect(warningOf({ board, side, variant })).toBe(
      'With 4 Squares their Warrior acts: your crown would fall!',
    );
    board[1].bulwark = 1;
    expect(stakeOf({ board, side, variant }, 0)).toMatchObject({ needs: 4, topples: false });
  });

  test('the chance to win is even between equals, and follows the crowns and the round limit', () => {
    const { board } = position();
    expect(Math.abs(firstSidesChance(board, USUAL, 50) - 0.5)).toBeLessThan(0.06);
    board[1].crown = 3;
    expect(firstSidesChance(board, USUAL, 50)).toBeGreaterThan(0.7);
    expect(firstSidesChance(board, USUAL, 1)).toBe(1);
  });
});
