// The device's one copy of config.json. It is in localStorage, which needs no service worker and
// so works at a plain http address too. Browsers that block storage throw on any use of it.

const keyOf = (url: string): string => `pixelparlor:${url}`;

export function readCopy(url: string): string | null {
  try {
    return localStorage.getItem(keyOf(url));
  } catch {
    return null;
  }
}

export function writeCopy(url: string, text: string): void {
  try {
    localStorage.setItem(keyOf(url), text);
  } catch {
    // The app then needs its server at every start.
  }
}

/**
 * Version 1.0's service worker kept the file in a cache, and on a device that never opened a room
 * that is the only copy. Gives its text once, and deletes the cache.
 */
export async function takeWorkerCopy(url: string): Promise<string | undefined> {
  const cacheName = `pixel-parlor-runtime-${new URL('./', url).href}`;
  try {
    const text = await (await caches.match(url, { cacheName }))?.text();
    if (text !== undefined) await caches.delete(cacheName);
    return text;
  } catch {
    return undefined;
  }
}
