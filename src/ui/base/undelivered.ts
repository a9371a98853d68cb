import { signal } from '@preact/signals';

/** A file that could not be downloaded. The app offers other ways to take it away. */
export const undeliveredFile = signal<File | null>(null);
