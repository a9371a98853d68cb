/** A deep copy of plain JSON data; several times faster than `structuredClone`. */
export function clone<T>(value: T): T {
  if (typeof value !== 'object' || value === null) return value;
  if (Array.isArray(value)) return value.map(clone) as T;
  const copy = { ...value };
  for (const key in copy) copy[key] = clone(copy[key]);
  return copy;
}

/** Lets a rule change a copy in place, since the state it was given must stay as it is. */
export function edit<T>(state: T, change: (draft: T) => unknown): T {
  const draft = clone(state);
  change(draft);
  return draft;
}
