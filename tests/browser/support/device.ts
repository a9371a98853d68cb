import type { Browser, BrowserContextOptions } from '@playwright/test';
import { watchErrors } from './errors';
import { SIZES } from './screen';

export interface DeviceOptions {
  /** Opens this address at once, such as `#/`. */
  at?: string;
  name?: string;
  language?: string;
  size?: keyof typeof SIZES;
  /** Sets the device's wall clock wrong. */
  clockOffsetMs?: number;
  /** Uses the plain-http LAN address instead of localhost. */
  lan?: boolean;
  /** Off by default, since filling the offline cache takes a while. */
  serviceWorker?: boolean;
  /** What the device has in its preferences at first, by name. */
  preferences?: Record<string, unknown>;
  context?: BrowserContextOptions;
}

export async function openContext(browser: Browser, url: string, options: DeviceOptions = {}) {
  const preferences = {
    // Rendering it takes every page half a second of processor time.
    music: false,
    ...(options.name && { profile: { name: options.name, tag: '1234' } }),
    ...options.preferences,
  };
  const localStorage = Object.entries(preferences).map(([name, value]) => ({
    name: `pixel-parlor:${name}`,
    value: JSON.stringify(value),
  }));
  const context = await browser.newContext({
    baseURL: url,
    viewport: SIZES[options.size ?? 'phone'],
    locale: { en: 'en-GB', de: 'de-DE' }[options.language ?? 'en'] ?? options.language,
    ...options.context,
  });
  watchErrors(context);
  await context.addInitScript((items) => {
    if (!location.protocol.startsWith('http')) return;
    for (const { name, value } of items) window.localStorage[name] ??= value;
  }, localStorage);
  if (!options.serviceWorker) {
    await context.addInitScript(() => Reflect.deleteProperty(Navigator.prototype, 'serviceWorker'));
  }
  return context;
}
