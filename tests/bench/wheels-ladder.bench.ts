// How often bots with every line-up in turn beat each opponent of the ladder.
import { Random } from '../../src/engine';
import { HABITS } from '../../src/modes/wheels/habits';
import { OPPONENT_IDS, OPPONENTS } from '../../src/modes/wheels/ladder/opponents';
import { mean, report } from './report';
import { duel, LINE_UPS, USUAL } from './wheels-duel';

for (const level of ['normal', 'hard']) {
  let below = 100;
  for (const id of OPPONENT_IDS) {
    const { habit, lineUp, level: opponentLevel } = OPPONENTS[id];
    const random = Random.from(`ladder ${id} ${level}`);
    const length = level === 'hard' ? 120 : opponentLevel === 'hard' ? 600 : 6000;
    const games = Array.from({ length }, (_, index) =>
      duel([HABITS[level], habit], [LINE_UPS[index % LINE_UPS.length], lineUp], USUAL, random),
    );
    const won = 100 * mean(games.map(({ winner }) => Number(winner === 0)));
    // The hard bot's games are too few to put close neighbours in order.
    const target = level === 'normal' ? { under: below } : undefined;
    report(`The ${level} bot beats ${id}, ${length} games`, won, '%', target);
    below = won;
  }
}
