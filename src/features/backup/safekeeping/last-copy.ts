// When this browser's lists and classes last went to somewhere that outlives it.
import { signal } from '@preact/signals';
import * as v from 'valibot';
import { TRAVELLING } from '../../../storage/shelf';
import { defineShelfOnDevice } from '../../../storage/shelf/basic-shelf';
import { orFalse } from '../../../storage/database/fault';

const LastCopySchema = v.object({
  at: v.pipe(v.number(), v.minValue(0), v.maxValue(8.64e15)),
  to: v.picklist(['file', 'device']),
});
export type LastCopy = v.InferOutput<typeof LastCopySchema>;

export const ALL_LISTS = 'lists';

/** By a class's id, or `ALL_LISTS`. Backups leave this out, since its dates are older than the backup. */
const lastCopies = defineShelfOnDevice({
  name: 'last-copies',
  version: 1,
  schema: LastCopySchema,
});

/** Counts the copies, so that a page can show the new date. */
export const copiesNoted = signal(0);

export async function noteCopy(to: LastCopy['to'], keys: string[]): Promise<void> {
  await Promise.all(keys.map((key) => lastCopies.put(key, { at: Date.now(), to })));
  copiesNoted.value++;
}

/** Call it after a backup or a sync, which has loaded the shelves. */
export async function noteCopyOfAll(to: LastCopy['to'], withClasses: boolean): Promise<void> {
  const shelf = withClasses && TRAVELLING.get('classes');
  const classes = (shelf && (await orFalse(shelf.list()))) || [];
  await noteCopy(to, [
    ALL_LISTS,
    ...classes.flatMap(({ key, status }) => (status === 'ok' ? key : [])),
  ]);
}

/** For each key, its last copy if it has one. */
export const lastCopiesOf = (keys: string[]): Promise<(LastCopy | undefined)[]> =>
  Promise.all(keys.map((key) => lastCopies.value(key)));
