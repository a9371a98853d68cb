// What a merge did, or would do.
import { isSame } from './digest';
import { living, valueIn, type History } from './history';
import type { ShelfOptions } from './shelf';

export interface Counts {
  added: number;
  changed: number;
  deleted: number;
}

/** A list or a class that was there before and still is. It counts rows or pupils. */
export interface Changed extends Counts {
  shelf: string;
  name: string;
  keptTwice: number;
  /** The names of those. */
  twice: string[];
}

/** It counts records, and only changes that a player could see. */
export interface MergeReport extends Counts {
  /** Rows that both sides had changed, and that are now there in both forms. */
  keptTwice: number;
  /** Copies that were left out: damaged, or too large together with what is here. */
  unreadable: number;
  /** Copies that were left out, since they or the records in their place are from a newer version. */
  newer: number;
  /** `restorable` counts the records of which something stays deleted although a copy has it. */
  shelves: Record<string, Counts & { restorable: number }>;
  details: Changed[];
}

const noCounts = (): Counts => ({ added: 0, changed: 0, deleted: 0 });

export const emptyReport = (): MergeReport => ({
  ...noCounts(),
  keptTwice: 0,
  unreadable: 0,
  newer: 0,
  shelves: {},
  details: [],
});

export const countsOn = (report: MergeReport, shelf: string): MergeReport['shelves'][string] =>
  (report.shelves[shelf] ??= { ...noCounts(), restorable: 0 });

export function noteChange(
  report: MergeReport,
  shelf: ShelfOptions<unknown>,
  before: History<unknown>,
  after: History<unknown>,
): void {
  const [was, now] = [valueIn(shelf, before), valueIn(shelf, after)];
  if (shelf.isUnseen || isSame(was, now)) return;
  const kind = was === undefined ? 'added' : now === undefined ? 'deleted' : 'changed';
  report[kind]++;
  countsOn(report, shelf.name)[kind]++;
  const { parts, nameOf } = shelf;
  if (kind !== 'changed' || !parts || !nameOf) return;
  const known = new Set(parts.keptTwice(living(before)));
  const twice = parts.keptTwice(living(after)).filter((name) => !known.has(name));
  const keptTwice = twice.length;
  report.keptTwice += keptTwice;
  report.details.push({
    shelf: shelf.name,
    name: nameOf(now),
    keptTwice,
    twice,
    ...parts.compare(was, now),
  });
}
