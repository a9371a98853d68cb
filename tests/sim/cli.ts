import { parseArgs } from 'node:util';
import { CATALOGUE } from '../../src/modes/catalogue';
import { playMatch } from './play';
import { shortSettings } from './short-settings';

const USAGE = `Usage: npm run sim -- --mode <id|all> [--players N] [--bots N] [--games G] [--matches M] [--seed S] [--faults] [--class] [--short] [--verbose]
Plays whole matches headless through the real host and guest code. Game g uses seed S + g, and plays M matches in one room.
--class plays in a teacher's room. --short takes each mode's settings for a short match.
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
    matches: text,
    seed: text,
    short: flag,
    faults: flag,
    class: flag,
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

const matches = whole('matches', 1, 1, 100);

let failures = 0;
for (const { card, rules } of entries) {
  const { mode } = await rules();
  const bots = whole('bots', 0, 0, card.seats.max - 1);
  // People beyond a mode's seats watch, and the owner adds bots where there are too few.
  const players = card.seats.max === 1 ? 1 : whole('players', 5, 1, 110);
  const settings = flags.short ? shortSettings(mode) : undefined;
  const total = {
    matches: 0,
    durationMs: 0,
    actions: 0,
    takeovers: 0,
    presses: 0,
    unaskedForks: 0,
    lostWithBranch: 0,
  };
  let passed = 0;
  for (let seed = firstSeed; seed < firstSeed + games; seed++) {
    try {
      const log = flags.verbose ? console.log : undefined;
      const { faults } = flags;
      const outcome = await playMatch(mode, {
        players,
        bots,
        matches,
        settings,
        seed,
        faults,
        inClass: flags.class,
        log,
      });
      if (flags.verbose) console.log(`seed ${seed}: ${JSON.stringify(outcome)}`);
      passed++;
      for (const key in total) total[key] += outcome[key];
    } catch (error) {
      failures++;
      const switches = ['faults', 'class', 'short']
        .filter((name) => flags[name])
        .map((name) => ` --${name}`);
      const replay = `--mode ${card.id} --players ${players} --bots ${bots} --matches ${matches} --seed ${seed}${switches.join('')}`;
      console.error(
        `${flags.verbose ? error.stack : error.message.split('\n')[0]}\n  Replay: npm run sim -- ${replay} --verbose`,
      );
    }
  }
  const seconds = Math.round(total.durationMs / Math.max(1, total.matches) / 1000);
  const faults = flags.faults
    ? `, ${total.takeovers} takeovers, ${total.unaskedForks} hosts went on without sleepers, ${total.presses} presses of Carry on here, ${total.lostWithBranch} requests lost with a branch`
    : '';
  console.log(
    `${card.id}: ${passed} of ${games} games passed: ${total.matches} matches of ${seconds} s, ${total.actions} actions${faults}`,
  );
}
process.exitCode = failures > 0 ? 1 : 0;
