// What a merge did, or would do.
import { isSame } from '../database/digest';
import { living, valueIn, type History } from '../shelf/history';
import type { ShelfOptions } from '../shelf';

export interface Counts {
  added: number;
  changed: number;
  deleted: number;
}

/** What became of a list or a class. It is `back` if it had been deleted here. */
export interface Detail {
  shelf: string;
  name: string;
  kind: keyof Counts | 'back';
  /** Of one that has changed: its rows or pupils, by name or by number. */
  items?: { added: string[]; changed: number; deleted: string[]; twice: string[] };
}

/** It counts records, and only changes that a player could see. */
export interface MergeReport extends Counts {
  /** Copies that were left out: damaged, or too large together with what is here. */
  unreadable: number;
  /** Copies that were left out, since they or the records in their place are from a newer version. */
  newer: number;
  /** `restorable` counts the records of which something stays deleted although a copy has it. */
  shelves: Record<string, Counts & { restorable: number }>;
  details: Detail[];
  /** Other records may have changed to follow the merged ones, as progress follows a corrected row. */
  isFollowedUp: boolean;
}

const noCounts = (): Counts => ({ added: 0, changed: 0, deleted: 0 });

export const emptyReport = (): MergeReport => ({
  ...noCounts(),
  unreadable: 0,
  newer: 0,
  shelves: {},
  details: [],
  isFollowedUp: false,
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
  if (!parts || !nameOf) return;
  const named = { shelf: shelf.name, name: nameOf(now ?? was) };
  if (kind !== 'changed') {
    const isBack = kind === 'added' && before.length > 0;
    return void report.details.push({ ...named, kind: isBack ? 'back' : kind });
  }
  const known = new Set(parts.keptTwice(living(before)));
  const twice = parts.keptTwice(living(after)).filter((name) => !known.has(name));
  const { added, ...others } = parts.compare(was, now);
  const items = { ...others, added: added.filter((name) => !twice.includes(name)), twice };
  report.details.push({ ...named, kind, items });
}
