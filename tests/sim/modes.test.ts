// What every mode in the catalogue is checked for, without a line of its own.
import { describe, expect, test } from 'vitest';
import { CATALOGUE } from '../../src/modes/catalogue';
import { mode as example } from '../../src/modes/lone-number/mode';
import { checkAbandoning, checkFinishing, checkJunk, checkRestoring } from './engine-checks';
import { playMatch } from './play';
import { shortSettings } from './short-settings';

const modes = [
  example,
  ...(await Promise.all(CATALOGUE.map(async ({ rules }) => (await rules()).mode))),
];

test('cards and rules agree on who they are', () => {
  const identity = ({ id, version, seats, publicStart }) => ({ id, version, seats, publicStart });
  expect(modes.slice(1).map(identity)).toEqual(CATALOGUE.map(({ card }) => identity(card)));
});

describe.each(modes.map((mode, index) => [mode.id, mode, index]))('%s', (_, mode, index) => {
  const players = Math.min(mode.seats.max, 5);
  // A mode that fills up with bots plays a small match here; the benchmarks play the big one.
  const settings = mode.seating?.fillTo ? shortSettings(mode) : undefined;

  test('a match ends, views stay true, and the same seed plays the same match', async () => {
    const play = () => playMatch(mode, { players, seed: 1, settings });
    const first = await play();
    expect(first.ranking.length).toBeGreaterThan(0);
    expect(await play()).toEqual(first);
  });

  test.each([2, 3, 5])('a match survives faults, with %i devices', (devices) =>
    playMatch(mode, {
      players: devices,
      seed: index * 10 + devices,
      settings: shortSettings(mode),
      faults: true,
    }),
  );

  test('a restored snapshot continues identically', () =>
    checkRestoring(mode, { players, seed: 1 }));

  test('junk and ill-timed actions change nothing', () => checkJunk(mode, { players, seed: 2 }));

  if (mode.seats.max > 1) {
    test('a match ends without its players', () => checkAbandoning(mode, { players, seed: 3 }));
  }

  // The example shows that a mode can do without.
  if (mode.seats.max > 1 && mode !== example) {
    test('a match can be finished at any moment', () =>
      checkFinishing(mode, { players, seed: 4, settings: { ...settings, prompts: 2 } }));
  }
});
