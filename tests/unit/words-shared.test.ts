import { describe, expect, test } from 'vitest';
import { playerRows, wordRows } from '../../src/features/classroom/reports/tables';
import { BOT_LEVELS } from '../../src/engine';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { t } from '../../src/modes/words/shared/ui/messages';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { runToPhase, runUntil, startMatch } from './table';
import { answer, listOf, playWord, savedReport, scores, startWords, wait } from './words-table';

const OWNER = { isOwner: true };

test.each([
  ['same-language', { settings: { from: 'fr', to: 'fr' } }],
  ['no-part-of-speech', { settings: { noun: false, verb: false, adjective: false } }],
  ['too-few-words', { attachment: listOf(3), settings: { answers: 'pick' } }],
])('setup refuses with %s', async (reason, options) => {
  await expect(startMatch(race, options)).rejects.toThrow(reason);
  expect(t.refusals).toHaveProperty(reason);
});

test('a list is played whatever the settings for the vocabulary say', async () => {
  const settings = { from: 'fr', to: 'fr', noun: false, verb: false, adjective: false };
  const match = await startWords(race, { settings, attachment: listOf(4) });
  expect(match.view(0).question).toMatchObject({ level: null, part: null, to: null });
});

test('an answer is final, must be a choice, and shows only as given', async () => {
  const match = await startWords(race, { people: 3 });
  expect(match.act(0, { type: 'answer', choice: 4 }).reason).toBe('malformed');
  expect(answer(match, 0)).toBeNull();
  expect(answer(match, 0, 1).reason).toBe('already-answered');
  expect(match.view(1)).toMatchObject({ answered: [0], mine: null, reveal: null });
  expect(scores(match)).toEqual([0, 0, 0]);
});

test.each(['away', 'idle', 'left'])('a player who is %s holds up nobody', async (presence) => {
  const match = await startWords(race);
  answer(match, 0);
  match.setPresence(1, presence);
  expect(match.view(0).phase).toBe('reveal');
});

test('a class that sat through a long explanation is still waited for', async () => {
  const match = await startWords(race, { people: 3, settings: { ownerPaced: true } });
  for (const seat of [0, 1]) answer(match, seat);
  runToPhase(match, 'reveal');
  for (const seat of [1, 2]) match.setPresence(seat, 'idle');
  match.act(0, { type: 'next' }, OWNER);
  answer(match, 0);
  expect(match.view(0).phase).toBe('question');
  answer(match, 1);
  expect(match.view(0).phase).toBe('reveal');
});

test('the reveal tells the answer, its gender and who chose what', async () => {
  const settings = { to: 'de', verb: false, adjective: false };
  const match = await startWords(race, { people: 3, settings });
  [0, 1, 1].forEach((offset, seat) => answer(match, seat, offset));
  const {
    reveal: { right, picks, marks },
    solution: { gender },
  } = match.view(null);
  expect([picks[right], picks[(right + 1) % 4], marks]).toEqual([[0], [1, 2], 'rww']);
  expect(gender).toMatch(/^[mfn]$/);
});

test('an owner who sets the pace is waited for, but not for ever', async () => {
  const match = await startWords(race, { settings: { ownerPaced: true } });
  runToPhase(match, 'reveal');
  wait(match, 200_000);
  expect(match.act(1, { type: 'next' }).reason).toBe('not-owner');
  expect(match.act(0, { type: 'next' }, OWNER)).toBeNull();
  runToPhase(match, 'reveal');
  wait(match, 300_000);
  expect(match.view(0)).toMatchObject({ phase: 'question', number: 3 });
});

describe('results', () => {
  async function finished() {
    const match = await startWords(race, {
      people: 3,
      settings: { target: 5 },
      attachment: listOf(4),
    });
    for (const plan of ['rw.', 'rrr', 'rrr', 'rrr', 'rwr']) playWord(match, plan);
    return [match, `term ${match.state.log[0].word}`];
  }

  test('each seat gets its own missed words, with wrong choices to ask them again', async () => {
    const [match, missed] = await finished();
    const prompts = (seat) => match.view(seat).results.missed.map(({ cue }) => cue.prompt);
    expect([0, 1, 2, null].map(prompts)).toEqual([[], [missed], [missed], [missed]]);
    expect(match.record(0).answers).toEqual([]);
    expect(match.record(2).answers).toMatchObject([{ right: false, word: { prompt: missed } }]);
    expect(match.record(2).answers[0].word.decoys).toHaveLength(3);
  });

  test('are exported by player and by word', async () => {
    const [match, missed] = await finished();
    expect(playerRows(savedReport(match)).slice(1)).toEqual([
      [1, 'A', 5, 5, 0, 0, 500, '', '', ''],
      [2, 'C', 4, 4, 0, 1, 11_200, missed, '', ''],
      [3, 'B', 3, 3, 2, 0, 1000, missed, '', ''],
    ]);
    const byWord = wordRows(savedReport(match));
    expect(byWord).toHaveLength(5);
    expect(byWord[1]).toEqual([
      missed,
      missed.replace('term', 'answer'),
      3,
      2,
      1,
      'B | C',
      '',
      'Translation',
    ]);
  });
});

test('stronger bots know more', async () => {
  const match = await startMatch(race, {
    people: 0,
    bots: BOT_LEVELS,
    settings: { target: 50, level: 'B1' },
  });
  runToPhase(match, 'results');
  const [easy, normal, hard] = scores(match);
  expect(easy).toBeLessThan(normal);
  expect(normal).toBeLessThan(hard);
});

test.each([quiz, race, chain, elimination, coop].map((mode) => [mode.id, mode]))(
  'a full game of %s keeps every view small',
  async (_, mode) => {
    const bots = Array.from({ length: mode.seats.max }, (_, seat) => BOT_LEVELS[seat % 3]);
    const match = await startMatch(mode, { people: 0, bots });
    const sizes = new Map();
    runUntil(match, () => {
      if (!sizes.has(match.key)) sizes.set(match.key, JSON.stringify(match.view(0)).length);
      return match.isOver;
    });
    expect(Math.max(...sizes.values())).toBeLessThan(12_000);
  },
);
