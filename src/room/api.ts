import type { SeatId, SettingValues } from '../engine';
import type { GuestFeature, SessionFields } from './client/feature';
import type { CarryOn, Loss, Status } from './client/status';
import type { LeaseStatus } from './failover/lease';
import type { Command, HostFeature } from './host/feature';
import type { Profile } from './model/members';
import type { Policy } from './model/policy';
import type { Room, RoomFields, RoomOptions } from './model/room';
import type { RoomView } from './model/view';
import type { Side } from './peers/contact';
import type { Link } from './platform/link';
import type { MatchView } from './protocol/views';

export type { Ending, JoinFailure, Status } from './client/status';
export type { MatchView };

/** A feature's whole part in the room: its rules, and what it adds to a host and to a guest. */
export type RoomFeature = HostFeature & GuestFeature;

/** All that screens know of a room. Each change gives a new object. */
export interface SessionState extends SessionFields {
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
  /** Set while the room cannot mend itself. */
  carryOn: CarryOn | null;
  loss: Loss | null;
}

export interface Session {
  readonly state: SessionState;
  subscribe(listener: (state: SessionState) => void): () => void;
  onReaction(listener: (from: SeatId, reaction: number) => void): () => void;
  /** The host's game time. */
  now(): number;
  /** Both resolve to null, or to the reason for a refusal: the room's, a feature's or the mode's. */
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

/** It may give the first value of any field that a feature has in the room. */
export interface CreateOptions extends Partial<Pick<Room, keyof RoomFields>> {
  profile: Profile;
  mode: string;
  settings?: SettingValues;
  /** By mode, what this device chose last time. */
  usualSettings?: Record<string, SettingValues>;
  /** For settings that carry from game to game. */
  carriedSettings?: SettingValues;
  options?: Partial<RoomOptions>;
  /** This device is the room's big screen and takes no seat. */
  screen?: boolean;
  /** Makes a public room at this well-known code; the session ends with `code-taken` if it is. */
  publicCode?: string;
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
