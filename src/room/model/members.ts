// Who is in the room, who owns it, and who would play.
import type { BotLevel, Mode, ModeIdentity, Presence, SeatId } from '../../engine';
import { firstValuesIn, namedSeats, type Features } from './feature';
import { botName, cleanName } from './names';
import { isOpenersAlone } from './policy';
import type { RoomRefusal } from './refusal';
import { change, findMember, hostOf, isPresent, NEW_MEMBER, peopleOf } from './room';
import type { DeviceId, Member, MemberDraft, MemberFields, Room, RoomDraft } from './room';

const SEAT_IDS = 0x10000;
const MAX_FORMER_MEMBERS = 250;
export const HOSTS_REMEMBERED = 4;

export interface Profile {
  name: string;
  /** Four digits. */
  tag: string;
  /** A picture of 8×8 cells. */
  avatar?: string | null;
  language?: string;
}

export const hasFreeId = (room: Room): boolean => room.nextSeat < SEAT_IDS;

export const plainName = ({ id }: Member): string => `Player ${id + 1}`;

/** Undefined for someone who has left. */
export const memberInRoom = (draft: RoomDraft, seat: SeatId): MemberDraft | undefined =>
  draft.members.find(({ id, presence }) => id === seat && presence !== 'left');

function addMember(
  draft: RoomDraft,
  profile: Profile,
  details: Partial<MemberDraft>,
  features: Features,
): MemberDraft {
  const member: MemberDraft = {
    ...(firstValuesIn('member', features) as MemberFields),
    ...NEW_MEMBER,
    id: draft.nextSeat++,
    name: cleanName(profile.name) ?? 'Player',
    tag: profile.tag,
    avatar: profile.avatar ?? null,
    ...details,
  };
  draft.members.push(member);
  return member;
}

export const memberByLabel = <M extends Member>(
  room: { readonly members: readonly M[] },
  label: string,
): M | undefined => room.members.find(({ device }) => device?.label === label);

/** Lets in the device that has this label, for the first time or again. */
export function admit(
  room: Room,
  label: string,
  visitor: Profile & { screen: boolean },
  features: Features,
): Room {
  return change(room, (draft) => {
    const kind = visitor.screen ? 'screen' : 'player';
    const member =
      memberByLabel(draft, label) ??
      addMember(draft, visitor, { kind, device: { id: draft.nextSeat, label } }, features);
    member.presence = 'here';
    member.sanction = null;
    // A latecomer sits this match out, and so comes before those who play it.
    if (draft.match && !draft.match.seats.includes(member.id)) member.satOut ||= 1;
    if (visitor.language) member.language = visitor.language;
    // The same device may come back as the big screen, or from being it, but not out of a seat.
    if (visitor.screen !== (member.kind === 'screen') && !draft.match) member.kind = kind;
    if (!findMember(draft, draft.owner)?.device) replaceOwner(draft);
    for (const feature of features) feature.admitted?.(draft, member);
    forgetFormerMembers(draft, features);
  });
}

/** Gives a plain name to everyone whose own is rude. */
export function replaceRudeNames(
  room: Room,
  isRude: (name: string) => boolean,
  features: Features,
): Room {
  const isTrusted = (member: Member): boolean =>
    !!member.bot || features.some((feature) => feature.trustsName?.(member));
  const rude = room.members.filter((member) => !isTrusted(member) && isRude(member.name));
  if (rude.length === 0) return room;
  return change(room, (draft) => {
    for (const member of rude) findMember(draft, member.id)!.name = plainName(member);
  });
}

export function addBot(
  draft: RoomDraft,
  level: BotLevel,
  features: Features,
  filler = false,
): MemberDraft {
  const inRoom = draft.members.filter((member) => member.presence !== 'left');
  const name = botName(new Set(inRoom.map((member) => member.name)));
  // Fillers come back under their old ids, or a long evening would use them all up.
  const resting = filler && draft.members.find((bot) => bot.filler && bot.presence === 'left');
  if (resting) return Object.assign(resting, { name, presence: 'here' });
  const tag = String(draft.nextSeat % 10_000).padStart(4, '0');
  return addMember(draft, { name, tag }, { bot: level, filler }, features);
}

/** Someone with a `sanction` stays known by their device, to be told of it. */
export function dismiss(
  draft: RoomDraft,
  seat: SeatId,
  sanction: Member['sanction'],
  features: Features,
): void {
  const member = findMember(draft, seat)!;
  member.presence = 'left';
  member.sanction = sanction;
  if (!sanction) member.device = null;
  if (draft.owner === seat) replaceOwner(draft);
  forgetFormerMembers(draft, features);
}

function forgetFormerMembers(draft: RoomDraft, features: Features): void {
  if (draft.members.length <= MAX_FORMER_MEMBERS) return;
  const named = namedSeats(draft, features).add(draft.owner);
  const former = draft.members.filter(({ id, presence }) => presence === 'left' && !named.has(id));
  const forgotten = new Set(former.slice(0, -MAX_FORMER_MEMBERS));
  draft.members = draft.members.filter((other) => !forgotten.has(other));
}

export const leave = (room: Room, seat: SeatId, features: Features): Room =>
  change(room, (draft) => dismiss(draft, seat, null, features));

/** The two devices change places, so the one that is away finds itself a spectator if it returns. */
export function giveSeat(
  draft: RoomDraft,
  mode: Mode,
  absent: MemberDraft,
  newcomer: MemberDraft,
  features: Features,
): RoomRefusal | undefined {
  if (absent.presence !== 'away') return 'not-away';
  const movable = !newcomer.bot && newcomer.kind !== 'screen' && newcomer !== hostOf(draft);
  // Where latecomers are seated, someone who is back on another device has a new seat already.
  const isPlaying = !mode.seatLatecomer && draft.match?.seats.includes(newcomer.id);
  if (!movable || newcomer === absent || isPlaying) return 'no-such-seat';
  [absent.device, newcomer.device] = [newcomer.device, absent.device];
  absent.presence = newcomer.presence;
  Object.assign(newcomer, { name: absent.name, tag: absent.tag, avatar: absent.avatar });
  for (const feature of features) feature.seatLeft?.(draft, newcomer);
  if (draft.owner === newcomer.id) draft.owner = absent.id;
  dismiss(draft, newcomer.id, 'displaced', features);
}

export function setPresences(room: Room, presences: ReadonlyMap<SeatId, Presence>): Room {
  if (presences.size === 0) return room;
  return change(room, (draft) => {
    for (const member of draft.members)
      member.presence = presences.get(member.id) ?? member.presence;
  });
}

/** Makes `device` the host, in place of one that is missing or has left. */
export function changeHost(room: Room, device: DeviceId): Room {
  return change(room, (draft) => {
    const former = hostOf(draft) as MemberDraft | undefined;
    if (former && isPresent(former)) former.presence = 'away';
    draft.hosts = [...new Set([device, ...draft.hosts])].slice(0, HOSTS_REMEMBERED);
    (hostOf(draft) as MemberDraft).presence = 'here';
    const owner = findMember(draft, draft.owner);
    if (!owner?.device || owner.sanction) replaceOwner(draft);
  });
}

/** Who stands in for the owner: the host, unless it is a big screen, which may have nothing to press. */
function standIn(room: Room): Member | undefined {
  if (isOpenersAlone(room, 'owns')) return undefined;
  const host = hostOf(room);
  if (host && isPresent(host) && host.kind !== 'screen') return host;
  return peopleOf(room).find((member) => member.kind !== 'screen' && isPresent(member)) ?? host;
}

/** A big screen only stands in until a player comes, and a host that is leaving not at all. */
function replaceOwner(draft: RoomDraft): void {
  const next = standIn(draft);
  if (next && isPresent(next) && next.kind !== 'screen') draft.owner = next.id;
}

export function actingOwner(room: Room): SeatId {
  const owner = findMember(room, room.owner);
  return (owner && isPresent(owner) ? owner : standIn(room))?.id ?? room.owner;
}

/** In a public room, the stranger who happens to host has no power over the others. */
export const isOwner = (room: Room, seat: SeatId): boolean =>
  !room.isPublic && actingOwner(room) === seat;

/** The phone that runs a big screen's room from the sofa: the chosen one, or else the first that is here. */
export function remoteOf(room: Room): SeatId | null {
  const isScreensRoom = findMember(room, actingOwner(room))?.kind === 'screen';
  if (!isScreensRoom || !room.options.remote || room.isPublic) return null;
  const phones = peopleOf(room).filter((member) => member.kind !== 'screen' && isPresent(member));
  return (phones.find(({ id }) => id === room.chosenRemote) ?? phones[0])?.id ?? null;
}

export type RemoteRank = 'stand-in' | 'untrusted' | 'trusted';

/** Anyone who sees the code may be the first to join, so that alone gives no say over people. */
export function rankOfRemote(room: Room): RemoteRank | null {
  const remote = remoteOf(room);
  if (remote === null) return null;
  if (remote === room.chosenRemote) return room.isRemoteTrusted ? 'trusted' : 'untrusted';
  const phones = peopleOf(room).filter(({ kind }) => kind !== 'screen');
  const holder = phones.find(({ id }) => id === room.chosenRemote) ?? phones[0];
  return holder?.id === remote ? 'untrusted' : 'stand-in';
}

/** Whether this member may look after the people and the room: the owner, or a remote that it trusts. */
export const mayModerate = (room: Room, seat: SeatId): boolean =>
  isOwner(room, seat) || (remoteOf(room) === seat && rankOfRemote(room) === 'trusted');

/** Whether this member may run the games: the owner, or its remote. */
export const mayRunGames = (room: Room, seat: SeatId): boolean =>
  isOwner(room, seat) || remoteOf(room) === seat;

export const mayBeSeated = (room: Room, member: Member, features: Features): boolean =>
  member.kind === 'player' && features.every((feature) => feature.maySit?.(room, member) ?? true);

/** The order in which seats go: people first, those who have waited longest ahead; then bots; then absentees. */
export function queueForSeats(room: Room, features: Features): Member[] {
  const priority = (member: Member): number => (member.bot ? 1 : isPresent(member) ? 0 : 2);
  return room.members
    .filter((member) => mayBeSeated(room, member, features) && member.presence !== 'left')
    .sort((a, b) => priority(a) - priority(b) || b.satOut - a.satOut || a.id - b.id);
}

/** Who would play now. */
export const dealSeats = (room: Room, mode: ModeIdentity, features: Features): Member[] =>
  queueForSeats(room, features)
    .slice(0, mode.seats.max)
    .sort((a, b) => a.id - b.id);
