// Takes a merge back, inside a transaction.
import { BATCH } from '../database';
import { digest, isSame } from '../database/digest';
import { erasedShelf } from '../shelf/erasure';
import type { Stored } from '../shelf/history';
import { save, type AnyStore, type Write } from './merging';
import { wholeShelf } from '../database/records';
import { openRecord, TRAVELLING, valueOf } from '../shelf';

/** Classes, reports, homework and erasures make sense only together. */
export const isAboutPupils = (shelf: string): boolean =>
  shelf === erasedShelf.name || TRAVELLING.get(shelf)?.without !== undefined;

/** Changes with any record about pupils. */
export async function stampOfPupils(store: AnyStore): Promise<string> {
  const shelves = [...TRAVELLING.keys()].filter(isAboutPupils).map(wholeShelf);
  // Every write shows in a record's history, which is far shorter than a report.
  const states = async (range: IDBKeyRange): Promise<unknown[]> =>
    (await store.getAll(range)).map((record: Stored | null) => record?.history ?? record);
  return digest(
    await Promise.all(shelves.flatMap((range) => [store.getAllKeys(range), states(range)])),
  );
}

/** The writes that are not about pupils, without those that added what a class needs. */
async function apartFromPupils(store: AnyStore, writes: readonly Write[]): Promise<Write[]> {
  const needed = new Set<string>();
  for (const shelf of [...TRAVELLING.values()].filter(({ refersTo }) => refersTo)) {
    for (const record of await store.getAll(wholeShelf(shelf.name))) {
      const value = valueOf(openRecord(shelf, record));
      for (const address of value ? shelf.refersTo!(value) : []) needed.add(`${address}`);
    }
  }
  return writes.filter(
    ({ address, before }) =>
      !isAboutPupils(address[0]) && !(before === undefined && needed.has(`${address}`)),
  );
}

/**
 * Takes back those of a merge's writes that still stand, and gives what it wrote for them. Those
 * about pupils go all or none: none if their `stamp` has changed since the merge.
 */
export async function putBack(
  store: AnyStore,
  all: readonly Write[],
  stamp: string | null,
): Promise<Write[]> {
  const isWhole = stamp === null || stamp === (await stampOfPupils(store));
  const writes = isWhole ? all : await apartFromPupils(store, all);
  const undone: Write[] = [];
  for (let start = 0; start < writes.length; start += BATCH) {
    const batch = writes.slice(start, start + BATCH);
    const records: unknown[] = await Promise.all(batch.map(({ address }) => store.get(address)));
    const unchanged = batch.flatMap(({ address, before, record }, at) =>
      isSame(records[at], record) ? { address, before: record, record: before } : [],
    );
    await save(store, unchanged);
    undone.push(...unchanged);
  }
  return undone;
}
