import { expect, test } from 'vitest';
import { MAX_LISTS, readListsFile, writeListsFile } from '../../src/features/lists/files/file';

const list = { id: 'a', name: 'Sky', languages: ['en', 'ar'], edition: 1, rows: [['sun', 'شمس']] };
const fileOf = (change: object) =>
  JSON.stringify({ kind: 'pixel-parlor-lists', format: 1, lists: [list], ...change });
const manyLists = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ ...list, id: `${at}` }));

test('a file of lists opens as it was written, and in format 1 for good', async () => {
  const lists = manyLists(MAX_LISTS);
  expect(await readListsFile(writeListsFile(lists))).toEqual(lists);
  expect(await readListsFile(new Blob([fileOf({})]))).toEqual([list]);
});

test('no file is written that could not be opened', () =>
  expect(writeListsFile(manyLists(MAX_LISTS + 1))).toBeNull());

test.each([
  [null, 'a word list', 'spoon;Löffel'],
  [null, 'a backup', '{"app":"pixel-parlor","format":1}'],
  ['damaged', 'half a file', fileOf({}).slice(0, 70)],
  ['damaged', 'no lists', fileOf({ lists: [] })],
  ['damaged', 'one id twice', fileOf({ lists: [list, list] })],
  ['damaged', 'half a row', fileOf({ lists: [{ ...list, rows: [['sun']] }] })],
  ['too-large', 'too many lists', fileOf({ lists: manyLists(MAX_LISTS + 1) })],
  ['newer', 'a later format', fileOf({ format: 2, lists: 'packed' })],
])('reading gives %s for %s', async (outcome, _, text) =>
  expect(await readListsFile(new Blob([text]))).toBe(outcome),
);
