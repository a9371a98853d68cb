import { expect, test } from 'vitest';
import { parseWords } from '../../src/modes/pixel-guesser/custom-words';
import { mode } from '../../src/modes/pixel-guesser/mode';
import { diff } from '../../src/room/protocol/patch';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, startMatch } from './table';

const [TOWER, PLANK] = parseWords('tower / Turm, plank / Bett').items;

async function turnAt(phase) {
  const match = await startMatch(mode, {
    people: 4,
    attachment: [TOWER],
    settings: { customOnly: true },
  });
  runToPhase(match, phase);
  const { artist } = match.view(null);
  return { match, artist, guessers: [0, 1, 2, 3].filter((seat) => seat !== artist) };
}

test('up to the first letter hint, only the artist hears more of the word than its length', async () => {
  const { match, artist, guessers } = await turnAt('choosing');
  await expectSecretKept(mode, match, {
    change: (state) => void (state.offer = [PLANK]),
    hiddenFrom: [...guessers, null],
    knownTo: [artist],
    play: (devices) => devices[artist].act({ type: 'choose', index: 0 }),
    forMs: 15_000,
  });
});

test('right and close guesses give the word to nobody else', async () => {
  const { match, artist, guessers } = await turnAt('guessing');
  const [solver, almost, other] = guessers;
  await expectSecretKept(mode, match, {
    change: (state) => void (state.word = PLANK),
    async play(devices) {
      const { text } = devices[artist].state.match.view.word;
      await devices[almost].act({ type: 'guess', text: `${text}x` });
      await devices[solver].act({ type: 'guess', text });
    },
    hiddenFrom: [other, null],
    knownTo: [artist, solver, almost],
  });
});

test('a stroke reaches guessers as its changed cells alone', async () => {
  const { match, artist, guessers } = await turnAt('guessing');
  match.act(artist, { type: 'paint', cells: [[0, 5]] });
  const before = match.view(guessers[0]);
  match.act(artist, {
    type: 'paint',
    cells: [
      [10, 5],
      [11, 5],
    ],
  });
  expect(diff(before, match.view(guessers[0]))).toEqual({ canvas: { 10: 5, 11: 5 } });
});
