// Who may give which command, and when.
import type { SeatId } from '../../engine';
import type { Command, RoomRefusal } from './commands';
import { actingOwner, remoteOf } from './members';
import { OPENER } from './policy';
import { findMember, peopleOf, type Room } from './room';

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
const MATCH_ONLY: Types = ['pause', 'end-match', 'finish', 'skip', 'hold', 'stand-in'];

/** Why this member may not give this command now, if there is a reason. */
export function forbids(room: Room, sender: SeatId, command: Command): RoomRefusal | null {
  const { type } = command;
  if (room.isClosed && type !== 'filed') return 'closed';
  if (type === 'filed') return findMember(room, sender)?.device?.id === OPENER ? null : 'not-owner';
  // Against other people it would be cheating: a bot knows the answers.
  if (type === 'stand-in' && peopleOf(room).length > 1) return 'not-owner';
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
