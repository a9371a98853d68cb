// What a feature adds to a guest.
import type { RoomRules } from '../model/feature';

/** A feature adds what its screens need to know with `declare module`. */
export interface SessionFields {}

/** Lives as long as this device's place in the room, across links and hosts. */
export interface GuestPart {
  /** Joins the session's state. A value that changes must be a new object. */
  readonly state: Partial<SessionFields>;
  /** Gets each message from the host that the room itself does not know, unchecked. */
  receive(message: unknown): void;
  /** Hears each command that this device gives. */
  commanded?(command: { type: string }): void;
}

export interface GuestFeature extends RoomRules {
  guest?(): GuestPart;
}
