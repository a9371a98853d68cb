// Unchecked records in the database, with memory standing in for it when it fails.
import { computed, signal } from '@preact/signals';
import { BATCH, inTurn, isRefused, RETRY_MS, transact, type Mode, type Store } from '.';
import { faultOf, type Fault } from './fault';
import { isSame } from './digest';
import { tellAllTabs, tellOtherTabs } from './news';
import { leaving, pageShown } from './page';

export type Address = [shelf: string, key: string];
/** Undefined stands for a missing record. If it returns its argument, nothing is written. */
type Change = (record: unknown) => unknown;

/** What a shelf whose records travel adds to a change. */
export interface Keeping {
  /** Merges an unsaved record with a stored one that it was not based on. Left out, the stored one wins. */
  join?(unsaved: unknown, stored: unknown): unknown;
  /** Takes erased pupils out of a record. Returning the argument itself changes nothing. */
  scrub?(record: unknown, erased: ReadonlySet<string>): unknown;
}

interface Memory {
  keeping?: Keeping;
  /** What the database held when it last answered. */
  stored?: unknown;
  /** A change on top of `stored` that the database did not take. */
  unsaved?: { record: unknown };
  /** A write of ours that the database may have kept without saying so. */
  unconfirmed?: { record: unknown };
}

/** Why something lives only in memory, or null while all is on disk. */
export const savingFault = signal<'full' | 'blocked' | 'silent' | null>(null);
export const savingStopped = computed(() => savingFault.value !== null);

const copies = new Map<string, Map<string, Memory>>();

function copiesOn(shelf: string): Map<string, Memory> {
  if (!copies.has(shelf)) copies.set(shelf, new Map());
  return copies.get(shelf)!;
}

function copyAt([shelf, key]: Address): Memory {
  const onShelf = copiesOn(shelf);
  if (!onShelf.has(key)) onShelf.set(key, {});
  return onShelf.get(key)!;
}

const present = (copy: Memory): unknown => (copy.unsaved ? copy.unsaved.record : copy.stored);

export const wholeShelf = (shelf: string): IDBKeyRange => IDBKeyRange.bound([shelf], [shelf, []]);

export async function keysOn(store: Store<Mode>, shelf: string): Promise<string[]> {
  const addresses = (await store.getAllKeys(wholeShelf(shelf))) as Address[];
  return addresses.map(([, key]) => key);
}

export const erasedIn = async (store: Store<Mode>): Promise<Set<string>> =>
  new Set(await keysOn(store, 'erased'));

/** An unsaved change may meet a record that it was not based on, such as another tab's. */
function learn(copy: Memory, stored: unknown): void {
  const isOurs = copy.unconfirmed && isSame(stored, copy.unconfirmed.record);
  if (copy.unsaved && !isOurs && !isSame(stored, copy.stored)) {
    const record = copy.keeping?.join?.(copy.unsaved.record, stored);
    if (record === undefined) delete copy.unsaved;
    else copy.unsaved = { record };
  }
  delete copy.unconfirmed;
  copy.stored = stored;
}

const unsavedAddresses = (): Address[] =>
  [...copies].flatMap(([shelf, onShelf]) =>
    [...onShelf].flatMap(([key, copy]): Address[] => (copy.unsaved ? [[shelf, key]] : [])),
  );

/** Null once the change is on disk. Otherwise memory keeps it. */
async function apply(address: Address, change: Change): Promise<Fault | null> {
  const copy = copyAt(address);
  let written: unknown;
  try {
    await transact('readwrite', async (store) => {
      learn(copy, await store.get(address));
      written = change(present(copy));
      if (copy.keeping?.scrub) written = copy.keeping.scrub(written, await erasedIn(store));
      if (written === undefined) await store.delete(address);
      else if (written !== copy.stored) await store.put(written, address);
    });
    if (copy.keeping && written !== copy.stored) tellOtherTabs();
    copy.stored = written;
    delete copy.unsaved;
    return null;
  } catch (error) {
    const fault = faultOf(error);
    if (fault === 'unconfirmed') copy.unconfirmed = { record: written };
    const record = change(present(copy));
    if (record !== present(copy)) copy.unsaved = { record };
    return fault;
  }
}

async function saveOutstanding(): Promise<void> {
  let fault: Fault | null = null;
  for (const address of unsavedAddresses()) {
    fault = (await apply(address, (record) => record)) ?? fault;
  }
  if (fault) noteFailure(fault);
  else savingFault.value = null;
}

let isRetryDue = false;

/** Tells the player, and tries again by itself: there may be no further write to do so. */
function noteFailure(fault: Fault): void {
  if (unsavedAddresses().length === 0) return void (savingFault.value = null);
  const retry = (): Promise<void> => inTurn(saveOutstanding);
  if (leaving().aborted) return void pageShown().then(retry);
  savingFault.value = fault === 'full' || fault === 'blocked' ? fault : 'silent';
  if (isRetryDue) return;
  isRetryDue = true;
  setTimeout(() => {
    isRetryDue = false;
    void retry();
  }, RETRY_MS);
}

export const changeRecord = (
  address: Address,
  change: Change,
  keeping?: Keeping,
): Promise<boolean> =>
  inTurn(async () => {
    copyAt(address).keeping = keeping;
    const fault = await apply(address, change);
    if (fault) noteFailure(fault);
    else if (savingStopped.peek()) await saveOutstanding();
    return fault === null;
  });

export interface Rewrite {
  address: Address;
  record: unknown;
}

/**
 * Runs work on many records of shelves that travel, which gives back what it wrote. Null if that
 * worked. Memory does not stand in for this, and what it holds of such shelves is saved first.
 */
export const rewriteRecords = (
  mode: Mode,
  work: (store: Store<Mode>) => Promise<Rewrite[]>,
): Promise<Fault | null> =>
  inTurn(async () => {
    const isBehind = (): boolean => unsavedAddresses().some((address) => copyAt(address).keeping);
    if (isBehind()) await saveOutstanding();
    if (isBehind()) return savingFault.peek() ?? 'interrupted';
    const rewrites = await transact(mode, work);
    for (const { address, record } of rewrites) {
      const copy = copies.get(address[0])?.get(address[1]);
      if (copy) learn(copy, record);
    }
    if (rewrites.length > 0) tellAllTabs();
    return null;
  }).catch(faultOf);

/**
 * Brings copies up to date, then gives `result`. On a page that has been left it waits for the
 * return outside the queue, or the writes behind it would run late and overwrite another page's.
 */
async function read<T>(
  refresh: (store: Store<'readonly'>) => Promise<void>,
  result: (fault: Fault | null) => T,
): Promise<T> {
  for (;;) {
    const outcome = await inTurn(async () => {
      const fault = await transact('readonly', refresh).then(() => null, faultOf);
      return fault === 'interrupted' ? null : { value: result(isRefused() ? null : fault) };
    });
    if (outcome) return outcome.value;
    await pageShown();
  }
}

/** With a fault, the record is only what memory holds. */
export const readRecord = (address: Address): Promise<{ record: unknown; fault: Fault | null }> =>
  read(
    async (store) => learn(copyAt(address), await store.get(address)),
    (fault) => ({ record: present(copyAt(address)), fault }),
  );

export interface Listing {
  /** In the order of their keys. */
  records: [key: string, record: unknown][];
  /** Why the database did not answer, in which case these are only what memory holds. */
  fault: Fault | null;
}

/** Narrows a listing. What it gives is then not kept in memory either. */
export interface Only {
  /** Spares reading most of the other records. */
  keys?(key: string): boolean;
  /** Sees a value before it is checked or upgraded. The other records are let go at once. */
  values?(value: unknown, key: string): boolean;
}

/** Chosen records may be large, and most of them unwanted. */
const FEW = 200;

type Entry = Listing['records'][number];

async function* batchesOn(store: Store<'readonly'>, shelf: string): AsyncGenerator<Entry[]> {
  for (let after: IDBValidKey | undefined = [shelf]; after;) {
    // An array sorts after every string, so this range is the rest of the shelf.
    const range = IDBKeyRange.bound(after, [shelf, []], true);
    const [addresses, records] = await Promise.all([
      store.getAllKeys(range, BATCH) as Promise<Address[]>,
      store.getAll(range, BATCH),
    ]);
    yield addresses.map(([, key], at) => [key, records[at]]);
    after = addresses[BATCH - 1];
  }
}

async function* batchesAt(
  store: Store<'readonly'>,
  shelf: string,
  isWanted: (key: string) => boolean,
): AsyncGenerator<Entry[]> {
  const all = await keysOn(store, shelf);
  for (let start = 0; start < all.length; start += FEW) {
    const keys = all.slice(start, start + FEW);
    const wanted = keys.filter(isWanted);
    // One request for all is quicker than one each for a third of them.
    if (wanted.length < keys.length / 3) {
      const records = await Promise.all(wanted.map((key) => store.get([shelf, key])));
      yield wanted.map((key, at) => [key, records[at]]);
    } else {
      const records = await store.getAll(IDBKeyRange.bound([shelf, keys[0]], [shelf, keys.at(-1)]));
      yield keys.map((key, at): Entry => [key, records[at]]).filter(([key]) => isWanted(key));
    }
  }
}

export function listRecords(shelf: string, only?: Only): Promise<Listing> {
  const { keys, values } = only ?? {};
  const passes = ([key, record]: Entry): boolean =>
    record !== undefined && (values?.((record as { value?: unknown } | null)?.value, key) ?? true);
  const remembered = (): [string, Memory][] =>
    [...copiesOn(shelf)].filter(([key]) => keys?.(key) ?? true);
  let found = new Map<string, unknown>();

  async function refresh(store: Store<'readonly'>): Promise<void> {
    const stored = new Map<string, unknown>();
    const batches = keys ? batchesAt(store, shelf, keys) : batchesOn(store, shelf);
    for await (const batch of batches) {
      for (const entry of batch)
        if (copiesOn(shelf).has(entry[0]) || passes(entry)) stored.set(...entry);
    }
    if (!only) for (const key of stored.keys()) copyAt([shelf, key]);
    for (const [key, copy] of remembered()) learn(copy, stored.get(key));
    found = stored;
  }

  return read(refresh, (fault) => {
    for (const [key, copy] of remembered()) found.set(key, present(copy));
    return { fault, records: [...found].filter(passes).sort(([a], [b]) => (a < b ? -1 : 1)) };
  });
}

/** Call it after rewriting the whole database, which makes the copies in memory stale. */
export function forgetCopies(): void {
  copies.clear();
  tellOtherTabs();
  savingFault.value = null;
}
