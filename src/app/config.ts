import { signal } from '@preact/signals';
import { loadConfig, type Config } from '../net/config';

/** Null until it is read. Reading it on every page leaves a copy for the next start offline. */
export const configAtStart = signal<Config | null>(null);

void loadConfig().then((config) => (configAtStart.value = config));
