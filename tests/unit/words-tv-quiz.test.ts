import { expect, test } from 'vitest';
import { mode } from '../../src/modes/words/tv-quiz/rules';
import { runToPhase } from './table';
import { answer, places, scores, startWords, toNextWord, wait } from './words-table';

const buzz = (match, seat, origin?) => match.act(seat, { type: 'buzz' }, origin);

function buzzAndAnswer(match, seat, offset = 0) {
  wait(match, 1200);
  expect(buzz(match, seat)).toBeNull();
  runToPhase(match, 'answering');
  expect(answer(match, seat, offset)).toBeNull();
  toNextWord(match);
}

test('choices appear after the buzz, for five seconds, and only the buzzer may pick', async () => {
  const match = await startWords(mode);
  wait(match, 1000);
  buzz(match, 1);
  expect(match.view(1).question.choices).toEqual([null, null, null, null]);
  expect(answer(match, 1)).not.toBeNull();
  runToPhase(match, 'answering');
  expect(match.view(0).question.choices).not.toContain(null);
  expect(match.view(0).endsAt - match.now).toBe(5000);
  expect(answer(match, 0).reason).toBe('not-your-turn');
  answer(match, 1);
  expect(scores(match)).toEqual([0, 1]);
});

test('an early press locks that buzzer for a second', async () => {
  const match = await startWords(mode);
  wait(match, 999);
  buzz(match, 0);
  wait(match, 999);
  expect(buzz(match, 0).reason).toBe('buzzer-locked');
  expect(match.view(0).own.buzzed).toBe(false);
  wait(match, 1);
  buzz(match, 0);
  expect(match.view(0).own.buzzed).toBe(true);
});

test.each([
  ['a quicker reaction that arrives later wins', 300, 1],
  ['a claim is believed only as far as the link explains it', 100, 0],
])('%s', async (_, delayMs, winner) => {
  const match = await startWords(mode);
  wait(match, 1500);
  buzz(match, 0);
  wait(match, 200);
  buzz(match, 1, { reactionMs: 1400, delayMs });
  runToPhase(match, 'answering');
  expect(match.view(null).own.turn.seat).toBe(winner);
});

test('equal reactions are not settled by arrival', async () => {
  const winners = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const match = await startWords(mode, { seed });
    wait(match, 1500);
    [0, 1].forEach((seat) => buzz(match, seat));
    runToPhase(match, 'answering');
    winners.add(match.view(null).own.turn.seat);
  }
  expect(winners.size).toBe(2);
});

test('a wrong or missing answer costs a point, locks out and reopens the buzzer', async () => {
  const match = await startWords(mode, { people: 3 });
  buzzAndAnswer(match, 0, 1);
  wait(match, 1200);
  expect(buzz(match, 0).reason).toBe('not-your-turn');
  buzz(match, 1);
  runToPhase(match, 'answering');
  expect(answer(match, 1, 1).reason).toBe('struck-out');
  runToPhase(match, 'buzzer');
  expect(match.view(2)).toMatchObject({ number: 1, own: { lockedOut: [0, 1] } });
  buzzAndAnswer(match, 2);
  expect(scores(match)).toEqual([-1, -1, 1]);
  expect(match.view(0)).toMatchObject({ number: 2, own: { lockedOut: [] } });
});

test('a word ends when all are locked out, or only the answer is left', async () => {
  for (const [people, tries] of [
    [2, 2],
    [5, 3],
  ]) {
    const match = await startWords(mode, { people });
    for (let seat = 0; seat < tries; seat++) buzzAndAnswer(match, seat, seat + 1);
    expect(match.view(0).number).toBe(2);
  }
});

test('a clear lead after ten rounds wins', async () => {
  const match = await startWords(mode);
  buzzAndAnswer(match, 1);
  runToPhase(match, 'results');
  expect([match.view(0).number, places(match)]).toEqual([10, [2, 1]]);
});

test('a tie goes to sudden death among the leaders, where a mistake can lose it', async () => {
  const match = await startWords(mode, { people: 3, settings: { rounds: 2 } });
  buzzAndAnswer(match, 0);
  buzzAndAnswer(match, 1);
  expect(buzz(match, 2).reason).toBe('not-your-turn');
  buzzAndAnswer(match, 0, 1);
  runToPhase(match, 'results');
  expect([match.view(0).number, places(match)]).toEqual([3, [2, 1, 3]]);
});

test('after five words of sudden death, more right answers win', async () => {
  const match = await startWords(mode, { settings: { rounds: 3 } });
  buzzAndAnswer(match, 1);
  buzzAndAnswer(match, 1);
  buzzAndAnswer(match, 1, 1);
  buzzAndAnswer(match, 0);
  runToPhase(match, 'results');
  expect([match.view(0).number, scores(match), places(match)]).toEqual([8, [1, 1], [2, 1]]);
});
