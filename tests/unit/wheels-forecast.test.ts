import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { newBoard } from '../../src/modes/wheels/board';
import { RANKS } from '../../src/modes/wheels/figurines';
import { actingHeroes } from '../../src/modes/wheels/forecast';
import { gainsOf, panelsAt, WHEELS } from '../../src/modes/wheels/panels';
import { randomLineUp } from '../../src/modes/wheels/phases';
import { playRound } from '../../src/modes/wheels/playback';

test('the forecast names the heroes who then act', () => {
  const random = Random.from(1);
  const spin = () => WHEELS.map(() => random.int(0, 7));
  for (let round = 0; round < 2000; round++) {
    const board = newBoard([randomLineUp(random), ['warrior', 'mage']]);
    for (const hero of board[0].heroes) {
      Object.assign(hero, {
        rank: random.pick(RANKS),
        energy: random.int(0, 2),
        xp: random.int(0, 9),
      });
    }
    const faces = [spin(), spin()];
    const { events } = playRound(board, faces, 'fair');
    const acted = [0, 1].map((slot) =>
      events.some(({ type, side, hero }) => type === 'act' && side === 0 && hero === slot),
    );
    expect(actingHeroes(board[0], gainsOf(panelsAt(faces[0])))).toEqual(acted);
  }
});
