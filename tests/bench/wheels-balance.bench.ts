// node scripts/run.js tests/bench/wheels-balance.bench.ts [--games N] [--seed S]
import { parseArgs } from 'node:util';
import { Random } from '../../src/engine';
import { chooseLocks } from '../../src/modes/wheels/bot';
import { FIGURINES } from '../../src/modes/wheels/figurines';
import { duel } from './wheels-duel';

const { values } = parseArgs({
  options: { games: { type: 'string', default: '1000' }, seed: { type: 'string', default: '1' } },
});
const count = Number(values.games);
if (!Number.isInteger(count) || count < 1) throw new Error('--games takes a whole number from 1');

const random = Random.from(values.seed);
const thinkingMs = [];

function timed(level, ...rest) {
  const start = performance.now();
  const locks = chooseLocks(level, ...rest);
  if (level === 'hard') thinkingMs.push(performance.now() - start);
  return locks;
}

const play = (levels, order) =>
  Array.from({ length: count }, () => duel(levels, order, random, timed));
const percent = (part, whole) => (whole ? `${((100 * part) / whole).toFixed(1)}%` : '-');
const wonBy = (games, winner) => games.filter((game) => game.winner === winner).length;

function table(head, rows) {
  for (const row of [head, head.map(() => '---'), ...rows]) console.log(`| ${row.join(' | ')} |`);
  console.log();
}

const pairings = [
  ['hard', 'hard', 'fair'],
  ['hard', 'hard', 'classic'],
  ['hard', 'normal', 'fair'],
  ['normal', 'easy', 'fair'],
].map(([first, second, order]) => ({ first, second, order, games: play([first, second], order) }));

console.log(`${count} games a row, seed ${values.seed}\n`);
table(
  [
    'Seat 0',
    'Seat 1',
    'Order',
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
    ...[0, 1, 'tie'].map((winner) => percent(wonBy(games, winner), count)),
    percent(wonBy(games, 0), count - wonBy(games, 'tie')),
    (games.reduce((sum, game) => sum + game.rounds, 0) / count).toFixed(1),
  ]),
);

const sides = pairings[0].games
  .filter(({ winner }) => winner !== 'tie')
  .flatMap(({ lineUps, winner }) =>
    lineUps.map((lineUp, side) => ({ lineUp, won: side === winner })),
  );

function winRate(...figurines) {
  const having = sides.filter(({ lineUp }) => figurines.every((one) => lineUp.includes(one)));
  return percent(having.filter(({ won }) => won).length, having.length);
}

console.log('Share of decided games won, hard against hard in the fair order\n');
table(
  ['Figurine', 'Overall', ...FIGURINES.map((partner) => `+ ${partner}`)],
  FIGURINES.map((one) => [
    one,
    winRate(one),
    ...FIGURINES.map((partner) => (partner === one ? '' : winRate(one, partner))),
  ]),
);

const first = thinkingMs[0];
thinkingMs.sort((a, b) => a - b);
const at = (share) => thinkingMs[Math.floor(share * (thinkingMs.length - 1))].toFixed(1);
console.log(
  `Hard bot, ms for each of ${thinkingMs.length} decisions: first (cold) ${first.toFixed(1)}, ` +
    `median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`,
);
