/**
 * Sorts best first and numbers the places from 1. Items that `compare` calls equal share a place,
 * and the next place is skipped (1, 1, 3).
 */
export function ranked<T>(
  items: readonly T[],
  compare: (a: T, b: T) => number,
): (T & { place: number })[] {
  let place = 0;
  return items.toSorted(compare).map((item, index, sorted) => {
    if (index === 0 || compare(sorted[index - 1]!, item) !== 0) place = index + 1;
    return { ...item, place };
  });
}
