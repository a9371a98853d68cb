// Node has no IndexedDB, which is what a browser that refuses storage looks like. The database
// itself is tested in tests/browser/backup.spec.ts and pixel-survivor.spec.ts.
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { defineShelf, savingStopped } from '../../src/storage';
import { openRecord } from '../../src/storage/shelf';

const counts = { name: 'counts', version: 2, schema: v.number(), upgrade: (old) => old.length };

test.each([
  [undefined, { status: 'missing' }],
  [
    { version: 2, value: 5 },
    { status: 'ok', value: 5 },
  ],
  [
    { version: 1, value: '|||' },
    { status: 'ok', value: 3 },
  ],
  [{ version: 1, value: null }, { status: 'damaged' }],
  [{ version: 2, value: 'five' }, { status: 'damaged' }],
  [null, { status: 'damaged' }],
  [{ version: 3, value: 5 }, { status: 'newer' }],
])('reads %j as %j', (record, reading) => expect(openRecord(counts, record)).toEqual(reading));

test('without storage, writes fail in order, say so, and are read back from memory', async () => {
  const shelf = defineShelf(counts);
  const writes = [
    shelf.put('a', 1),
    shelf.update('a', (old) => old * 10),
    shelf.put('b', 2),
    shelf.remove('b'),
  ];
  expect(await Promise.all(writes)).toEqual([false, false, false, false]);
  expect(savingStopped.value).toBe(true);
  expect(await shelf.list()).toEqual([{ key: 'a', status: 'ok', value: 10 }]);
});

test('an older version does not overwrite a newer record until that is removed', async () => {
  const newer = defineShelf({ ...counts, name: 'shared' });
  const older = defineShelf({ ...counts, name: 'shared', version: 1 });
  await newer.put('a', 1);
  await older.put('a', 2);
  expect([await older.get('a'), await newer.value('a')]).toEqual([{ status: 'newer' }, 1]);
  await older.remove('a');
  await older.put('a', 2);
  expect(await older.value('a')).toBe(2);
});
