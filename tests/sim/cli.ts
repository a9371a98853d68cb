import { parseArgs } from 'node:util';
import { CATALOGUE } from '../../src/modes/catalogue';
import { playMatch } from './play';

const USAGE = `Usage: npm run sim -- --mode <id|all> [--players N] [--bots N] [--games G] [--seed S] [--faults] [--verbose]
Plays whole matches headless through the real host and guest code. Game g uses seed S + g.
Modes: ${CATALOGUE.map(({ card }) => card.id).join(', ')}`;

function fail(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readFlags() {
  const text = { type: 'string' } as const;
  const flag = { type: 'boolean' } as const;
  const options = {
    mode: text,
    players: text,
    bots: text,
    games: text,
    seed: text,
    faults: flag,
    verbose: flag,
  };
  try {
    return parseArgs({ options }).values;
  } catch (error) {
    return fail(error.message);
  }
}

const flags = readFlags();
function whole(name, fallback, min, max) {
  const value = flags[name] === undefined ? fallback : Number(flags[name]);
  if (!Number.isInteger(value) || value < min || value > max)
    fail(`--${name} takes a whole number from ${min} to ${max}.`);
  return value;
}

const entries = CATALOGUE.filter(({ card }) => flags.mode === 'all' || card.id === flags.mode);
if (entries.length === 0)
  fail(flags.mode ? `There is no mode called ${flags.mode}.` : 'Name a mode.');
const games = whole('games', 1, 1, 1e9);
const firstSeed = whole('seed', 1, 0, 2 ** 50);

let failures = 0;
for (const { card, rules } of entries) {
  const { mode } = await rules();
  const bots = whole('bots', 0, 0, card.seats.max - 1);
  // People beyond a mode's seats watch.
  const players =
    card.seats.max === 1 ? 1 : whole('players', 5, Math.max(1, card.seats.min - bots), 110);
  const total = { played: 0, durationMs: 0, actions: 0, handovers: 0, excused: 0 };
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    try {
      const log = flags.verbose ? console.log : undefined;
      const outcome = await playMatch(mode, { players, bots, seed, faults: flags.faults, log });
      if (flags.verbose) console.log(`seed ${seed}: ${JSON.stringify(outcome)}`);
      total.played++;
      for (const key of ['durationMs', 'actions', 'handovers']) total[key] += outcome[key];
      if (outcome.excused > 0) total.excused++;
    } catch (error) {
      failures++;
      const replay = `--mode ${card.id} --players ${players} --bots ${bots} --seed ${seed}${flags.faults ? ' --faults' : ''}`;
      console.error(
        `${flags.verbose ? error.stack : error.message.split('\n')[0]}\n  Replay: npm run sim -- ${replay} --verbose`,
      );
    }
  }
  const seconds = Math.round(total.durationMs / Math.max(1, total.played) / 1000);
  const faults = flags.faults
    ? `, ${total.handovers} handovers, ${total.excused} lost an action within a known limit`
    : '';
  console.log(
    `${card.id}: ${total.played} of ${games} matches passed, ${seconds} s each, ${total.actions} actions${faults}`,
  );
}
process.exitCode = failures > 0 ? 1 : 0;
