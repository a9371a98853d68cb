import * as fake from 'fake-indexeddb';
import { afterAll, expect, test, vi } from 'vitest';

for (const [name, value] of Object.entries(fake)) if (/^IDB/.test(name)) vi.stubGlobal(name, value);
vi.stubGlobal('indexedDB', new fake.IDBFactory());

afterAll(() => {
  vi.unstubAllGlobals();
  vi.doUnmock('../../src/shell/feature');
  vi.resetModules();
});

/** The store of a page of its own, on the one database. */
async function openPage() {
  vi.resetModules();
  const { createRoomStore, roomShelf } = await import('../../src/shell/platform/room-store');
  const keysOf = async (code) =>
    (await roomShelf.list()).map(({ key }) => key).filter((key) => key.includes(code));
  return { ...createRoomStore('join'), keysOf };
}

test('another page reads a record with all its patches in order', async () => {
  const page = await openPage();
  await page.write('AAAA', 'checkpoint', { said: [] });
  for (let at = 0; at < 12; at++)
    expect(await page.append('AAAA', 'checkpoint', { said: { [at]: [at] } })).toBe(true);
  const said = Array.from({ length: 12 }, (_, at) => at);
  expect(await (await openPage()).read('AAAA', 'checkpoint')).toEqual({ said });
});

test.each([
  ['BBBB', { count: 7 }, ['join/BBBB/copy']],
  ['CCCC', null, []],
])('writing %s whole as %j removes the patches of an earlier page', async (code, value, keys) => {
  const earlier = await openPage();
  await earlier.write(code, 'copy', { count: 1 });
  await earlier.append(code, 'copy', { count: 1 });
  const page = await openPage();
  await page.write(code, 'copy', value);
  expect([await page.read(code, 'copy'), await page.keysOf(code)]).toEqual([value, keys]);
});

test('a room that is erased after a failed write leaves no patch behind', async () => {
  const page = await openPage();
  await page.write('FFFF', 'checkpoint', { said: 'a' });
  await page.append('FFFF', 'checkpoint', { said: ['b'] });
  const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
  expect(await page.write('FFFF', 'checkpoint', { said: 'c' })).toBe(false);
  put.mockRestore();
  await page.write('FFFF', 'checkpoint', null);
  expect(await page.keysOf('FFFF')).toEqual([]);
});

test.each([0, 1])(
  'no patch is added to what another tab has written, after %i',
  async (patches) => {
    const [page, other] = [await openPage(), await openPage()];
    await page.write('DDDD', 'checkpoint', { count: 1 });
    if (patches) await page.append('DDDD', 'checkpoint', { count: 1 });
    await other.write('DDDD', 'checkpoint', { count: 50 });
    expect(await page.append('DDDD', 'checkpoint', { count: 1 })).toBe(false);
    expect(await page.read('DDDD', 'checkpoint')).toEqual({ count: 50 });
  },
);

test('a tab goes on with no patches that a sleeper from the lobby has written over', async () => {
  const [sleeper, page] = [await openPage(), await openPage()];
  await sleeper.write('GGGG', 'checkpoint', { count: 0 });
  await page.write('GGGG', 'checkpoint', { count: 1 });
  await page.append('GGGG', 'checkpoint', { count: 1 });
  await sleeper.write('GGGG', 'checkpoint', { count: 0 });
  expect(await page.append('GGGG', 'checkpoint', { count: 1 })).toBe(false);
});

test('a room is erased only after features have seen its checkpoint with the patches', async () => {
  const page = await openPage();
  await page.write('EEEE', 'checkpoint', { letters: [] });
  await page.append('EEEE', 'checkpoint', { letters: [['report']] });
  const mayEraseStoredRoom = vi.fn(async () => true);
  vi.doMock('../../src/shell/feature', () => ({ features: [{ mayEraseStoredRoom }] }));
  await (await import('../../src/shell/platform/stored-rooms')).forgetRoom('join', 'EEEE');
  const { records } = mayEraseStoredRoom.mock.calls[0][0];
  expect(records.get('checkpoint')).toEqual({ letters: ['report'] });
  expect(await page.keysOf('EEEE')).toEqual([]);
});
