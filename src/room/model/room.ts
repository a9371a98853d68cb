// The room as plain data. Every device is sent a copy, so nothing here is kept from a member.
import * as v from 'valibot';
import {
  LanguageSchema,
  BOT_LEVELS,
  edit,
  PRESENCES,
  SeatIdSchema,
  SettingValuesSchema,
  type Languages,
  type SeatId,
} from '../../engine';
import { AvatarSchema, ModeIdSchema, RawNameSchema, text } from './limits';
import { PolicySchema } from './policy';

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
  /** That of their screen. A bot has none. */
  language: v.optional(LanguageSchema),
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
  /** The ids of the built-in content that it used, for every device to remember. */
  dealt: v.optional(v.array(v.string())),
});

export const OptionsSchema = v.object({
  /** Refuses rude names and text. */
  filter: v.boolean(),
  /** Drawn avatars are shown. */
  avatars: v.boolean(),
  /** In a big screen's room, the first phone may run the games too. */
  remote: v.boolean(),
});

const RunningMatchSchema = v.object({
  id: v.string(),
  seats: v.array(SeatIdSchema),
  /** A title card is up, and the game waits behind it. */
  isIntro: v.boolean(),
  /** The last screen stays up until someone goes on. */
  isHeld: v.boolean(),
  isRevealSkipped: v.boolean(),
});

/** A branch that was left, and the term in which it was. */
export const ForkSchema = v.object({ branch: text(64), epoch: v.number(), serial: v.number() });
export type Fork = v.InferOutput<typeof ForkSchema>;

/** Without the fields that features add. `roomSchemaWith` has those too. */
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
  /** Whom a big screen's remote has been handed to. */
  chosenRemote: v.optional(SeatIdSchema),
  /** The screen chose them, or someone whom it had chosen did. */
  isRemoteTrusted: v.optional(v.boolean()),
  nextSeat: v.number(),
  members: v.array(MemberSchema),
  /** Among strangers, nobody has an owner's powers. */
  isPublic: v.boolean(),
  policy: PolicySchema,
  options: OptionsSchema,
  /** It has been closed, and its host is sending everyone home. */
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
});

// A feature adds its fields to these three with `declare module`.
export interface RoomFields {}
export interface MemberFields {}
export interface OptionFields {}

export type Frozen<T> = { readonly [Key in keyof T]: Frozen<T[Key]> };

export type RoomOptions = v.InferOutput<typeof OptionsSchema> & OptionFields;
export type MemberDraft = v.InferOutput<typeof MemberSchema> & MemberFields;
export type RoomDraft = Omit<v.InferOutput<typeof RoomSchema>, 'members' | 'options'> &
  RoomFields & { members: MemberDraft[]; options: RoomOptions };
/** Read-only: `change` is the one way to write, and it returns a new room. */
export type Room = Frozen<RoomDraft>;
export type Member = Frozen<MemberDraft>;

export function change(room: Room, write: (draft: RoomDraft) => unknown): Room {
  return edit(room as RoomDraft, (draft) => {
    draft.edition++;
    write(draft);
  });
}

/** What every member begins with, besides the fields of features. */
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

export const languagesOf = (room: {
  readonly members: readonly Pick<Member, 'id' | 'presence' | 'language'>[];
}): Languages =>
  Object.fromEntries(
    room.members.flatMap(({ id, presence, language }) =>
      language && presence !== 'left' ? [[id, language]] : [],
    ),
  );

/** Those that could come back too, however long they have been away. */
export const knownDevices = (room: Room): DeviceId[] =>
  room.members.flatMap(({ device, sanction }) => (sanction ? [] : (device?.id ?? [])));
