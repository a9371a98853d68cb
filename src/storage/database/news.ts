// Tells open pages that what they show may be out of date.
import { signal } from '@preact/signals';

/** Rises when another tab has saved something, and after a merge. */
export const storageNews = signal(0);

/** A tab in which someone plays saves after every answer. */
const GATHER_MS = 200;

const channel = globalThis.document && new BroadcastChannel('pixel-parlor-storage');
let hasNews = false;

/** A hidden tab catches up when it is looked at. */
function passOn(): void {
  if (!hasNews || document.hidden) return;
  hasNews = false;
  storageNews.value++;
}

function hear(): void {
  if (!hasNews) setTimeout(passOn, GATHER_MS);
  hasNews = true;
}

if (channel) {
  channel.onmessage = hear;
  document.addEventListener('visibilitychange', passOn);
  addEventListener('pageshow', ({ persisted }) => persisted && hear());
}

export const tellOtherTabs = (): void => channel?.postMessage(null);

export function tellAllTabs(): void {
  tellOtherTabs();
  storageNews.value++;
}
