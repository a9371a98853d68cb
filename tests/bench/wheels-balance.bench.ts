// node scripts/run.js tests/bench/wheels-balance.bench.ts [--games N] [--seed S] [--figures original]
//   [--part normal|hard|levels]
import { parseArgs } from 'node:util';
import { Random } from '../../src/engine';
import { playbackMs, REVEAL_MS } from '../../src/modes/wheels/beats';
import { FIGURES, FIGURINES } from '../../src/modes/wheels/figurines';
import { HABITS } from '../../src/modes/wheels/habits';
import { replay } from '../../src/modes/wheels/rounds';
import { mean, percentile, report, time } from './report';
import { duel, lineUpsOfGame } from './wheels-duel';

const { values } = parseArgs({
  options: {
    games: { type: 'string', default: '900' },
    seed: { type: 'string', default: '1' },
    figures: { type: 'string', default: 'balanced' },
    part: { type: 'string' },
  },
});
const { figures } = values;
const count = Number(values.games);
if (!Number.isInteger(count) || count < 1) throw new Error('--games takes a whole number from 1');
if (!FIGURES.includes(figures)) throw new Error(`--figures takes ${FIGURES.join(' or ')}`);

const thinkingMs = [];
const habits = {
  ...HABITS,
  // A bot in a room makes its plan anew for each decision, so each is timed with the planning.
  hard(position) {
    let plan, locks;
    const planningMs = time(() => (plan = HABITS.hard(position))).ms;
    return (...args) => {
      thinkingMs.push(planningMs + time(() => (locks = plan(...args))).ms);
      return locks;
    };
  },
};

function play(first, second, order, length) {
  const random = Random.from(`${values.seed} ${first} ${second} ${order}`);
  return Array.from({ length: Math.ceil(length) }, (_, index) =>
    duel([habits[first], habits[second]], lineUpsOfGame(index), { order, figures }, random),
  );
}

const decided = (games) => games.filter(({ winner }) => winner !== 'tie');
const firstsShare = (games) => 100 * mean(decided(games).map(({ winner }) => 1 - winner));

/** Of the decided games of sides that have all these figurines. */
function share(games, ...figurines) {
  const wins = decided(games).flatMap(({ lineUps, winner }) =>
    lineUps.flatMap((lineUp, side) =>
      figurines.every((one) => lineUp.includes(one)) ? [Number(side === winner)] : [],
    ),
  );
  return 100 * mean(wins);
}

function reportLevel(level, games, target) {
  console.log(`\n${games.length} games between ${level} bots, ${figures} figures, fair order`);
  for (const one of FIGURINES) report(`${one} wins`, share(games, one), '%', target);
  report('Ties', 100 * (1 - decided(games).length / games.length), '%');
  report('Rounds, mean', mean(games.map(({ history }) => history.length)), '');
  const seconds = games
    .slice(0, 900)
    .flatMap(({ lineUps, history }) => replay(lineUps, history, { order: 'fair', figures }))
    .map(({ events }) => (REVEAL_MS + playbackMs(events)) / 1000);
  report('Reveal and playback, median', percentile(seconds, 50), 's', { between: [3.5, 4.5] });
  report('Reveal and playback, 95th percentile', percentile(seconds, 95), 's');
}

// Games without a hard bot are quick, so there are many more.
const parts = {
  normal() {
    const games = play('normal', 'normal', 'fair', 75 * count);
    reportLevel('normal', games, { between: [47, 53] });
    FIGURINES.forEach((one, index) => {
      for (const partner of FIGURINES.slice(index + 1)) {
        report(`${one} and ${partner} win`, share(games, one, partner), '%', { between: [42, 58] });
      }
    });
  },
  hard() {
    reportLevel('hard', play('hard', 'hard', 'fair', count), { between: [44, 56] });
    report('A decision, median', percentile(thinkingMs, 50), 'ms');
    report('A decision, slowest', percentile(thinkingMs, 100), 'ms');
  },
  levels() {
    console.log('\nShare of decided games that the first side wins');
    for (const [first, second, order, length] of [
      ['normal', 'easy', 'fair', 6 * count],
      ['hard', 'normal', 'fair', count / 6],
      ['normal', 'normal', 'classic', 6 * count],
      ['hard', 'hard', 'classic', count / 6],
    ]) {
      const games = play(first, second, order, length);
      const name = `${first} against ${second}, ${order}, ${games.length} games`;
      report(name, firstsShare(games), '%');
    }
  },
};

const chosen = Object.entries(parts).filter(([name]) => (values.part ?? name) === name);
if (chosen.length === 0) throw new Error(`--part takes one of ${Object.keys(parts).join(', ')}`);
for (const [, run] of chosen) run();
