// What screens see of a room.
import * as v from 'valibot';
import { SeatIdSchema, SettingValuesSchema, type SeatId } from '../../engine';
import { actingOwner } from './members';
import { hostOf, namedSeats, type Member, type Room } from './room';

/** What only the host can work out about its room. It is sent along with the room, and not stored. */
export const HostNotesSchema = v.object({
  settings: SettingValuesSchema,
  /** Null also while the mode has no use for what is attached. */
  attachedLabel: v.nullable(v.string()),
  /** The match's seats, or in the lobby those that Start would deal. */
  seated: v.array(SeatIdSchema),
  /** For each mode on whose version the devices disagree, those with an older one or none. */
  mustUpdate: v.record(v.string(), v.array(SeatIdSchema)),
  /**
   * Why the game clock stands still: the `owner` paused, the host is `looking` for guests it lost,
   * a holder or its own disk is `lagging`, it has left the room `unsaved`, or play is `resuming` in a moment.
   */
  pause: v.nullable(v.picklist(['owner', 'looking', 'lagging', 'unsaved', 'resuming'])),
  /** Whole seconds until play resumes or a public room starts. */
  countdown: v.nullable(v.number()),
  /** The host has stood still for so long that anyone may tell it to go on. */
  mayCarryOn: v.boolean(),
  /** Public rooms: who will be removed within a minute unless they touch their device. */
  idleWarned: v.array(SeatIdSchema),
});
export type HostNotes = v.InferOutput<typeof HostNotesSchema>;

export type MemberView = Pick<Member, 'id' | 'name' | 'tag' | 'kind' | 'bot' | 'presence'>;

export interface RoomView
  extends HostNotes, Pick<Room, 'isPublic' | 'mode' | 'locked' | 'lastMatch' | 'party'> {
  hasPassword: boolean;
  host: SeatId | null;
  /** Who holds the owner's powers now: someone stands in while the owner is away. */
  owner: SeatId;
  /** Those who have `left` are listed only while a match or a ranking names them. */
  members: MemberView[];
  /** Those whom the owner has removed, and can let back. */
  removed: MemberView[];
  playing: boolean;
}

export function viewOf(room: Room, notes: HostNotes): RoomView {
  const { isPublic, mode, locked, lastMatch, party } = room;
  const named = namedSeats(room);
  const list = (isListed: (member: Member) => boolean): MemberView[] =>
    room.members
      .filter(isListed)
      .map(({ id, name, tag, kind, bot, presence }) => ({ id, name, tag, kind, bot, presence }));
  return {
    ...notes,
    isPublic,
    mode,
    locked,
    lastMatch,
    party,
    hasPassword: room.passwordHash !== null,
    host: hostOf(room)?.id ?? null,
    owner: actingOwner(room),
    members: list(({ id, presence }) => presence !== 'left' || named.has(id)),
    removed: list(({ sanction }) => sanction === 'removed'),
    playing: room.match !== null,
  };
}
