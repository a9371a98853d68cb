// Merges copies into the database, inside a transaction.
import * as v from 'valibot';
import type { Copy } from './copy';
import { BATCH, type Store } from '../database';
import { erasedShelf, keyAnew, valueAnew } from '../shelf/erasure';
import { StorageError } from '../database/fault';
import { isSame } from '../database/digest';
import {
  living,
  merge,
  toStored,
  valueIn,
  withoutErased,
  write,
  type History,
  type Stored,
} from '../shelf/history';
import { countsOn, noteChange, type MergeReport } from './merge-report';
import { erasedIn, keysOn, type Address, type Rewrite } from '../database/records';
import { openCopy, openHistory, TRAVELLING, type ShelfOptions } from '../shelf';

export interface MergeOptions {
  /** The shelves on which what was deleted here comes back, if a copy has it. */
  restore?: readonly string[];
  /** Hears how many records are done. */
  onProgress?(done: number, total: number): void;
  /** Calls it off, until the last record is handed over. */
  signal?: AbortSignal;
}

export interface Write extends Rewrite {
  before: unknown;
}

type AnyShelf = ShelfOptions<unknown>;
export type AnyStore = Store<'readonly' | 'readwrite'>;

/** All that has come for one record. */
interface Arrival {
  history: History<unknown>;
  /** The first copy. It is stored as it came, if there is nothing to merge it with. */
  first?: { history: History<unknown>; record: unknown };
  /** What restoring would bring back. */
  wanted?: unknown;
}

/** By key. */
type Arrivals = Map<string, Arrival>;

function entryIn<K, V>(map: Map<K, V>, key: K, fresh: V): V {
  if (!map.has(key)) map.set(key, fresh);
  return map.get(key)!;
}

/** In the order of `keys`, which are sorted. Neighbours take one request instead of one each. */
async function readMany(store: AnyStore, shelf: string, keys: string[]): Promise<unknown[]> {
  const range = IDBKeyRange.bound([shelf, keys[0]], [shelf, keys.at(-1)]);
  const limit = 2 * keys.length;
  const addresses = (await store.getAllKeys(range, limit)) as Address[];
  if (addresses.length === limit) return Promise.all(keys.map((key) => store.get([shelf, key])));
  const records: unknown[] = addresses.length > 0 ? await store.getAll(range) : [];
  const found = new Map(addresses.map(([, key], at) => [key, records[at]]));
  return keys.map((key) => found.get(key));
}

export async function save(store: AnyStore, writes: readonly Rewrite[]): Promise<void> {
  if (store.transaction.mode === 'readonly') return;
  await Promise.all(
    writes.map(async ({ address, record }) =>
      record === undefined ? store.delete!(address) : store.put!(record, address),
    ),
  );
}

/** Sorts the copies by record, and counts those that cannot be read. */
function sortOut(
  copies: readonly Copy[],
  erased: ReadonlySet<string>,
  report: MergeReport,
): Map<AnyShelf, Arrivals> {
  const shelves = new Map<AnyShelf, Arrivals>();
  for (const copy of copies) {
    const shelf = TRAVELLING.get(copy.shelf);
    const history = openCopy(copy);
    if (!shelf || typeof history === 'string') {
      report[history === 'newer' ? 'newer' : 'unreadable']++;
      continue;
    }
    const arrivals = entryIn(shelves, shelf, new Map() as Arrivals);
    const arrivalAt = (key: string): Arrival => entryIn(arrivals, key, { history: [] });
    const arrival = arrivalAt(copy.key);
    arrival.history = arrival.history.length > 0 ? merge(arrival.history, history) : history;
    const { shelf: _, key: __, ...record } = copy;
    arrival.first ??= { history, record };
    const value = valueIn(shelf, history);
    if (!shelf.without || erased.size === 0 || value === undefined) arrival.wanted = value;
    else arrivalAt(keyAnew(copy.key, erased)).wanted = valueAnew(value, erased);
  }
  return shelves;
}

/** The value with what was deleted of `wanted`. Undefined if nothing of it was. */
function restored(shelf: AnyShelf, history: History<unknown>, wanted: unknown): unknown {
  const value = valueIn(shelf, history);
  if (value === undefined) return wanted;
  if (wanted === undefined || !shelf.parts || isSame(value, wanted)) return undefined;
  const revived = shelf.parts.revive(living(history), value, wanted);
  return isSame(value, revived) ? undefined : revived;
}

interface Job {
  erased: ReadonlySet<string>;
  restore: readonly string[];
  report: MergeReport;
}

/** The record that takes the place of `record`, which may be that one itself. */
function mergeOne(shelf: AnyShelf, record: unknown, arrival: Arrival, job: Job): unknown {
  const { erased, restore, report } = job;
  const opened = openHistory(shelf, record);
  if (opened === 'newer') report.newer += Number(arrival.history.length > 0);
  if (opened === 'newer' || (opened === 'damaged' && arrival.history.length === 0)) return record;
  const before = opened === 'damaged' ? [] : opened;
  let after = withoutErased(
    shelf,
    before[0] ? merge(before, arrival.history) : arrival.history,
    erased,
  );
  const revived = restored(shelf, after, arrival.wanted);
  if (revived !== undefined) {
    if (restore.includes(shelf.name)) after = write(shelf, after, revived);
    else if (!shelf.isUnseen) countsOn(report, shelf.name).restorable++;
  }
  if (before.length === after.length && isSame(before, after)) return record;

  const { first } = arrival;
  const isAsItCame = after.length === 1 && isSame(after, first?.history);
  const merged = isAsItCame ? (first!.record as Stored) : toStored(shelf, after);
  // Two lists that each keep to the limit may pass it together.
  if (after.length > 1 && merged?.value !== undefined && !v.is(shelf.schema, merged.value)) {
    report.unreadable++;
    return record;
  }
  noteChange(report, shelf, before, after);
  return merged;
}

/** Fills in `report`, and gives what it wrote. In a transaction that only reads, it writes nothing. */
export async function mergeInto(
  store: AnyStore,
  copies: readonly Copy[],
  { restore = [], onProgress, signal }: MergeOptions,
  report: MergeReport,
): Promise<Write[]> {
  const erased = await erasedIn(store);
  const knownErased = erased.size;
  for (const copy of copies) {
    const isErasure = copy.shelf === erasedShelf.name && copy.value === true;
    if (isErasure && copy.version === erasedShelf.version) erased.add(copy.key);
  }
  const shelves = sortOut(copies, erased, report);
  for (const shelf of erased.size > knownErased ? TRAVELLING.values() : []) {
    if (!shelf.without) continue;
    const arrivals = entryIn(shelves, shelf, new Map() as Arrivals);
    for (const key of await keysOn(store, shelf.name)) entryIn(arrivals, key, { history: [] });
  }

  const total = [...shelves.values()].reduce((sum, { size }) => sum + size, 0);
  const writes: Write[] = [];
  let done = 0;
  for (const [shelf, arrivals] of shelves) {
    const keys = [...arrivals.keys()].sort();
    for (let start = 0; start < keys.length; start += BATCH) {
      onProgress?.(done, total);
      const batch = keys.slice(start, start + BATCH);
      const records = await readMany(store, shelf.name, batch);
      const changed = batch.flatMap((key, at): Write[] => {
        const before = records[at];
        const record = mergeOne(shelf, before, arrivals.get(key)!, { erased, restore, report });
        return record === before ? [] : [{ address: [shelf.name, key], before, record }];
      });
      await save(store, changed);
      if (signal?.aborted) throw new StorageError('interrupted');
      writes.push(...changed);
      done += batch.length;
    }
  }
  onProgress?.(total, total);
  return writes;
}
