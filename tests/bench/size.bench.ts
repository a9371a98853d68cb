// Gzipped sizes of the built app. A browser says which files each wait is for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CATALOGUE } from '../../src/modes/catalogue';
import { openContext } from '../browser/support/device';
import { createRoom, joinRoom } from '../browser/support/room';
import { withApp } from './browser';
import { report, sum } from './report';

const kbOf = (file: string) => {
  const bytes = readFileSync(join('dist', file));
  return Math.min(bytes.length, gzipSync(bytes, { level: 9 }).length) / 1000;
};
const totalKb = (files: string[]) => sum([...new Set(files)].map(kbOf));
const fileOf = (url: string) => new URL(url).pathname.slice(1) || 'index.html';
const isScript = (file: string) => file.endsWith('.js');

/** No request for this long means that a screen has all it wants. */
const QUIET_MS = 700;

/** Runs in the page. The worker is active once it has filled its cache. */
async function cachedUrls() {
  const { active } = await navigator.serviceWorker.ready;
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return [active.scriptURL, ...requests.flat().map(({ url }) => url)];
}

/** Runs in the page: notes the files that have arrived at the moment the lobby appears. */
function watchForLobby() {
  new MutationObserver(() => {
    if (!document.querySelector('main[data-phase=lobby]')) return;
    window.beforeLobby ??= performance.getEntriesByType('resource').map(({ name }) => name);
  }).observe(document, { childList: true, subtree: true });
}

/** A new device, and the script it has asked for once `shown` is there and it has fallen quiet. */
async function openDevice(browser, url: string) {
  const page = await (await openContext(browser, url)).newPage();
  await page.addInitScript(watchForLobby);
  const requested = [];
  page.on('request', (request) => requested.push(fileOf(request.url())));
  async function scriptKb(shown: string) {
    await page.locator(shown).first().waitFor({ state: 'attached' });
    let count;
    while (count !== requested.length) {
      count = requested.length;
      await page.waitForTimeout(QUIET_MS);
    }
    return totalKb(requested.filter(isScript));
  }
  return { page, scriptKb };
}

await withApp(async (browser, server) => {
  const home = await openDevice(browser, server.url);
  await home.page.goto('./');
  report('Home screen script', await home.scriptKb('.mode-tile'), 'kB', { atMost: 40 });

  for (const { card } of CATALOGUE.filter(({ card }) => card.seats.max > 1)) {
    const host = await openDevice(browser, server.url);
    const guest = await openDevice(browser, server.url);
    await joinRoom(guest.page, await createRoom(host.page, card.id));
    for (const [role, { page, scriptKb }] of Object.entries({ guest, host })) {
      const waitedFor = (await page.evaluate(() => window.beforeLobby))
        .map(fileOf)
        .filter(isScript);
      report(`Script before the lobby shows, ${card.id}, ${role}`, totalKb(waitedFor), 'kB', {
        atMost: 160,
      });
      // How to play is part of the mode's screens, so it shows that they have loaded.
      report('  with what loads behind it', await scriptKb('.how-to'), 'kB');
    }
    for (const { page } of [guest, host]) await page.context().close();
  }

  const installing = await (
    await openContext(browser, server.url, { serviceWorker: true })
  ).newPage();
  await installing.goto('./');
  await installing.waitForFunction(() => navigator.serviceWorker.ready);
  const cached = (await installing.evaluate(cachedUrls)).map(fileOf);
  report(`Offline download, ${new Set(cached).size} files`, totalKb(cached), 'kB', {
    atMost: 1200,
  });
});
