import type { SeatId } from '../../engine';
import type { Bite } from './state';

const FEED_LENGTH = 4;

/** Adds a tick's bites. To make room, the oldest between two bots go first. */
export function extendFeed(feed: Bite[], bites: Bite[], people: SeatId[]): Bite[] {
  if (bites.length === 0) return feed;
  const next = [...feed, ...bites];
  const isBetweenBots = ({ by, victim }: Bite): boolean =>
    !people.includes(by) && !people.includes(victim);
  while (next.length > FEED_LENGTH) next.splice(Math.max(0, next.findIndex(isBetweenBots)), 1);
  return next;
}
