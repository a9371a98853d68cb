import { execFileSync } from 'node:child_process';
import { cpSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { CATALOGUE } from '../../src/modes/catalogue';
import { allGames, familiesOf } from '../../src/shell/modes/families';
import {
  addBots,
  button,
  changeSettings,
  checkScreen,
  createRoom,
  expect,
  expectPhase,
  joinRoom,
  main,
  setOffline,
  startMatch,
  test,
  type Page,
} from './support';

const cached = (page: Page) => page.waitForFunction(() => navigator.serviceWorker.controller);

test.describe('under a sub-path', () => {
  test.use({ serverOptions: { args: ['--base', '/games/parlor/'] } });

  test('after one visit every mode loads offline, and a room plays with bots', async ({
    openDevice,
    server,
  }) => {
    const page = await openDevice({ at: '#/', serviceWorker: true });
    await cached(page);
    const devtools = await page.context().newCDPSession(page);
    const manifest = await devtools.send('Page.getAppManifest');
    expect(manifest.errors).toEqual([]);
    expect(manifest.manifest.startUrl).toBe(server.url);

    await server.stop();
    await setOffline(page, true);
    for (const home of ['index.html', 'index', '?from=chat#/']) {
      await page.goto(home);
      await expect(page.locator('.posters > *')).toHaveCount(familiesOf(allGames()).length);
    }
    await page.locator('[data-family=wheels]').click();
    await expect(page.getByRole('link', { name: 'With friends: Wheels Cup' })).toBeVisible();
    const addresses = CATALOGUE.map(({ card }) => `#/new/${card.id}`);
    for (const address of addresses) {
      await page.goto(`?from=chat${address}`);
      await expect(main(page)).toHaveAttribute('data-mode', address.split('/')[2]);
      await page.getByRole('button', { name: 'How to play' }).click();
      await expect(page.locator('dialog .how-to li')).toHaveCount(3);
      await page.keyboard.press('Escape');
    }

    // A page that was loaded offline by its worker reports `onLine` until the switch is thrown again.
    for (const offline of [false, true]) await setOffline(page, offline);
    await page.goto('?from=chat#/new/tv-quiz');
    await expect(page.locator('[data-banner="offline"]')).toBeVisible();
    await addBots(page, 2);
    await startMatch(page);
    await expectPhase(page, 'buzzer');
    await page.reload();
    await expect(main(page)).toHaveAttribute('data-players', '3');
    await expect(main(page)).not.toHaveAttribute('data-phase', 'lobby');
  });
});

test('a plain-http address plays a match, and says how to get an installable copy', async ({
  openDevice,
}) => {
  const host = await openDevice({ at: '#/', lan: true, serviceWorker: true });
  await expect(host.getByText(/To install the app.*npm run deploy/)).toBeVisible();
  await host.getByText(/To install the app/).scrollIntoViewIfNeeded();
  await checkScreen(host, 'home-plain-http', { mayScroll: true });
  const guest = await openDevice({ lan: true });
  await joinRoom(guest, await createRoom(host, 'zombie-pixel'));
  await button(host, 'Copy link').click();
  await expect(host.getByText('Link copied.')).toBeVisible();
  await changeSettings(host, {
    players: 2,
    roundSeconds: 5,
    countdownSeconds: 1,
    resultsSeconds: 3,
  });
  await startMatch(host);
  await expect(guest.locator('.last-match .ranking-row')).toHaveCount(2);
});

test.describe('when a new version is deployed', () => {
  const root = join(tmpdir(), `pixel-parlor-update-${process.pid}`);
  test.use({ serverOptions: { args: ['--root', root] } });
  test.beforeAll(() => cpSync('dist', root, { recursive: true }));
  test.afterAll(() => rmSync(root, { recursive: true }));

  /** A real build in which every file has another address, in place of the old one. */
  const deploy = () =>
    execFileSync(
      process.execPath,
      [
        'node_modules/vite/bin/vite.js',
        ...['build', '--outDir', root, '--emptyOutDir', '--assetsDir', 'assets/next'],
      ],
      { stdio: 'ignore' },
    );
  const entryScript = (page: Page) => page.locator('script[type=module]');

  test('it waits until every tab has left its room, and saves stay @long', async ({
    openDevice,
  }) => {
    const page = await openDevice({ at: '#/', serviceWorker: true });
    await cached(page);
    await page.getByLabel('Your name').fill('Ada');
    await createRoom(page, 'copy-cat');
    await addBots(page, 1);
    await changeSettings(page, { drawSeconds: 120 });
    deploy();
    await startMatch(page);

    const other = await page.context().newPage();
    await other.goto('#/');
    await other.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
    await button(other, 'Update').click();
    await expect(other.getByText('A game is open in another tab.')).toBeVisible();
    await other.close();

    // The old version's files are gone from the server, and still load.
    await expect(button(page, 'Update')).toHaveCount(0);
    await page.goto('#/gallery');
    await expect(page.getByRole('heading', { name: 'Gallery', exact: true })).toBeVisible();
    await expect(entryScript(page)).not.toHaveAttribute('src', /next/);

    await button(page, 'Leave').click();
    await page.goto('#/');
    await button(page, 'Update').click();
    await expect(entryScript(page)).toHaveAttribute('src', /next/);
    await expect(page.getByLabel('Your name')).toHaveValue('Ada');
    await createRoom(page, 'wheels');
    await expect(page.locator('.how-to li')).toHaveCount(3);
  });
});
