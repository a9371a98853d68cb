// Records whose keys begin alike, and for which memory does not stand in.
import { inTurn, transact, type Mode, type Store } from '.';

type Prefix = [shelf: string, start: string];

const rangeOf = ([shelf, start]: Prefix): IDBKeyRange =>
  IDBKeyRange.bound([shelf, start], [shelf, `${start}\uffff`]);

/** Keys sort as text. */
const addressOf = ([shelf, start]: Prefix, index: number): Prefix => [
  shelf,
  `${start}${String(index).padStart(4, '0')}`,
];

const attempt = <M extends Mode, T>(mode: M, work: (store: Store<M>) => Promise<T>): Promise<T> =>
  inTurn(() => transact(mode, work));

/** Rejects if the database fails. */
export const readSeries = (prefix: Prefix): Promise<unknown[]> =>
  attempt('readonly', (store) => store.getAll(rangeOf(prefix)));

export const removeSeries = (prefix: Prefix): Promise<unknown> =>
  attempt('readwrite', (store) => store.delete(rangeOf(prefix))).catch(() => {});

/** True once it is on disk. It is not added unless the one before it is there, or for the first, `mayBegin`. */
export const addToSeries = (
  prefix: Prefix,
  index: number,
  record: unknown,
  mayBegin: (store: Store<'readwrite'>) => Promise<boolean>,
): Promise<boolean> =>
  attempt('readwrite', async (store) => {
    const follows = await (index > 0
      ? store.getKey(addressOf(prefix, index - 1))
      : mayBegin(store));
    return follows && store.put(record, addressOf(prefix, index));
  }).then(Boolean, () => false);
