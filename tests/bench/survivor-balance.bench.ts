// Pixel Survivor's balance: node scripts/run.js tests/bench/survivor-balance.bench.ts [RUNS] [SEED]
import { Match, Random } from '../../src/engine';
import { TRAITS } from '../../src/modes/pixel-survivor/content/origins';
import { ELEMENTS } from '../../src/modes/pixel-survivor/content/types';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { doodle } from '../../src/modes/pixel-survivor/rules/doodle';
import { SPRITES } from '../../src/pixels/sprites';

const [runs = 2000, firstSeed = 1] = process.argv.slice(2).map(Number);

function play(level, seed) {
  const random = Random.from(`drawing:${seed}`);
  const picture = seed % 2 ? doodle(random) : random.pick(SPRITES).picture;
  const match = Match.start(mode, {
    seats: [{ id: 0, bot: level }],
    seed: Random.from(seed).save(),
  });
  match.onFault = (error) => {
    throw error;
  };
  match.act(0, { type: 'create', picture });
  const screens = {};
  for (let key; match.state.scene.phase !== 'summary'; match.advance(match.nextAt())) {
    if (match.nextAt() === null) throw new Error(`Seed ${seed} is stuck in ${match.key}`);
    const { phase, until } = match.state.scene;
    const kind = phase === 'player_turn' ? 'turns' : 'choices';
    if (key !== match.key && !until) screens[kind] = (screens[kind] ?? 0) + 1;
    key = match.key;
  }
  const { scene, hero, day, tally } = match.state;
  return {
    ...scene,
    ...hero,
    ...screens,
    day,
    fights: tally.slain.length,
    minutes: match.now / 60_000,
  };
}

const rate = (results) => results.filter(({ won }) => won).length / results.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const median = (results, field) =>
  results.map((result) => result[field]).sort((a, b) => a - b)[results.length >> 1];

function check(name, holds, figure) {
  console.log(`${holds ? 'ok  ' : 'MISS'} ${name.padEnd(12)} ${figure}`);
  if (!holds) process.exitCode = 1;
}

const playAll = (level) => Array.from({ length: runs }, (_, run) => play(level, firstSeed + run));
const sensible = playAll('normal');
const careless = playAll('easy');
const average = rate(sensible);

console.log(`Wins in ${runs} runs for each bot, seeds from ${firstSeed}`);
check('sensible', average >= 0.25 && average <= 0.5, `${percent(average)} (target 25 to 50%)`);
check('careless', rate(careless) < 0.1, `${percent(rate(careless))} (target under 10%)`);
for (const [field, values] of [
  ['element', ELEMENTS],
  ['trait', Object.keys(TRAITS)],
]) {
  console.log(`\nThe sensible bot by ${field} (target 0.5 to 2 times its average)`);
  for (const value of values) {
    const group = sensible.filter((result) => result[field] === value);
    const ratio = rate(group) / average;
    check(
      value,
      ratio >= 0.5 && ratio <= 2,
      `${percent(rate(group))} of ${group.length}, ${ratio.toFixed(2)} times`,
    );
  }
}

const lost = sensible.filter(({ won }) => !won);
const lostIn = (from, to) => lost.filter(({ day }) => day >= from && day <= to).length;
const losses = [10, 20, 30].map(
  (boss) =>
    `days ${boss - 9}-${boss - 1}: ${lostIn(boss - 9, boss - 1)}, day ${boss}: ${lostIn(boss, boss)}`,
);
console.log(`\nIts defeats: ${losses.join(', ')}`);
const wins = sensible.filter(({ won }) => won);
console.log(
  `Medians of its wins: level ${median(wins, 'level')}, ${median(wins, 'fights')} monsters,`,
  `${median(wins, 'turns')} turns, ${median(wins, 'choices')} other choices,`,
  `${median(wins, 'minutes')?.toFixed(1)} min of animation. Median day of the careless bot: ${median(careless, 'day')}`,
);
