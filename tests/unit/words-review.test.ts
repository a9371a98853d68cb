import * as fake from 'fake-indexeddb';
import { afterAll, expect, test, vi } from 'vitest';
import { idOfFile } from '../../src/words/file-id';
import { plainWord, wordKey } from '../../src/words/word';
import { storedRecords } from '../fixtures';
import { emoji, listOf, startWords } from './words-table';

vi.resetModules();
for (const [name, value] of Object.entries(fake)) if (/^IDB/.test(name)) vi.stubGlobal(name, value);
vi.stubGlobal('indexedDB', new fake.IDBFactory());
// Test files share their modules and globals.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});
const { offerFiles } = await import('../../src/kit/media/ui');
const { keep } = await import('../../src/modes/words/shared/ui/progress/keep');
const { mode } = await import('../../src/modes/words/word-solo/rules');
const { practiceOf } = await import('../../src/modes/words/word-solo/ui/words');
const { checkFile, readFile } = await import('../../src/storage/files');
const { readCards } = await import('../../src/storage/word-progress');
const { askedWords } = await import('../../src/words/lists/list-words');

const DAY = 86_400_000;
const RUN = { course: null, score: 0, finished: true };
let runs = 0;
const ids = (files) => files.map(({ bytes }) => idOfFile(bytes));

/** Keeps a run's answers to one word, each as the ways in which it departs from a right pick. */
async function answerAll(word, ...ways) {
  const usual = { right: true, kind: 'translate', typed: false, isSecondTry: false };
  const answers = ways.map((way) => ({ word: { ...word, decoys: [] }, ...usual, ...way }));
  await keep({ run: RUN, answers }, `run ${runs++}`);
  return (await readCards()).get(wordKey(word));
}

test.each([
  ['missed', [{ right: false, typed: true, kind: 'listen' }], 'translate', false],
  ['picked', [{}], 'translate', false],
  ['typed and then picked', [{ typed: true }, {}], 'translate', true],
  ['typed at the second try', [{}, { typed: true, isSecondTry: true }], 'translate', false],
  ['heard', [{}, { kind: 'listen' }, {}], 'listen', false],
  ['heard and typed', [{ kind: 'listen', typed: true }, { right: false }], 'listen', true],
  ['missed by its picture', [{ kind: 'picture', right: false }], 'picture', false],
])(
  'Review asks a word that was %s in that way, without a clock',
  async (name, ways, kind, typed) => {
    const list = { languages: ['de', 'en'], rows: [[emoji('🦉', name), 'owl'], ...listOf(3).rows] };
    const [word] = askedWords(list, list.rows[0]);
    await answerAll(word, ...ways);
    const attachment = practiceOf({ cards: await readCards(), list }, [word]);
    const match = await startWords(mode, {
      settings: { kind: 'review', answers: 'fair' },
      attachment,
    });
    match.advance(match.now + 120_000);
    const { phase, question } = match.view(0);
    expect([phase, question.kind, question.choices.length === 0]).toEqual([
      'question',
      kind,
      typed,
    ]);
  },
);

test('a word that took several tries comes back sooner', async () => {
  const daysAfter = async (term, ...ways) => {
    const { due, reviewedAt } = await answerAll(plainWord(term, 'x'), ...ways);
    return (due - reviewedAt) / DAY;
  };
  expect(await daysAfter('at once', {}, { typed: true })).toBeGreaterThanOrEqual(3);
  expect(await daysAfter('after a miss', { right: false }, {}, { typed: true })).toBe(1);
  expect(await daysAfter('at the second try', { typed: true, isSecondTry: true })).toBe(1);
});

test('a word missed in somebody else’s room keeps its photo and its recording', async () => {
  const files = storedRecords()
    .filter(({ shelf }) => shelf === 'files')
    .map(({ key, value }) => checkFile(key, value));
  const [file, sound] = ids(files);
  const media = { promptMedia: { picture: { kind: 'photo', file } }, answerMedia: { sound } };
  const word = { ...plainWord('', 'owl'), ...media, decoys: [] };
  const leaveRoom = offerFiles((id) => files[ids(files).indexOf(id)]);
  const answer = { word, right: false, kind: 'picture', typed: false, isSecondTry: false };
  await keep({ run: null, answers: [answer] }, 'party');
  leaveRoom();
  expect(await Promise.all([file, sound].map(readFile))).toEqual(files);
});
