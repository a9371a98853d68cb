import { readFileSync } from 'node:fs';
import { storedRecords } from '../fixtures';
import { checkScreen, expect, readRecords, test, writeRecords } from './support';

const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const report = (page) => page.locator('[data-backup-report]');
const first = (name) => storedRecords().find(({ shelf }) => shelf === name);
const rowsOn = async (page) => (await readRecords(page, 'lists'))[0].value.rows.map(String);

async function offer(page, buffer) {
  await page.goto('#/settings');
  await page.getByLabel('Backup file').setInputFiles({ name: 'b.json', mimeType: '', buffer });
  return page.getByRole('dialog');
}

async function exportFrom(page) {
  await page.goto('#/settings');
  const downloading = page.waitForEvent('download');
  await button(page, 'Export').click();
  return readFileSync(await (await downloading).path());
}

async function edit(page, cells, isSaved = true) {
  await page.goto('#/lists');
  await button(page, 'Edit: Kitchen').click();
  for (const [label, text] of Object.entries(cells))
    await page.getByLabel(label, { exact: true }).fill(text);
  if (isSaved) await save(page);
}

async function save(page) {
  await button(page, 'Save list').click();
  await button(page, 'Edit: Kitchen').waitFor();
}

test('two tabs keep both their edits, and show each other’s', async ({ openDevice }) => {
  const one = await openDevice({ at: '#/settings' });
  await writeRecords(one, [first('lists')]);
  const two = await one.context().newPage();
  await edit(two, { 'Translation 1': 'der Teelöffel', 'Term 4': 'dish' }, false);
  await edit(one, { 'Translation 1': 'der Esslöffel', 'Term 2': 'a fork' });
  await expect(one.locator('.lists-saved')).toContainText('4 words');
  await save(two);
  await expect(two.getByRole('alert')).toContainText('1 row was also changed elsewhere (spoon)');
  await checkScreen(two, 'lists-kept-twice');
  await expect(one.locator('.lists-saved')).toContainText('5 words');
  expect((await rowsOn(one)).sort()).toEqual([
    'a fork,die Gabel',
    'dish,der Teller',
    'knife,das Messer',
    'spoon,der Esslöffel',
    'spoon,der Teelöffel',
  ]);
});

test('an import says what it will do, spares newer work, and can be undone', async ({
  openDevice,
}) => {
  const home = await openDevice({ at: '#/settings', name: 'Mia' });
  await writeRecords(home, ['lists', 'classes', 'hand-ins', 'word-cards'].map(first));
  const school = await openDevice({ at: '#/settings', name: 'Neon Moth' });
  await button(await offer(school, await exportFrom(home)), 'Import').click();
  await expect(report(school)).toHaveText('The backup is imported.');

  await edit(home, { 'Translation 1': 'der Esslöffel', 'Term 2': 'a fork' });
  await edit(school, { 'Translation 1': 'der Teelöffel' });
  await school.goto('#/classes/1-2');
  await button(school, 'Erase: Ada').click();
  await button(school.getByRole('dialog'), 'Erase').click();
  await expect(button(school, 'Erase: Ada')).toBeHidden();
  await school.evaluate(() => (localStorage['pixel-parlor:own-prompts'] = '"newer"'));
  await home.evaluate(() => (localStorage['pixel-parlor:own-prompts'] = '"older"'));
  await Promise.all([home.reload(), school.reload()]);
  const prompts = () => school.evaluate(() => localStorage['pixel-parlor:own-prompts']);
  const [before, backup] = [await readRecords(school), await exportFrom(home)];

  const dialog = await offer(school, backup);
  await expect(dialog).toContainText(
    'Rows of “Kitchen”: 1 changed, 1 changed on both sides and kept twice',
  );
  await checkScreen(school, 'backup-preview');
  await button(dialog, 'Import').click();
  await expect(school.getByText('Both versions are kept')).toBeVisible();
  await checkScreen(school, 'backup-merged');
  expect(await rowsOn(school)).toHaveLength(5);
  expect(JSON.stringify(await readRecords(school))).not.toContain('Ada');
  expect(await prompts()).toBe('"newer"');

  await school.goto('#/lists');
  await expect(school.locator('.lists-saved')).toContainText('5 words');
  await school.goto('#/settings');
  await button(school, 'Undo the import').click();
  await expect(report(school)).toHaveText('The import is undone.');
  expect(await readRecords(school)).toEqual(before);

  await offer(school, backup);
  await dialog.getByLabel('Bring back erased pupils').check();
  await expect(dialog).toContainText('1 added (Ada');
  await checkScreen(school, 'backup-restoring');
  await dialog.getByLabel('Replace my name and settings').check();
  await button(dialog, 'Import').click();
  await expect(report(school)).toContainText('The backup is imported.');
  expect(await prompts()).toBe('"older"');
  await school.goto('#/classes/1-2');
  await expect(button(school, 'Erase: Ada')).toBeVisible();
  await school.goto('#/settings');
  await button(school, 'Undo the import').click();
  await expect.poll(prompts).toBe('"newer"');
});

test('pages say that storage does not answer, and fill once it does', async ({ openDevice }) => {
  const page = await openDevice({ at: '#/settings' });
  await writeRecords(page, ['lists', 'classes'].map(first));
  await page.clock.install();
  await page.evaluate(() => {
    const { transaction } = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...args) {
      if (!window.isMended) throw new DOMException('Connection lost', 'UnknownError');
      return transaction.apply(this, args);
    };
  });
  for (const address of ['gallery', 'classes', 'classes/game/any', 'classes/1-2', 'lists']) {
    await page.goto('#/settings');
    await button(page, 'Export').waitFor();
    await page.goto(`#/${address}`);
    await expect(page.locator('main')).toContainText('Storage does not answer');
  }
  await checkScreen(page, 'lists-unread');
  await page.evaluate(() => (window.isMended = true));
  await page.clock.runFor(11_000);
  await expect(button(page, 'Edit: Kitchen')).toBeVisible();
  await expect(page.locator('main')).not.toContainText('Storage does not answer');
});
