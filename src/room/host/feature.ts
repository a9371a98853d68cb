// What a feature adds to a host.
import type { ModeIdentity, SeatId } from '../../engine';
import type { Checkpoint, CheckpointFields } from '../failover/checkpoint';
import type { RoomRules } from '../model/feature';
import type { Room } from '../model/room';
import type { NoteFields } from '../model/view';
import type { Connection, Connections } from '../peers/connection';
import type { Platform } from '../platform';
import type { Enter, Rejection } from '../protocol/messages';
import type { MatchViewFields } from '../protocol/views';
import type { AnyCommandRule, InputsOf } from './command';
import type { Driver } from './driver';
import type { GAME_COMMANDS } from './game-commands';
import type { MEMBER_COMMANDS } from './member-commands';

/** By type, what each command carries. A feature adds its own with `declare module`. */
export interface Commands extends InputsOf<typeof MEMBER_COMMANDS & typeof GAME_COMMANDS> {}
export type Command = { [Type in keyof Commands]: { type: Type } & Commands[Type] }[keyof Commands];

export interface HostContext {
  platform: Platform;
  driver: Driver;
  connections: Connections;
  /** What this host starts from. */
  checkpoint: Checkpoint;
  /** Asks for a step. */
  wake(): void;
}

/** Lives as long as one host. Its hooks are listed in the order in which a step calls them. */
export interface HostPart {
  commands?: Record<string, AnyCommandRule>;
  /** Why a newcomer may not come in, if there is a reason. */
  rejects?(room: Room, mode: ModeIdentity, enter: Enter): Rejection | null;
  /** Gets what a `GuestPart` of any feature has sent, unchecked: JSON or bytes. */
  receive?(message: unknown, from: Connection): void;
  /** After the step's requests, while the host is in charge. Returns the room, changed or not. */
  update?(room: Room, now: number): Room;
  /** Before anything is sent or saved, and when the host begins. */
  follow?(room: Room): void;
  notes?(room: Room, now: number): Partial<NoteFields>;
  /** The seat is null for spectators. */
  matchView?(seat: SeatId | null): Partial<MatchViewFields>;
  /** Sends messages of its own, for its `GuestPart`. */
  send?(room: Room, now: number): void;
  /** The values are shared with checkpoints, so replace them and never change them. */
  saved?(): Partial<CheckpointFields>;

  /** The real time that the room counts down to. */
  readonly countdownTo?: number | null;
  /** It has more to send, so the next step comes soon. */
  readonly isBehind?: boolean;
  /** It holds something that is stored nowhere else, so the room is neither closed nor forgotten yet. */
  readonly hasUnfinished?: boolean;
}

export interface HostFeature extends RoomRules {
  host?(context: HostContext): HostPart | HostPart[];
}
