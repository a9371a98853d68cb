// The places that features can fill, each with what its fills are given.
import type { MemberView, Session, SessionState } from '../../room';
import type { ConfirmProps } from '../page/Confirm';
import type { RoomProps } from '../visit/context';

type NoProps = Record<never, never>;

/**
 * Slots outside a room. A feature can offer slots of its own by adding to this interface, as
 * `features/lists/index.ts` does.
 */
export interface PageSlots {
  /** A card on the settings page. */
  settings: NoProps;
  /** A link to wherever data can be taken to another device. */
  otherDevice: NoProps;
  /** Under the steps for installing the app, where the installed app starts with no data. */
  installSteps: NoProps;
  /** Under a person's classes, or else their lists: how safe those are on this device. */
  safekeeping: { classIds?: string[]; saveClass?(id: string): void };
}

export interface MemberProps extends RoomProps {
  member: MemberView;
}

/** Slots in a room. One that "replaces" something shows only its first fill. */
export interface RoomSlots {
  /** Buttons at the end of the top bar. */
  topBar: RoomProps;
  /** Dialogs, things that float over the room, and components that only do work. */
  overlay: RoomProps;

  /** Replaces the whole lobby. */
  lobby: RoomProps;
  /** Replaces the lobby's card with the last match. */
  standings: RoomProps;
  /** A card in the lobby, above the invitation and the players. */
  abovePlayers: RoomProps;
  /** A card in the lobby, below the next game. */
  belowGame: RoomProps;
  /** Buttons beside "Change game", for whoever runs the games. */
  gameButtons: RoomProps;
  /** Buttons beside "Copy link". */
  inviteButtons: RoomProps;
  /** Switches among the owner's options. */
  roomOptions: RoomProps;
  /** Replaces the Start button and its note. */
  start: RoomProps;
  /** A mark after a name in the list of players. */
  memberMark: MemberProps;
  /** Controls in the dialog about one member. */
  memberControls: MemberProps;

  /** Buttons for the owner, in the room menu and on a big screen's start bar. */
  ownerButtons: RoomProps;
  /** Buttons beside "End the match" in the room menu. `confirm` swaps the menu for a question. */
  stopButtons: RoomProps & { confirm(question: Omit<ConfirmProps, 'onClose'>): void };
  /** A panel beside the running game. */
  besideMatch: RoomProps;
  /** The whole curtain, while the clock waits for a game to be announced. */
  intro: RoomProps;
  /** Beside the curtain's message, in a pause that someone asked for. */
  pause: RoomProps;
  /** Buttons wherever the latest match's result is shown. */
  resultButtons: RoomProps;

  /** Other ways to reach the room, while it is interrupted. The room may not have been seen yet. */
  remedies: { session: Session; state: SessionState };
  /** Other ways in, for a newcomer who cannot reach the site's server. */
  otherWaysIn: NoProps;
}
