import { describe, expect, test } from 'vitest';
import { Match, readSnapshot, withDefaults } from '../../src/engine';
import { findMode } from '../../src/modes/catalogue';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { OPENS_AFTER_MS, mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as solo } from '../../src/modes/words/word-solo/rules';
import { SPRITES } from '../../src/pixels/sprites';
import released from '../fixtures/word-matches.v1.json';
import second from '../fixtures/word-matches.v2.json';
import { runToPhase, startMatch, strictly } from './table';
import { answer, listOf, scores, startWords, wait } from './words-table';

const TYPED = { answers: 'type' };
const ONE_WORD = { rows: [['key', 'der Schlüssel']], languages: ['en', 'de'] };
const write = (match, seat, text) => match.act(seat, { type: 'write', text });

test.each([quiz, race, chain, elimination, solo].map((mode) => [mode.id, mode]))(
  'bots type their way through %s, and no view holds the answer early',
  async (_, mode) => {
    const bots = Array(Math.min(3, mode.seats.max)).fill('hard');
    const match = await startMatch(mode, {
      people: 0,
      bots,
      settings: TYPED,
      attachment: listOf(6),
    });
    while (match.state.phase !== 'results') {
      const view = match.view(null);
      expect(view.question?.choices ?? []).toEqual([]);
      expect(/answer \d/.test(JSON.stringify(view))).toBe(view.phase === 'reveal');
      match.advance(match.nextAt());
    }
    expect(Math.max(...scores(match))).toBeGreaterThan(0);
  },
);

test('typing gets twice the time, and each question takes only its own kind of answer', async () => {
  const typed = await startWords(race, { settings: TYPED, attachment: listOf(4) });
  const picked = await startWords(race, { attachment: listOf(4) });
  expect([typed, picked].map((match) => match.state.endsAt - match.now)).toEqual([20_000, 10_000]);
  expect(typed.act(0, { type: 'answer', choice: 0 }).reason).toBe('malformed');
  expect(write(picked, 0, 'answer 1').reason).toBe('malformed');
  expect(write(typed, 0, 'x'.repeat(301)).reason).toBe('malformed');
  expect(write(typed, 0, 'x')).toBeNull();
  expect(write(typed, 0, 'y').reason).toBe('already-answered');
});

test('a typed word in the quiz show is open for three tries', async () => {
  const match = await startWords(quiz, { people: 5, settings: TYPED, attachment: ONE_WORD });
  for (const seat of [0, 1, 2]) {
    expect(match.state.phase).toBe('buzzer');
    wait(match, OPENS_AFTER_MS);
    match.act(seat, { type: 'buzz' });
    runToPhase(match, 'answering');
    write(match, seat, 'Schloss');
  }
  expect([match.state.phase, scores(match)]).toEqual(['reveal', [-1, -1, -1, 0, 0]]);
});

test.each([
  ['the cooperative game', coop, {}],
  ['picking only', race, { answers: 'pick' }],
])('%s leaves lookalikes out', async (_, mode, settings) => {
  const attachment = { rows: [['garden', 'Garten'], ...listOf(4).rows] };
  const content = await mode.content.load(withDefaults(mode.settings, settings), attachment);
  expect(content.askable.map(({ prompt }) => prompt)).toEqual(listOf(4).rows.map(([term]) => term));
});

test('a quiz row is asked with its own answers, even where others are typed', async () => {
  const attachment = { rows: [['Is the sun a star?', 'Yes', 'No']], direction: 'backwards' };
  const match = await startWords(race, { settings: TYPED, attachment });
  const { prompt, choices } = match.view(0).question;
  expect([prompt, choices.toSorted()]).toEqual(['Is the sun a star?', ['No', 'Yes']]);
  [0, 1].forEach((offset, seat) => answer(match, seat, offset));
  expect(scores(match)).toEqual([1, 0]);
});

test('the reveal of a built-in noun has its article, and our sprite where there is one', async () => {
  const match = await startWords(race, { settings: { to: 'de' } });
  const solutionOf = (concept) => {
    const word = match.content.entries.findIndex((entry) => entry.word.concept === concept);
    return race.view(
      { ...match.state, phase: 'flashcard', question: { word, choices: [] } },
      0,
      match.content,
    ).solution;
  };
  expect(solutionOf('cat.n')).toEqual({
    answer: 'die Katze',
    gender: 'f',
    picture: { kind: 'pixels', pixels: SPRITES.find(({ id }) => id === 'cat').picture },
  });
  expect(solutionOf('idea.n').picture).toBeUndefined();
});

async function reopen(saved) {
  const { mode } = await findMode(saved.snapshot.mode).rules();
  const snapshot = readSnapshot(mode, saved.snapshot);
  const content = await mode.content.load(
    withDefaults(mode.settings, snapshot.settings),
    saved.attachment,
  );
  const match = new Match(strictly(mode), snapshot, content);
  match.onFault = (error) => expect.unreachable(String(error));
  return match;
}

test.each(second)(
  'a match of $snapshot.mode saved at version 2 goes on as it was',
  async (saved) => {
    const match = await reopen(saved);
    const { question, players, log, answers, tables, settings } = saved.snapshot.state;
    expect(match.state).toMatchObject({ question, players, log, answers });
    expect(match.state.tables.map(({ state }) => state.log)).toEqual(
      tables.map(({ state }) => state.log),
    );
    expect(match.state.settings.spelling).toBe(settings.spelling && 'forgiving');
    expect(match.state.settings.ownLanguage).toBeFalsy();
    match.advance(Infinity);
    expect([match.isOver, match.broken]).toEqual([true, false]);
  },
);

describe.each(released)('a match of $snapshot.mode saved by version 1.0', (saved) => {
  test('has the same question, answers and scores', async () => {
    const match = await reopen(saved);
    const { question, answers, players, log } = saved.snapshot.state;
    const words = match.state.question.choices.map((index) => match.content.entries[index].word);
    expect(words.map(({ concept, answer }) => concept ?? answer)).toEqual(saved.choices);
    expect(match.state).toMatchObject({ question, players, log });
    expect(match.view(null).answered).toEqual(saved.answered);
    expect(match.state.answers.map(({ given, verdict }) => [given, verdict === 'right'])).toEqual(
      answers.map(({ choice }) => [choice, question.choices[choice] === question.word]),
    );
  });

  test('plays to its end', async () => {
    const match = await reopen(saved);
    match.advance(Infinity);
    expect([match.isOver, match.broken, match.result().ranking.length]).toEqual([true, false, 3]);
  });
});
