import { cpSync, mkdtempSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { build } from 'vite';
import { CATALOGUE } from '../../src/modes/catalogue';
import {
  test as base,
  changeSettings,
  createRoom,
  drawPicture,
  expect,
  expectPhase,
  main,
  readRecords,
  SMALL_PICTURE,
  addBots,
  startMatch,
  submitPicture,
  type Page,
} from './support';

const test = base.extend<{ folder: string }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  folder: async ({}, use) => {
    const folder = mkdtempSync(join(tmpdir(), 'parlor-update-'));
    cpSync('dist', join(folder, 'live'), { recursive: true });
    await use(folder);
    rmSync(folder, { recursive: true });
  },
  serverOptions: ({ folder }, use) => use({ args: ['--root', join(folder, 'live')] }),
});

/** The real build, with a line more in every script, so that only workers and messages keep their names. */
function buildNext(outDir: string) {
  const renderChunk = (code: string) => `${code}\n;globalThis.isNextBuild=true;`;
  return build({ logLevel: 'error', build: { outDir }, plugins: [{ name: 'next', renderChunk }] });
}

/** Runs in the page: all that it has stored. */
async function readSaves() {
  const result = (request: IDBRequest) =>
    new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
  const saves = { ...localStorage };
  for (const { name } of await indexedDB.databases()) {
    const database = await result(indexedDB.open(name));
    for (const store of database.objectStoreNames) {
      saves[`${name}/${store}`] = await result(
        database.transaction(store).objectStore(store).getAll(),
      );
    }
    database.close();
  }
  return saves;
}

async function openEveryMode(page: Page) {
  for (const { card } of CATALOGUE) {
    await page.goto(`#/new/${card.id}`);
    await expect(main(page)).toHaveAttribute('data-mode', card.id);
    await expect(page.locator('.notice')).toHaveCount(0);
  }
}

test('a new build waits for the match to end, and keeps every save', async ({
  openDevice,
  server,
  folder,
}) => {
  await buildNext(join(folder, 'next'));
  const scripts = (build: string) =>
    readdirSync(join(folder, build, 'assets')).filter((name) =>
      /^(?!pulse|anki-worker|messages\.).*\.js$/.test(name),
    );
  expect(scripts('next').filter((name) => scripts('live').includes(name))).toEqual([]);

  const page = await openDevice({
    serviceWorker: true,
    at: `#/gallery/${[...SMALL_PICTURE].reverse().join('')}?title=Keepsake`,
  });
  await page.waitForFunction(() => navigator.serviceWorker.controller);
  await page.getByRole('button', { name: 'Keep in my gallery' }).click();
  let loads = 0;
  page.on('load', () => loads++);
  const offer = page.getByRole('button', { name: 'Update', exact: true });

  await createRoom(page, 'pixel-battle');
  await addBots(page, 2);
  await changeSettings(page, { drawSeconds: 120, countdownSeconds: 1, finaleSeconds: 60 });
  await startMatch(page);
  await drawPicture(page);

  await test.step('the deployment arrives in mid-match', async () => {
    renameSync(join(folder, 'live'), join(folder, 'former'));
    renameSync(join(folder, 'next'), join(folder, 'live'));
    await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
    const isWaiting = async () =>
      Boolean((await navigator.serviceWorker.getRegistration()).waiting);
    await expect.poll(() => page.evaluate(isWaiting), { timeout: 90_000 }).toBe(true);
    await submitPicture(page);
    await expect(offer).toHaveCount(0);
    await page.locator('.battle-exhibit:enabled').first().click();
    await expectPhase(page, 'results');
  });

  await test.step('the old version still has all its parts', async () => {
    await openEveryMode(page);
    const code = await createRoom(page, 'pixel-battle');
    const stored = async () =>
      (await readRecords(page, 'rooms')).filter(({ key }) => key.includes(code));
    await expect.poll(stored).toHaveLength(3);
    await page.getByRole('button', { name: 'Leave' }).click();
    // The room's records are erased behind the home screen, and are no saves to compare.
    await expect.poll(stored).toEqual([]);
    await expect(offer).toBeVisible();
    expect([loads, await page.evaluate(() => 'isNextBuild' in window)]).toEqual([0, false]);
  });

  await page.goto('#/gallery');
  const titles = page.locator('.gallery-tile strong');
  await expect(titles.last()).toHaveText('Keepsake');
  const [pictures, saves] = [await titles.allTextContents(), await page.evaluate(readSaves)];
  await offer.click();
  await page.waitForFunction(() => 'isNextBuild' in window);
  await expect(titles).toHaveText(pictures);
  expect(await page.evaluate(readSaves)).toEqual(saves);

  await server.stop();
  await page.reload();
  await openEveryMode(page);
  expect([loads, await page.evaluate(() => 'isNextBuild' in window)]).toEqual([2, true]);
});
