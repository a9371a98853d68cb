import type { SeatId } from '../../engine';
import type { Clock } from '../platform';
import type { RoomView } from '../protocol';
import { devicesOf, isPresent } from '../state';
import { LOOK_MS } from '../timing';
import type { Attendance } from './attendance';
import type { Succession } from './succession';
import type { Table } from './table';

/** How long a host that reloaded or woke waits for stragglers. */
const GATHER_MS = 3500;

/** Decides when a host must stand still: while it gathers its guests, or may have a successor. */
export class Hold {
  /** The revision that was reloaded, until the room goes on from it. */
  resumedFrom: number | null = null;
  #gathering: { until: number; awaited: SeatId[] } | null = null;
  #doubtingSince: number | null = null;
  #resumeAt = 0;

  constructor(
    private readonly clock: Clock,
    private readonly table: Table,
    private readonly attendance: Attendance,
    private readonly succession: Succession,
  ) {}

  /** While this holds, requests wait, since another host may be the one to apply them. */
  get isUnsure(): boolean {
    return this.#gathering !== null || this.isDoubting;
  }

  get isDoubting(): boolean {
    return this.#doubtingSince !== null;
  }

  get pause(): RoomView['pause'] {
    if (this.#gathering) return 'resuming';
    if (this.isDoubting) return 'looking';
    if (this.countdown !== null) return 'resuming';
    return this.table.room.paused ? 'owner' : null;
  }

  get countdown(): number | null {
    const leftMs = this.#resumeAt - this.clock.now();
    return leftMs > 0 ? Math.ceil(leftMs / 1000) : null;
  }

  gather(): void {
    const { room } = this.table;
    const guests = devicesOf(room).filter((member) => isPresent(member) && member.id !== room.host);
    this.#gathering = { until: this.clock.now() + GATHER_MS, awaited: guests.map(({ id }) => id) };
    this.#doubtingSince = null;
  }

  countDown(ms: number): void {
    if (this.table.match) this.#resumeAt = this.clock.now() + ms;
  }

  /** `listedAt` is when the broker last gave this host the room code. */
  update(listedAt: number, awaitsSnapshot: boolean): void {
    const now = this.clock.now();
    const { isSilent } = this.attendance;
    if (this.#doubtingSince !== null && listedAt >= this.#doubtingSince + LOOK_MS) {
      this.succession.forgetClaims();
    }
    this.#doubtingSince = this.succession.mayBeDeposed(isSilent)
      ? (this.#doubtingSince ?? now)
      : null;
    if (
      this.#gathering &&
      (now >= this.#gathering.until || !this.#gathering.awaited.some(isSilent))
    ) {
      this.#gathering = null;
    }
    if (awaitsSnapshot) this.#gathering ??= { until: now, awaited: [] };
    if (!this.isUnsure) this.resumedFrom = null;
  }
}
