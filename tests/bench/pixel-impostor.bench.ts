// How Pixel Impostor's rounds end among bots, and how bots treat a player who does not know the sprites.
import { BOT_LEVELS, Random } from '../../src/engine';
import { SHAPES, trace } from '../../src/kit/bots/tracing';
import { mostVoted } from '../../src/kit/voting/poll';
import { mode } from '../../src/modes/pixel-impostor/mode';
import { runUntil, startMatch } from '../unit/table';

const ROUNDS = 200;

/** An artist draws the word two cells off the sprite. An impostor draws any word of the category so. */
function drawFreehand(match, random) {
  const { word, impostor } = match.state;
  const view = match.view(0);
  const shapes = SHAPES.filter(({ id, theme }) =>
    impostor === 0 ? theme === view.theme : id === word,
  );
  const shape = random.pick(shapes);
  const offset = random.pick([-2, 2, -32, 32]);
  const fits = shape.fits.map((_, cell) => shape.fits[cell + offset] ?? 0);
  match.act(0, trace({ ...shape, fits }, view, { level: 'easy', random }).at(-1));
}

async function play(people, bots) {
  const rounds = [];
  for (let seed = 1; seed <= ROUNDS; seed++) {
    const match = await startMatch(mode, { people, bots, seed });
    const random = Random.from(seed);
    runUntil(match, () => {
      while (people && match.state.phase === 'drawing' && match.awaited()[0] === 0)
        drawFreehand(match, random);
      return match.state.phase === 'verdict';
    });
    rounds.push({ ...match.state.past[0], isAccused: mostVoted(match.state).join() === '0' });
  }
  return rounds;
}

const share = (rounds, holds) => Math.round((100 * rounds.filter(holds).length) / rounds.length);

const rows = [];
for (const [level, seats] of [...BOT_LEVELS.map((level) => [level, 4]), ['normal', 12]]) {
  const rounds = await play(0, Array(seats).fill(level));
  const mixed = await play(1, Array(seats - 1).fill(level));
  const accusedAs = (isImpostor) =>
    share(
      mixed.filter(({ impostor }) => (impostor === 0) === isImpostor),
      ({ isAccused }) => isAccused,
    );
  const outcomes = ['escaped', 'named', 'caught'].map((name) => [
    `${name} %`,
    share(rounds, ({ outcome }) => outcome === name),
  ]);
  rows.push({
    level,
    seats,
    ...Object.fromEntries(outcomes),
    'freehand artist accused %': accusedAs(false),
    'freehand impostor accused %': accusedAs(true),
  });
}
console.table(rows);
