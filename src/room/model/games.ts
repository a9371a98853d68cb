// Which game the room plays, and what beginning and ending a match does to the room.
import { winnersOf, withDefaults, type Mode, type Result } from '../../engine';
import type { BotLevel, SeatId, SettingValues, Snapshot } from '../../engine';
import { mayBeSeated } from './class';
import { addBot, dealSeats } from './members';
import { nextGame, scoreGame } from './party';
import { change, findMember, isPresent, runningMatch, type Room, type RoomDraft } from './room';

/** The modes that the host has loaded, which include the room's own and those of its playlist. */
export type Modes = ReadonlyMap<string, Mode>;

/** The owner's choices, then on a party night what the mode prefers there, then the usual ones. */
export function settingsOf(room: Room, mode: Mode): SettingValues {
  const preferred = nextGame(room.party) ? mode.partySettings : {};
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

export function chooseMode(draft: RoomDraft, id: string, modes: Modes): void {
  draft.mode = id;
  draft.settings[id] ??= valuesThat('inherits', draft.carriedSettings, modes.get(id));
}

/** Makes the party night's next game the room's, if one is left. */
export function turnToNextGame(draft: RoomDraft, modes: Modes): void {
  const next = nextGame(draft.party);
  if (next) chooseMode(draft, next, modes);
}

/** The game with the most votes. A tie leaves the room's game as it is, if that is part of it. */
export function mostWanted(room: Room): string {
  const votes = room.members.filter(isPresent).flatMap(({ vote }) => vote ?? []);
  const countOf = (id: string): number => votes.filter((vote) => vote === id).length;
  return votes.reduce((best, id) => (countOf(id) > countOf(best) ? id : best), room.mode);
}

/** Deals the seats, with bots in those that the mode wants filled. */
export function beginMatch(room: Room, mode: Mode, id: string): Room | 'too-few' {
  const next = change(room, (draft) => {
    const seats = dealSeats(draft, mode).map((member) => member.id);
    const fewest = draft.hasBallot ? mode.seats.min : 0;
    const wanted = Math.min(
      mode.seating?.fillTo?.(settingsOf(draft, mode)) ?? fewest,
      mode.seats.max,
    );
    while (seats.length < wanted) seats.push(addBot(draft, 'normal', true).id);
    draft.match = { ...runningMatch(id, seats), isIntro: nextGame(draft.party) !== undefined };
    for (const member of draft.members) {
      const waited = mayBeSeated(draft, member) && isPresent(member) && !seats.includes(member.id);
      member.satOut = waited ? member.satOut + 1 : 0;
      member.vote = null;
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

export const endIntro = (room: Room): Room =>
  change(room, (draft) => (draft.match!.isIntro = false));

/** Lets the clock run, so that the results of a match that was finished early have their time. */
export const unpause = (room: Room): Room =>
  change(endIntro(room), (draft) => (draft.pausedBy = null));

export const closeRoom = (room: Room): Room => change(room, (draft) => (draft.isClosed = true));

/** For a match alone: its opponents, under the ids that a saved match has given them. */
export const addBots = (room: Room, levels: BotLevel[]): Room =>
  change(room, (draft) => levels.forEach((level) => addBot(draft, level)));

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
}

/** Returns to the lobby, and on a party night scores the game and turns to the next. */
export function endMatch(room: Room, { result, broken }: Outcome, modes: Modes): Room {
  return change(room, (draft) => {
    const ranking = [...(result?.ranking ?? [])];
    const winners = result ? [...winnersOf(result)] : [];
    draft.lastMatch = { id: draft.match!.id, mode: draft.mode, ranking, winners, broken };
    draft.match = null;
    draft.pausedBy = null;
    for (const member of draft.members) if (member.filler) member.presence = 'left';
    if (!draft.party || !result || !nextGame(draft.party)) return;
    scoreGame(draft, draft.party, result);
    turnToNextGame(draft, modes);
  });
}

/** Takes the next game off the night's playlist. */
export const dropGame = (room: Room, modes: Modes): Room =>
  change(room, (draft) => {
    draft.party!.playlist.splice(draft.party!.played, 1);
    turnToNextGame(draft, modes);
  });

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
