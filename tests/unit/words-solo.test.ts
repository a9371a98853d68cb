import { describe, expect, test } from 'vitest';
import { reschedule } from '../../src/modes/words/shared/ui/progress/schedule';
import { daysInARow } from '../../src/modes/words/word-solo/ui/Progress';
import { mode } from '../../src/modes/words/word-solo/rules';
import { plainWord } from '../../src/words/word';
import { storedRecords } from '../fixtures';
import { runToPhase } from './table';
import { playWord, scores, startWords } from './words-table';

const DAY = 86_400_000;
const play = (match, answers) => [...answers].forEach((letter) => playWord(match, letter));
const recorded = (match) => match.record(0).answers.map(({ right }) => right);

test('Classic has ten words, and its record grows with every answer', async () => {
  const match = await startWords(mode);
  play(match, 'rw.');
  expect(recorded(match)).toEqual([true, false, false]);
  play(match, 'rrrrwrr');
  expect(match.view(0)).toMatchObject({ phase: 'results', own: { bestStreak: 4 } });
  expect(scores(match)).toEqual([7]);
});

test('Marathon mixes languages and parts of speech, and rises every ten right', async () => {
  const settings = { kind: 'marathon', from: 'de', to: 'de', verb: false };
  const match = await startWords(mode, { settings });
  const asked = [];
  while (asked.length < 45) {
    asked.push(match.view(0).question);
    play(match, 'r');
  }
  const seen = (fact) => [...new Set(asked.map((question) => question[fact]))].sort();
  expect(seen('to')).toEqual(['en', 'es', 'fr', 'it']);
  expect(seen('part')).toEqual(expect.arrayContaining(['adjective', 'noun', 'verb']));
  expect(seen('prompt')).toHaveLength(45);
  expect([9, 10, 20, 44].map((at) => asked[at].level)).toEqual(['A1', 'A2', 'B1', 'B2']);
});

test('Marathon pays for streaks and ends with the third life', async () => {
  const match = await startWords(mode, { settings: { kind: 'marathon' } });
  play(match, 'rrrwr.');
  expect([scores(match), match.view(0).phase]).toEqual([[10 + 12 + 14 + 10], 'question']);
  play(match, 'w');
  expect(match.view(0).phase).toBe('results');
});

test('Timed has 60 s, of which a mistake costs five, and the last word is no miss', async () => {
  const match = await startWords(mode, { settings: { kind: 'timed' } });
  play(match, 'rw');
  expect(match.view(0).endsAt - match.now).toBe(60_000 - 200 - 5000);
  runToPhase(match, 'results');
  expect(recorded(match)).toEqual([true, false]);
});

test('a mistake can use up the clock', async () => {
  const match = await startWords(mode, { settings: { kind: 'timed', timedSeconds: 10 } });
  play(match, 'ww');
  expect(match.view(0).phase).toBe('results');
});

test('Review asks each due word once', async () => {
  const practice = ['uno', 'dos'].map((term, n) => ({
    word: { ...plainWord(term, `${n}`), decoys: [...'abc'] },
    strength: 0,
  }));
  const match = await startWords(mode, { settings: { kind: 'review' }, attachment: { practice } });
  play(match, 'wr');
  const asked = match.record(0).answers.map(({ word }) => word.prompt);
  expect([match.view(0).phase, asked.sort()]).toEqual(['results', ['dos', 'uno']]);
});

describe('the schedule', () => {
  test('a known word returns after ever longer gaps, and a missed one at once', () => {
    let card = reschedule(undefined, 'right', DAY);
    for (const days of [3, 14, 57, 196]) {
      expect(card.due - card.reviewedAt).toBe(days * DAY);
      card = reschedule(card, 'right', card.due);
    }
    const missed = reschedule(card, 'missed', card.due);
    expect(missed).toMatchObject({ due: card.due, lapses: 1 });
    expect(missed.stability).toBeLessThan(card.stability);
    expect(reschedule(missed, 'right', missed.due).due).toBeGreaterThanOrEqual(missed.due + DAY);
  });

  test('the first answer counts as a repetition, and never as a lapse', () => {
    expect(reschedule(undefined, 'right', DAY)).toMatchObject({ due: 4 * DAY, reps: 1, lapses: 0 });
    expect(reschedule(undefined, 'missed', DAY)).toMatchObject({ due: DAY, reps: 1, lapses: 0 });
  });

  test('a released card goes on from what it has stored, in the same fields', () => {
    const { value } = storedRecords().find(({ shelf }) => shelf === 'word-cards');
    const { word, known, counted, ...stored } = value;
    const at = stored.reviewedAt + 2 * DAY;
    const next = reschedule(stored, 'right', at);
    expect(Object.keys(next).sort()).toEqual(Object.keys(stored).sort());
    expect(next).toEqual({
      due: at + 3 * DAY,
      reviewedAt: at,
      stability: expect.closeTo(2.4329, 3),
      difficulty: expect.closeTo(6.4021, 3),
      reps: 2,
      lapses: 0,
    });
    expect(reschedule(stored, 'missed', at)).toMatchObject({ due: at, lapses: 1 });
  });

  test('a clock that was set back does no harm', () => {
    const card = reschedule(undefined, 'right', 100 * DAY);
    expect(reschedule(card, 'missed', 50 * DAY).due).toBe(50 * DAY);
  });

  test('days in a row last until a whole day is skipped', () => {
    const noon = (day) => new Date(2026, 2, day, 12).getTime();
    const played = [25, 27, 28, 29, 29, 30].map(noon);
    expect([30, 31, 32].map((day) => daysInARow(played, noon(day)))).toEqual([4, 4, 0]);
  });
});
