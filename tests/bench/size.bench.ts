// Gzipped sizes of the built app. A browser says which files the home screen and the offline cache take.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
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
const isVocabulary = (file: string) => /vocabulary[^/]*\.js$/.test(file);

/** Runs in the page. The worker is active once it has filled its cache. */
async function cachedUrls() {
  const { active } = await navigator.serviceWorker.ready;
  const stores = await Promise.all((await caches.keys()).map((name) => caches.open(name)));
  const requests = await Promise.all(stores.map((store) => store.keys()));
  return [active.scriptURL, ...requests.flat().map(({ url }) => url)];
}

await withApp(async (browser, server) => {
  const home = await (await openContext(browser, server.url)).newPage();
  const requested = [];
  home.on('request', (request) => requested.push(fileOf(request.url())));
  await home.goto('./', { waitUntil: 'networkidle' });
  report('Home screen script', totalKb(requested.filter(isScript)), 'kB', { atMost: 35 });

  const scripts = readdirSync('dist', { recursive: true }).filter(isScript);
  report(
    'All script, vocabulary aside',
    totalKb(scripts.filter((file) => !isVocabulary(file))),
    'kB',
    { atMost: 300 },
  );
  report('Vocabulary', totalKb(scripts.filter(isVocabulary)), 'kB');

  const installing = await (
    await openContext(browser, server.url, { serviceWorker: true })
  ).newPage();
  await installing.goto('./');
  await installing.waitForFunction(() => navigator.serviceWorker.ready);
  const cached = (await installing.evaluate(cachedUrls)).map(fileOf);
  report(`Offline download, ${new Set(cached).size} files`, totalKb(cached), 'kB', { atMost: 700 });
});
