// Whether the titles alone give Pixel Bluff's truth away, and how long a match takes.
// SEED chooses other matches.
import { Random } from '../../src/engine';
import { mode } from '../../src/modes/pixel-bluff/mode';
import { guess, watch } from '../unit/bluff-guessers';
import { blob, submit } from '../unit/pictures';
import { startMatch } from '../unit/table';
import { mean, report, sum } from './report';

const SEED = process.env.SEED ?? 'bench';
const DEVICES = 5;
const MATCHES = 40;

for (const language of ['en', 'de']) {
  const training = watch(`${SEED} ${language} training`, 3 * MATCHES, { language });
  const devices = Array.from({ length: DEVICES }, (_, device) =>
    watch(`${SEED} ${language} ${device}`, MATCHES, { language }),
  );
  const found = devices.map((pictures) => guess(pictures, training));
  for (const name of Object.keys(found[0]))
    report(`${language}, ${name}`, mean(found.map((one) => one[name])), '%', { atMost: 35 });
  const byBots = devices.flat().map(({ picks, truth }) => (100 * picks[truth]) / sum(picks));
  report(`${language}, bots, who see the picture and have three choices`, mean(byBots), '%');
}

/** People who each take this share of every clock, write different lies and pick by lot. */
async function minutesOf(people, share, seed) {
  const match = await startMatch(mode, { people, seed });
  const random = Random.from(seed);
  while (match.state.phase !== 'results') {
    const { phase, startsAt, endsAt, asked } = match.view(null);
    match.advance(asked ? startsAt + share * (endsAt - startsAt) : match.nextAt());
    for (const seat of asked ?? []) {
      const open = match.view(seat).titles?.filter(({ isMine }) => !isMine);
      if (phase === 'drawing') match.act(seat, submit(blob(20).repeat(4)));
      else if (phase === 'lying') match.act(seat, { type: 'write', text: `lie ${seat}` });
      else match.act(seat, { type: 'vote', entry: random.pick(open).id });
    }
  }
  return match.now / 60_000;
}

for (const people of [3, 4, 5, 6, 7, 9, 12]) {
  const minutes = await Promise.all([1, 2, 3].map((seed) => minutesOf(people, 2 / 3, seed)));
  report(`${people} people, each taking two thirds of every clock`, mean(minutes), 'min');
}
