import type { Mode, ModeIdentity } from '../../engine';
import type { Features } from '../model/feature';
import type { Network } from './link';

export type Cancel = () => void;

export interface Clock {
  /** Milliseconds that never run backwards, and that go on while the device sleeps. */
  now(): number;
  after(delayMs: number, run: () => void): Cancel;
}

/** What a device keeps about the rooms it is in. Reads give null and writes false on failure. */
export interface RoomStore {
  /** JSON values and byte arrays, unchecked: the room validates what it reads. */
  read(code: string, slot: RoomSlot): Promise<unknown>;
  /** Null erases. True means that the value is on disk. */
  write(code: string, slot: RoomSlot, value: unknown): Promise<boolean>;
  /**
   * Stores a patch to what this page last stored in the slot, which `read` then applies. After
   * false, the slot has to be written whole.
   */
  append?(code: string, slot: GrowingSlot, patch: unknown): Promise<boolean>;
}

/** docs/storage.md says what each slot holds. */
export type RoomSlot =
  'ticket' | 'room' | 'checkpoint' | 'copy' | 'results' | `attachment${string}`;

/** These hold a whole match, and change with every move in it. */
export type GrowingSlot = 'checkpoint' | 'copy';

/** The ids of the built-in content that a device has seen played, oldest first. */
export interface Played {
  read(): readonly string[];
  add(ids: readonly string[]): void;
}

/** Everything a room needs from its surroundings: a browser, or the simulator. */
export interface Platform {
  clock: Clock;
  network: Network;
  store: RoomStore;
  played: Played;
  /** A whole number above 0, which is twice as high on a device that is twice as fast. */
  measureSpeed(): number;
  randomBytes(length: number): Uint8Array;
  /** The room names no feature: it is given them. */
  features: Features;
  modes: readonly ModeIdentity[];
  loadMode(id: string): Promise<Mode>;
  /** Gives the test for rude names and text. */
  loadFilter(): Promise<(text: string) => boolean>;
  /** Hears errors that the room survived. */
  report(error: unknown): void;
}

export const versionsOf = ({ modes }: Platform): Record<string, number> =>
  Object.fromEntries(modes.map(({ id, version }) => [id, version]));
