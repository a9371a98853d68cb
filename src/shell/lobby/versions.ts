// Devices with different releases share a room, and are told which games need whose update.
import { findMode } from '../../modes/catalogue';
import { nameOf, formatList } from '../../ui';
import type { RoomContext } from '../visit/context';
import { t } from './messages';

const NAMES_SHOWN = 3;

export const mustUpdate = ({ room, me }: RoomContext, mode: string): boolean =>
  !findMode(mode) || !!room.mustUpdate[mode]?.includes(me!);

/** Null if everyone here can play that mode. */
export function updateNote(context: RoomContext, mode: string): string | null {
  if (mustUpdate(context, mode)) return t.youMustUpdate;
  const outdated = context.room.mustUpdate[mode];
  if (!outdated) return null;
  const names = outdated.map((id) => nameOf(context.player(id)));
  if (names.length > NAMES_SHOWN) names.push(`+${names.splice(NAMES_SHOWN).length}`);
  return t.mustUpdate({ names: formatList(names) });
}
