// Which game the room plays, and what beginning and ending a match does to the room.
import { withDefaults, type Mode, type Result, type SeatId } from '../../engine';
import type { SettingValues, Snapshot } from '../../engine';
import { addBot, dealSeats } from './members';
import { nextGame, scoreGame } from './party';
import { change, findMember, isPresent, type Room, type RoomDraft } from './room';

/** The modes that the host has loaded, which include the room's own and those of its playlist. */
export type Modes = ReadonlyMap<string, Mode>;

/** The owner's choices, then on a party night what the mode prefers there, then its defaults. */
export function settingsOf(room: Room, mode: Mode): SettingValues {
  const preferred = nextGame(room.party) ? mode.partySettings : {};
  return withDefaults(mode.settings, { ...preferred, ...room.settings[mode.id] });
}

export function chooseMode(draft: RoomDraft, id: string, modes: Modes): void {
  const before = modes.get(draft.mode);
  const earlier = [...Object.values(draft.settings), before ? settingsOf(draft, before) : {}];
  draft.mode = id;
  // Choices such as a pair of languages carry over to a mode that has them too; timers do not.
  draft.settings[id] ??= Object.fromEntries(
    earlier
      .flatMap(Object.entries)
      .filter(([key]) => modes.get(id)?.settings[key]?.kind === 'choice'),
  );
}

/** Deals the seats, with bots in those that the mode wants filled. */
export function beginMatch(room: Room, mode: Mode, id: string): Room | 'too-few' {
  const next = change(room, (draft) => {
    const seats = dealSeats(draft, mode).map((member) => member.id);
    const wanted = Math.min(mode.fillTo?.(settingsOf(draft, mode)) ?? 0, mode.seats.max);
    while (seats.length < wanted) seats.push(addBot(draft, 'normal', true).id);
    draft.match = { id, seats };
    for (const member of draft.members) {
      const waited = member.kind === 'player' && isPresent(member) && !seats.includes(member.id);
      member.satOut = waited ? member.satOut + 1 : 0;
    }
    if (!nextGame(draft.party)) draft.party = null;
  });
  const present = next.match!.seats.filter((seat) => isPresent(findMember(next, seat)!));
  return present.length < mode.seats.min ? 'too-few' : next;
}

export const addSeat = (room: Room, seat: SeatId): Room =>
  change(room, (draft) => {
    draft.match!.seats.push(seat);
    findMember(draft, seat)!.satOut = 0;
  });

/** For a solo match that goes on from its save. */
export const resumeMatch = (room: Room, id: string, { seats }: Snapshot): Room =>
  change(room, (draft) => (draft.match = { id, seats: seats.map((seat) => seat.id) }));

export interface Outcome {
  result: Result | null;
  /** The rules failed, or the match's state was lost. */
  broken: boolean;
}

/** Returns to the lobby, and on a party night scores the game and turns to the next. */
export function endMatch(room: Room, { result, broken }: Outcome, modes: Modes): Room {
  return change(room, (draft) => {
    const ranking = result?.ranking ?? [];
    draft.lastMatch = { mode: draft.mode, ranking, broken };
    draft.match = null;
    draft.paused = false;
    for (const member of draft.members) if (member.filler) member.presence = 'left';
    if (!draft.party || !result || !nextGame(draft.party)) return;
    const scored = ranking.filter(({ seat }) => !findMember(draft, seat)?.filler);
    draft.party.standings = scoreGame(draft.party, scored);
    draft.party.played++;
    const next = nextGame(draft.party);
    if (next) chooseMode(draft, next, modes);
  });
}

export const attach = (room: Room, attachment: Room['attachment']): Room =>
  change(room, (draft) => (draft.attachment = attachment));

/** For a host whose app is too old to have all the games that the room has chosen. */
export function keepToKnownModes(room: Room, modes: Modes, fallback: string): Room {
  const isKnown = (id: string): boolean => modes.has(id);
  if ([room.mode, ...(room.party?.playlist ?? [])].every(isKnown)) return room;
  return change(room, (draft) => {
    const { party } = draft;
    if (party) party.playlist = party.playlist.filter((id, at) => at < party.played || isKnown(id));
    if (!isKnown(draft.mode)) chooseMode(draft, nextGame(party) ?? fallback, modes);
  });
}
