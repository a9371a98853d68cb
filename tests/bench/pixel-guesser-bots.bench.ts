// How often and how fast each level of bot names what another bot draws.
import { BOT_LEVELS } from '../../src/engine';
import { mode } from '../../src/modes/pixel-guesser/mode';
import { runToPhase, startMatch } from '../unit/table';

const MATCHES = 20;

const turns = [];
for (let seed = 1; seed <= MATCHES; seed++) {
  const settings = { laps: 5 };
  const match = await startMatch(mode, { people: 0, bots: [...BOT_LEVELS], settings, seed });
  runToPhase(match, 'pixelguesser-results');
  turns.push(...match.state.finished);
}

console.table(
  BOT_LEVELS.map((level, seat) => {
    const chances = turns.filter(({ artist }) => artist !== seat);
    const times = chances
      .flatMap(({ solved }) => solved.filter((solve) => solve.seat === seat))
      .map(({ tookMs }) => tookMs / 1000)
      .sort((a, b) => a - b);
    return {
      level,
      turns: chances.length,
      'solved %': Math.round((100 * times.length) / chances.length),
      'median s': Math.round(times[times.length >> 1]),
    };
  }),
);
