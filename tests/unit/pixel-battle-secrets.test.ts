import { test } from 'vitest';
import { mode } from '../../src/modes/pixel-battle/mode';
import { SPRITES } from '../../src/pixels';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, startMatch } from './table';

async function withDrafts(phase) {
  const match = await startMatch(mode, { people: 5 });
  runToPhase(match, 'drawing');
  for (const { id } of match.seats) match.act(id, { type: 'draft', picture: SPRITES[id].picture });
  runToPhase(match, phase);
  return match;
}

test('a drawing in the making reaches only its artist, and its colours only those who watch', async () => {
  await expectSecretKept(mode, await withDrafts('drawing'), {
    change: ({ drawing: { sheets } }) =>
      void (sheets[0].picture = [...sheets[0].picture].sort().join('')),
    hiddenFrom: [1, 2, 3, 4, null],
    knownTo: [0],
  });
  await expectSecretKept(mode, await withDrafts('drawing'), {
    change: ({ drawing }) => void (drawing.sheets[0].picture = SPRITES[9].picture),
    hiddenFrom: [1, 2, 3, 4],
    knownTo: [0, null],
  });
});

test('no byte tells who drew what, from the end of drawing through the finale', async () => {
  await expectSecretKept(mode, await withDrafts('drawing'), {
    change({ drawing: { sheets } }) {
      [sheets[0].picture, sheets[1].picture] = [sheets[1].picture, sheets[0].picture];
    },
    hiddenFrom: [2, 3, 4, null],
    knownTo: [0, 1],
    forMs: 56_000,
  });
});

test('a prompt reaches nobody before its turn', async () => {
  await expectSecretKept(mode, await startMatch(mode, { people: 3, settings: { prompts: 2 } }), {
    change: (state) => void (state.toCome = [{ text: 'a surprise' }]),
    hiddenFrom: [0, 1, 2, null],
  });
});

test("a finale vote's choice reaches only its voter", async () => {
  const match = await withDrafts('finale');
  const [first, second] = match.view(0).exhibits.filter(({ id }) => id !== match.view(0).own);
  match.act(0, { type: 'vote', entry: first.id });
  await expectSecretKept(mode, match, {
    change: ({ votes }) => void (votes[0].entry = second.id),
    hiddenFrom: [1, 2, 3, 4, null],
    knownTo: [0],
  });
});
