import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';
import { keptLanguages, markAsKept } from '../src/shell/pwa/kept-languages';

declare const self: ServiceWorkerGlobalScope;

// Sibling sites may share the origin. Workbox adds the scope to the names as well.
setCacheNameDetails({ prefix: 'pixel-parlor' });

const files = self.__WB_MANIFEST as PrecacheEntry[];
const languageOf = (url: string): string | undefined =>
  /\/messages\.[\w-]+\.([a-z]+)-/.exec(url)?.[1];
/** Only those who use them get a language, or the reader of Anki's packages, which is a third as large as all the rest. */
const isOptional = ({ url }: PrecacheEntry): boolean =>
  !!languageOf(url) || /\/anki-worker-|\.wasm$/.test(url);
const optional = files.filter(isOptional).map(({ url }) => new URL(url, self.location.href).href);
const cacheName = `${cacheNames.prefix}-optional-${cacheNames.suffix}`;

// Shared links pick up queries, which change nothing about the file.
precacheAndRoute(
  files.filter((file) => !isOptional(file)),
  { ignoreURLParametersMatching: [/.*/] },
);
registerRoute(({ url }) => optional.includes(url.href), new CacheFirst({ cacheName }));
clientsClaim();

/** Rejects unless all their files are in the cache afterwards. With none named, it takes every language. */
async function keepLanguages(codes: string[]): Promise<void> {
  const cache = await caches.open(cacheName);
  const held = new Set((await cache.keys()).map(({ url }) => url));
  const isWanted = (code?: string): boolean =>
    !!code && (codes.length === 0 || codes.includes(code));
  await cache.addAll(optional.filter((url) => isWanted(languageOf(url)) && !held.has(url)));
}
self.addEventListener('install', (event) =>
  event.waitUntil(keptLanguages(self.registration.scope).then(keepLanguages)),
);

async function dropOutdated(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { url } of await cache.keys()) if (!optional.includes(url)) await cache.delete(url);
}
self.addEventListener('activate', (event) => event.waitUntil(dropOutdated()));

async function answerKeep(code: string, port: MessagePort): Promise<void> {
  try {
    await keepLanguages([code]);
    await markAsKept(self.registration.scope, code);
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
