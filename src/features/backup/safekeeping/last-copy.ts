// When this browser's lists and classes last went to somewhere that outlives it.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { defineShelfOnDevice } from '../../../storage/shelf/basic-shelf';
import { loadClasses } from '../../../storage/classes';
import { orFalse } from '../../../storage/database/fault';

const LastCopySchema = v.object({
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  to: v.picklist(['file', 'device']),
});
export type LastCopy = v.InferOutput<typeof LastCopySchema>;

export const ALL_LISTS = 'lists';

/** By a class's id, or `ALL_LISTS`. A backup would carry a date from before itself, so it has none. */
const lastCopies = defineShelfOnDevice({
  name: 'last-copies',
  version: 1,
  schema: LastCopySchema,
});

/** Rises with each, so that a page can show it. */
export const copiesNoted = signal(0);

export async function noteCopy(to: LastCopy['to'], keys: string[]): Promise<void> {
  await Promise.all(keys.map((key) => lastCopies.put(key, { at: Date.now(), to })));
  copiesNoted.value++;
}

export async function noteCopyOfAll(to: LastCopy['to'], withClasses: boolean): Promise<void> {
  const classes = (withClasses && (await orFalse(loadClasses()))) || [];
  await noteCopy(to, [ALL_LISTS, ...classes.map(({ id }) => id)]);
}

/** For each key, its last copy if it has one. */
export const lastCopiesOf = (keys: string[]): Promise<(LastCopy | undefined)[]> =>
  Promise.all(keys.map((key) => lastCopies.value(key)));
