// What can be asked of a room, and why it may say no.
import * as v from 'valibot';
import { BOT_LEVELS, SeatIdSchema, SettingValuesSchema, type EngineRefusal } from '../../engine';
import {
  AvatarSchema,
  MAX_HAND_IN_LENGTH,
  MAX_PLAYLIST,
  MAX_TEAMS,
  ModeIdSchema,
  PasswordSchema,
  RawNameSchema,
  text,
} from './limits';
import { OptionsSchema } from './room';

const PlaylistSchema = v.pipe(v.array(ModeIdSchema), v.maxLength(MAX_PLAYLIST));
/** Longer than any limit, so that the refusal can name the limit. */
const LineSchema = text(4000);

/** Requests about the room. `forbids` says whose they are. */
export const CommandSchema = v.variant('type', [
  v.object({ type: v.literal('rename'), seat: SeatIdSchema, name: RawNameSchema }),
  v.object({
    type: v.literal('face'),
    tag: v.pipe(v.string(), v.regex(/^\d{4}$/)),
    avatar: AvatarSchema,
  }),
  v.object({ type: v.literal('say'), text: LineSchema }),
  /** Adds a line to the pool that the next game draws on, or with null takes one's own out again. */
  v.object({ type: v.literal('contribute'), text: v.nullable(LineSchema) }),
  v.object({ type: v.literal('vote'), mode: ModeIdSchema }),
  v.object({ type: v.literal('options'), options: v.partial(OptionsSchema) }),
  v.object({ type: v.literal('watch'), watching: v.boolean() }),
  v.object({ type: v.literal('leave') }),
  v.object({ type: v.literal('mode'), mode: ModeIdSchema }),
  v.object({ type: v.literal('settings'), settings: SettingValuesSchema }),
  v.object({
    type: v.literal('attach'),
    attachment: v.nullable(v.object({ label: text(200), data: v.unknown() })),
  }),
  v.object({ type: v.literal('add-bot'), level: v.picklist(BOT_LEVELS) }),
  /** Removes a bot, or a person until `readmit`. */
  v.object({ type: v.literal('kick'), seat: SeatIdSchema }),
  v.object({ type: v.literal('readmit'), seat: SeatIdSchema }),
  v.object({ type: v.literal('lock'), locked: v.boolean() }),
  /** An empty password removes it. */
  v.object({ type: v.literal('password'), password: PasswordSchema }),
  /** Moves the person `to` into the `seat` of someone who is away. */
  v.object({ type: v.literal('give-seat'), seat: SeatIdSchema, to: SeatIdSchema }),
  v.object({ type: v.literal('pass-ownership'), to: SeatIdSchema }),
  /** Begins a party night, or with no modes ends it. */
  v.object({ type: v.literal('playlist'), modes: PlaylistSchema }),
  /** Replaces the games that are still to come tonight. */
  v.object({ type: v.literal('replan'), modes: PlaylistSchema }),
  /** Drops tonight's present game, also one that is running. */
  v.object({ type: v.literal('skip-game') }),
  /** Deals `count` teams round in this order, before the first game. */
  v.object({
    type: v.literal('teams'),
    count: v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(MAX_TEAMS), v.notValue(1)),
    order: v.array(SeatIdSchema),
  }),
  v.object({ type: v.literal('team'), seat: SeatIdSchema, team: v.number() }),
  v.object({ type: v.literal('start') }),
  v.object({ type: v.literal('pause'), paused: v.boolean() }),
  v.object({ type: v.literal('skip'), what: v.picklist(['intro', 'reveal']) }),
  /** Keeps the match's last screen up, or lets its time run out again. */
  v.object({ type: v.literal('hold'), isHeld: v.boolean() }),
  /** Returns to the lobby at once. A result that is already showing counts. */
  v.object({ type: v.literal('end-match') }),
  /** Goes to the match's results at once, in a mode that can `finish`. */
  v.object({ type: v.literal('finish') }),
  /** Has the bot make the sender's next move. Only for someone who is the room's only person. */
  v.object({ type: v.literal('stand-in') }),
  /** Says which pupil of the class the sender is. Only the teacher can change that. */
  v.object({ type: v.literal('pick-name'), pupil: text(64) }),
  /** Makes a member that pupil, whoever had the name, or with null admits them as a guest. */
  v.object({ type: v.literal('assign'), seat: SeatIdSchema, pupil: v.nullable(text(64)) }),
  /** For the teacher alone to read. */
  v.object({ type: v.literal('hand-in'), topic: text(64), data: text(MAX_HAND_IN_LENGTH) }),
  /** Sends every player this text, such as a packed word list. */
  v.object({ type: v.literal('hand-out'), data: v.string() }),
  /** The room's opener has stored this letter, so the host may forget it. */
  v.object({ type: v.literal('filed'), id: text(64) }),
  /** Ends a class's room for everyone. */
  v.object({ type: v.literal('close') }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

/** Why a room did not do what was asked. A mode's rules have reasons of their own besides. */
export type RoomRefusal =
  | EngineRefusal
  | 'too-few'
  | 'playing'
  | 'full'
  | 'no-such-seat'
  | 'not-away'
  | 'unknown-mode'
  | 'update-needed'
  | 'bad-settings'
  | 'bad-attachment'
  | 'bad-name'
  | 'name-fixed'
  | 'name-taken'
  | 'no-class'
  | 'teacher-stays'
  | 'rude'
  | 'blank'
  | 'too-long'
  | 'too-many'
  | 'chat-off'
  | 'slow-down'
  | 'no-party'
  | 'night-begun'
  | 'public-room'
  | 'too-fast'
  | 'too-large'
  | 'paused'
  | 'load-failed'
  | 'closed';
