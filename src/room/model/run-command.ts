// What each command does to the room.
import { allows, type Mode, type SeatId } from '../../engine';
import { derive } from '../protocol/secrets';
import { enrol, isEnrolled, rivalFor, unenrol } from './class';
import type { Command, RoomRefusal } from './commands';
import { chooseMode, chooseSettings, mostWanted, turnToNextGame, type Modes } from './games';
import { MAX_PLAYLIST } from './limits';
import { actingOwner, addBot, dealSeats, dismiss, hasFreeId, mayRunGames } from './members';
import { cleanName } from './names';
import { newParty, nextGame } from './party';
import { isOpenersAlone } from './policy';
import { change, findMember, hostOf, isPresent } from './room';
import type { MemberDraft, Room, RoomDraft } from './room';
import { formTeams } from './teams';

/** Commands that need nothing but the room. The others need the match or its content as well. */
type RoomCommand = Exclude<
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
      | 'stand-in'
      | 'hand-in'
      | 'hand-out'
      | 'filed'
      | 'close';
  }
>;

export const passwordHash = (room: Room, password: string): string =>
  derive(room.secret, 'password', password.normalize('NFC'));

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
      if (isOpenersAlone(draft, 'owns') && sender === draft.owner) return 'teacher-stays';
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
      if (isOpenersAlone(draft, 'owns') && command.seat === draft.owner) return 'teacher-stays';
      return giveSeat(draft, mode, inRoom(command.seat), inRoom(command.to));
    case 'pass-ownership': {
      if (isOpenersAlone(draft, 'owns')) return 'teacher-stays';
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
      chooseSettings(draft, mode, command.settings);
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
