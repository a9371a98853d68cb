// Unchecked records in the database, with memory standing in for it when it fails.
import { signal } from '@preact/signals';
import { inTurn, transact } from './database';

export type Address = [shelf: string, key: string];
/** Undefined is no record. Returning the argument itself writes nothing. */
type Change = (record: unknown) => unknown;

interface Copy {
  /** What the database held when it last answered. */
  stored?: unknown;
  /** A change on top of `stored` that the database did not take. */
  unsaved?: { record: unknown };
}

/** True while something lives only in memory, because storage is full, refused or broken. */
export const savingStopped = signal(false);

const copies = new Map<string, Map<string, Copy>>();

function copiesOn(shelf: string): Map<string, Copy> {
  if (!copies.has(shelf)) copies.set(shelf, new Map());
  return copies.get(shelf)!;
}

function copyAt([shelf, key]: Address): Copy {
  const onShelf = copiesOn(shelf);
  if (!onShelf.has(key)) onShelf.set(key, {});
  return onShelf.get(key)!;
}

const present = (copy: Copy): unknown => (copy.unsaved ? copy.unsaved.record : copy.stored);

/** An unsaved change gives way to a record that it was not based on, such as another tab's. */
function learn(copy: Copy, stored: unknown): void {
  if (copy.unsaved && JSON.stringify(stored) !== JSON.stringify(copy.stored)) delete copy.unsaved;
  copy.stored = stored;
}

const unsavedAddresses = (): Address[] =>
  [...copies].flatMap(([shelf, onShelf]) =>
    [...onShelf].flatMap(([key, copy]): Address[] => (copy.unsaved ? [[shelf, key]] : [])),
  );

async function apply(address: Address, change: Change): Promise<boolean> {
  const copy = copyAt(address);
  try {
    copy.stored = await transact(async (store) => {
      learn(copy, await store.get(address));
      const record = change(present(copy));
      if (record === undefined) await store.delete(address);
      else if (record !== copy.stored) await store.put(record, address);
      return record;
    });
    delete copy.unsaved;
    return true;
  } catch {
    const record = change(present(copy));
    if (record !== present(copy)) copy.unsaved = { record };
    return false;
  }
}

export const changeRecord = (address: Address, change: Change): Promise<boolean> =>
  inTurn(async () => {
    const saved = await apply(address, change);
    if (saved && savingStopped.peek()) {
      for (const other of unsavedAddresses()) await apply(other, (record) => record);
    }
    if (!saved || savingStopped.peek()) savingStopped.value = unsavedAddresses().length > 0;
    return saved;
  });

export const readRecord = (address: Address): Promise<unknown> =>
  inTurn(async () => {
    const copy = copyAt(address);
    await transact(async (store) => learn(copy, await store.get(address))).catch(() => {});
    return present(copy);
  });

/** In the order of their keys. */
export const listRecords = (shelf: string): Promise<[key: string, record: unknown][]> =>
  inTurn(async () => {
    await transact(async (store) => {
      // An array sorts after every string, so this range is the whole shelf.
      const range = IDBKeyRange.bound([shelf], [shelf, []]);
      const [addresses, records] = await Promise.all([
        store.getAllKeys(range),
        store.getAll(range),
      ]);
      const found = new Map((addresses as Address[]).map(([, key], at) => [key, records[at]]));
      for (const key of new Set([...found.keys(), ...copiesOn(shelf).keys()])) {
        learn(copyAt([shelf, key]), found.get(key));
      }
    }).catch(() => {});
    return [...copiesOn(shelf)]
      .map(([key, copy]): [string, unknown] => [key, present(copy)])
      .filter(([, record]) => record !== undefined)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  });

/** For those who have rewritten the database as a whole. */
export function forgetCopies(): void {
  copies.clear();
  savingStopped.value = false;
}
