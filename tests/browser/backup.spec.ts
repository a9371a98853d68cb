import { readFileSync } from 'node:fs';
import { backupOfFormat, backupOfWords, storedRecords } from '../fixtures';
import { checkScreen, expect, expectPhase, readRecords, test, writeRecords } from './support';

const NOT_IN_BACKUPS = [
  'rooms',
  'gallery-deleted',
  'alone-matches',
  'alone-attachments',
  'together-matches',
  'together-attachments',
  'together-night',
  'sync-devices',
  'last-copies',
];

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const report = (page) => page.locator('[data-backup-report]');
const confirm = (page, name) => button(page.getByRole('dialog'), name).click();
const profileOf = (page) => page.evaluate(() => JSON.parse(localStorage['pixel-parlor:profile']));

async function offer(page, text) {
  const choosing = page.waitForEvent('filechooser');
  await button(page, 'Import').click();
  const file = { name: 'backup.json', mimeType: 'application/json', buffer: Buffer.from(text) };
  await (await choosing).setFiles(file);
}

test('carries every shelf and the profile to another device, and erases the first', async ({
  openDevice,
}) => {
  const first = await openDevice({ at: '#/settings', name: 'Turbo Otter' });
  const damaged = { shelf: 'lists', key: 'torn', version: 1, value: 'torn' };
  await writeRecords(first, [...storedRecords(), damaged]);
  const kept = (await readRecords(first)).filter(
    ({ shelf, key }) => !NOT_IN_BACKUPS.includes(shelf) && key !== 'torn',
  );
  const downloading = first.waitForEvent('download');
  await button(first, 'Export').click();
  const text = readFileSync(await (await downloading).path(), 'utf8');
  await expect(report(first)).toContainText('are not in the file (1)');
  await checkScreen(first, 'backup-exported');

  const second = await openDevice({ at: '#/settings', name: 'Neon Moth' });
  await offer(second, text);
  await second.getByRole('dialog').waitFor();
  await checkScreen(second, 'backup-confirm');
  await confirm(second, 'Import');
  await expect(report(second)).toHaveText('The backup is imported.');
  expect(await readRecords(second)).toEqual(kept);
  expect(await profileOf(second)).toEqual(await profileOf(first));
  await second.goto('#/new/pixel-survivor');
  await second.getByRole('button', { name: /^Continue Day/ }).click();
  await expectPhase(second, 'player_turn');

  const otherTab = await second.context().newPage();
  await otherTab.goto('#/settings');
  await button(otherTab, 'Erase everything').click();
  await confirm(otherTab, 'Erase everything');
  await expect(report(otherTab)).toContainText('A game is open');

  await first.evaluate(() => (localStorage['another-site'] = 'stays'));
  await button(first, 'Erase everything').click();
  await Promise.all([first.waitForEvent('load'), confirm(first, 'Erase everything')]);
  expect(await readRecords(first)).toEqual([]);
  expect(await first.evaluate(() => localStorage['another-site'])).toBe('stays');
});

test('a bad file or a failing write changes nothing, and says why', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/settings' });
  const good = backupOfFormat(1);
  const [picture, list] = good.records;
  const mine = [{ ...picture, value: { ...picture.value, favourite: false } }];
  await writeRecords(page, mine);
  const profile = await profileOf(page);
  const expectRefusal = async (words) => {
    await expect(report(page)).toContainText(words);
    expect([await readRecords(page), await profileOf(page)]).toEqual([mine, profile]);
  };

  await offer(page, '{"name":"something else"}');
  await expectRefusal('not a Pixel Parlor backup');
  await offer(page, JSON.stringify({ ...good, format: 3 }));
  await expectRefusal('newer version');
  await offer(page, JSON.stringify({ ...good, records: [picture, { ...list, value: {} }] }));
  await expectRefusal(/is damaged.*“lists”/);
  await checkScreen(page, 'backup-refused');

  // The disk fills up after the first record.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (record, address) {
      if (address[0] === 'lists') throw new DOMException('Full', 'QuotaExceededError');
      return put.call(this, record, address);
    };
  });
  await offer(page, JSON.stringify(good));
  await confirm(page, 'Import');
  await expectRefusal('Storage is full');

  await page.reload();
  await offer(page, JSON.stringify(good));
  await confirm(page, 'Import');
  await expect(report(page)).toHaveText('The backup is imported.');
  await button(page, 'Erase everything').click();
  await Promise.all([page.waitForEvent('load'), confirm(page, 'Erase everything')]);
  await button(page, 'Export').waitFor();
  expect((await profileOf(page)).tag + (await profileOf(page)).name).not.toBe('0420Turbo Otter');
});

test('a long import shows its progress, and can be called off', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/settings' });
  const text = backupOfWords(1200);
  const newer = { ...JSON.parse(text).records[0], version: 99 };
  await writeRecords(page, [newer]);
  // A slow disk: after 700 records it goes on answering, but takes no more until it is told to.
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    let puts = 0;
    IDBObjectStore.prototype.put = function (...args) {
      const request = put.apply(this, args);
      if (++puts !== 700) return request;
      const wait = (go) =>
        window.isQuick ? go() : (this.get('nothing').onsuccess = () => wait(go));
      return new Promise(wait);
    };
  });
  await offer(page, text);
  await confirm(page, 'Import');
  await expect(page.locator('[data-backup-step]')).toContainText('Importing… 500 of 1,200');
  await checkScreen(page, 'backup-progress');
  await button(page, 'Cancel').click();
  await page.evaluate(() => (window.isQuick = true));
  await expect(report(page)).toHaveText('Stopped before the end. Nothing was changed.');
  expect(await readRecords(page)).toEqual([newer]);

  await offer(page, text);
  await confirm(page, 'Import');
  await expect(report(page)).toContainText(/is imported.*stay as they were \(1\)/);
  expect(await readRecords(page)).toHaveLength(1200);
});
