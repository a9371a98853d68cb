// The room as plain data. Every device is sent a copy, so nothing here is kept from a member.
import * as v from 'valibot';
import {
  BOT_LEVELS,
  edit,
  PRESENCES,
  SeatIdSchema,
  SettingValuesSchema,
  type SeatId,
  PhraseSchema,
} from '../../engine';
import { AvatarSchema, ModeIdSchema, RawNameSchema, text } from './limits';

/** A device's number in its room. It stays with the device when the owner moves it to another seat. */
export type DeviceId = number;
export const DeviceIdSchema = SeatIdSchema;

export const MemberSchema = v.object({
  id: SeatIdSchema,
  name: RawNameSchema,
  /** The owner has changed the name, and only the owner can do so again. */
  isNameFixed: v.boolean(),
  tag: text(4),
  /** A picture of 8×8 cells. Without one, a face follows from the tag. */
  avatar: AvatarSchema,
  /** A `watcher` has chosen not to play; a `screen` is a TV. */
  kind: v.picklist(['player', 'watcher', 'screen']),
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  presence: v.picklist(PRESENCES),
  /** `label` is a hash of the device's secret. Null for bots and after a goodbye. */
  device: v.nullable(v.object({ id: DeviceIdSchema, label: v.string() })),
  /** What the owner did to this person: `displaced` is having one's seat given away. */
  sanction: v.nullable(v.picklist(['removed', 'displaced'])),
  /** A bot that a mode asked for, which stays for one match. */
  filler: v.boolean(),
  /** Matches watched in a row for want of a seat. */
  satOut: v.number(),
  /** From 0, on a party night that is played in teams. */
  team: v.nullable(v.number()),
  /** The game that they would like next, in a room where that is voted on. */
  vote: v.nullable(ModeIdSchema),
  /** In a class: their id on its roster. */
  pupil: v.nullable(v.string()),
  /** In a class: the teacher has let them play without being on the roster. */
  isAdmitted: v.boolean(),
});

export const PlacingsSchema = v.object({
  ranking: v.array(
    v.object({ seat: SeatIdSchema, place: v.number(), score: v.optional(v.number()) }),
  ),
  winners: v.optional(v.array(SeatIdSchema)),
});

const LastMatchSchema = v.object({
  id: v.optional(v.string()),
  mode: ModeIdSchema,
  // The ranking is empty when the match was cut short or nobody took part.
  ...PlacingsSchema.entries,
  broken: v.boolean(),
});

/** `gained` is what the latest game added to `points`. */
const standing = { place: v.number(), points: v.number(), gained: v.number() };

const PartySchema = v.object({
  playlist: v.array(ModeIdSchema),
  /** Games finished. When it equals the playlist's length, first place is the champion. */
  played: v.number(),
  standings: v.array(v.object({ seat: SeatIdSchema, ...standing })),
  /** Empty unless the night is played in teams. */
  teams: v.array(v.object({ team: v.number(), ...standing })),
  /** Each finished game, with the places of those who can take points. Its winners may be bots who cannot. */
  games: v.array(v.object({ mode: ModeIdSchema, ...PlacingsSchema.entries })),
  highlights: v.array(
    v.object({
      seat: SeatIdSchema,
      picture: v.pipe(v.string(), v.regex(/^[0-9a-f]{1,256}$/)),
      title: PhraseSchema,
      /** From 0, among the highlights of its game. Those of a game without a winner come after all others. */
      rank: v.optional(v.number()),
    }),
  ),
});

export const OptionsSchema = v.object({
  chat: v.boolean(),
  /** Refuses rude names and text. */
  filter: v.boolean(),
  /** Drawn avatars are shown. */
  avatars: v.boolean(),
  /** In a big screen's room, the first phone may run the games too. */
  remote: v.boolean(),
});
export type RoomOptions = v.InferOutput<typeof OptionsSchema>;

/** `n` counts a room's lines. */
export const ChatLineSchema = v.object({ n: v.number(), seat: SeatIdSchema, text: v.string() });
export type ChatLine = v.InferOutput<typeof ChatLineSchema>;

const RunningMatchSchema = v.object({
  id: v.string(),
  seats: v.array(SeatIdSchema),
  /** The title card of a party night is up, and the game waits behind it. */
  isIntro: v.boolean(),
  /** The last screen stays up until someone goes on. */
  isHeld: v.boolean(),
  isRevealSkipped: v.boolean(),
});

const ClassSchema = v.object({
  id: v.string(),
  name: v.string(),
  roster: v.array(v.object({ id: v.string(), name: RawNameSchema })),
  /** The ids of the teacher's lists, on which pupils hand in their progress. */
  lists: v.array(v.string()),
});

/** A branch that was left, and the term in which it was. */
export const ForkSchema = v.object({ branch: text(64), epoch: v.number(), serial: v.number() });
export type Fork = v.InferOutput<typeof ForkSchema>;

export const RoomSchema = v.object({
  id: v.string(),
  code: v.string(),
  /** Members know each other by it, and derive their ids and tokens at the broker from it. */
  secret: v.string(),
  /** Names one history of the room. */
  branch: v.string(),
  /** The branches that this one goes on from with nothing lost, oldest first. */
  forks: v.optional(v.array(ForkSchema)),
  /** Rises with every change. */
  edition: v.number(),
  /** The hosting device, then the few before it, whose registrations may linger at the broker. */
  hosts: v.pipe(v.array(DeviceIdSchema), v.nonEmpty()),
  owner: SeatIdSchema,
  nextSeat: v.number(),
  members: v.array(MemberSchema),
  isPublic: v.boolean(),
  /** A public room whose players vote on each game. */
  hasBallot: v.boolean(),
  options: OptionsSchema,
  /** Set if a teacher has opened the room, whose device then hosts and owns it for good. */
  class: v.nullable(ClassSchema),
  /** The teacher has closed it, and its host is sending everyone home. */
  isClosed: v.boolean(),
  locked: v.boolean(),
  passwordHash: v.nullable(v.string()),
  mode: ModeIdSchema,
  /** By mode, so that a room's choices are still there when it comes back to one. */
  settings: v.record(v.string(), SettingValuesSchema),
  /** By mode, what the device that opened the room chose last time. They stand in for the defaults. */
  usualSettings: v.record(v.string(), SettingValuesSchema),
  /** The latest choice for each setting that `carries` from game to game, or that a game `inherits`. */
  carriedSettings: SettingValuesSchema,
  /** Names what the owner attached, such as a word list. Only the host can read that. */
  attachment: v.nullable(v.object({ id: text(32), label: v.string() })),
  match: v.nullable(RunningMatchSchema),
  pausedBy: v.nullable(SeatIdSchema),
  lastMatch: v.nullable(LastMatchSchema),
  party: v.nullable(PartySchema),
  /** The latest lines that everyone may hear. Keyed by number, so that a new line is a small patch. */
  chat: v.record(v.string(), ChatLineSchema),
  nextLine: v.number(),
});

type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

export type RoomDraft = v.InferOutput<typeof RoomSchema>;
export type MemberDraft = v.InferOutput<typeof MemberSchema>;
/** Read-only: the functions of this folder are its only writers, and each returns a new room. */
export type Room = Frozen<RoomDraft>;
export type Member = Frozen<MemberDraft>;
export type PartyDraft = v.InferOutput<typeof PartySchema>;
export type RoomClass = NonNullable<Room['class']>;
export type Party = Frozen<PartyDraft>;

export function change(room: Room, write: (draft: RoomDraft) => unknown): Room {
  return edit(room as RoomDraft, (draft) => {
    draft.edition++;
    write(draft);
  });
}

export function newRoom(
  details: Pick<Room, 'id' | 'code' | 'secret' | 'mode' | 'settings' | 'isPublic'> &
    Partial<Pick<Room, 'hasBallot' | 'usualSettings' | 'carriedSettings' | 'options' | 'class'>>,
): Room {
  const { isPublic } = details;
  const isCasual = !details.class;
  return {
    hasBallot: false,
    usualSettings: {},
    carriedSettings: {},
    class: null,
    options: { chat: !isPublic && isCasual, filter: true, avatars: isCasual, remote: isCasual },
    ...details,
    branch: details.id,
    edition: 0,
    hosts: [0],
    owner: 0,
    nextSeat: 0,
    members: [],
    isClosed: false,
    locked: false,
    passwordHash: null,
    attachment: null,
    match: null,
    pausedBy: null,
    lastMatch: null,
    party: null,
    chat: {},
    nextLine: 0,
  };
}

/** What every member begins with. */
export const NEW_MEMBER = {
  isNameFixed: false,
  avatar: null,
  kind: 'player',
  bot: null,
  presence: 'here',
  device: null,
  sanction: null,
  filler: false,
  satOut: 0,
  team: null,
  vote: null,
  pupil: null,
  isAdmitted: false,
} as const satisfies Partial<Member>;

export const runningMatch = (id: string, seats: SeatId[]): NonNullable<RoomDraft['match']> => ({
  id,
  seats,
  isIntro: false,
  isHeld: false,
  isRevealSkipped: false,
});

export const findMember = <M extends Member>(
  room: { readonly members: readonly M[] },
  seat: SeatId,
): M | undefined => room.members.find(({ id }) => id === seat);

const deviceIndexes = new WeakMap<Room, Map<DeviceId | undefined, Member>>();

/** Indexed, since the host asks for every connection in every step. Not for drafts. */
export function memberAt(room: Room, device: DeviceId): Member | undefined {
  let index = deviceIndexes.get(room);
  if (!index) {
    index = new Map(room.members.map((member) => [member.device?.id, member]));
    deviceIndexes.set(room, index);
  }
  return index.get(device);
}

export const hostOf = (room: Room): Member | undefined =>
  room.members.find(({ device }) => device?.id === room.hosts[0]);

export const isPresent = ({ presence }: Member): boolean =>
  presence === 'here' || presence === 'idle';

/** Everyone but bots who has not left. */
export const peopleOf = (room: Room): Member[] =>
  room.members.filter((member) => !member.bot && member.presence !== 'left');

/** Those that could come back too, however long they have been away. */
export const knownDevices = (room: Room): DeviceId[] =>
  room.members.flatMap(({ device, sanction }) => (sanction ? [] : (device?.id ?? [])));

/** Those whom the match, a ranking or the chat refers to. */
export function namedSeats({ match, lastMatch, party, chat }: Room): Set<SeatId> {
  const rows = [...(lastMatch?.ranking ?? []), ...(party?.standings ?? []), ...Object.values(chat)];
  return new Set([...(match?.seats ?? []), ...rows.map((row) => row.seat)]);
}
