import { signal } from '@preact/signals';
import type { Workbox } from 'workbox-window';
import { ANY_ROOM, isOpenElsewhere } from '../visit/tabs';
import { inRoom, visit, type Visit } from '../visit/visit';

export const updateReady = signal(false);
/** Every mode is in the cache. */
export const offlineReady = signal(false);

const INSTALL_PATIENCE_MS = 30_000;
/** For this long the first offline download leaves the line to a guest's lobby and its game. */
const JOINING_MS = 5000;
const QUIET_MS = 700;
const RELOAD_PAUSE_MS = 60_000;

let workbox: Workbox | undefined;
let registration: ServiceWorkerRegistration | undefined;

export async function registerWorker(isInvited: boolean): Promise<void> {
  if (!import.meta.env.PROD || !('serviceWorker' in navigator)) return;
  void navigator.serviceWorker.ready.then(() => (offlineReady.value = true));
  if (isInvited && !navigator.serviceWorker.controller)
    await new Promise((resolve) => setTimeout(resolve, JOINING_MS));
  // Nothing on the screen waits for it.
  workbox = await (await import('./register')).prepareWorker();
  workbox.addEventListener('waiting', () => (updateReady.value = true));
  registration = await workbox.register();
  // An installed app resumes without loading, and would never hear of a new version.
  document.addEventListener('visibilitychange', () => document.hidden || checkForUpdate());
}

export const checkForUpdate = (): Promise<unknown> =>
  Promise.resolve(registration?.update()).catch(() => {});

const stateChange = (worker: ServiceWorker): Promise<unknown> =>
  new Promise((resolve) => {
    worker.addEventListener('statechange', resolve, { once: true });
    setTimeout(resolve, INSTALL_PATIENCE_MS);
  });

/** Chromium puts off the change of worker for 30 s or more if a request wakes the old one as it stops. */
function requestsOver(): Promise<void> {
  return new Promise((resolve) => {
    let timer: ReturnType<typeof setTimeout>;
    const observer = new PerformanceObserver(waitAgain);
    const end = (): void => resolve(observer.disconnect());
    function waitAgain(): void {
      clearTimeout(timer);
      timer = setTimeout(end, QUIET_MS);
    }
    observer.observe({ type: 'resource' });
    waitAgain();
    setTimeout(end, 10 * QUIET_MS);
  });
}

/** Reloads into the newest version, at the same address. Resolves to false if a room forbids it. */
export async function applyUpdate(): Promise<boolean> {
  if (!registration?.waiting) await checkForUpdate();
  if (registration?.installing) await stateChange(registration.installing);
  await requestsOver();
  // The new worker deletes the files that a room in another tab may still need.
  if ((await isOpenElsewhere(ANY_ROOM)) || inRoom.value) return false;
  const waiting = registration?.waiting;
  if (waiting) {
    workbox!.messageSkipWaiting();
    await stateChange(waiting);
  }
  location.reload();
  return true;
}

/** The seat is kept, and the address leads back to it. */
export async function updateInRoom(current: Visit): Promise<void> {
  await current.end('suspend');
  if (!(await applyUpdate())) location.reload();
}

/**
 * A chunk is missing when a deployment has replaced it. A reload mends that, but only if the
 * server is there, and it is not worth interrupting a match or looping for.
 */
export async function reloadForMissingChunk(): Promise<void> {
  const key = 'pixel-parlor-reloaded-at';
  if (Date.now() - Number(sessionStorage.getItem(key)) < RELOAD_PAUSE_MS) return;
  const { ok } = await fetch('index.html', { method: 'HEAD', cache: 'no-store' });
  if (!ok || visit.value?.state.value.match) return;
  sessionStorage.setItem(key, String(Date.now()));
  await visit.value?.end('suspend');
  location.reload();
}
