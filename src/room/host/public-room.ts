import type { SeatId } from '../../engine';
import { isPresent, type Member } from '../state';
import type { Connection } from './connection';
import type { RequestContext } from './requests';
import { dealSeats } from './seating';

const IDLE_WARNING_MS = 4 * 60_000;
const IDLE_REMOVAL_MS = 5 * 60_000;
/** After a match, time to read the ranking and leave before the next one. */
const BREATHER_MS = 8000;

/** What a public room does in place of an owner: it starts by itself and removes the idle. */
export class PublicRoom {
  #startAt: number | null = null;
  #notBefore = 0;
  #stopped = false;

  constructor(
    private readonly ctx: RequestContext,
    private readonly connections: ReadonlyMap<SeatId, Connection>,
  ) {}

  countdown(): number | null {
    return this.#startAt === null
      ? null
      : Math.max(0, Math.ceil((this.#startAt - this.#now) / 1000));
  }

  idleWarned(): SeatId[] {
    return this.#idleFor(IDLE_WARNING_MS).map(({ id }) => id);
  }

  update(): void {
    const { table, platform } = this.ctx;
    for (const member of this.#idleFor(IDLE_REMOVAL_MS)) {
      table.remove(member, { banned: false });
      this.ctx.disconnect(member.id, 'idle');
      this.ctx.settled('command');
    }
    if (!this.#isTimeToStart()) return;
    table.loadContent().then(
      () => {
        if (this.#stopped || table.match) return;
        table.start();
        this.ctx.settled('command');
      },
      (error: unknown) => platform.report(error),
    );
  }

  stop(): void {
    this.#stopped = true;
  }

  get #now(): number {
    return this.ctx.platform.clock.now();
  }

  #isTimeToStart(): boolean {
    const now = this.#now;
    const { room, mode, match } = this.ctx.table;
    const { min, waitMs } = mode.publicStart ?? { min: mode.seats.min, waitMs: 20_000 };
    const players = dealSeats(room, mode).filter(isPresent).length;
    if (match) this.#notBefore = now + BREATHER_MS;
    if (match || players < min) {
      this.#startAt = null;
      return false;
    }
    const wanted = Math.max(this.#notBefore, players >= mode.seats.max ? now : now + waitMs);
    this.#startAt = Math.min(this.#startAt ?? Infinity, wanted);
    if (now < this.#startAt) return false;
    this.#startAt = null;
    this.#notBefore = now + BREATHER_MS;
    return true;
  }

  #idleFor(ms: number): Member[] {
    return [...this.connections.values()]
      .filter(({ member, activeAt }) => member.kind !== 'screen' && this.#now - activeAt >= ms)
      .map(({ member }) => member);
  }
}
