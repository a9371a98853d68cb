// How well the bots copy, and what a canvas that is nearly empty scores, over the whole library.
import { BOT_LEVELS, Random } from '../../src/engine';
import { memorise } from '../../src/kit/bots/copying';
import { accuracyOf } from '../../src/pixels/compare';
import { SPRITES } from '../../src/pixels/sprites';
import { mean, report } from './report';

const TRIES = 20;
const random = Random.from('copy-cat');

function measure(name: string, copyOf: (picture: string) => string) {
  const pairs = SPRITES.flatMap(({ picture }) =>
    Array.from({ length: TRIES }, () => [picture, copyOf(picture)]),
  );
  for (const strict of [false, true]) {
    const accuracy = mean(pairs.map(([picture, copy]) => accuracyOf(picture, copy, strict)));
    report(`${name}${strict ? ', strict' : ''}`, accuracy, '%');
  }
}

for (const level of BOT_LEVELS) {
  measure(
    `${level} bot`,
    (picture) => memorise(picture, { level, random, now: 0, seat: 0, content: null }).picture,
  );
}
measure('five red cells in the top row', () => '55555'.padEnd(64, '0'));
