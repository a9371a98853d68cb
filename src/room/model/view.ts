// What screens see of a room.
import * as v from 'valibot';
import { SeatIdSchema, SettingValuesSchema, type SeatId } from '../../engine';
import { fieldsIn, namedSeats, withFields, type Features } from './feature';
import { actingOwner, mayBeSeated, queueForSeats } from './members';
import { rankOfRemote, remoteOf, type RemoteRank } from './members';
import { hostOf, type Member, type Room, type RoomFields } from './room';

/** What only the host can work out about its room. It is sent along with the room, and not stored. */
export const HostNotesSchema = v.object({
  /** Null in a new room, until its host has the mode's rules. */
  settings: v.nullable(SettingValuesSchema),
  /** Null also while the mode has no use for what is attached. */
  attachedLabel: v.nullable(v.string()),
  /** In a mode that takes several kinds of attachment. */
  attachedKind: v.optional(v.string()),
  /** The match's seats, or in the lobby those that Start would deal. */
  seated: v.array(SeatIdSchema),
  /** For each mode on whose version the devices disagree, those with an older one or none. */
  mustUpdate: v.record(v.string(), v.array(SeatIdSchema)),
  /**
   * Why the game clock stands still: the `owner` paused, a title card is up as an `intro`, the host is `looking` for guests it lost or `gathering` its players,
   * a holder or its own disk is `lagging`, it has left the room `unsaved`, or play is `resuming` in a moment.
   */
  pause: v.nullable(
    v.picklist(['owner', 'intro', 'looking', 'gathering', 'lagging', 'unsaved', 'resuming']),
  ),
  /** Whole seconds until play resumes or a public room starts. */
  countdown: v.nullable(v.number()),
  /** The host has stood still for so long that anyone may tell it to go on. */
  mayCarryOn: v.boolean(),
  /** Only bots are playing, so anyone may skip ahead. */
  isLeftToBots: v.boolean(),
  /** By seat, how many lines each has put in the pool for the next game. */
  contributed: v.record(v.string(), v.number()),
});
/** A feature adds its notes with `declare module`. */
export interface NoteFields {}
export type HostNotes = v.InferOutput<typeof HostNotesSchema> & NoteFields;

export type MemberView = Omit<Member, 'device' | 'sanction' | 'filler' | 'satOut'> & {
  /** They would get a seat, if the game had enough. */
  maySit: boolean;
};

/** Screens see these as they are, and so the fields of features. */
const SHOWN = [
  'isPublic',
  'policy',
  'options',
  'mode',
  'locked',
  'isClosed',
  'pausedBy',
  'lastMatch',
  'carriedSettings',
] as const;
type Shown = (typeof SHOWN)[number] | keyof RoomFields;

export interface RoomView extends HostNotes, Pick<Room, Shown> {
  hasPassword: boolean;
  host: SeatId | null;
  /** Who holds the owner's powers now: someone stands in while the owner is away. */
  owner: SeatId;
  /** The phone that may run the games of a big screen's room. */
  remote: SeatId | null;
  remoteRank: RemoteRank | null;
  /** Those who have `left` are listed only while a match or a ranking names them. */
  members: MemberView[];
  /** Those whom the owner has removed, and can let back. */
  removed: MemberView[];
  /** The order in which the next match's seats go. */
  queue: SeatId[];
  playing: boolean;
  isHeld: boolean;
  isRevealSkipped: boolean;
}

export function viewOf(room: Room, notes: HostNotes, features: Features): RoomView {
  const { options, match } = room;
  const named = namedSeats(room, features);
  const shown = [...SHOWN, ...Object.keys(fieldsIn('room', features))] as Shown[];
  const list = (isListed: (member: Member) => boolean): MemberView[] =>
    room.members.filter(isListed).map((member) => {
      const { device, sanction, filler, satOut, ...seen } = member;
      const avatar = options.avatars ? member.avatar : null;
      return Object.assign(seen, { avatar, maySit: mayBeSeated(room, member, features) });
    });
  const own = {
    hasPassword: room.passwordHash !== null,
    host: hostOf(room)?.id ?? null,
    owner: actingOwner(room),
    remote: remoteOf(room),
    remoteRank: rankOfRemote(room),
    members: list(({ id, presence }) => presence !== 'left' || named.has(id)),
    removed: list(({ sanction }) => sanction === 'removed'),
    queue: queueForSeats(room, features).map(({ id }) => id),
    playing: match !== null,
    isHeld: match?.isHeld ?? false,
    isRevealSkipped: match?.isRevealSkipped ?? false,
  };
  return withFields<RoomView>(own, [
    notes,
    Object.fromEntries(shown.map((key) => [key, room[key]])),
  ]);
}
