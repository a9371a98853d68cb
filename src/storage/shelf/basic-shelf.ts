// A shelf without the merging, which is all that a lobby has to load.
import * as v from 'valibot';
import { StorageError } from '../database/fault';
import type { Stored } from './history';
import {
  changeRecord,
  listRecords,
  readRecord,
  type Keeping,
  type Only,
} from '../database/records';

export type Reading<T> = { status: 'ok'; value: T } | { status: 'missing' | 'damaged' | 'newer' };

export interface Format<T> {
  /** Unique in the app, and never changed: it is part of every record's address. */
  name: string;
  /** Stored with each record. Raise it when the shape changes, and give an `upgrade`. */
  version: number;
  /** Values are plain JSON, since backups are. */
  schema: v.GenericSchema<unknown, T>;
  /** Turns a value of an older version into today's. */
  upgrade?(value: unknown, version: number): unknown;
}

export interface Reader<T> {
  get(key: string): Promise<Reading<T>>;
  /** The value, or undefined if it is missing, damaged or newer. */
  value(key: string): Promise<T | undefined>;
  /** Every record, unreadable ones included, in the order of their keys. */
  list(only?: Only): Promise<(Reading<T> & { key: string })[]>;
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
export interface BasicShelf<T> extends Format<T>, Reader<T> {
  /** For play, which must go on: where the database does not answer, gives what memory holds. */
  atHand: Reader<T>;
  put(key: string, value: T): Promise<boolean>;
  /**
   * Reads and writes in one transaction, so it is safe between tabs. `change` may run more than
   * once, and must not alter its argument. If it returns undefined, nothing is written (false).
   */
  update(
    key: string,
    change: (old: T | undefined, wasDeleted: boolean) => T | undefined,
  ): Promise<boolean>;
  /** On a shelf that travels it leaves a mark, so that an older copy does not bring the record back. */
  remove(key: string): Promise<boolean>;
}

/** Every shelf whose module has been loaded. */
export const SHELVES = new Map<string, BasicShelf<unknown>>();

/** Checks a record as it is stored, and gives `read` the means to check and upgrade its values. */
export function open<T, Result>(
  shelf: Format<T>,
  record: unknown,
  read: (record: Stored, openValue: (value: unknown) => T) => Result,
): Result | 'damaged' | 'newer' {
  try {
    const { version } = record as Stored;
    if (!Number.isInteger(version)) return 'damaged';
    if (version > shelf.version) return 'newer';
    return read(record as Stored, (value) =>
      v.parse(shelf.schema, version < shelf.version ? shelf.upgrade!(value, version) : value),
    );
  } catch {
    return 'damaged';
  }
}

export function openRecord<T>(shelf: Format<T>, record: unknown): Reading<T> {
  if (record === undefined) return { status: 'missing' };
  const reading = open(shelf, record, ({ value, history }, openValue): Reading<T> => {
    const isMark = history && value === undefined;
    return isMark ? { status: 'missing' } : { status: 'ok', value: openValue(value) };
  });
  return typeof reading === 'string' ? { status: reading } : reading;
}

export const valueOf = <T>(reading: Reading<T>): T | undefined =>
  reading.status === 'ok' ? reading.value : undefined;

function readerOf<T>(shelf: Format<T>, mayGuess: boolean): Reader<T> {
  async function get(key: string): Promise<Reading<T>> {
    const { record, fault } = await readRecord([shelf.name, key]);
    if (fault && record === undefined && !mayGuess) throw new StorageError(fault);
    return openRecord(shelf, record);
  }
  return {
    get,
    value: async (key) => valueOf(await get(key)),
    async list(only) {
      const { records, fault } = await listRecords(shelf.name, only);
      if (fault && !mayGuess) throw new StorageError(fault);
      return records
        .map(([key, record]) => ({ key, ...openRecord(shelf, record) }))
        .filter(({ status }) => status !== 'missing');
    },
  };
}

/** How changes become records. */
export interface Writer<T> {
  /** Undefined where the record must be left as it is. */
  put(record: unknown, value: T, old: T | undefined): unknown;
  remove(record: unknown): unknown;
  keeping?: Keeping;
}

export function makeShelf<T, Options>(
  options: Format<T> & Options,
  writer: Writer<T>,
): BasicShelf<T> & Options {
  const { name, schema } = options;
  async function update(...[key, change]: Parameters<BasicShelf<T>['update']>): Promise<boolean> {
    let accepted = false;
    function changed(record: unknown): unknown {
      accepted = false;
      const old = openRecord(options, record);
      if (old.status === 'damaged' || old.status === 'newer') return record;
      try {
        const value = change(valueOf(old), old.status === 'missing' && record !== undefined);
        if (value === undefined) return record;
        const written = writer.put(record, v.parse(schema, value), valueOf(old));
        accepted = written !== undefined;
        return written ?? record;
      } catch (error) {
        console.error(`Not stored on the shelf "${name}"`, error);
        return record;
      }
    }
    return (await changeRecord([name, key], changed, writer.keeping)) && accepted;
  }
  const shelf: BasicShelf<T> & Options = {
    ...options,
    ...readerOf(options, false),
    atHand: readerOf(options, true),
    put: (key, value) => update(key, () => value),
    update,
    remove: (key) => changeRecord([name, key], writer.remove, writer.keeping),
  };
  SHELVES.set(name, shelf as BasicShelf<unknown>);
  return shelf;
}

/** For what stays out of backups and syncs, such as rooms. Call it once, at the top level of a module. */
export const defineShelfOnDevice = <T>(format: Format<T>): BasicShelf<T> =>
  makeShelf(format, {
    put: (_, value: T) => ({ version: format.version, value }),
    remove: () => undefined,
  });

/** Those that can be read. */
export async function valuesOn<T>(shelf: Reader<T>, only?: Only): Promise<T[]> {
  return (await shelf.list(only)).flatMap((reading) =>
    reading.status === 'ok' ? [reading.value] : [],
  );
}
