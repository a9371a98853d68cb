// What a record knows of its past, and the one merge. docs/storage.md explains the rules.
import * as v from 'valibot';
import { digest, isSame } from '../database/digest';

/** For each writer, the time of its latest write that a revision was built on. */
export type Clock = Record<string, number>;
/** The write that last changed or removed a part, and the part that this one is a correction of. */
export type Change = [writer: string, time: number, origin?: string | undefined];

/** One state of a record. Without a value, it is a deletion. */
export interface Revision<T> {
  clock: Clock;
  value?: T;
  /** By part. One that is as it was first stored has none. */
  changes?: Record<string, Change>;
}

/** The revisions of a record that no other was built on. Mostly one; none if there is no record. */
export type History<T> = Revision<T>[];

const Time = v.pipe(v.number(), v.minValue(-9e15), v.maxValue(9e15));

const HistorySchema = v.pipe(
  v.array(
    v.object({
      clock: v.record(v.string(), Time),
      value: v.optional(v.unknown()),
      changes: v.optional(v.record(v.string(), v.tupleWithRest([v.string(), Time], v.string()))),
    }),
  ),
  v.nonEmpty(),
);

/** A record as it is stored. Without a value, it is the mark of a deletion. */
export interface Stored {
  version: number;
  value?: unknown;
  /** Left out where the value implies it. A single revision does not repeat the value. */
  history?: History<unknown>;
}

/** How a value is taken apart and put together. `byParts` makes one. */
export interface Parts<T> {
  /** Merges the revisions into one value. There are at least two, and none is a deletion. */
  join(revisions: History<T>): T;
  /** The `changes` of a revision that `write` builds on these. */
  track(revisions: History<T>, value: T, write: Change): Record<string, Change>;
  /** Names the items that are there twice, because two sides changed them. */
  keptTwice(revisions: History<T>): string[];
  /** `value` with the items of `older` that were removed rather than corrected. */
  revive(revisions: History<T>, value: T, older: T): T;
  /** Names the items, such as rows or pupils, that came and went, and counts the changed ones. */
  compare(before: T, after: T): { added: string[]; changed: number; deleted: string[] };
}

export interface MergeRules<T> {
  version: number;
  /** When the value was last worked on, if it says so itself. */
  dateOf?(value: T): number;
  /** Left out, a record is not merged field by field: the later one wins. */
  parts?: Parts<T>;
  /** For pupils' data: the value without those who were erased, or undefined if nothing is left. */
  without?(value: T, erased: ReadonlySet<string>): T | undefined;
}

/** Records that are one whole share a writer, so that of any two revisions one is the later. */
const ANYONE = '';
/** A value without a history gets a writer that is named after it, with this prefix. */
const UNKNOWN = '~';
/** In a deletion's clock, this entry also outdates unknown writers up to its time. */
const ALL_UNKNOWN = '*';
const THIS_PAGE = digest([...crypto.getRandomValues(new Uint32Array(2))]);

/** The history of a value that has none written down. */
export function firstRevision<T>(
  rules: MergeRules<T>,
  value: T,
  time = rules.dateOf?.(value) ?? 0,
): Revision<T> {
  return { clock: { [rules.parts ? UNKNOWN + digest(value) : ANYONE]: time }, value };
}

export const knows = (clock: Clock, writer: string, time: number): boolean =>
  clock[writer]! >= time || (writer.startsWith(UNKNOWN) && clock[ALL_UNKNOWN]! >= time);

const covers = (a: Clock, b: Clock): boolean =>
  Object.entries(b).every(([writer, time]) => knows(a, writer, time));

export const timeOf = ({ clock }: Revision<unknown>): number =>
  Object.values(clock).reduce((a, b) => Math.max(a, b), -Infinity);

function longerFirst(a: unknown, b: unknown): number {
  const [first, second] = [JSON.stringify([a]), JSON.stringify([b])];
  return second.length - first.length || Number(first > second) - Number(first < second);
}

/** The latest first, and the same on every device. */
const inOrder = (a: Revision<unknown>, b: Revision<unknown>): number =>
  timeOf(b) - timeOf(a) || longerFirst(a.clock, b.clock) || longerFirst(a.value, b.value);

/** Keeps every revision that no other was built on. Order and repetition make no difference. */
export function merge<T>(a: History<T>, b: History<T>): History<T> {
  return [...a, ...b]
    .sort(inOrder)
    .filter(
      ({ clock }, at, all) =>
        !all.some(
          (other, place) =>
            covers(other.clock, clock) && (place < at || !covers(clock, other.clock)),
        ),
    );
}

export const living = <T>(history: History<T>): History<T> =>
  history.filter(({ value }) => value !== undefined);

/** A change that a deletion did not know of keeps the record. */
export function valueIn<T>(rules: MergeRules<T>, history: History<T>): T | undefined {
  const alive = living(history);
  return alive.length > 1 && rules.parts ? rules.parts.join(alive) : alive[0]?.value;
}

/** Puts a value, or a deletion, on top of all there is. It is the later even if the clock is behind. */
export function write<T>(
  rules: MergeRules<T>,
  history: History<T>,
  value: T | undefined,
  writer = THIS_PAGE,
): History<T> {
  const { parts, dateOf } = rules;
  const date = dateOf && !parts && value !== undefined ? dateOf(value) : Date.now();
  const time = Math.max(date, ...history.map((revision) => timeOf(revision) + 1));
  if (!parts) return [{ clock: { [ANYONE]: time }, value }];

  const clock: Clock = {};
  for (const [name, known] of history.flatMap((revision) => Object.entries(revision.clock))) {
    clock[name] = Math.max(known, clock[name] ?? known);
  }
  clock[writer] = time;
  if (value === undefined) return [{ clock: { ...clock, [ALL_UNKNOWN]: time } }];
  const alive = living(history);
  return [
    { clock, value, ...(alive[0] && { changes: parts.track(alive, value, [writer, time]) }) },
  ];
}

/** Two edits of one value, as one. Where both changed a field, `later` counts. */
export function mergeEdits<T>(
  rules: MergeRules<T>,
  base: T,
  earlier: T,
  later: T,
): { value: T; keptTwice: string[] } {
  const start = [firstRevision(rules, base)];
  const first = write(rules, start, earlier, 'earlier');
  const both = merge(first, write(rules, [firstRevision(rules, base, timeOf(first[0]!))], later));
  return { value: valueIn(rules, both)!, keptTwice: rules.parts?.keptTwice(both) ?? [] };
}

/** Takes the erased out of every revision, so that no merge can bring them back. */
export function withoutErased<T>(
  { without }: MergeRules<T>,
  history: History<T>,
  erased: ReadonlySet<string>,
): History<T> {
  if (!without || erased.size === 0) return history;
  return history.flatMap((revision) => {
    if (revision.value === undefined) return revision;
    const value = without(revision.value, erased);
    return value === undefined ? [] : { ...revision, value };
  });
}

export function toStored<T>(rules: MergeRules<T>, history: History<T>): Stored | undefined {
  const { version } = rules;
  const value = valueIn(rules, history);
  if (history.length === 0) return undefined;
  if (value === undefined) return { version, history: history.map(({ clock }) => ({ clock })) };
  if (history.length > 1) return { version, value, history };
  const { clock, changes } = history[0]!;
  // Naming a large value takes a while, and a clock with a known writer is not named after it.
  const mayBeFirst = Object.keys(clock).every(
    (name) => name === ANYONE || name.startsWith(UNKNOWN),
  );
  if (!changes && mayBeFirst && isSame(clock, firstRevision(rules, value).clock))
    return { version, value };
  return { version, value, history: [{ clock, ...(changes && { changes }) }] };
}

/** `open` checks and upgrades a value. Throws if the record is damaged. */
export function fromStored<T>(
  rules: MergeRules<T>,
  { value, history }: Stored,
  open: (value: unknown) => T,
): History<T> {
  if (history === undefined) return [firstRevision(rules, open(value))];
  return v.parse(HistorySchema, history).map(({ clock, changes, ...revision }, _, all) => {
    const own = all.length === 1 ? value : revision.value;
    if (own === undefined) return { clock };
    return {
      clock,
      value: open(own),
      ...(changes && { changes: changes as Revision<T>['changes'] }),
    };
  });
}
