import type { BotLevel, ModeIdentity, SeatId } from '../../engine';
import { botName } from '../names';
import { addMember, devicesOf, findMember, isPresent, type Member, type Room } from '../state';

/** Who would play now: people first, those who have waited longest ahead; then bots; then absentees. */
export function dealSeats(room: Room, mode: ModeIdentity): Member[] {
  const priority = (member: Member): number => (member.bot ? 1 : isPresent(member) ? 0 : 2);
  return room.members
    .filter((member) => member.kind === 'player' && member.presence !== 'left')
    .sort((a, b) => priority(a) - priority(b) || b.satOut - a.satOut || a.id - b.id)
    .slice(0, mode.seats.max)
    .sort((a, b) => a.id - b.id);
}

export function addBot(room: Room, level: BotLevel, filler = false): Member {
  const inRoom = room.members.filter((member) => member.presence !== 'left');
  const name = botName(new Set(inRoom.map((member) => member.name)));
  // Fillers come back under their old ids, or a long evening would use them all up.
  const resting = filler && room.members.find((bot) => bot.filler && bot.presence === 'left');
  if (resting) return Object.assign(resting, { name, presence: 'here' });
  const tag = String(room.nextSeat % 10_000).padStart(4, '0');
  return addMember(room, { name, tag }, { bot: level, filler });
}

/** Who follows the owner: the host, unless it is a big screen, which may have nothing to press. */
export function deputy(room: Room): SeatId {
  if (findMember(room, room.host)?.kind !== 'screen') return room.host;
  const person = devicesOf(room).find((member) => member.kind !== 'screen' && isPresent(member));
  return person?.id ?? room.host;
}

/** Call when the owner has gone for good. A big screen only stands in until a player comes. */
export function replaceOwner(room: Room): void {
  const next = deputy(room);
  if (findMember(room, next)?.kind !== 'screen') room.owner = next;
}

export function actingOwner(room: Room): SeatId {
  const owner = findMember(room, room.owner);
  return owner && isPresent(owner) ? owner.id : deputy(room);
}

const MAX_FORMER_MEMBERS = 250;

/** Forgets the oldest of those who left, unless something on screen still `names` them. */
export function forgetFormerMembers(room: Room, named: ReadonlySet<SeatId>): void {
  const former = room.members.filter(({ id, presence }) => presence === 'left' && !named.has(id));
  const forgotten = new Set(former.slice(0, -MAX_FORMER_MEMBERS));
  room.members = room.members.filter((member) => !forgotten.has(member));
}
