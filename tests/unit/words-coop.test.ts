import { expect, test } from 'vitest';
import { mode } from '../../src/modes/words/word-coop/rules';
import { runToPhase } from './table';
import { answer, listOf, places, rightChoice, startWords, toNextWord } from './words-table';

const hand = (match, seat) => match.view(seat).question.choices.filter((text) => text !== null);
const holders = (match) => match.view(null).own.holders;

function pick(match, offset = 0) {
  const seat = holders(match)[(rightChoice(match) + offset) % holders(match).length];
  expect(answer(match, seat, offset)).toBeNull();
  toNextWord(match);
}

test.each([2, 3, 4, 5, 8])('%i players each hold cards that nobody else sees', async (people) => {
  const match = await startWords(mode, { people });
  const hands = match.seats.map(({ id }) => hand(match, id));
  expect(hands.every((cards) => cards.length > 0)).toBe(true);
  expect(hands.flat()).toHaveLength(Math.max(4, people));
  expect(new Set(hands.flat()).size).toBe(hands.flat().length);
  expect(hand(match, null)).toEqual([]);
  const other = holders(match).find((seat) => seat !== holders(match)[rightChoice(match)]);
  expect(answer(match, other).reason).toBe('not-your-card');
});

test('a short list deals what it has', async () => {
  const match = await startWords(mode, { people: 8, attachment: listOf(5) });
  expect(new Set(holders(match)).size).toBe(5);
});

test('15 right win it for all', async () => {
  const match = await startWords(mode, { people: 3 });
  for (const offset of [1, 2, ...Array(15).fill(0)]) pick(match, offset);
  expect(match.view(0)).toMatchObject({ phase: 'results', own: { right: 15, lives: 1 } });
  expect(places(match)).toEqual([1, 1, 1]);
});

test('wrong and missing answers use up three shared lives', async () => {
  const match = await startWords(mode);
  pick(match, 1);
  runToPhase(match, 'results');
  expect(match.view(0)).toMatchObject({ number: 3, own: { right: 0, lives: 0 } });
  expect(match.view(1).results.missed).toHaveLength(3);
});

test('cards are dealt again, with new time, when a holder is away but not when idle', async () => {
  const match = await startWords(mode, { people: 3 });
  const { key } = match;
  match.advance(match.now + 4000);
  match.setPresence(1, 'idle');
  expect(match.key).toBe(key);
  match.setPresence(2, 'away');
  expect([0, 1, 2].map((seat) => hand(match, seat).length)).toEqual([2, 2, 0]);
  expect(match.view(0).endsAt - match.now).toBe(10_000);
});

test('a bot’s cards are shown to all, and anyone may pick them', async () => {
  const match = await startWords(mode, { people: 2, bots: ['easy', 'easy'] });
  expect([0, 1, null].map((seat) => hand(match, seat).length)).toEqual([3, 3, 2]);
  expect(match.act(0, { type: 'answer', choice: holders(match).indexOf(3) })).toBeNull();
  expect(match.view(0).phase).toBe('reveal');
});

test('bots never lose a life by guessing', async () => {
  const match = await startWords(mode, {
    people: 0,
    bots: Array(4).fill('normal'),
    settings: { lives: 5 },
  });
  runToPhase(match, 'results');
  const marks = match.state.log.map(({ marks }) => marks).join('');
  expect(marks).toContain('r');
  expect(marks).not.toContain('w');
});
