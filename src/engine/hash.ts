export const FNV_START = 0x811c9dc5;

/** One round of 32-bit FNV-1a, taking a whole number at a time. */
export const mixHash = (hash: number, value: number): number => Math.imul(hash ^ value, 0x01000193);

/** FNV-1a of the first `length` values, unsigned. It catches accidents, not forgery. */
export function fnvHash(
  values: ArrayLike<number>,
  length = values.length,
  start = FNV_START,
): number {
  let hash = start;
  for (let at = 0; at < length; at++) hash = mixHash(hash, values[at]!);
  return hash >>> 0;
}
