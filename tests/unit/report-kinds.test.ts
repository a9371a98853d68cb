import * as v from 'valibot';
import { expect, test } from 'vitest';
import { gameRows, playerRows, wordRows } from '../../src/features/classroom/reports/tables';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { lacking } from '../../src/storage/further-answers';
import { listToReteach, missedWords } from '../../src/words/reports/gradebook';
import { kindsOf, SheetSchema } from '../../src/words/reports/sheet';
import { playWord, savedReport, scores, startWords } from './words-table';

const photo = (digit) => ({ text: '', picture: { kind: 'photo', file: digit.repeat(32) } });
const recording = { text: '', sound: 'f'.repeat(32) };
const QUESTION = 'Which of these rivers flows through Cologne and into the North Sea?';
const PICTURES = [
  [photo('1'), 'der Hund'],
  [photo('2'), 'der Hund'],
  [
    { text: '', picture: { kind: 'emoji', emoji: '🐈' } },
    { text: 'die Katze', sound: 'e'.repeat(32) },
  ],
  [recording, 'das Pferd'],
  [photo('3'), 'die Maus'],
];
const SENTENCES = [
  ['Der ___ bellt.', 'Hund'],
  ['bellt / der / Hund', 'Der Hund bellt.'],
  [QUESTION, 'The Rhine', 'The Elbe', 'The Oder'],
];
const listed = (rows) => ({ rows, languages: ['de', 'de'], inOrder: true });
const start = (rows, settings) =>
  startWords(lesson, {
    people: 1,
    attachment: rows && listed(rows),
    settings: { answers: 'type', ...settings },
  });

/** One pupil plays the rows in turn, with a letter of `plan` for each. */
async function reportOn(rows, plan, settings) {
  const match = await start(rows, settings);
  for (const letter of plan) playWord(match, letter);
  const report = savedReport(match);
  return { ...report, ...v.parse(SheetSchema, report) };
}
const missedIn = (report) => missedWords([report]).map(({ word }) => word);

test('two pictures with one answer are two questions, and exports name each', async () => {
  const report = await reportOn(PICTURES, 'rwwwr');
  expect(report.lines[0].marks).toBe('r,w,w,w,r');
  expect(wordRows(report).map((row) => [row[0], row.at(-1)])).toEqual([
    ['Word', 'Asked as'],
    ['[Picture 1: der Hund]', 'Picture'],
    ['[Picture 2: der Hund]', 'Picture'],
    ['🐈', 'Picture'],
    ['[Recording 4: das Pferd]', 'Listening'],
    ['[Picture 5: die Maus]', 'Picture'],
  ]);
  expect(playerRows(report)[1][7]).toBe('[Picture 2: der Hund] | 🐈 | [Recording 4: das Pferd]');
});

test('an export does not name a quiz’s picture after its answer', async () => {
  const quiz = [{ ...photo('1'), text: 'Can it swim?' }, 'Yes', 'No', 'Only when young'];
  const report = await reportOn([quiz, ...SENTENCES], 'r');
  expect(wordRows(report)[1][0]).toBe('Can it swim? [Picture 1]');
});

test.each([
  ['still there', [listed(PICTURES)]],
  ['deleted', []],
])('missed rows are taught again with their media, if their list is %s', async (_, sources) => {
  const report = await reportOn(PICTURES, 'rwwwr');
  const { rows } = listToReteach(missedIn(report), report.words, sources);
  expect(rows.map((row) => row.slice(0, 2))).toEqual(PICTURES.slice(1, 4));
  expect(rows[0].slice(2)).toEqual(['die Katze', 'das Pferd', 'die Maus']);
});

test('a ruling on a picture’s answer leaves another with the same answer alone', async () => {
  const match = await start(PICTURES);
  playWord(match, 'r');
  playWord(match, 'w');
  const word = savedReport(match).words[1];
  const ruling = { type: 'rule', text: 'no idea', isRight: true, word };
  expect(match.act(0, ruling, { isOwner: true })).toBeNull();
  expect(scores(match)).toEqual([2]);
  const [other, own] = PICTURES.slice(0, 2).map((row) => listed([row]));
  expect(lacking([other, own], word, 'der Pudel')).toEqual([own]);
});

test('sentences and quizzes are exported whole and as what they are, and stay so when taught again', async () => {
  const report = await reportOn(SENTENCES, 'www');
  expect(
    gameRows(report)
      .map((row) => [row[4], row.at(-1)])
      .slice(1),
  ).toEqual([
    ['Der ___ bellt.', 'Gap'],
    ['bellt / der / Hund', 'Word order'],
    [QUESTION, 'Quiz'],
  ]);
  const { rows } = listToReteach(missedIn(report).slice(0, 2), report.words, []);
  expect((await reportOn(rows, 'ww')).words.map(kindsOf)).toEqual([['gap'], ['order']]);
});

test('a built-in word keeps the picture by which it was asked', async () => {
  const match = await start(null, { ask: 'picture' });
  const { picture } = match.content.entries[match.state.question.word];
  playWord(match, 'w');
  const report = savedReport(match);
  expect(report.words[0]).toMatchObject({ kinds: ['picture'], promptMedia: { picture } });
  expect(listToReteach(missedIn(report), report.words, []).rows[0][0].picture).toEqual(picture);
});
