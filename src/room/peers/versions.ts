// Devices with different releases share a room, and play the modes on which they agree.
import type { ModeIdentity, SeatId } from '../../engine';
import { isPresent, memberAt, type Room } from '../model/room';
import type { Connection, Connections } from './connection';

export const canPlay = ({ enter }: Connection, mode: ModeIdentity): boolean =>
  enter.modes[mode.id] === mode.version;

/** For each mode for several on which those present disagree, who has less than the newest version. */
export function mustUpdate(
  room: Room,
  modes: readonly ModeIdentity[],
  connections: Connections,
): Record<string, SeatId[]> {
  const present = [...connections.values()].flatMap(({ device, enter }) => {
    const member = memberAt(room, device);
    return member && isPresent(member) ? { seat: member.id, versions: enter.modes } : [];
  });
  const entries = modes.flatMap(({ id, seats }) => {
    const newest = Math.max(...present.map(({ versions }) => versions[id] ?? 0));
    const older = present.filter(({ versions }) => (versions[id] ?? 0) < newest);
    return seats.max > 1 && older.length > 0 ? [[id, older.map(({ seat }) => seat)] as const] : [];
  });
  return Object.fromEntries(entries);
}
