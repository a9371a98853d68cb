// Back must be able to close a dialog without leaving the page. So each of the `backSteps` gets
// an entry of its own in the browser's history, under the page's address.
import { signal } from '@preact/signals';
import { backSteps } from '../../ui/basics';

interface Entry {
  index: number;
  /** How many entries for steps lie on top of the page's own, this one included. */
  steps: number;
}

export const address = signal(location.hash);
const loadedAt = location.hash;
let hasMoved = false;
let hasReturned = false;
let here = readEntry(0);

/** The page is the one that the browser loaded or reloaded. */
export const isLoadedPage = (): boolean => !hasMoved;

/** The page was reached by Back or Forward, which never asks for anything new. */
export const isRevisitedPage = (): boolean => hasReturned;

function readEntry(indexIfNew: number): Entry {
  if (history.state === null) history.replaceState({ index: indexIfNew, steps: 0 }, '');
  return history.state as Entry;
}

function addStepEntries(): void {
  while (here.steps < backSteps.peek().length) {
    here = { index: here.index + 1, steps: here.steps + 1 };
    history.pushState(here, '');
  }
}

function takeStep({ steps }: Entry): void {
  // The address may have been replaced since this entry was made.
  history.replaceState(here, '', address.peek() || '#/');
  // An entry whose dialog was closed in another way is passed over.
  if (steps > backSteps.peek().length) return history.back();
  backSteps.peek().at(-1)!();
  // A step that only asks a question is still there afterwards, and needs its entry again.
  setTimeout(addStepEntries);
}

function follow(): void {
  const from = here;
  const isKnown = history.state !== null;
  here = readEntry(from.index + 1);
  if (from.steps > 0 && here.index === from.index - 1) return takeStep(from);
  if (location.hash !== address.peek()) hasReturned = isKnown;
  hasMoved ||= location.hash !== loadedAt;
  address.value = location.hash;
}

addEventListener('popstate', follow);
addEventListener('hashchange', follow);
// After the drawing that changed them, so that the steps of a page that was left are all gone.
backSteps.subscribe(() => queueMicrotask(addStepEntries));
history.scrollRestoration = 'manual';

export function navigate(to: string): void {
  location.hash = to;
  follow();
}

/** Like `navigate`, but the back button skips the address that it replaces. */
export function replaceAddress(to: string): void {
  history.replaceState(here, '', to);
  address.value = location.hash;
}
