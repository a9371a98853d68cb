// Plays all-bot rounds of Zombie Pixel with the default settings and fixed seeds.
import { Match, Random } from '../../src/engine';
import { TICK_MS } from '../../src/modes/zombie-pixel/arena';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { percentile, report } from './report';

const ROUNDS = 200;
const seats = Array.from({ length: 100 }, (_, id) => ({ id, bot: 'normal' }));
const seconds = (ticks) => (ticks * TICK_MS) / 1000;

const rounds = Array.from({ length: ROUNDS }, (_, round) => {
  const match = Match.start(mode, { seats, seed: Random.from(`balance ${round}`).save() });
  match.onFault = (error) => {
    throw error;
  };
  while (!match.isOver) match.advance(match.nextAt());
  return match.view(null);
});

const lengths = rounds.map(({ tick }) => seconds(tick));
const lives = rounds.flatMap(({ standings }) => standings.map(({ ticks }) => seconds(ticks)));
report(`Median of ${ROUNDS} rounds`, percentile(lengths, 50), 's', { atLeast: 60 });
report('Shortest round', Math.min(...lengths), 's');
report('Median time until a player is bitten', percentile(lives, 50), 's');
for (const side of ['survivors', 'zombies']) {
  const wins = rounds.filter(({ winners }) => winners === side).length;
  report(`Rounds won by the ${side}`, (100 * wins) / ROUNDS, '%', { atLeast: 25 });
}
