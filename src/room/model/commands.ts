import * as v from 'valibot';
import { allows, BOT_LEVELS, SeatIdSchema, SettingValuesSchema } from '../../engine';
import type { EngineRefusal, SeatId } from '../../engine';
import { derive } from '../protocol/secrets';
import { chooseMode, type Modes } from './games';
import { MAX_PLAYLIST, ModeIdSchema, PasswordSchema, RawNameSchema, text } from './limits';
import { actingOwner, addBot, dealSeats, dismiss, hasFreeId } from './members';
import { cleanName } from './names';
import { nextGame } from './party';
import { change, findMember, hostOf, isPresent } from './room';
import type { MemberDraft, Room, RoomDraft } from './room';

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

/** Commands that need nothing but the room. The others need the match or its content as well. */
export type RoomCommand = Exclude<Command, { type: 'start' | 'end-match' | 'attach' }>;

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
  | 'public-room'
  | 'too-fast'
  | 'too-large'
  | 'paused'
  | 'load-failed'
  | 'closed';

const LOBBY_ONLY = new Set(['mode', 'settings', 'attach', 'playlist', 'start']);

export const passwordHash = (room: Room, password: string): string =>
  derive(room.secret, 'password', password.normalize('NFC'));

/** Why this member may not give this command now, if there is a reason. */
export function forbids(room: Room, sender: SeatId, command: Command): RoomRefusal | null {
  if (command.type === 'watch' || command.type === 'leave') return null;
  if (command.type === 'rename' && command.seat === sender) return null;
  const aboutBots =
    command.type === 'add-bot' || (command.type === 'kick' && findMember(room, command.seat)?.bot);
  if (actingOwner(room) !== sender) return 'not-owner';
  if (room.isPublic && !aboutBots) return 'public-room';
  if (room.match) return aboutBots || LOBBY_ONLY.has(command.type) ? 'playing' : null;
  return command.type === 'pause' || command.type === 'end-match' ? 'late' : null;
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
  const isPartyMode = (id: string): boolean => (modes.get(id)?.seats.max ?? 0) > 1;
  const inRoom = (seat: SeatId): MemberDraft | undefined =>
    draft.members.find(({ id, presence }) => id === seat && presence !== 'left');

  switch (command.type) {
    case 'rename': {
      const [member, name] = [inRoom(command.seat), cleanName(command.name)];
      if (!member || !name) return member ? 'bad-name' : 'no-such-seat';
      member.name = name;
      return;
    }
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
      return giveSeat(draft, inRoom(command.seat), inRoom(command.to));
    case 'pass-ownership': {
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
    case 'pause':
      draft.paused = command.paused;
      return;
    case 'mode':
      if (!isPartyMode(command.mode)) return 'unknown-mode';
      if (nextGame(draft.party)) draft.party!.playlist[draft.party!.played] = command.mode;
      return void chooseMode(draft, command.mode, modes);
    case 'playlist': {
      if (!command.modes.every(isPartyMode)) return 'unknown-mode';
      const [first] = command.modes;
      draft.party = first ? { playlist: command.modes, played: 0, standings: [] } : null;
      if (first) chooseMode(draft, first, modes);
      return;
    }
    case 'settings': {
      const valid = Object.entries(command.settings).every(
        ([key, value]) => Object.hasOwn(mode.settings, key) && allows(mode.settings[key]!, value),
      );
      if (!valid) return 'bad-settings';
      draft.settings[mode.id] = { ...draft.settings[mode.id], ...command.settings };
    }
  }
}

/** The two devices change places, so the one that is away finds itself a spectator if it returns. */
function giveSeat(
  draft: RoomDraft,
  absent: MemberDraft | undefined,
  newcomer: MemberDraft | undefined,
): RoomRefusal | undefined {
  if (!absent || !newcomer) return 'no-such-seat';
  if (absent.presence !== 'away') return 'not-away';
  const movable = !newcomer.bot && newcomer.kind !== 'screen' && newcomer !== hostOf(draft);
  if (!movable || newcomer === absent || draft.match?.seats.includes(newcomer.id))
    return 'no-such-seat';
  [absent.device, newcomer.device] = [newcomer.device, absent.device];
  absent.presence = newcomer.presence;
  Object.assign(newcomer, { name: absent.name, tag: absent.tag });
  if (draft.owner === newcomer.id) draft.owner = absent.id;
  dismiss(draft, newcomer.id, 'displaced');
}
