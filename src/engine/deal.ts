import type { Random } from './random';

/** Once a pool is used up, this share of it, the longest unplayed, is drawn from. So nobody can tell what comes next. */
const OLDEST_SHARE = 1 / 4;

/** `played` with `ids` at its end, and nowhere else. */
export function withPlayed(played: readonly string[], ids: readonly string[]): string[] {
  const newest = new Set(ids);
  return [...played.filter((id) => !newest.has(id)), ...newest];
}

/**
 * The ids that `count` may be drawn from, in random order: those that are not in `played`, which is
 * oldest first, and after them, if they are too few, those played longest ago. Among equally new
 * ids, the preferred ones come first.
 */
export function dueIn(
  pool: readonly string[],
  count: number,
  played: readonly string[],
  random: Random,
  isPreferred: (id: string) => boolean = () => true,
): string[] {
  const mixed = (ids: string[]): string[] =>
    random.shuffled(ids).sort((a, b) => Number(isPreferred(b)) - Number(isPreferred(a)));
  const inPool = new Set(pool);
  const used = new Set(played.filter((id) => inPool.has(id)));
  const fresh = mixed([...inPool].filter((id) => !used.has(id)));
  const oldest = Math.max(count - fresh.length, Math.ceil(used.size * OLDEST_SHARE));
  const again = mixed([...used].slice(0, oldest));
  return fresh.length >= count ? fresh : [...fresh, ...again];
}

/** Draws `count` of the ids that are due. An id comes twice only if the pool is too small. */
export function dealFrom(...[pool, count, ...rest]: Parameters<typeof dueIn>): string[] {
  const order = dueIn(pool, count, ...rest);
  return Array.from({ length: order.length && count }, (_, index) => order[index % order.length]!);
}
