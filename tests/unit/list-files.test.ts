import { expect, test } from 'vitest';
import {
  isListsFile,
  MAX_LISTS,
  readListsFile,
  writeListsFile,
} from '../../src/features/lists/sharing/lists-file';

const list = { id: 'a', name: 'Sky', languages: ['en', 'ar'], edition: 1, rows: [['sun', 'شمس']] };
const fileOf = (change: object) =>
  JSON.stringify({ kind: 'pixel-parlor-lists', format: 1, lists: [list], ...change });
const manyLists = (count: number) =>
  Array.from({ length: count }, (_, at) => ({ ...list, id: `${at}` }));

test('a file of lists opens as it was written, and in format 1 for good', async () => {
  const lists = manyLists(MAX_LISTS);
  const { file } = await writeListsFile(lists);
  expect(JSON.parse(await file.text()).format).toBe(1);
  expect((await readListsFile(file)).lists).toEqual(lists);
  expect((await readListsFile(new Blob([fileOf({})]))).lists).toEqual([list]);
});

test('no file is written that could not be opened', async () =>
  expect(await writeListsFile(manyLists(MAX_LISTS + 1))).toBe('too-large'));

test.each([
  [false, 'a word list', 'spoon;Löffel'],
  [false, 'a backup', '{"app":"pixel-parlor","format":1}'],
  ['damaged', 'half a file', fileOf({}).slice(0, 70)],
  ['damaged', 'no lists', fileOf({ lists: [] })],
  ['damaged', 'one id twice', fileOf({ lists: [list, list] })],
  ['damaged', 'half a row', fileOf({ lists: [{ ...list, rows: [['sun']] }] })],
  ['too-large', 'too many lists', fileOf({ lists: manyLists(MAX_LISTS + 1) })],
  ['newer', 'a later format', fileOf({ format: 3, lists: 'packed' })],
])('reading gives %s for %s', async (outcome, _, text) =>
  expect((await isListsFile(new Blob([text]))) && (await readListsFile(new Blob([text])))).toBe(
    outcome,
  ),
);
