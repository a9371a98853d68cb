import * as v from 'valibot';
import type { Mode } from '../../engine';
import { languagesOf, type Room } from '../model/room';
import { viewOf, type HostNotes, type RoomView } from '../model/view';
import type { Platform } from '../platform';
import type { ToGuest } from '../protocol/messages';
import { applyPatch } from '../protocol/patch';
import { viewSchemasWith, type MatchView } from '../protocol/views';
import { GameClock } from './game-clock';

/** A JSON patch, or a codec's bytes. */
export type ViewUpdate = Extract<ToGuest, { t: 'view' }> | Uint8Array;

export interface ReplicaListener {
  changed(room: Room): void;
  /** An update could not be used. Only a whole view, on a new link, can mend that. */
  broke(error: unknown): void;
}

/** A guest's copy of the room and of its view of the match, checked after every change. */
export class Replica {
  room: RoomView | null = null;
  match: MatchView | null = null;
  /** False on a new link, which starts from nothing while the old views stay on screen. */
  isCurrent = false;
  /** When the present phase key first showed, for reaction times. */
  keyShownAt = 0;
  readonly clock: GameClock;
  private annotated: { room: Room; notes: HostNotes } | null = null;
  private readonly schemas;
  private readonly modes = new Map<string, Mode>();
  private readonly prefetched = new Set<Mode>();
  /** Updates that wait for their mode's code. */
  private queue: ViewUpdate[] = [];

  constructor(
    private readonly platform: Platform,
    private readonly listener: ReplicaListener,
  ) {
    this.clock = new GameClock(platform.clock);
    this.schemas = viewSchemasWith(platform.features);
  }

  restart(): void {
    this.isCurrent = false;
    this.queue = [];
  }

  receive(update: ViewUpdate): void {
    if (this.queue.push(update) === 1) this.drain();
  }

  /** Downloads what hosting the running match would need, since the server may be gone by then. */
  prefetchForHosting(): void {
    const { match, room } = this;
    const mode = match && this.modes.get(match.mode);
    if (!mode || !room?.settings || this.prefetched.has(mode)) return;
    this.prefetched.add(mode);
    const languages = languagesOf(room);
    mode.content
      ?.load(room.settings, null)
      .then((content) => mode.content!.inLanguages?.(content, languages))
      .catch(() => {});
    if (room.options.filter) this.platform.loadFilter().catch(() => {});
  }

  private drain(): void {
    const { queue } = this;
    while (queue[0] && queue === this.queue) {
      let missing: string | null;
      try {
        missing = this.apply(queue[0]);
      } catch (error) {
        return this.listener.broke(error);
      }
      if (missing !== null) {
        return void this.load(missing).then(
          () => queue === this.queue && this.drain(),
          (error: unknown) => queue === this.queue && this.listener.broke(error),
        );
      }
      queue.shift();
      this.listener.changed(this.annotated!.room);
    }
  }

  /** Returns the mode that has to be loaded first, if there is one. */
  private apply(update: ViewUpdate): string | null {
    const { isCurrent } = this;
    if (update instanceof Uint8Array) {
      const codec = this.match && isCurrent && this.modes.get(this.match.mode)?.realTime?.codec;
      if (!codec || !this.match) throw new Error('Bytes came for a view without a codec');
      this.match = { ...this.match, view: codec.decode(update, this.match.view) };
      return null;
    }
    const annotated = patched(this.schemas.room, isCurrent ? this.annotated : null, update.room);
    const match = patched(this.schemas.match, isCurrent ? this.match : null, update.match);
    if (!annotated) throw new Error('The first view has no room');
    const { room, notes } = annotated;
    if (match) {
      const mode = this.modes.get(match.mode);
      if (!mode) return match.mode;
      if (match !== this.match) v.assert(mode.views, match.view);
    } else if (room.mode !== this.room?.mode) {
      // Early, so that Start does not wait for it. A failure shows up then.
      this.load(room.mode).catch(() => {});
    }

    if (match?.id !== this.match?.id || match?.key !== this.match?.key)
      this.keyShownAt = this.platform.clock.now();
    this.clock.set(update.now, room.match !== null && notes.pause === null);
    if (annotated !== this.annotated) this.room = viewOf(room, notes, this.platform.features);
    this.annotated = annotated;
    this.match = match;
    this.isCurrent = true;
    return null;
  }

  private async load(id: string): Promise<void> {
    this.modes.set(id, await this.platform.loadMode(id));
  }
}

function patched<T>(schema: v.GenericSchema, before: T | null, patch: unknown): T | null {
  if (patch === undefined) return before;
  const after = applyPatch(before, patch);
  v.assert(schema, after);
  return after as T;
}
