// A shelf whose records travel, in backups and to other devices, and so have a history.
import { makeShelf, open, SHELVES, type BasicShelf, type Format } from './basic-shelf';
import { isSame } from '../database/digest';
import {
  fromStored,
  living,
  merge,
  toStored,
  withoutErased,
  write,
  type History,
  type MergeRules,
} from './history';
import type { Address, Keeping } from '../database/records';

export { openRecord, SHELVES, valueOf, valuesOn, type Reader, type Reading } from './basic-shelf';

export interface Replacement<T> {
  before: T;
  /** Undefined if it was deleted. */
  after: T | undefined;
}

export interface ShelfOptions<T> extends Format<T>, MergeRules<T> {
  /** What a merge's report calls a record whose items it has changed. */
  nameOf?(value: T): string;
  /** True for bookkeeping, which a merge's report does not count. */
  isUnseen?: boolean;
  /** True if a deletion holds on this device only, and gives way to any copy. */
  leavesNoMark?: boolean;
  /** The records on other shelves that this one needs. */
  refersTo?(value: T): Address[];
  /** Lets other shelves follow what a merge, or its undoing, has replaced here. True if any had to. */
  afterMerge?(replaced: Replacement<T>[]): Promise<boolean>;
}

export type Shelf<T> = BasicShelf<T> & ShelfOptions<T>;

/** Those of `SHELVES` that backups are made from. */
export const TRAVELLING = new Map<string, Shelf<unknown>>();

export const openHistory = <T>(
  shelf: ShelfOptions<T>,
  record: unknown,
): History<T> | 'damaged' | 'newer' =>
  record === undefined
    ? []
    : open(shelf, record, (stored, openValue) => fromStored(shelf, stored, openValue));

/** An import opens each copy to check it, to preview it and to merge it. */
const opened = new WeakMap<object, ReturnType<typeof openCopy>>();

export function openCopy(copy: { shelf: string }): History<unknown> | 'damaged' | 'newer' {
  const shelf = TRAVELLING.get(copy.shelf);
  // Shelves are only ever added, so an unknown one comes from a later version.
  if (!shelf) return SHELVES.has(copy.shelf) ? 'damaged' : 'newer';
  if (!opened.has(copy)) opened.set(copy, openHistory(shelf, copy));
  return opened.get(copy)!;
}

/** The record without those who were erased. It is the same object if it has none of them. */
function scrubRecord<T>(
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

/** Call it once, at the top level of a module. */
export function defineShelf<T>(options: ShelfOptions<T>): Shelf<T> {
  const shelf = makeShelf<T, ShelfOptions<T>>(options, {
    keeping: keepingOf(options),
    put(record, value, old) {
      if (isSame(value, old)) return record;
      const history = openHistory(options, record);
      return Array.isArray(history) ? toStored(options, write(options, history, value)) : undefined;
    },
    remove(record) {
      const history = openHistory(options, record);
      // What could not be read leaves no mark, so that a sound copy can take its place.
      if (!Array.isArray(history) || options.leavesNoMark) return undefined;
      const isMark = history.length > 0 && living(history).length === 0;
      return isMark ? record : toStored(options, write(options, history, undefined));
    },
  });
  TRAVELLING.set(options.name, shelf as Shelf<unknown>);
  return shelf;
}
