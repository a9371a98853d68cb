// Gzipped sizes of the built app. A browser says which files each wait is for.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CATALOGUE } from '../../src/modes/catalogue';
import { openContext } from '../browser/support/device';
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
/** No lobby for this long means that it needs more script. */
const STUCK_MS = 1200;

/** Runs in the page. The worker is active once it has filled its cache. */
async function cachedUrls() {
  const { active } = await navigator.serviceWorker.ready;
  const names = (await caches.keys()).filter((name) => !name.includes('-languages-'));
  const stores = await Promise.all(names.map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return [active.scriptURL, ...requests.flat().map(({ url }) => url)];
}

async function isStuck(page) {
  try {
    await page.locator('main[data-phase=lobby]').waitFor({ timeout: STUCK_MS });
    return false;
  } catch {
    return true;
  }
}

async function openDevice(browser, url: string) {
  const page = await (await openContext(browser, url)).newPage();
  const requested = [];
  page.on('request', (request) => requested.push(fileOf(request.url())));

  /** The script that it has asked for once `shown` is there and it has fallen quiet. */
  async function scriptKb(shown: string) {
    await page.locator(shown).first().waitFor({ state: 'attached' });
    let count;
    while (count !== requested.length) {
      count = requested.length;
      await page.waitForTimeout(QUIET_MS);
    }
    return totalKb(requested.filter(isScript));
  }

  /**
   * Holds all script back, and lets through what was asked for only when the page is stuck without
   * a lobby. So what it merely fetches meanwhile does not count by the luck of a race.
   */
  async function waitedForKb(address: string) {
    const [held, given] = [[], []];
    const letThrough = () => Promise.all(held.splice(0).map((route) => route.continue()));
    let isHolding = true;
    await page.route('**/*.js', (route) => (isHolding ? held.push(route) : route.continue()));
    await page.goto(address, { waitUntil: 'commit' });
    while (await isStuck(page)) {
      given.push(...held.map((route) => fileOf(route.request().url())));
      await letThrough();
    }
    isHolding = false;
    await letThrough();
    return totalKb(given);
  }
  return { page, scriptKb, waitedForKb };
}

await withApp(async (browser, server) => {
  const home = await openDevice(browser, server.url);
  await home.page.goto('./');
  report('Home screen script', await home.scriptKb('.mode-tile'), 'kB', { atMost: 40 });

  for (const { card } of CATALOGUE.filter(({ card }) => card.seats.max > 1)) {
    const host = await openDevice(browser, server.url);
    const guest = await openDevice(browser, server.url);
    async function measure(role: string, { waitedForKb, scriptKb }, address: string) {
      const label = `Script that a lobby waits for, ${card.id}, ${role}`;
      report(label, await waitedForKb(address), 'kB', { atMost: 160 });
      // How to play is part of the mode's screens, so it shows that they have loaded.
      report('  with what loads behind it', await scriptKb('.how-to'), 'kB');
    }
    await measure('host', host, `#/new/${card.id}`);
    const code = await host.page.locator('main[data-listing=listed]').getAttribute('data-room');
    await measure('guest', guest, `#/join/${code}`);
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
