import { signal } from '@preact/signals';
import { loadConfig, type Config } from '../net/config';

/** Null until it is read. Reading it on every page leaves a copy for the next start offline. */
export const configAtStart = signal<Config | null>(null);

let first: Promise<Config> | null = loadConfig();
void first.then((config) => (configAtStart.value = config));
if (!/^#\/(join|tv)\//.test(location.hash)) first = null;

/** The settings as they are now. A page that was opened by an invitation has only just read them. */
export function currentConfig(): Promise<Config> {
  const config = first ?? loadConfig();
  first = null;
  return config;
}
