import { signal, type Signal } from '@preact/signals';

/** A small value that outlasts a reload, but not its tab. Where storage is refused, it lasts as long as the page. */
export function tabValue<T>(name: string, fallback: T): Signal<T> {
  const key = `pixel-parlor:${name}`;
  const value = signal(fallback);
  try {
    value.value = JSON.parse(sessionStorage.getItem(key) ?? 'null') ?? fallback;
    value.subscribe((next) => sessionStorage.setItem(key, JSON.stringify(next)));
  } catch {
    // Storage is blocked, so the fallback is used.
  }
  return value;
}
