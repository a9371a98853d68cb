import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst, StaleWhileRevalidate } from 'workbox-strategies';
import { keptLanguages, markAsKept } from '../src/shell/pwa/kept-languages';
import { preferredLanguage } from '../src/text/languages';

declare const self: ServiceWorkerGlobalScope;

// Sibling sites may share the origin. Workbox adds the scope to the names as well.
setCacheNameDetails({ prefix: 'pixel-parlor' });

const { scope } = self.registration;
const addressOf = (file: string): string => new URL(file, scope).href;

const files = self.__WB_MANIFEST as PrecacheEntry[];
/** A language's list names its files: messages, words, fonts and its manifest. */
const LIST = /\/language\.([a-z]+)-/;
const MESSAGES = /\/messages\.[\w-]+\.([a-z]+)-/;
/** These have no hash in their names. */
const UNVERSIONED = /\/(?:manifest|unsupported)\.([a-z]+)\.\w+$/;
/** Only those who use them get a language, a script's font, or the large reader of Anki's packages. */
const isOptional = ({ url }: PrecacheEntry): boolean =>
  LIST.test(url) || /-(latin-ext|cyrillic|arabic)-|\/anki-worker-|\.wasm$/.test(url);
const optional = files.filter(isOptional).map(({ url }) => addressOf(url));
const cacheName = `${cacheNames.prefix}-optional-${cacheNames.suffix}`;

// Shared links pick up queries, which change nothing about the file.
precacheAndRoute(
  files.filter((file) => !isOptional(file)),
  { ignoreURLParametersMatching: [/.*/] },
);
registerRoute(
  ({ url }) => optional.includes(url.href) || MESSAGES.test(url.href),
  new CacheFirst({ cacheName }),
);
registerRoute(UNVERSIONED, new StaleWhileRevalidate({ cacheName }));
clientsClaim();

/** None for a language that this version lacks. */
async function filesOf(code: string, cache: Cache): Promise<string[]> {
  const list = optional.find((url) => LIST.exec(url)?.[1] === code);
  if (!list) return [];
  if (!(await cache.match(list))) await cache.add(list);
  return ((await (await cache.match(list))!.json()) as string[]).map(addressOf);
}

/** Rejects unless all their files are in the cache afterwards. */
async function keepLanguages(codes: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const wanted = new Set((await Promise.all(codes.map((code) => filesOf(code, cache)))).flat());
  await cache.addAll([...wanted].filter((url) => !held.has(url)));
}

async function install(): Promise<void> {
  const kept = await keptLanguages(scope);
  // A page of the first release names no language, and shows English or German.
  await keepLanguages(
    kept.length > 0 ? kept : ['en', 'de', preferredLanguage(navigator.languages)],
  );
}
self.addEventListener('install', (event) => event.waitUntil(install()));

/** A device also has single files of languages that it does not keep, such as a guest's words. */
async function dropOutdated(): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = (await cache.keys()).map(({ url }) => url);
  const codes = new Set(held.flatMap((url) => MESSAGES.exec(url)?.[1] ?? []));
  const lists = [...codes].map((code) =>
    filesOf(code, cache).catch(() => held.filter((url) => MESSAGES.exec(url)?.[1] === code)),
  );
  const current = [...optional, ...(await Promise.all(lists)).flat()];
  for (const url of held) if (!current.includes(url)) await cache.delete(url);
}
self.addEventListener('activate', (event) => event.waitUntil(dropOutdated()));

async function answerKeep(code: string, port: MessagePort): Promise<void> {
  try {
    await keepLanguages([code]);
    await markAsKept(scope, code);
    port.postMessage(true);
  } catch {
    port.postMessage(false);
  }
}

self.addEventListener('message', (event) => {
  // A new version waits until a page asks for it, which none does from inside a room.
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
  if (event.data?.type === 'KEEP_LANGUAGE')
    event.waitUntil(answerKeep(event.data.code, event.ports[0]!));
});
