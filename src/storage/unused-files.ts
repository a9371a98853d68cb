// Removes the photos and recordings that no record names any more.
import type { FileId } from '../words/media';
import { BATCH, inTurn, transact, type Store } from './database';
import { keysOn, savingStopped, type Address } from './database/records';
import { SHELVES } from './shelf/basic-shelf';
import type { Stored } from './shelf/history';

export const FILES = 'files';
/** Every page that could have a draft, an import or an undo holds this lock until it is closed. */
const LOCK = 'pixel-parlor-files';

/**
 * Whatever looks like a file's id counts, so this also works for a history, and for a record that
 * is damaged or of an unknown shelf. A dropped card is asked only through a list, so it needs none.
 */
export function filesNamedIn(record: unknown): FileId[] {
  const isDropped = (record as { value?: { isDropped?: true } } | null)?.value?.isDropped;
  return (!isDropped && JSON.stringify(record)?.match(/(?<![\da-f])[\da-f]{32}(?![\da-f])/g)) || [];
}

/** Lists first, since they mostly name all there are. Then what sorts before and after the files. */
const placesToLook = (): [from: IDBValidKey, to: IDBValidKey][] => [
  [['lists'], ['lists', []]],
  [[''], [FILES]],
  [[FILES, []], [[]]],
];

/** A room's word list is sealed, and a newer release may name its files in another way. */
const mayNameAny = ([shelf, key]: Address, record: Stored | null): boolean =>
  (shelf === 'rooms' && key.includes('/attachment-')) ||
  (record?.version ?? 0) > (SHELVES.get(shelf)?.version ?? Infinity);

async function unusedAmong(store: Store<'readwrite'>, ids: readonly FileId[]): Promise<FileId[]> {
  const unused = new Set(ids);
  for (const [from, to] of placesToLook()) {
    for (let after: IDBValidKey | undefined = from; after && unused.size > 0;) {
      const range = IDBKeyRange.bound(after, to, true);
      const [addresses, records] = await Promise.all([
        store.getAllKeys(range, BATCH) as Promise<Address[]>,
        store.getAll(range, BATCH),
      ]);
      if (addresses.some((address, at) => mayNameAny(address, records[at]))) return [];
      for (const id of records.flatMap(filesNamedIn)) unused.delete(id);
      after = addresses[BATCH - 1];
    }
  }
  return [...unused];
}

/** A page on plain http has no locks, so it cannot know that it is the only one. */
const locks = globalThis.navigator?.locks as LockManager | undefined;

async function isOnlyPage(): Promise<boolean> {
  const { held = [] } = (await locks?.query()) ?? {};
  return held.filter(({ name }) => name === LOCK).length === 1;
}

/** Of these, or else of all. If anything is in doubt or fails, they stay for the next time. */
export const removeUnusedFiles = (ids?: readonly FileId[]): Promise<void> =>
  inTurn(async () => {
    if (savingStopped.peek() || !(await isOnlyPage())) return;
    await transact('readwrite', async (store) => {
      const unused = await unusedAmong(store, ids ?? (await keysOn(store, FILES)));
      await Promise.all(unused.map((id) => store.delete([FILES, id])));
    });
  }).catch(() => {});

/** A page tidies once, before it can have a draft, an import or an undo of its own. */
export const filesTidied = new Promise<void>((resolve) => {
  const hold = (): Promise<never> => {
    resolve(removeUnusedFiles());
    return new Promise(() => {});
  };
  if (locks) locks.request(LOCK, { mode: 'shared' }, hold).catch(() => resolve());
  else resolve();
});
