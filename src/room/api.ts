import type { FinalResult, SeatId, SettingValues } from '../engine';
import type { Side } from './peers/contact';
import type { LeaseStatus } from './failover/lease';
import type { DialFailure, Link } from './platform/link';
import type { Command } from './model/commands';
import type { Profile } from './model/members';
import type { Policy } from './model/policy';
import type { ChatLine, RoomClass, RoomOptions } from './model/room';
import type { RoomView } from './model/view';
import type { Letter } from './protocol/mail';
import type { Rejection } from './protocol/messages';

/**
 * `stranger`: the code is answered by someone who cannot prove to be the room we were in.
 * `paused`: its match stands still, and it lets nobody in until that goes on.
 */
export type JoinFailure = DialFailure | Rejection | 'stranger' | 'paused';
export type Ending = JoinFailure | 'left' | 'code-taken';

export type Status =
  /**
   * Not in the room yet. `failure` is the latest attempt's. A newcomer tries for two minutes;
   * someone who `isReturning` to a room they were in never stops.
   */
  | { is: 'joining'; failure: JoinFailure | null; isReturning: boolean }
  | { is: 'in' }
  /** The host is silent. The last views stay, requests wait, and attempts never stop. */
  | { is: 'reconnecting'; failure: JoinFailure | null }
  /** Final. Open a new session to try again. */
  | { is: 'out'; reason: Ending };

export interface MatchView {
  /** Unique across rooms. */
  id: string;
  mode: string;
  key: string;
  view: { phase: string };
  /** This seat's record from the mode's `record`, or null. */
  record: unknown;
  /** Set on the match's last screen. */
  ending: (FinalResult & { forfeits: SeatId[] }) | null;
  /** The lines of chat that this seat may hear and others may not. */
  whispers: ChatLine[];
}

/** All that screens know of a room. Each change gives a new object. */
export interface SessionState {
  code: string;
  status: Status;
  role: 'host' | 'guest';
  me: SeatId | null;
  /** This device opened the room. */
  isOpener: boolean;
  policy: Policy;
  room: RoomView | null;
  /** Null in the lobby, and on a device that has another version of the mode. */
  match: MatchView | null;
  /** Guests: ready for losing the host, with a vote and links to the holders. */
  standby: boolean;
  /** Hosts: whether others can find the room by its code. */
  listing: LeaseStatus | null;
  /** Hosts: someone is trying to get in, and finds no way to this device. */
  hasMissedCaller: boolean;
  /** Hosts: the guests cannot reach each other, so the room would end with this device. */
  hasNoHeir: boolean;
  /** Set while the room cannot mend itself, to what `carryOn` would do with a running match. */
  carryOn: 'keeps-match' | 'ends-match' | null;
  /** What this device may have lost: moves, since someone `carried-on` or the room was `split`, or its seat. */
  loss: 'carried-on' | 'split' | 'displaced' | null;
  /** For the opener: reports and homework. Store each, and answer a final one with `filed`. */
  letters: Letter[];
  /** What the owner has last handed out to everyone. */
  handout: { data: string } | null;
}

export interface Session {
  readonly state: SessionState;
  subscribe(listener: (state: SessionState) => void): () => void;
  onReaction(listener: (from: SeatId, reaction: number) => void): () => void;
  /** The host's game time. */
  now(): number;
  /** Both resolve to null, or to the reason for a refusal: the room's or the mode's. */
  act(action: { type: string }): Promise<string | null>;
  command(command: Command): Promise<string | null>;
  /** Sends a reaction (0 to 15). It is dropped if it comes too soon after the last. */
  react(reaction: number): void;
  /** Call on any touch or key: someone who is idle holds up nobody. */
  touch(): void;
  /** Call when the page becomes visible or the network returns. */
  nudge(): void;
  /** Takes a paired link. The device that showed the first code is the `callee`. */
  adopt(link: Link, side: Side): void;
  /** Goes on with the devices that are in reach, whatever the others may have done. */
  carryOn(): void;
  /** The person has read what they lost. */
  dismissLoss(): void;
  /** Gives up the seat. A host hands the room over first, or keeps one that only it may host. */
  leave(): Promise<void>;
  /** Stops at once but keeps the seat, for a reload or another tab. */
  suspend(): Promise<void>;
}

export interface CreateOptions {
  profile: Profile;
  mode: string;
  settings?: SettingValues;
  /** By mode, what this device chose last time. */
  usualSettings?: Record<string, SettingValues>;
  /** For settings that carry from game to game. */
  carriedSettings?: SettingValues;
  options?: RoomOptions;
  class?: RoomClass;
  /** This device is the room's big screen and takes no seat. */
  screen?: boolean;
  /** Makes a public room at this well-known code; the session ends with `code-taken` if it is. */
  publicCode?: string;
  /** The players of this public room vote on each game. */
  hasBallot?: boolean;
}

export interface JoinOptions {
  profile: Profile;
  code: string;
  password?: string;
  screen?: boolean;
  /** Ignore what this device remembers about the code, and join as a new player. */
  fresh?: boolean;
  /** Enter through this paired link instead of dialling. */
  link?: Link;
}
