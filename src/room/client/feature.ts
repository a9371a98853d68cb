// What a feature adds to a guest.
import type { RoomRules } from '../model/feature';

/** A feature adds what its screens need to know with `declare module`. */
export interface SessionFields {}

/** Lives as long as this device's place in the room, across links and hosts. */
export interface GuestPart {
  /** Joins the session's state. A value that changes must be a new object. */
  readonly state: Partial<SessionFields>;
  /** Gets each message from the host that the room itself does not know, unchecked: JSON or bytes. */
  receive(message: unknown): void;
  /** Hears each command that this device gives. */
  commanded?(command: { type: string }): void;
}

/** For messages to the feature's `HostPart`. They are lost if there is no host, or the link ends. */
export interface HostLine {
  tell(what: unknown): void;
  /** Only the owner and the host's own device may send more than a small message. */
  sendBulk(bytes: Uint8Array): void;
}

export interface GuestFeature extends RoomRules {
  guest?(host: HostLine): GuestPart;
}
