// Devices with different releases share a room, and are told which games need whose update.
import { findMode } from '../../modes/catalogue';
import { language, nameOf } from '../../ui';
import type { Seat } from '../session/seat';
import { strings } from './strings';

const NAMES_SHOWN = 3;

export const mustUpdate = ({ room, me }: Seat, mode: string): boolean =>
  !findMode(mode) || !!room.mustUpdate[mode]?.includes(me!);

/** Null if everyone here can play that mode. */
export function updateNote(seat: Seat, mode: string): string | null {
  const t = strings();
  if (mustUpdate(seat, mode)) return t.youMustUpdate;
  const outdated = seat.room.mustUpdate[mode];
  if (!outdated) return null;
  const names = outdated.map((id) => nameOf(seat.player(id)));
  if (names.length > NAMES_SHOWN) names.push(`+${names.splice(NAMES_SHOWN).length}`);
  return t.mustUpdate(new Intl.ListFormat(language.value).format(names));
}
