import { cacheNames, clientsClaim, setCacheNameDetails } from 'workbox-core';
import { PrecacheController, type PrecacheEntry } from 'workbox-precaching';

declare const self: ServiceWorkerGlobalScope & { __WB_MANIFEST: PrecacheEntry[] };

// Sibling sites may share the origin. Workbox adds the scope to the names as well.
setCacheNameDetails({ prefix: 'pixel-parlor' });
const precache = new PrecacheController();
precache.precache(self.__WB_MANIFEST);
clientsClaim();

// A new version waits until a page asks for it, which none does from inside a room.
self.addEventListener('message', (event) => {
  if (event.data?.type === 'SKIP_WAITING') void self.skipWaiting();
});

/** Whoever hosts the app edits this file after the build, so the network's copy comes first. */
const CONFIG_URL = new URL('config.json', self.location.href).href;
const CONFIG_PATIENCE_MS = 1500;

async function refreshConfig(): Promise<Response> {
  const response = await fetch(CONFIG_URL, { cache: 'no-cache' });
  if (response.ok) await (await caches.open(cacheNames.runtime)).put(CONFIG_URL, response.clone());
  return response;
}

async function readConfig(): Promise<Response> {
  const copy = await caches.match(CONFIG_URL, { cacheName: cacheNames.runtime });
  if (!copy) return refreshConfig();
  return Promise.race([
    refreshConfig().then(
      (response) => (response.ok ? response : copy),
      () => copy,
    ),
    new Promise<Response>((resolve) => setTimeout(resolve, CONFIG_PATIENCE_MS, copy)),
  ]);
}

self.addEventListener('install', (event) => event.waitUntil(refreshConfig().catch(() => {})));

self.addEventListener('fetch', (event) => {
  const { request } = event;
  if (request.method !== 'GET') return;
  if (request.url === CONFIG_URL) return event.respondWith(readConfig());
  // Shared links pick up queries, which change nothing about the file.
  const url = new URL(request.url);
  const file = url.origin + url.pathname.replace(/\/(index)?$/, '/index.html');
  if (!precache.getCacheKeyForURL(file)) return;
  event.respondWith(precache.createHandlerBoundToURL(file)({ event, request, url }));
});
