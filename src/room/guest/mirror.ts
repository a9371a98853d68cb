import * as v from 'valibot';
import type { Mode } from '../../engine';
import type { MatchView } from '../api';
import { MatchViewSchema, type ToGuest } from '../messages';
import { applyPatch } from '../patch';
import type { Platform } from '../platform';
import { RoomViewSchema, type RoomView } from '../protocol';
import { GameClock } from './game-clock';

/** A JSON patch, or a codec's bytes. */
export type ViewUpdate = Extract<ToGuest, { t: 'view' }> | Uint8Array;

export interface MirrorListener {
  changed(): void;
  /** An update could not be used. Only a whole view, on a new link, can mend that. */
  broke(error: unknown): void;
}

/** A guest's copy of its views, checked after every change. */
export class Mirror {
  room: RoomView | null = null;
  match: MatchView | null = null;
  /** When the present phase key first showed, for reaction times. */
  keyShownAt = 0;
  readonly clock: GameClock;
  /** A new link starts from nothing, while the old views stay on screen. */
  #fresh = true;
  readonly #modes = new Map<string, Mode>();
  /** Updates that wait for their mode's code. */
  #queue: ViewUpdate[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly listener: MirrorListener,
  ) {
    this.clock = new GameClock(platform.clock);
  }

  get isCurrent(): boolean {
    return !this.#fresh;
  }

  restart(): void {
    this.#fresh = true;
    this.#queue = [];
  }

  receive(update: ViewUpdate): void {
    if (this.#queue.push(update) === 1) this.#drain();
  }

  #drain(): void {
    const queue = this.#queue;
    while (queue[0] && queue === this.#queue) {
      let missing: string | null;
      try {
        missing = this.#apply(queue[0]);
      } catch (error) {
        return this.listener.broke(error);
      }
      if (missing !== null) {
        return void this.#load(missing).then(
          () => queue === this.#queue && this.#drain(),
          (error: unknown) => queue === this.#queue && this.listener.broke(error),
        );
      }
      queue.shift();
      this.listener.changed();
    }
  }

  /** Returns the mode that has to be loaded first, if there is one. */
  #apply(update: ViewUpdate): string | null {
    if (update instanceof Uint8Array) {
      const codec = this.match && !this.#fresh && this.#modes.get(this.match.mode)?.codec;
      if (!codec || !this.match) throw new Error('Bytes came for a view without a codec');
      this.match = { ...this.match, view: codec.decode(update, this.match.view) };
      return null;
    }
    const room = patched(RoomViewSchema, this.#fresh ? null : this.room, update.room);
    const match = patched(MatchViewSchema, this.#fresh ? null : this.match, update.match);
    if (!room) throw new Error('The first view has no room');
    if (match) {
      const mode = this.#modes.get(match.mode);
      if (!mode) return match.mode;
      if (match !== this.match) v.assert(mode.views, match.view);
    } else if (room.mode !== this.room?.mode) {
      // Early, so that Start does not wait for it. A failure shows up then.
      this.#load(room.mode).catch(() => {});
    }

    if (match?.id !== this.match?.id || match?.key !== this.match?.key) {
      this.keyShownAt = this.platform.clock.now();
    }
    this.clock.set(update.now, room.playing && room.pause === null);
    this.room = room;
    this.match = match;
    this.#fresh = false;
    return null;
  }

  async #load(id: string): Promise<void> {
    this.#modes.set(id, await this.platform.loadMode(id));
  }
}

function patched<T>(schema: v.GenericSchema<T>, before: T | null, patch: unknown): T | null {
  if (patch === undefined) return before;
  const after = applyPatch(before, patch);
  v.assert(schema, after);
  return after;
}
