import { describe, expect, test } from 'vitest';
import { nextToStudy } from '../../src/modes/words/word-solo/ui/words';
import { mode } from '../../src/modes/words/word-solo/rules';
import { openRecord } from '../../src/storage/shelf';
import { knownRows, wordCards, wordRuns } from '../../src/storage/word-progress';
import { correctedRows } from '../../src/words/lists/list-changes';
import { strengthAfter } from '../../src/words/strength';
import { plainWord, wordKey } from '../../src/words/word';
import { storedRecords } from '../fixtures';
import { runToPhase, runUntil, startMatch } from './table';
import { answer, listOf, playWord, startWords } from './words-table';

const list = listOf(6);
const words = list.rows.map(([term, translation]) => plainWord(term, translation));

const startStudy = (strengths, settings = {}) =>
  startMatch(mode, {
    settings: { kind: 'study', ...settings },
    attachment: {
      list,
      practice: strengths.map((strength, at) => ({ word: { ...words[at], decoys: [] }, strength })),
    },
  });

/** Plays to the results. Gives each word's steps: flashcard, pick or type, in capitals where missed. */
function study(match, { misses = () => false, knew = false } = {}) {
  const steps = {};
  const order = [];
  for (;;) {
    runUntil(match, () => !['countdown', 'reveal'].includes(match.state.phase));
    const { phase, question } = match.view(0);
    if (phase === 'results') return { steps: Object.values(steps), order };
    const step = phase === 'flashcard' ? 'f' : question.choices.length > 0 ? 'p' : 't';
    const missed = step !== 'f' && misses((steps[question.prompt] ?? '') + step);
    steps[question.prompt] = (steps[question.prompt] ?? '') + (missed ? step.toUpperCase() : step);
    order.push(question.prompt);
    if (step === 'f') match.act(0, { type: 'seen', knew });
    else answer(match, 0, Number(missed));
  }
}

describe('Study', () => {
  test('goes from flashcard to choice to typing, with other words between, and ends', async () => {
    const match = await startStudy(Array(4).fill(null));
    const { steps, order } = study(match);
    expect(steps).toEqual(['fpt', 'fpt', 'fpt', 'fpt']);
    expect(order.filter((prompt, at) => prompt === order[at - 1])).toEqual([]);
    expect(match.view(0).own).toMatchObject({ learned: 4, length: 4, finished: true });
    expect(match.record(0).answers.filter(({ typed }) => typed)).toHaveLength(4);
  });

  test('takes each word up where it stands', async () => {
    expect(study(await startStudy([null, 0, 1, 2])).steps).toEqual(['fpt', 'pt', 't', 't']);
  });

  test('lets someone who knew the card prove it by typing', async () => {
    expect(study(await startStudy([null]), { knew: true }).steps).toEqual(['ft']);
  });

  test('goes back to the choices after a miss', async () => {
    expect(study(await startStudy([0]), { misses: (steps) => steps === 'pt' }).steps).toEqual([
      'pTpt',
    ]);
  });

  test('ends for someone who misses everything', async () => {
    const match = await startStudy([null, null]);
    expect(study(match, { misses: () => true }).steps).toEqual(['fPPP', 'fPPP']);
    expect(match.view(0).own.learned).toBe(0);
  });

  test('asks twice where nothing is typed', async () => {
    expect(study(await startStudy([null], { answers: 'pick' })).steps).toEqual(['fpp']);
  });

  test.each([null, 1])(
    'counts no miss against someone who walks off at strength %s',
    async (strength) => {
      const match = await startStudy([strength, strength]);
      runToPhase(match, 'results');
      expect(match.record(0)).toMatchObject({ answers: [], run: { finished: false } });
    },
  );

  test('begins with what is begun, then what is new, and leaves what is known', () => {
    const cardsOf = (strengths) =>
      new Map(
        strengths.flatMap((strength, at) =>
          strength === null ? [] : [[wordKey(words[at]), { strength, reviewedAt: -at }]],
        ),
      );
    const next = (strengths, count) =>
      nextToStudy({ words, cards: cardsOf(strengths) }, count).map((word) => words.indexOf(word));
    expect(next([2, null, 1, 2, 0, null], 10)).toEqual([2, 4, 1, 5]);
    expect(next([2, 2, 2, 2, 2, 2], 2)).toEqual([5, 4]);
  });
});

describe('known', () => {
  const after = (answers) =>
    [...answers].reduce(
      (strength, letter) =>
        strengthAfter(strength, { right: letter !== 'x', typed: letter === 't' }),
      0,
    );

  test('takes a typed answer or two picks running', () => {
    expect(['p', 'pxp', 'tx', 'pp', 't', 'ttp'].map(after)).toEqual([1, 1, 0, 2, 2, 2]);
  });

  test('counts a list’s own rows, in the directions that it is asked in', () => {
    const rows = [
      ['a', 'b'],
      ['c', 'd'],
      ['taxi', 'Taxi'],
      ['A', 'B'],
    ];
    const cards = new Map(
      [
        ['a', 'b'],
        ['x', 'y'],
      ].map((pair) => [wordKey(plainWord(...pair)), { strength: 2 }]),
    );
    const knowledge = (direction) =>
      knownRows({ rows, direction }, cards).map((row) => row.knowledge);
    expect(['forwards', 'backwards', 'mixed'].map(knowledge)).toEqual([
      ['known', 'new'],
      ['new', 'new'],
      ['learning', 'new'],
    ]);
  });
});

describe('a run', () => {
  const runOf = (match) => match.record(0).run;

  test('is finished only once it is played to its end', async () => {
    const [whole, left] = await Promise.all(
      [1, 2].map(() => startWords(mode, { settings: { questions: 2 } })),
    );
    for (const match of [whole, whole, left]) playWord(match, 'r');
    left.act(0, { type: 'finish' });
    expect([whole, left].map(runOf)).toMatchObject([
      { finished: true, score: 2 },
      { finished: false, score: 1 },
    ]);
  });

  test('is compared only with runs of the same game on the same words', async () => {
    const courses = [];
    for (const options of [
      {},
      { settings: { revealSeconds: 9 } },
      { settings: { kind: 'timed' } },
      { settings: { to: 'fr' } },
      { settings: { answers: 'type' } },
      { attachment: { ...list, id: 'one' } },
      { attachment: { ...list, id: 'two' } },
    ]) {
      const match = await startWords(mode, options);
      playWord(match, 'r');
      courses.push(runOf(match).course);
    }
    expect(courses.map((course) => courses.indexOf(course))).toEqual([0, 0, 2, 3, 4, 5, 6]);
  });

  test('of Marathon can stay in one language', async () => {
    const match = await startWords(mode, {
      settings: { kind: 'marathon', to: 'fr', allLanguages: false },
    });
    expect(new Set(match.content.askable.map(({ word }) => word.to))).toEqual(new Set(['fr']));
  });
});

test('a corrected row is told from a new word and from a deleted one', () => {
  const before = [
    ['spoon', 'der Löfel'],
    ['fork', 'das Messer'],
    ['plaet', 'der Teler'],
    ['cup', 'die Tasse'],
    ['pot', 'der Topf'],
  ];
  const after = [
    ['spoon', 'der Löffel'],
    ['fork', 'die Gabel'],
    ['plate', 'der Teller'],
    ['glass', 'das Glas'],
    ['der Topf', 'pot'],
  ];
  expect(correctedRows(before, after)).toEqual([
    { was: before[0], now: after[0], isSameWord: false },
    { was: before[1], now: after[1], isSameWord: false },
    { was: before[2], now: after[2], isSameWord: false },
  ]);
});

test.each([
  ['der Tisch', 'der Stuhl', false],
  ['der Sofa', 'das Sofa', false],
  ['Sofa', 'das Sofa', false],
  ['das Haus', 'das Maus', false],
  ['schon', 'schön', false],
  ['wie gehts', 'Wie geht’s?', true],
])('a row whose %s becomes %s stays known: %s', (was, now, isSameWord) =>
  expect(correctedRows([['x', was]], [['x', now]])).toMatchObject([{ isSameWord }]),
);

describe('what version 1.0 stored', () => {
  const released = (name) =>
    storedRecords().find(({ shelf, version }) => shelf === name && version === 1);

  test.each([
    ['missed last', { known: false, reps: 5, lapses: 1, difficulty: 7.4 }, 0],
    ['right once', { known: true, reps: 1, lapses: 0, difficulty: 2.1 }, 1],
    ['missed, then right once', { known: true, reps: 2, lapses: 0, difficulty: 6.4 }, 1],
    ['missed twice, then right once', { known: true, reps: 3, lapses: 1, difficulty: 8.8 }, 1],
    ['right twice', { known: true, reps: 2, lapses: 0, difficulty: 2.1 }, 2],
    ['missed, then right twice', { known: true, reps: 3, lapses: 0, difficulty: 6.4 }, 2],
  ])('a card that was %s keeps its history', (_, history, strength) => {
    const value = { ...released('word-cards').value, ...history };
    expect(openRecord(wordCards, { version: 1, value }).value).toEqual({
      ...value,
      known: undefined,
      strength,
    });
  });

  test('a card of a list is found under the key it was stored with', () => {
    expect(wordKey(released('word-cards').value.word)).toBe('["spoon","der löffel"]');
  });

  test('a run stays in the charts', () => {
    const record = released('word-runs');
    expect(openRecord(wordRuns, record).value).toEqual({
      ...record.value,
      finished: true,
      course: null,
      score: 7,
    });
  });
});
