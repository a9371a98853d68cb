/**
 * A change to a JSON value: `[value]` replaces it, `0` removes it, any other number is added to it,
 * and an object changes the members it names. For an array, `#` gives its new length. A longer list
 * is a run: the first of some whole-number keys, then a change or null for each. Where a crowd
 * changes alike, sums and runs repeat themselves, and so compress well.
 */
export type Patch = [unknown] | number | Members | [first: number, ...(Patch | null)[]];

type Members = { [key: string]: Patch };
type Container = Record<string, unknown>;

const SHORTEST_RUN = 8;

export const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null && !(value instanceof Uint8Array);

/** The sum and the difference of two such numbers are exact. */
const isWhole = (value: unknown): value is number => typeof value === 'number' && value === ~~value;

const replaces = (patch: Patch): boolean =>
  typeof patch === 'number' || (Array.isArray(patch) && patch.length === 1);

/** Null when nothing has changed. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (isWhole(before) && isWhole(after)) return after - before;
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before) !== Array.isArray(after)) return [after];

  let patch: Members | null = null;
  let changed = 0;
  if (Array.isArray(before) && Array.isArray(after)) {
    let replaced = 0;
    for (let index = 0; index < after.length; index++) {
      const change = diff(before[index], after[index]);
      if (change === null) continue;
      (patch ??= {})[index] = change;
      changed++;
      if (replaces(change)) replaced++;
    }
    if (replaced * 2 > after.length) return [after];
    if (before.length !== after.length) (patch ??= {})['#'] = [after.length];
  } else {
    for (const key in after) {
      if (after[key] === undefined) continue;
      if (key === '__proto__') return [after];
      const change = diff(Object.hasOwn(before, key) ? before[key] : undefined, after[key]);
      if (change === null) continue;
      (patch ??= {})[key] = change;
      changed++;
    }
    for (const key in before) {
      const gone = !Object.hasOwn(after, key) || after[key] === undefined;
      if (!gone || before[key] === undefined) continue;
      if (key === '__proto__') return [after];
      (patch ??= {})[key] = 0;
    }
  }
  return changed < SHORTEST_RUN ? patch : asRun(patch!);
}

/** Left as it is, unless its keys are whole numbers that lie close together. */
function asRun(patch: Members): Patch {
  const keys = Object.keys(patch);
  const first = Number(keys[0]);
  const length = Number(keys.at(-1)) - first + 1;
  if (!(length <= 4 * keys.length) || keys.some((key) => key !== `${Math.abs(~~key)}`))
    return patch;
  return [first, ...Array.from({ length }, (_, at) => patch[first + at] ?? null)];
}

/** Gives a new value that shares its unchanged parts with `before`. Throws if they do not fit. */
export function applyPatch(before: unknown, patch: unknown): unknown {
  if (Array.isArray(patch) && patch.length === 1) return patch[0];
  if (typeof patch === 'number' && isWhole(before)) return before + patch;
  if (!isContainer(patch) || !isContainer(before)) throw misfit();
  const changes = Array.isArray(patch) ? changesInRun(patch) : Object.entries(patch);
  if (Array.isArray(before)) return patchArray(before, changes);

  const after = { ...before };
  for (const [key, change] of changes) {
    if (key === '__proto__') throw misfit();
    if (change === 0) delete after[key];
    else after[key] = applyPatch(before[key], change);
  }
  return after;
}

type Change = [key: string | number, patch: unknown];

function changesInRun([first, ...patches]: unknown[]): Change[] {
  if (!isWhole(first)) throw misfit();
  return patches.map((patch, at): Change => [first + at, patch]).filter(([, one]) => one !== null);
}

function patchArray(before: unknown[], changes: Change[]): unknown[] {
  const after = [...before];
  // Whole-number keys come first and in order, so new elements arrive without gaps.
  for (const [key, change] of changes) {
    const index = key === '#' ? applyPatch(null, change) : Number(key);
    if (typeof index !== 'number' || !Number.isInteger(index)) throw misfit();
    if (index < 0 || index > after.length) throw misfit();
    if (key === '#') after.length = index;
    else after[index] = applyPatch(before[index], change);
  }
  return after;
}

const misfit = (): Error => new Error('The patch does not fit');
