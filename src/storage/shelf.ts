import * as v from 'valibot';
import { StorageError } from './fault';
import { changeRecord, listRecords, readRecord } from './records';

export type Reading<T> = { status: 'ok'; value: T } | { status: 'missing' | 'damaged' | 'newer' };

export interface ShelfOptions<T> {
  /** Unique in the app, and never changed: it is part of every record's address. */
  name: string;
  /** Stored with each record. Raise it when the shape changes, and give an `upgrade`. */
  version: number;
  /** Values are plain JSON, since backups are. */
  schema: v.GenericSchema<unknown, T>;
  /** Turns a value of an older version into today's. */
  upgrade?(value: unknown, version: number): unknown;
  /** False keeps the shelf out of backups: rooms, drafts. */
  backup?: boolean;
}

export interface Reader<T> {
  get(key: string): Promise<Reading<T>>;
  /** The value, or undefined if it is missing, damaged or newer. */
  value(key: string): Promise<T | undefined>;
  /** Every record, unreadable ones included, in the order of their keys. */
  list(): Promise<(Reading<T> & { key: string })[]>;
}

/**
 * Records of one kind, by key. Calls run in the order they were made.
 *
 * A read that the database does not answer rejects with a `StorageError`, since it cannot tell
 * what is missing. Only a single record that memory holds is given all the same.
 *
 * A write never rejects, and is true once it is on disk. False means one of two things. Either
 * storage failed: then memory has the value, `savingStopped` is set, and it is saved as soon
 * as storage works again. Or nothing changed, because the value does not fit the schema or the record
 * in its place is damaged or newer: only `remove` gets rid of such a record.
 *
 * From `pagehide` on, a write goes to memory alone (false) and a read waits. Both are finished if
 * the page is shown again. So save a change when it happens, not when the page goes.
 */
export interface Shelf<T> extends ShelfOptions<T>, Reader<T> {
  /** For play, which must go on: where the database does not answer, gives what memory holds. */
  atHand: Reader<T>;
  put(key: string, value: T): Promise<boolean>;
  /**
   * Reads and writes in one transaction, so it is safe between tabs. `change` may run more than
   * once, and must not alter its argument. If it returns undefined, nothing is written (false).
   */
  update(key: string, change: (old: T | undefined) => T | undefined): Promise<boolean>;
  remove(key: string): Promise<boolean>;
}

/** Every shelf whose module has been loaded. Backups are made from these. */
export const SHELVES = new Map<string, Shelf<unknown>>();

/** Checks a record as it is stored, `{ version, value }`, and upgrades an older one. */
export function openRecord<T>(shelf: ShelfOptions<T>, record: unknown): Reading<T> {
  if (record === undefined) return { status: 'missing' };
  try {
    const { version, value } = record as { version: number; value: unknown };
    if (!Number.isInteger(version)) return { status: 'damaged' };
    if (version > shelf.version) return { status: 'newer' };
    const current = version < shelf.version ? shelf.upgrade!(value, version) : value;
    return { status: 'ok', value: v.parse(shelf.schema, current) };
  } catch {
    return { status: 'damaged' };
  }
}

const valueOf = <T>(reading: Reading<T>): T | undefined =>
  reading.status === 'ok' ? reading.value : undefined;

function readerOf<T>(shelf: ShelfOptions<T>, mayGuess: boolean): Reader<T> {
  async function get(key: string): Promise<Reading<T>> {
    const { record, fault } = await readRecord([shelf.name, key]);
    if (fault && record === undefined && !mayGuess) throw new StorageError(fault);
    return openRecord(shelf, record);
  }
  return {
    get,
    value: async (key) => valueOf(await get(key)),
    async list() {
      const { records, fault } = await listRecords(shelf.name);
      if (fault && !mayGuess) throw new StorageError(fault);
      return records.map(([key, record]) => ({ key, ...openRecord(shelf, record) }));
    },
  };
}

/** Call it once, at the top level of a module. */
export function defineShelf<T>(options: ShelfOptions<T>): Shelf<T> {
  const { name, version, schema } = options;
  const shelf: Shelf<T> = {
    ...options,
    ...readerOf(options, false),
    atHand: readerOf(options, true),
    put: (key, value) => shelf.update(key, () => value),
    async update(key, change) {
      let accepted = false;
      const saved = await changeRecord([name, key], (record) => {
        accepted = false;
        const old = openRecord(options, record);
        if (old.status === 'damaged' || old.status === 'newer') return record;
        try {
          const value = change(valueOf(old));
          if (value === undefined) return record;
          v.assert(schema, value);
          accepted = true;
          return { version, value };
        } catch (error) {
          console.error(`Not stored on the shelf "${name}"`, error);
          return record;
        }
      });
      return saved && accepted;
    },
    remove: (key) => changeRecord([name, key], () => undefined),
  };
  SHELVES.set(name, shelf as Shelf<unknown>);
  return shelf;
}

/** Those that can be read. */
export async function valuesOn<T>(shelf: Reader<T>): Promise<T[]> {
  return (await shelf.list()).flatMap((reading) =>
    reading.status === 'ok' ? [reading.value] : [],
  );
}
