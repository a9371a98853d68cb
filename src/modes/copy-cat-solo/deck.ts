import type { Context } from '../../engine';
import { complexityOf } from '../../pixels/compare';
import { dealSprites, SPRITES, type Sprite } from '../../pixels/sprites';
import { LEVELS, type Level } from './settings';

export interface Graded {
  sprite: Sprite;
  level: Level;
}

/** The library in thirds, from its simplest sprite to its most complex. */
export const GRADED: readonly Graded[] = SPRITES.toSorted(
  (a, b) => complexityOf(a.picture) - complexityOf(b.picture),
).map((sprite, rank) => ({
  sprite,
  level: LEVELS[Math.floor((rank * LEVELS.length) / SPRITES.length)]!,
}));

/**
 * The next sprite, and the ids seen since the library was last used up. A level that has run out
 * borrows from the nearest other, so that nothing repeats early. What other games have shown comes last.
 */
export function deal(
  seen: readonly string[],
  wanted: Level,
  ctx: Pick<Context, 'deal'>,
): Graded & { seen: string[] } {
  const unseen = GRADED.filter(({ sprite }) => !seen.includes(sprite.id));
  const usedUp = unseen.length === 0;
  const left = usedUp ? GRADED.filter(({ sprite }) => sprite.id !== seen.at(-1)) : unseen;
  const distance = ({ level }: Graded): number =>
    Math.abs(LEVELS.indexOf(level) - LEVELS.indexOf(wanted));
  const nearest = Math.min(...left.map(distance));
  const pool = left.filter((graded) => distance(graded) === nearest).map(({ sprite }) => sprite);
  const [sprite] = dealSprites(ctx, 1, pool);
  const dealt = left.find((graded) => graded.sprite === sprite)!;
  return { ...dealt, seen: [...(usedUp ? [] : seen), dealt.sprite.id] };
}
