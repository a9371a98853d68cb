import { Alarm } from '../alarm';
import type { Clock } from '../platform';
import type { RoomView } from '../protocol';
import { SLEEP_GAP_MS } from '../timing';
import type { Connection } from './connection';
import type { Table } from './table';
import { roomView, sendViews, type RoomStatus } from './views';

/** A real-time match makes up for this much lateness at most; the rest counts as a pause. */
const MAX_CATCH_UP_MS = 300;
const BACKLOG_RETRY_MS = 100;

export interface StageListener {
  isRunning(): boolean;
  status(): RoomStatus;
  woke(asleepMs: number): void;
  /** The room or its match is not what was last saved. */
  changed(): void;
  /** Comes before the views of a change go out. */
  showing(): void;
  shown(): void;
}

/** Runs the table's match on the real clock, and shows every connection what comes of it. */
export class Stage {
  #pulsedAt: number;
  #seen = { match: null as Table['match'], revision: 0, key: '' };
  #view: RoomView | null = null;
  readonly #wake: Alarm;
  readonly #show: Alarm;

  constructor(
    private readonly clock: Clock,
    private readonly table: Table,
    private readonly connections: ReadonlyMap<number, Connection>,
    private readonly listener: StageListener,
  ) {
    this.#pulsedAt = Math.floor(clock.now());
    this.#wake = new Alarm(clock, () => this.pulse());
    this.#show = new Alarm(clock, () => this.sendViews());
  }

  get hasNews(): boolean {
    return this.#show.isSet;
  }

  /** Brings game time up to now. Messages call it too, since a hidden tab's timers are slow. */
  pulse(): void {
    const now = Math.floor(this.clock.now());
    const gapMs = now - this.#pulsedAt;
    this.#pulsedAt = now;
    if (gapMs > SLEEP_GAP_MS) this.listener.woke(gapMs);
    const { match } = this.table;
    if (!match || !this.listener.isRunning()) return;

    const { realTime } = match.mode;
    const wakeAt = match.mode.wakeAt(match.state) ?? Infinity;
    const stepMs = gapMs > SLEEP_GAP_MS ? 0 : realTime ? Math.min(gapMs, MAX_CATCH_UP_MS) : gapMs;
    match.advance(match.now + stepMs);
    this.matchMayHaveChanged();
    if (realTime && match.now >= wakeAt) this.#show.ring();
  }

  roomChanged(): void {
    this.#view = null;
    this.#showSoon();
  }

  matchMayHaveChanged(): void {
    const { match } = this.table;
    if (match?.isOver) {
      // The last view goes out before the lobby does: it may carry a record to keep.
      this.#show.ring();
      this.table.finish();
      this.roomChanged();
      return this.matchMayHaveChanged();
    }
    const nextAt = match?.nextAt() ?? null;
    if (match && nextAt !== null && this.listener.isRunning()) this.#wake.in(nextAt - match.now);

    const seen = this.#seen;
    if (seen.match === match && seen.revision === (match?.revision ?? 0)) return;
    this.#seen = { match, revision: match?.revision ?? 0, key: match?.key ?? '' };
    this.listener.changed();
    if (seen.match !== match || seen.key !== this.#seen.key) this.#show.in(0);
    else if (!match?.mode.realTime || nextAt === null || !this.listener.isRunning())
      this.#showSoon();
  }

  stop(): void {
    this.#wake.stop();
    this.#show.stop();
  }

  /** The fuller the room, the more changes share one round of views. */
  #showSoon(): void {
    this.#show.throttled(10 + this.connections.size);
  }

  private sendViews(): void {
    this.listener.showing();
    this.#view ??= roomView(this.table, this.listener.status());
    const allSent = sendViews(this.table, this.#view, this.connections.values());
    this.listener.shown();
    if (!allSent) this.#show.in(BACKLOG_RETRY_MS);
  }
}
