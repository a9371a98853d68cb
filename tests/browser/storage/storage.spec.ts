import { expect, readRecords, writeRecords, type Page } from '../support';
import { testWithPage } from '../support/test-page';

/** `rigPage` has a shelf on which `a` is 1. */
const test = testWithPage(import.meta.dirname).extend<{ rigPage: Page }>({
  rigPage: async ({ openDevice }, use) => {
    const page = await openDevice({ at: './' });
    await page.waitForFunction(() => 'rig' in window);
    await page.evaluate(() => rig.shelf.put('a', 1).then(() => (rig.begun.length = 0)));
    await use(page);
  },
});

const count = (key, value) => ({ shelf: 'counts', key, version: 1, value });
const onDisk = async (page) =>
  Object.fromEntries((await readRecords(page)).map(({ key, value }) => [key, value]));
const faults = (page) => page.evaluate(() => rig.faults);

test('reads take no write lock, and list a shelf of several batches', async ({ rigPage: page }) => {
  const keys = Array.from({ length: 999 }, (_, at) => `k${1000 + at}`);
  const neighbour = { ...count('a', 5), shelf: 'countsheep' };
  await writeRecords(page, [...keys.map((key) => count(key, 2)), neighbour]);
  const [listed, value, begun] = await page.evaluate(async () => {
    rig.begun.length = 0;
    return [await rig.shelf.list(), await rig.shelf.value('a'), rig.begun];
  });
  expect(listed.map(({ key }) => key)).toEqual(['a', ...keys]);
  expect([value, begun]).toEqual([1, ['readonly', 'readonly']]);
});

test('a page that is left begins nothing, and catches up on its return', async ({
  rigPage: page,
}) => {
  const whileAway = await page.evaluate(async () => {
    await rig.shelf.put('taken', 1);
    rig.begun.length = 0;
    const writes = [];
    addEventListener('pagehide', () => writes.push(rig.shelf.update('a', (old) => old + 1)), true);
    rig.tell('pagehide');
    window.reading = rig.shelf.value('b');
    writes.push(rig.shelf.put('taken', 2));
    return [await Promise.all(writes), rig.begun];
  });
  expect(whileAway).toEqual([[false, false], []]);

  // Meanwhile another page of the site writes.
  await writeRecords(page, [count('b', 7), count('taken', 9)]);
  expect(await page.evaluate(() => rig.tell('pageshow') && window.reading)).toBe(7);
  expect(await page.evaluate(() => rig.shelf.put('c', 3))).toBe(true);
  expect(await onDisk(page)).toEqual({ a: 2, b: 7, c: 3, taken: 9 });
  expect(await faults(page)).toEqual([null]);
});

for (const moment of ['get', 'put', 'commit']) {
  test(`an update that is left at its ${moment} counts once`, async ({ rigPage: page }) => {
    await page.evaluate(async (moment) => {
      const method = moment === 'get' ? 'get' : 'put';
      const real = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...args) {
        IDBObjectStore.prototype[method] = real;
        const request = real.apply(this, args);
        const leave = () => rig.tell('pagehide');
        if (moment === 'commit') this.transaction.addEventListener('complete', leave, true);
        else queueMicrotask(leave);
        return request;
      };
      await rig.shelf.update('a', (old) => old + 1);
      await rig.shelf.update('a', (old) => old * 10);
    }, moment);
    expect(await onDisk(page)).toEqual({ a: moment === 'commit' ? 2 : 1 });
    await page.evaluate(() => rig.tell('pageshow'));
    await expect.poll(() => onDisk(page)).toEqual({ a: 20 });
  });
}

test('neither a long transaction nor a busy page is taken for a hang', async ({
  rigPage: page,
}) => {
  await page.clock.install();
  await page.evaluate(() => {
    window.answers = 0;
    window.working = rig.transact('readwrite', async (store) => {
      for (; !window.isDone; window.answers++) await store.get('nothing');
    });
  });
  // Each jump is a minute in which the page ran nothing.
  for (let jumps = 0; jumps < 10; jumps++) {
    const before = await page.evaluate(() => window.answers);
    await expect.poll(() => page.evaluate(() => window.answers)).toBeGreaterThan(before);
    await page.clock.fastForward(60_000);
  }
  await page.evaluate(() => {
    window.isDone = true;
    return window.working;
  });
  expect(await page.evaluate(() => rig.begun)).toEqual(['readwrite']);
});

test('a hang is not called a full disk, and mends by itself', async ({ rigPage: page }) => {
  await page.clock.install();
  await page.evaluate(async () => {
    window.unlock = await rig.lock();
    window.writing = rig.shelf.update('a', (old) => old + 1);
  });
  const later = (look) => async () => page.clock.runFor(1000).then(look);
  const quickly = { intervals: [20] };
  await expect
    .poll(
      later(() => faults(page)),
      quickly,
    )
    .toEqual([null, 'silent']);
  expect(await page.evaluate(() => Promise.all([window.writing, rig.shelf.value('a')]))).toEqual([
    false,
    2,
  ]);
  const reads = await page.evaluate(() =>
    Promise.all(
      [rig.shelf, rig.shelf.atHand]
        .flatMap((reader) => [reader.get('b'), reader.list()])
        .map((reading) => reading.catch(({ fault }) => fault)),
    ),
  );
  expect(reads).toEqual([
    'silent',
    'silent',
    { status: 'missing' },
    [{ key: 'a', status: 'ok', value: 2 }],
  ]);

  await page.evaluate(() => window.unlock());
  await expect
    .poll(
      later(() => faults(page)),
      quickly,
    )
    .toEqual([null, 'silent', null]);
  expect(await onDisk(page)).toEqual({ a: 2 });
});
