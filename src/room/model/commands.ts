import * as v from 'valibot';
import { allows, BOT_LEVELS, SeatIdSchema, SettingValuesSchema } from '../../engine';
import type { EngineRefusal, Mode, SeatId } from '../../engine';
import { derive } from '../protocol/secrets';
import { enrol, isEnrolled, rivalFor, unenrol } from './class';
import { carriedOf, chooseMode, mostWanted, turnToNextGame, type Modes } from './games';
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
import {
  actingOwner,
  addBot,
  dealSeats,
  dismiss,
  hasFreeId,
  mayRunGames,
  remoteOf,
} from './members';
import { cleanName } from './names';
import { newParty, nextGame } from './party';
import { change, findMember, hostOf, isPresent, OptionsSchema } from './room';
import { formTeams } from './teams';
import type { MemberDraft, Room, RoomDraft } from './room';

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
  /** Says which pupil of the class the sender is. Only the teacher can change that. */
  v.object({ type: v.literal('pick-name'), pupil: text(64) }),
  /** Makes a member that pupil, whoever had the name, or with null admits them as a guest. */
  v.object({ type: v.literal('assign'), seat: SeatIdSchema, pupil: v.nullable(text(64)) }),
  /** For the teacher alone to read. */
  v.object({ type: v.literal('hand-in'), topic: text(64), data: text(MAX_HAND_IN_LENGTH) }),
  /** Sends every player this text, such as a packed word list. */
  v.object({ type: v.literal('hand-out'), data: v.string() }),
  /** The owner's device has stored this letter, so the host may forget it. */
  v.object({ type: v.literal('filed'), id: text(64) }),
  /** Ends a class's room for everyone. */
  v.object({ type: v.literal('close') }),
]);
export type Command = v.InferOutput<typeof CommandSchema>;

/** Commands that need nothing but the room. The others need the match or its content as well. */
export type RoomCommand = Exclude<
  Command,
  {
    type:
      | 'start'
      | 'end-match'
      | 'skip-game'
      | 'attach'
      | 'say'
      | 'contribute'
      | 'finish'
      | 'hand-in'
      | 'hand-out'
      | 'filed'
      | 'close';
  }
>;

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

type Types = readonly Command['type'][];
const ANYONES: Types = [
  'watch',
  'leave',
  'face',
  'say',
  'contribute',
  'vote',
  'pick-name',
  'hand-in',
];
/** The remote runs the games. The people in the room stay the owner's business. */
const OWNERS_ALONE: Types = [
  'rename',
  'kick',
  'readmit',
  'lock',
  'password',
  'give-seat',
  'pass-ownership',
  'options',
  'attach',
  'assign',
  'hand-out',
  'close',
];
const LOBBY_ONLY: Types = [
  'mode',
  'settings',
  'attach',
  'playlist',
  'replan',
  'teams',
  'start',
  'contribute',
  'vote',
];
const MATCH_ONLY: Types = ['pause', 'end-match', 'finish', 'skip', 'hold'];

export const passwordHash = (room: Room, password: string): string =>
  derive(room.secret, 'password', password.normalize('NFC'));

/** Why this member may not give this command now, if there is a reason. */
export function forbids(room: Room, sender: SeatId, command: Command): RoomRefusal | null {
  const { type } = command;
  if (room.isClosed && type !== 'filed') return 'closed';
  // Letters are not for someone who only stands in.
  if (type === 'filed') return sender === room.owner ? null : 'not-owner';
  const isAboutBots =
    type === 'add-bot' || (type === 'kick' && !!findMember(room, command.seat)?.bot);
  const isOwn =
    ANYONES.includes(type) || ((type === 'rename' || type === 'team') && command.seat === sender);
  if (!isOwn) {
    const isRemotes = remoteOf(room) === sender && (isAboutBots || !OWNERS_ALONE.includes(type));
    if (actingOwner(room) !== sender && !isRemotes) return 'not-owner';
    if (room.isPublic && !isAboutBots) return 'public-room';
  }
  if (room.match) return isAboutBots || LOBBY_ONLY.includes(type) ? 'playing' : null;
  return MATCH_ONLY.includes(type) ? 'late' : null;
}

/** For a command that `forbids` has let pass. */
export function runCommand(
  room: Room,
  sender: SeatId,
  command: RoomCommand,
  modes: Modes,
): Room | RoomRefusal {
  let refusal: RoomRefusal | undefined;
  const next = change(room, (draft) => (refusal = write(draft, sender, command, modes)));
  return refusal ?? next;
}

function write(
  draft: RoomDraft,
  sender: SeatId,
  command: RoomCommand,
  modes: Modes,
): RoomRefusal | undefined {
  const mode = modes.get(draft.mode)!;
  const inRoom = (seat: SeatId): MemberDraft | undefined =>
    draft.members.find(({ id, presence }) => id === seat && presence !== 'left');

  switch (command.type) {
    case 'rename': {
      const [member, name] = [inRoom(command.seat), cleanName(command.name)];
      if (!member || !name) return member ? 'bad-name' : 'no-such-seat';
      if (member.isNameFixed && actingOwner(draft) !== sender) return 'name-fixed';
      member.isNameFixed = member.id !== sender;
      member.name = name;
      return;
    }
    case 'pick-name':
    case 'assign':
      return writeRoster(draft, mode, inRoom('seat' in command ? command.seat : sender), command);
    case 'face':
      return void Object.assign(inRoom(sender)!, { tag: command.tag, avatar: command.avatar });
    case 'options':
      Object.assign(draft.options, command.options);
      if (!draft.options.chat) draft.chat = {};
      return;
    case 'watch': {
      const member = inRoom(sender)!;
      if (member.kind === 'screen') return 'not-seated';
      member.kind = command.watching ? 'watcher' : 'player';
      return;
    }
    case 'leave':
      return void dismiss(draft, sender, null);
    case 'kick':
      if (!inRoom(command.seat) || command.seat === sender) return 'no-such-seat';
      return void dismiss(draft, command.seat, inRoom(command.seat)!.bot ? null : 'removed');
    case 'readmit': {
      const member = findMember(draft, command.seat);
      if (member?.sanction !== 'removed') return 'no-such-seat';
      member.sanction = null;
      return;
    }
    case 'give-seat':
      if (draft.class && command.seat === draft.owner) return 'teacher-stays';
      return giveSeat(draft, mode, inRoom(command.seat), inRoom(command.to));
    case 'pass-ownership': {
      if (draft.class) return 'teacher-stays';
      const member = inRoom(command.to);
      if (!member || member.bot || !isPresent(member)) return 'no-such-seat';
      draft.owner = member.id;
      return;
    }
    case 'add-bot':
      if (dealSeats(draft, mode).length >= mode.seats.max || !hasFreeId(draft)) return 'full';
      return void addBot(draft, command.level);
    case 'lock':
      draft.locked = command.locked;
      return;
    case 'password':
      draft.passwordHash = command.password ? passwordHash(draft, command.password) : null;
      return;
    default:
      return writeGames(draft, sender, command, modes);
  }
}

function writeRoster(
  draft: RoomDraft,
  mode: Mode,
  member: MemberDraft | undefined,
  { type, pupil: id }: Extract<Command, { type: 'pick-name' | 'assign' }>,
): RoomRefusal | undefined {
  if (!draft.class) return 'no-class';
  if (!member || member.bot || member.kind === 'screen') return 'no-such-seat';
  if (id === null) return void enrol(member, 'guest');
  const pupil = draft.class.roster.find((other) => other.id === id);
  if (!pupil) return 'no-such-seat';
  if (member.pupil === id) return;
  const rival = rivalFor(draft, id, member);
  if (type === 'pick-name' && isEnrolled(member)) return 'name-fixed';
  if (type === 'pick-name' && rival) return 'name-taken';
  // A pupil who comes on another phone goes on in their seat, where that can be done.
  if (rival && giveSeat(draft, mode, rival, member) === undefined) return;
  if (rival) unenrol(rival);
  enrol(member, pupil);
}

type GamesCommand = Extract<
  RoomCommand,
  {
    type:
      | 'pause'
      | 'skip'
      | 'hold'
      | 'mode'
      | 'vote'
      | 'playlist'
      | 'replan'
      | 'teams'
      | 'team'
      | 'settings';
  }
>;

/** The commands about what is played, and how. */
function writeGames(
  draft: RoomDraft,
  sender: SeatId,
  command: GamesCommand,
  modes: Modes,
): RoomRefusal | undefined {
  const { party } = draft;
  const isPartyMode = (id: string): boolean => (modes.get(id)?.seats.max ?? 0) > 1;
  if ('modes' in command && !command.modes.every(isPartyMode)) return 'unknown-mode';
  if ('mode' in command && !isPartyMode(command.mode)) return 'unknown-mode';

  switch (command.type) {
    case 'pause':
      draft.pausedBy = command.paused ? sender : null;
      return;
    case 'skip':
      if (command.what === 'intro') draft.match!.isIntro = false;
      else draft.match!.isRevealSkipped = true;
      return;
    case 'hold':
      draft.match!.isHeld = command.isHeld;
      return;
    case 'mode':
      if (nextGame(party)) party!.playlist[party!.played] = command.mode;
      return void chooseMode(draft, command.mode, modes);
    case 'vote':
      if (!draft.hasBallot || !modes.get(command.mode)!.publicStart) return 'unknown-mode';
      findMember(draft, sender)!.vote = command.mode;
      return void chooseMode(draft, mostWanted(draft), modes);
    case 'playlist':
      draft.party = command.modes.length > 0 ? newParty(command.modes) : null;
      for (const member of draft.members) member.team = null;
      return void turnToNextGame(draft, modes);
    case 'replan':
      if (!party) return 'no-party';
      if (party.played + command.modes.length > MAX_PLAYLIST) return 'too-many';
      party.playlist = [...party.playlist.slice(0, party.played), ...command.modes];
      return void turnToNextGame(draft, modes);
    case 'teams':
      if (!party || party.played > 0) return party ? 'night-begun' : 'no-party';
      return void formTeams(draft, party, command.count, command.order);
    case 'team': {
      const member = findMember(draft, command.seat);
      if (!party?.teams.some(({ team }) => team === command.team)) return 'no-party';
      if (!member || member.team === null) return 'no-such-seat';
      // Nobody changes to the side that is winning, unless they are sent there.
      if (!mayRunGames(draft, sender) && (party.played > 0 || draft.match)) return 'night-begun';
      member.team = command.team;
      return;
    }
    case 'settings': {
      const mode = modes.get(draft.mode)!;
      const valid = Object.entries(command.settings).every(
        ([key, value]) => Object.hasOwn(mode.settings, key) && allows(mode.settings[key]!, value),
      );
      if (!valid) return 'bad-settings';
      draft.settings[mode.id] = { ...draft.settings[mode.id], ...command.settings };
      Object.assign(draft.carriedSettings, carriedOf(command.settings, mode));
    }
  }
}

/** The two devices change places, so the one that is away finds itself a spectator if it returns. */
function giveSeat(
  draft: RoomDraft,
  mode: Mode,
  absent: MemberDraft | undefined,
  newcomer: MemberDraft | undefined,
): RoomRefusal | undefined {
  if (!absent || !newcomer) return 'no-such-seat';
  if (absent.presence !== 'away') return 'not-away';
  const movable = !newcomer.bot && newcomer.kind !== 'screen' && newcomer !== hostOf(draft);
  // Where latecomers are seated, someone who is back on another device has a new seat already.
  const isPlaying = !mode.seatLatecomer && draft.match?.seats.includes(newcomer.id);
  if (!movable || newcomer === absent || isPlaying) return 'no-such-seat';
  [absent.device, newcomer.device] = [newcomer.device, absent.device];
  absent.presence = newcomer.presence;
  Object.assign(newcomer, { name: absent.name, tag: absent.tag, avatar: absent.avatar });
  if (draft.class) unenrol(newcomer);
  if (draft.owner === newcomer.id) draft.owner = absent.id;
  dismiss(draft, newcomer.id, 'displaced');
}
