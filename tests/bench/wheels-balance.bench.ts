// node scripts/run.js tests/bench/wheels-balance.bench.ts [--games N] [--seed S]
import { parseArgs } from 'node:util';
import { Random } from '../../src/engine';
import { chooseLocks } from '../../src/modes/wheels/bot';
import { FIGURINES } from '../../src/modes/wheels/figurines';
import { duel } from './wheels-duel';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '500' }, seed: { type: 'string', default: '1' } },
});
const count = Number(values.games);
if (!Number.isInteger(count) || count < 1) throw new Error('--games takes a whole number from 1');

const random = Random.from(values.seed);
const thinkingMs = [];

function timed(level, ...rest) {
  if (level !== 'hard') return chooseLocks(level, ...rest);
  // Processor time, so that other work on the machine does not count.
  const start = process.cpuUsage();
  const locks = chooseLocks(level, ...rest);
  const { user, system } = process.cpuUsage(start);
  thinkingMs.push((user + system) / 1000);
  return locks;
}

const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '-');
const wonBy = (games, winner) => games.filter((game) => game.winner === winner).length;

function table(head, rows) {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

/** Games without a hard bot are quick, so there are twenty times as many. */
function play(first, second, order) {
  const length = first === 'hard' ? count : 20 * count;
  const games = Array.from({ length }, () => duel([first, second], order, random, timed));
  return { first, second, order, games };
}

const pairings = [
  play('hard', 'hard', 'fair'),
  play('normal', 'normal', 'fair'),
  play('hard', 'hard', 'classic'),
  play('normal', 'normal', 'classic'),
  play('hard', 'normal', 'fair'),
  play('normal', 'easy', 'fair'),
];

table(
  [
    'Seat 0',
    'Seat 1',
    'Order',
    'Games',
    'Seat 0 wins',
    'Seat 1 wins',
    'Ties',
    'Seat 0, of decided',
    'Rounds',
  ],
  pairings.map(({ first, second, order, games }) => [
    first,
    second,
    order,
    games.length,
    ...[0, 1, 'tie'].map((winner) => percent(wonBy(games, winner), games.length)),
    percent(wonBy(games, 0), games.length - wonBy(games, 'tie')),
    (games.reduce((sum, game) => sum + game.rounds, 0) / games.length).toFixed(1),
  ]),
);

for (const { first, games } of pairings.slice(0, 2)) {
  const sides = games
    .filter(({ winner }) => winner !== 'tie')
    .flatMap(({ lineUps, winner }) =>
      lineUps.map((lineUp, side) => ({ lineUp, won: side === winner })),
    );
  const winRate = (...figurines) => {
    const having = sides.filter(({ lineUp }) => figurines.every((one) => lineUp.includes(one)));
    return percent(having.filter(({ won }) => won).length, having.length);
  };
  console.log(`Share of decided games won, ${first} against ${first} in the fair order\n`);
  table(
    ['Figurine', 'Overall', ...FIGURINES.map((partner) => `+ ${partner}`)],
    FIGURINES.map((one) => [
      one,
      winRate(one),
      ...FIGURINES.map((partner) => (partner === one ? '' : winRate(one, partner))),
    ]),
  );
}

const first = thinkingMs[0];
thinkingMs.sort((a, b) => a - b);
const at = (share) => thinkingMs[Math.floor(share * (thinkingMs.length - 1))].toFixed(1);
console.log(
  `Hard bot, processor ms for each of ${thinkingMs.length} decisions: first (cold) ${first.toFixed(1)}, ` +
    `median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`,
);
