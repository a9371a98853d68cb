import type { RoomContext } from '../../../shell/visit/context';

const PODIUM = 3;

/** While answers are anonymous, a big screen shows only the podium of a night's table, and never its last place. */
export function rowsToShow<Row extends { place?: number }>(
  { tv, room }: RoomContext,
  rows: readonly Row[],
): readonly Row[] {
  if (!tv || !(room.settings?.anonymous ?? room.carriedSettings.anonymous)) return rows;
  const hasEveryone = rows.length >= room.seated.length && rows.every(({ place }) => place);
  const last = hasEveryone ? rows.at(-1)?.place : undefined;
  return rows.filter(({ place = Infinity }) => place === 1 || (place <= PODIUM && place !== last));
}
