import { signal, type Signal } from '@preact/signals';

export const PREFERENCE_PREFIX = 'pixel-parlor:';

/** Every preference whose module has been loaded, for backups. */
export const PREFERENCES = new Map<
  string,
  { value: Signal<unknown>; accepts(value: unknown): boolean }
>();

/**
 * A small value that the first paint needs, so it lives in localStorage. A stored value that
 * `accepts` rejects gives the fallback; where storage is refused, it lasts as long as the page.
 */
export function preference<T>(
  name: string,
  fallback: T,
  accepts: (value: unknown) => boolean = (value) => typeof value === typeof fallback,
): Signal<T> {
  const key = PREFERENCE_PREFIX + name;
  const value = signal(fallback);
  try {
    const stored: unknown = JSON.parse(localStorage.getItem(key) ?? 'null');
    if (stored !== null && accepts(stored)) value.value = stored as T;
  } catch {
    // Storage is blocked or damaged, so the fallback is used.
  }
  let last = value.peek();
  value.subscribe((next) => {
    if (next === last) return;
    last = next;
    try {
      localStorage.setItem(key, JSON.stringify(next));
    } catch {
      // Storage is blocked or full, so the value lasts until the page closes.
    }
  });
  PREFERENCES.set(name, { value, accepts });
  return value;
}

/** Silences effects and music alike. */
export const muted = preference('muted', false);

export const musicOn = preference('music', true);

export const reducedMotion = preference(
  'reduced-motion',
  globalThis.matchMedia?.('(prefers-reduced-motion: reduce)').matches ?? false,
);

/** Sets the interface in the device's own face, for those who find pixel letters hard to read. */
export const plainTypeface = preference('plain-typeface', false);

/** Marks each palette colour with its own pattern, for colour-blind players. */
export const patterns = preference('patterns', false);
