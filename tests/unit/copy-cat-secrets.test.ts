import { describe, test } from 'vitest';
import { mode as duel } from '../../src/modes/copy-cat/mode';
import { mode as royale } from '../../src/modes/copycat-royale/mode';
import { expectSecretKept } from '../sim/secrets';
import { blob, draft, submit, wait } from './pictures';
import { runToPhase, startMatch } from './table';

const OTHER = blob(33, 'd');

async function matchIn(mode, people, phase) {
  const match = await startMatch(mode, { people });
  runToPhase(match, phase);
  return match;
}

describe.each([
  { mode: duel, seats: [0, 1], drawing: 'drawing' },
  { mode: royale, seats: [0, 1, 2, 3], drawing: 'royale-drawing' },
])('on the wire in $mode.id', ({ mode, seats, drawing }) => {
  test('the reference reaches nobody after its time', async () => {
    await expectSecretKept(mode, await matchIn(mode, seats.length, drawing), {
      change(state) {
        Object.assign(state.reference, { picture: OTHER, title: { text: 'x' } });
        state.used = [OTHER];
      },
      hiddenFrom: [...seats, null],
    });
  });

  test('a canvas reaches only its artist, and its number of cells only those who watch', async () => {
    const match = await matchIn(mode, seats.length, drawing);
    const change = (state) => void (state.drawing.sheets[0].picture = OTHER);
    await expectSecretKept(mode, match, { change, hiddenFrom: seats.slice(1), knownTo: [0, null] });
    match.act(0, draft([...blob(33)].reverse().join('')));
    await expectSecretKept(mode, match, { change, hiddenFrom: [null], knownTo: [0] });
  });
});

test("on the wire, a picture in Royale's pool reaches only its artist before it is the reference", async () => {
  const match = await matchIn(royale, 4, 'royale-initial-drawing');
  wait(match, 3000);
  for (const seat of [0, 1, 2, 3]) match.act(seat, submit(blob(10 + seat)));
  const waiting = (match.view(null).reference.author + 1) % 4;
  await expectSecretKept(royale, match, {
    change(state) {
      state.originals[waiting].picture = OTHER;
      state.drawn[waiting].picture = OTHER;
    },
    hiddenFrom: [0, 1, 2, 3, null].filter((seat) => seat !== waiting),
    knownTo: [waiting],
  });
});
