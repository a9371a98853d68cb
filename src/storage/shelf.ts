import * as v from 'valibot';
import { StorageError } from './fault';
import {
  fromStored,
  HistorySchema,
  isSame,
  living,
  merge,
  toStored,
  valueIn,
  withoutErased,
  write,
  type History,
  type MergeRules,
  type Stored,
} from './history';
import { changeRecord, listRecords, readRecord, type Keeping } from './records';

export type Reading<T> = { status: 'ok'; value: T } | { status: 'missing' | 'damaged' | 'newer' };

export interface Replacement<T> {
  before: T;
  /** Undefined if it was deleted. */
  after: T | undefined;
}

export interface ShelfOptions<T> extends MergeRules<T> {
  /** Unique in the app, and never changed: it is part of every record's address. */
  name: string;
  /** Stored with each record. Raise it when the shape changes, and give an `upgrade`. */
  version: number;
  /** Values are plain JSON, since backups are. */
  schema: v.GenericSchema<unknown, T>;
  /** Turns a value of an older version into today's. */
  upgrade?(value: unknown, version: number): unknown;
  /** False keeps the shelf on this device, without history or marks: rooms, drafts. */
  backup?: boolean;
  /** What a merge's report calls a record whose items it has changed. */
  nameOf?(value: T): string;
  /** True for bookkeeping, which a merge's report does not count. */
  isUnseen?: boolean;
  /** Lets other shelves follow what a merge, or its undoing, has replaced here. */
  afterMerge?(replaced: Replacement<T>[]): Promise<void>;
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
  update(
    key: string,
    change: (old: T | undefined, wasDeleted: boolean) => T | undefined,
  ): Promise<boolean>;
  /** Leaves a mark, so that an older copy does not bring the record back. */
  remove(key: string): Promise<boolean>;
}

/** Every shelf whose module has been loaded. Backups are made from these. */
export const SHELVES = new Map<string, Shelf<unknown>>();

/** Checks a record as it is stored, and gives `read` the means to check and upgrade its values. */
function open<T, Result>(
  shelf: ShelfOptions<T>,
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

export function openRecord<T>(shelf: ShelfOptions<T>, record: unknown): Reading<T> {
  if (record === undefined) return { status: 'missing' };
  const reading = open(shelf, record, ({ value, history }, openValue): Reading<T> => {
    if (history !== undefined) v.assert(HistorySchema, history);
    const isMark = history && value === undefined;
    return isMark ? { status: 'missing' } : { status: 'ok', value: openValue(value) };
  });
  return typeof reading === 'string' ? { status: reading } : reading;
}

export const openHistory = <T>(
  shelf: ShelfOptions<T>,
  record: unknown,
): History<T> | 'damaged' | 'newer' =>
  record === undefined
    ? []
    : open(shelf, record, (stored, openValue) => fromStored(shelf, stored, openValue));

/** The record without those who were erased. It is the same object if it has none of them. */
export function scrubRecord<T>(
  shelf: ShelfOptions<T>,
  record: unknown,
  erased: ReadonlySet<string>,
): unknown {
  const history = shelf.without && erased.size > 0 && openHistory(shelf, record);
  if (!Array.isArray(history)) return record;
  const scrubbed = withoutErased(shelf, history, erased);
  return isSame(history, scrubbed) ? record : toStored(shelf, scrubbed);
}

function keepingOf<T>(shelf: ShelfOptions<T>): Keeping {
  function join(...records: unknown[]): unknown {
    const [ours, theirs] = records.map((record) => openHistory(shelf, record));
    if (!Array.isArray(ours) || !Array.isArray(theirs)) return undefined;
    return toStored(shelf, merge(ours, theirs));
  }
  return {
    ...(shelf.parts && { join }),
    ...(shelf.without && { scrub: (record, erased) => scrubRecord(shelf, record, erased) }),
  };
}

export const valueOf = <T>(reading: Reading<T>): T | undefined =>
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
      return records
        .map(([key, record]) => ({ key, ...openRecord(shelf, record) }))
        .filter(({ status }) => status !== 'missing');
    },
  };
}

/** Call it once, at the top level of a module. */
export function defineShelf<T>(options: ShelfOptions<T>): Shelf<T> {
  const { name, version, schema } = options;
  const keeping = options.backup === false ? undefined : keepingOf(options);
  const shelf: Shelf<T> = {
    ...options,
    ...readerOf(options, false),
    atHand: readerOf(options, true),
    put: (key, value) => shelf.update(key, () => value),
    async update(key, change) {
      let accepted = false;
      function changed(record: unknown): unknown {
        accepted = false;
        const history = openHistory(options, record);
        if (typeof history === 'string') return record;
        try {
          const old = valueIn(options, history);
          const wanted = change(old, old === undefined && history.length > 0);
          if (wanted === undefined) return record;
          const value = v.parse(schema, wanted);
          accepted = true;
          if (!keeping) return { version, value: wanted };
          return isSame(value, old) ? record : toStored(options, write(options, history, value));
        } catch (error) {
          console.error(`Not stored on the shelf "${name}"`, error);
          return record;
        }
      }
      return (await changeRecord([name, key], changed, keeping)) && accepted;
    },
    remove(key) {
      function marked(record: unknown): unknown {
        const history = keeping && openHistory(options, record);
        // What could not be read leaves no mark, so that a sound copy can take its place.
        if (!Array.isArray(history)) return undefined;
        const isMark = history.length > 0 && living(history).length === 0;
        return isMark ? record : toStored(options, write(options, history, undefined));
      }
      return changeRecord([name, key], marked, keeping);
    },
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
