import * as v from 'valibot';
import { BOT_LEVELS, PRESENCES, SeatIdSchema, SettingValuesSchema } from '../engine';

export const MAX_NAME_LENGTH = 32;
export const MAX_PASSWORD_LENGTH = 128;
export const MAX_DEVICES = 110;
export const MAX_SEATS = 100;
export const MAX_PLAYLIST = 12;

const text = (maxLength: number): v.GenericSchema<string> =>
  v.pipe(v.string(), v.maxLength(maxLength));

/** Generous in code units, since the limit itself counts characters. */
export const RawNameSchema = text(MAX_NAME_LENGTH * 8);
export const PasswordSchema = text(MAX_PASSWORD_LENGTH);
const ModeIdSchema = text(40);

/** Requests about the room. All but `rename` (oneself), `watch` and `leave` are the owner's. */
export const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('rename'), seat: SeatIdSchema, name: RawNameSchema }),
  v.object({ type: v.literal('watch'), watching: v.boolean() }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('mode'), mode: ModeIdSchema }),
  v.object({ type: v.literal('settings'), settings: SettingValuesSchema }),
  v.object({
    type: v.literal('attach'),
    attachment: v.nullable(v.object({ label: text(200), data: v.unknown() })),
  }),
  v.object({ type: v.literal('add-bot'), level: v.picklist(BOT_LEVELS) }),
  /** Removes a bot, or a person for good. */
  v.object({ type: v.literal('kick'), seat: SeatIdSchema }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  /** An empty password removes it. */
  v.object({ type: v.literal('password'), password: PasswordSchema }),
  /** Moves the person `to` into the `seat` of someone who is away. */
  v.object({ type: v.literal('give-seat'), seat: SeatIdSchema, to: SeatIdSchema }),
  v.object({ type: v.literal('pass-ownership'), to: SeatIdSchema }),
  /** Begins a party night, or with no modes ends it. */
  v.object({
    type: v.literal('playlist'),
    modes: v.pipe(v.array(ModeIdSchema), v.maxLength(MAX_PLAYLIST)),
  }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('pause'), paused: v.boolean() }),
  /** Returns to the lobby at once. A result that is already showing counts. */
  v.object({ type: v.literal('end-match') }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

export const MemberViewSchema = v.object({
  id: SeatIdSchema,
  name: RawNameSchema,
  tag: text(4),
  /** A `watcher` has chosen not to play; a `screen` is a TV. */
  kind: v.picklist(['player', 'watcher', 'screen']),
  bot: v.nullable(v.picklist(BOT_LEVELS)),
  /** Those who have `left` are listed only while a match or a ranking names them. */
  presence: v.picklist(PRESENCES),
});
export type MemberView = v.InferOutput<typeof MemberViewSchema>;

const PlacingSchema = v.object({
  seat: SeatIdSchema,
  place: v.number(),
  score: v.optional(v.number()),
});

export const LastMatchSchema = v.object({
  mode: ModeIdSchema,
  /** Empty when the match was cut short or nobody took part. */
  ranking: v.array(PlacingSchema),
  broken: v.boolean(),
});

export const PartySchema = v.object({
  playlist: v.array(ModeIdSchema),
  /** Games finished. When it equals the playlist's length, first place is the champion. */
  played: v.number(),
  standings: v.array(
    v.object({ seat: SeatIdSchema, place: v.number(), points: v.number(), gained: v.number() }),
  ),
});
export type Party = v.InferOutput<typeof PartySchema>;

/** What every device in the room sees of it. */
export const RoomViewSchema = v.object({
  isPublic: v.boolean(),
  mode: ModeIdSchema,
  settings: SettingValuesSchema,
  attachedLabel: v.nullable(v.string()),
  locked: v.boolean(),
  hasPassword: v.boolean(),
  host: SeatIdSchema,
  /** Who holds the owner's powers now: a deputy stands in while the owner is away. */
  owner: SeatIdSchema,
  members: v.array(MemberViewSchema),
  /** The match's seats, or in the lobby those that Start would deal. */
  seated: v.array(SeatIdSchema),
  playing: v.boolean(),
  /**
   * Why the game clock stands still: the `owner` paused, the host is `looking` for guests it lost,
   * or play is `resuming` in a moment after a reload or a handover.
   */
  pause: v.nullable(v.picklist(['owner', 'looking', 'resuming'])),
  /** Whole seconds until play resumes or a public room starts. */
  countdown: v.nullable(v.number()),
  /** Public rooms: who will be removed within a minute unless they touch their device. */
  idleWarned: v.array(SeatIdSchema),
  lastMatch: v.nullable(LastMatchSchema),
  party: v.nullable(PartySchema),
});
export type RoomView = v.InferOutput<typeof RoomViewSchema>;
