// node scripts/planted.js [WORD]   plants each bug in turn, and shows the simulator catching it
import { PLANTED_BUGS } from '../tests/sim/planted-bugs.js';
import { importBundled } from './bundle.js';

const MOST_GAMES = 1500;

const planting = ({ file, from, to }) => ({
  name: 'planted-bug',
  enforce: 'pre',
  transform: (code, id) => (id.endsWith(`src/${file}`) ? code.replace(from, to) : null),
});

async function hunt(bug, games) {
  const { findFailure } = await importBundled('tests/sim/hunt.ts', bug ? [planting(bug)] : []);
  return findFailure(games);
}

let played = 0;
for (const bug of PLANTED_BUGS.filter(({ name }) => name.includes(process.argv[2] ?? ''))) {
  const failure = await hunt(bug, MOST_GAMES);
  console.log(
    failure
      ? `caught  ${bug.name}\n        game ${failure.game}: ${failure.message}`
      : `MISSED  ${bug.name}`,
  );
  played = Math.max(played, failure?.game ?? 0);
  if (!failure) process.exitCode = 1;
}

// Or a bug would count as caught by a game that fails anyway.
const failure = await hunt(null, played);
console.log(
  failure
    ? `FAILED without a bug, game ${failure.game}: ${failure.message}`
    : `Without a bug, all ${played} games pass.`,
);
if (failure) process.exitCode = 1;
