import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';
import { registerRoute } from 'workbox-routing';
import { CacheFirst } from 'workbox-strategies';

declare const self: ServiceWorkerGlobalScope;

// Sibling sites may share the origin. Workbox adds the scope to the names as well.
setCacheNameDetails({ prefix: 'pixel-parlor' });

const files = self.__WB_MANIFEST as PrecacheEntry[];
/** The reader of Anki's packages is a third as large as all the rest, so only those who use it get it. */
const isRare = ({ url }: PrecacheEntry): boolean => /\/anki-worker-|\.wasm$/.test(url);
const rareUrls = files.filter(isRare).map(({ url }) => new URL(url, self.location.href).href);
const cacheName = `${cacheNames.prefix}-rare-${cacheNames.suffix}`;

// Shared links pick up queries, which change nothing about the file.
precacheAndRoute(
  files.filter((file) => !isRare(file)),
  { ignoreURLParametersMatching: [/.*/] },
);
registerRoute(({ url }) => rareUrls.includes(url.href), new CacheFirst({ cacheName }));
clientsClaim();

async function dropOutdated(): Promise<void> {
  const cache = await caches.open(cacheName);
  for (const { url } of await cache.keys()) if (!rareUrls.includes(url)) await cache.delete(url);
}
self.addEventListener('activate', (event) => event.waitUntil(dropOutdated()));

// A new version waits until a page asks for it, which none does from inside a room.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
