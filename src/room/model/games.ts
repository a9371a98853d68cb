// Which game the room plays, and what beginning and ending a match does to the room.
import { winnersOf, withDefaults, type Mode, type Result } from '../../engine';
import type { BotLevel, SeatId, SettingValues, Snapshot } from '../../engine';
import type { Features, Modes } from './feature';
import { addBot, dealSeats, mayBeSeated } from './members';
import { change, findMember, isPresent, runningMatch, type Room, type RoomDraft } from './room';

/** The owner's choices, then what a feature prefers, then the usual ones. */
export function settingsOf(room: Room, mode: Mode, features: Features): SettingValues {
  const preferred = features
    .map((feature) => feature.preferredSettings?.(room, mode))
    .find(Boolean);
  const chosen = { ...room.usualSettings[mode.id], ...preferred, ...room.settings[mode.id] };
  const carried = valuesThat('carries', room.carriedSettings, mode);
  return withDefaults(mode.settings, { ...chosen, ...carried });
}

/** An equal key alone means nothing: one game's "rounds" are not another's. */
const valuesThat = (
  sharing: 'carries' | 'inherits',
  values: SettingValues,
  mode: Mode | undefined,
): SettingValues =>
  Object.fromEntries(Object.entries(values).filter(([key]) => mode?.settings[key]?.[sharing]));

export function chooseSettings(draft: RoomDraft, mode: Mode, values: SettingValues): void {
  draft.settings[mode.id] = { ...draft.settings[mode.id], ...values };
  for (const sharing of ['carries', 'inherits'] as const)
    Object.assign(draft.carriedSettings, valuesThat(sharing, values, mode));
}

/** False for a solo mode, and for one that this host does not have. */
export const isRoomMode = (id: string, modes: Modes): boolean =>
  (modes.get(id)?.seats.max ?? 0) > 1;

export function chooseMode(draft: RoomDraft, id: string, modes: Modes): void {
  draft.mode = id;
  draft.settings[id] ??= valuesThat('inherits', draft.carriedSettings, modes.get(id));
}

/** Puts bots into the match until it has so many seats. */
export function fillSeats(draft: RoomDraft, count: number, features: Features): void {
  const { seats } = draft.match!;
  while (seats.length < count) seats.push(addBot(draft, 'normal', features, true).id);
}

/** Deals the seats, with bots in those that the mode wants filled. */
export function beginMatch(
  room: Room,
  mode: Mode,
  id: string,
  features: Features,
): Room | 'too-few' {
  const next = change(room, (draft) => {
    const seats = dealSeats(draft, mode, features).map((member) => member.id);
    draft.match = runningMatch(id, seats);
    const wanted = mode.seating?.fillTo?.(settingsOf(draft, mode, features)) ?? 0;
    fillSeats(draft, Math.min(wanted, mode.seats.max), features);
    for (const member of draft.members) {
      const waited =
        mayBeSeated(draft, member, features) && isPresent(member) && !seats.includes(member.id);
      member.satOut = waited ? member.satOut + 1 : 0;
    }
    for (const feature of features) feature.matchBegan?.(draft, mode, features);
  });
  const present = next.match!.seats.filter((seat) => isPresent(findMember(next, seat)!));
  return present.length < mode.seats.min ? 'too-few' : next;
}

export const addSeat = (room: Room, seat: SeatId): Room =>
  change(room, (draft) => {
    draft.match!.seats.push(seat);
    findMember(draft, seat)!.satOut = 0;
  });

export const endIntro = (room: Room): Room =>
  change(room, (draft) => (draft.match!.isIntro = false));

export const skipReveal = (room: Room): Room =>
  change(room, (draft) => (draft.match!.isRevealSkipped = true));

/** For a match alone: its opponents, under the ids that a saved match has given them. */
export const addBots = (room: Room, levels: BotLevel[], features: Features): Room =>
  change(room, (draft) => levels.forEach((level) => addBot(draft, level, features)));

/** For a solo match that goes on from its save. */
export const resumeMatch = (room: Room, id: string, { seats }: Snapshot): Room =>
  change(
    room,
    (draft) =>
      (draft.match = runningMatch(
        id,
        seats.map((seat) => seat.id),
      )),
  );

export interface Outcome {
  result: Result | null;
  /** The rules failed, or the match's state was lost. */
  broken: boolean;
  dealt: string[];
}

/** Returns to the lobby. */
export function endMatch(
  room: Room,
  { result, broken, dealt }: Outcome,
  modes: Modes,
  features: Features,
): Room {
  return change(room, (draft) => {
    const ranking = [...(result?.ranking ?? [])];
    const winners = result ? [...winnersOf(result)] : [];
    draft.lastMatch = { id: draft.match!.id, mode: draft.mode, ranking, winners, broken, dealt };
    draft.match = null;
    draft.pausedBy = null;
    for (const member of draft.members) if (member.filler) member.presence = 'left';
    for (const feature of features) feature.matchEnded?.(draft, result, modes);
  });
}

export const attach = (room: Room, attachment: Room['attachment']): Room =>
  change(room, (draft) => (draft.attachment = attachment));

export const modesNeeded = (room: Room, features: Features): string[] => [
  room.mode,
  ...features.flatMap((feature) => feature.modesNeeded?.(room) ?? []),
];

/** For a host whose app is too old to have all the games that the room has chosen. */
export function keepToKnownModes(
  room: Room,
  modes: Modes,
  fallback: string,
  features: Features,
): Room {
  if (modesNeeded(room, features).every((id) => modes.has(id))) return room;
  return change(room, (draft) => {
    for (const feature of features) feature.dropUnknownModes?.(draft, modes);
    if (!modes.has(draft.mode)) chooseMode(draft, fallback, modes);
  });
}
