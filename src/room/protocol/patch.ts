/**
 * A change to a JSON value: `[value]` replaces it, `0` removes it, and an object changes the
 * members it names. For an array, `#` gives its new length.
 */
export type Patch = [unknown] | 0 | { [key: string]: Patch };

type Container = Record<string, unknown>;

const isContainer = (value: unknown): value is Container =>
  typeof value === 'object' && value !== null;

/** Null when nothing has changed. */
export function diff(before: unknown, after: unknown): Patch | null {
  if (before === after) return null;
  if (!isContainer(before) || !isContainer(after)) return [after];
  if (Array.isArray(before) !== Array.isArray(after)) return [after];

  let patch: Record<string, Patch> | null = null;
  if (Array.isArray(before) && Array.isArray(after)) {
    let replaced = 0;
    for (let index = 0; index < after.length; index++) {
      const change = diff(before[index], after[index]);
      if (change === null) continue;
      (patch ??= {})[index] = change;
      if (Array.isArray(change)) replaced++;
    }
    if (replaced * 2 > after.length) return [after];
    if (before.length !== after.length) (patch ??= {})['#'] = [after.length];
    return patch;
  }

  for (const key in after) {
    if (after[key] === undefined) continue;
    if (key === '__proto__') return [after];
    const change = diff(Object.hasOwn(before, key) ? before[key] : undefined, after[key]);
    if (change !== null) (patch ??= {})[key] = change;
  }
  for (const key in before) {
    const gone = !Object.hasOwn(after, key) || after[key] === undefined;
    if (!gone || before[key] === undefined) continue;
    if (key === '__proto__') return [after];
    (patch ??= {})[key] = 0;
  }
  return patch;
}

/** Gives a new value that shares its unchanged parts with `before`. Throws if they do not fit. */
export function applyPatch(before: unknown, patch: unknown): unknown {
  if (Array.isArray(patch) && patch.length === 1) return patch[0];
  if (!isContainer(patch) || Array.isArray(patch) || !isContainer(before)) throw misfit();
  if (Array.isArray(before)) return patchArray(before, patch);

  const after = { ...before };
  for (const [key, change] of Object.entries(patch)) {
    if (key === '__proto__') throw misfit();
    if (change === 0) delete after[key];
    else after[key] = applyPatch(before[key], change);
  }
  return after;
}

function patchArray(before: unknown[], patch: Container): unknown[] {
  const after = [...before];
  // Whole-number keys come first and in order, so new elements arrive without gaps.
  for (const [key, change] of Object.entries(patch)) {
    const index = key === '#' ? applyPatch(null, change) : Number(key);
    if (typeof index !== 'number' || !Number.isInteger(index)) throw misfit();
    if (index < 0 || index > after.length) throw misfit();
    if (key === '#') after.length = index;
    else after[index] = applyPatch(before[index], change);
  }
  return after;
}

const misfit = (): Error => new Error('The patch does not fit');
