import { clientsClaim, setCacheNameDetails } from 'workbox-core';
import { precacheAndRoute, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

// Sibling sites may share the origin. Workbox adds the scope to the names as well.
setCacheNameDetails({ prefix: 'pixel-parlor' });
// Shared links pick up queries, which change nothing about the file.
precacheAndRoute(self.__WB_MANIFEST, { ignoreURLParametersMatching: [/.*/] });
clientsClaim();

// A new version waits until a page asks for it, which none does from inside a room.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});
