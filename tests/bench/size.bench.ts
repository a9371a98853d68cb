// Gzipped sizes of the built app. A browser says which files each wait is for.
//   PARTS=home,wheels,offline  measures only those: the home screen, a game's lobby, the download
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { CATALOGUE } from '../../src/modes/catalogue';
import { openContext } from '../browser/support/device';
import { withApp } from './browser';
import { askedParts, report, sum } from './report';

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

async function measureHome(browser, server) {
  const home = await openDevice(browser, server.url);
  await home.page.goto('./');
  report('Home screen script', await home.scriptKb('.mode-tile'), 'kB', { atMost: 40 });
}

async function measureLobby(browser, server, mode: string) {
  const host = await openDevice(browser, server.url);
  const guest = await openDevice(browser, server.url);
  async function measure(role: string, { waitedForKb, scriptKb }, address: string) {
    const label = `Script that a lobby waits for, ${mode}, ${role}`;
    report(label, await waitedForKb(address), 'kB', { atMost: 160 });
    // How to play is part of the mode's screens, so it shows that they have loaded.
    report('  with what loads behind it', await scriptKb('.how-to'), 'kB');
  }
  await measure('host', host, `#/new/${mode}`);
  const code = await host.page.locator('main[data-listing=listed]').getAttribute('data-room');
  await measure('guest', guest, `#/join/${code}`);
  for (const { page } of [guest, host]) await page.context().close();
}

/** The language other than English whose own files weigh most. */
function largestLanguage() {
  const sizes = readdirSync('dist/assets').flatMap((list) => {
    const code = /^language\.(?!en-)([a-z]+)-/.exec(list)?.[1];
    if (!code) return [];
    return { code, kb: totalKb(JSON.parse(readFileSync(join('dist/assets', list), 'utf8'))) };
  });
  return sizes.sort((a, b) => b.kb - a.kb)[0].code;
}

async function measureOffline(browser, server) {
  for (const language of ['en', largestLanguage()]) {
    const context = await openContext(browser, server.url, { serviceWorker: true, language });
    const page = await context.newPage();
    await page.goto('./');
    await page.waitForFunction(() => navigator.serviceWorker.ready);
    const cached = (await page.evaluate(cachedUrls)).map(fileOf);
    const label = `Offline download in ${language}, ${new Set(cached).size} files`;
    report(label, totalKb(cached), 'kB', language === 'en' ? { atMost: 1200 } : undefined);
    await context.close();
  }
}

const parts = new Map([
  ['home', measureHome],
  ...CATALOGUE.filter(({ card }) => card.seats.max > 1).map(({ card: { id } }) => [
    id,
    (browser, server) => measureLobby(browser, server, id),
  ]),
  ['offline', measureOffline],
]);
const asked = askedParts([...parts.keys()]);
await withApp(async (browser, server) => {
  for (const name of asked) await parts.get(name)(browser, server);
});
