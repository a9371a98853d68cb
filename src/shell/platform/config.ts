import { signal } from '@preact/signals';
import { loadConfig, type Config } from '../../net/config';

declare global {
  interface Window {
    /** From app/preload.ts. */
    askedConfig?: Promise<Response>;
  }
}

/** Reading it on every page leaves a copy for the next start offline. */
export const firstConfig = loadConfig(globalThis.window?.askedConfig);
/** Null until it is read. */
export const configAtStart = signal<Config | null>(null);
void firstConfig.then((config) => (configAtStart.value = config));

let isFirstFresh = /^#\/(join|tv)\//.test(location.hash);

/** The settings as they are now. A page that was opened by an invitation has only just read them. */
export function currentConfig(): Promise<Config> {
  const config = isFirstFresh ? firstConfig : loadConfig();
  isFirstFresh = false;
  return config;
}

/** Where other devices find this app. */
export const ownAddress = (): string =>
  configAtStart.value?.inviteBase ?? new URL('./', location.href).href;
