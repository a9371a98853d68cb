import type { SeatId } from '../../engine';
import { isPresent } from '../state';
import type { Connection } from './connection';
import { dealSeats } from './seating';
import type { Table } from './table';

const IDLE_WARNING_MS = 4 * 60_000;
const IDLE_REMOVAL_MS = 5 * 60_000;
/** After a match, time to read the ranking and leave before the next one. */
const BREATHER_MS = 8000;

/** What a public room does in place of an owner: it starts by itself and removes the idle. */
export class PublicRoom {
  private startAt: number | null = null;
  private notBefore = 0;

  constructor(private readonly table: Table) {}

  countdown(now: number): number | null {
    return this.startAt === null ? null : Math.max(0, Math.ceil((this.startAt - now) / 1000));
  }

  /** Returns whether the match should begin now. */
  update(now: number): boolean {
    const { room, mode, match } = this.table;
    const { min, waitMs } = mode.publicStart ?? { min: mode.seats.min, waitMs: 20_000 };
    const players = dealSeats(room, mode).filter(isPresent).length;
    if (match) this.notBefore = now + BREATHER_MS;
    if (match || players < min) {
      this.startAt = null;
      return false;
    }
    const wanted = Math.max(this.notBefore, players >= mode.seats.max ? now : now + waitMs);
    this.startAt = Math.min(this.startAt ?? Infinity, wanted);
    if (now < this.startAt) return false;
    this.startAt = null;
    this.notBefore = now + BREATHER_MS;
    return true;
  }
}

function idleFor(ms: number, connections: Iterable<Connection>, now: number): SeatId[] {
  return [...connections]
    .filter(({ member, activeAt }) => member.kind !== 'screen' && now - activeAt >= ms)
    .map(({ member }) => member.id);
}

export const idleWarned = (connections: Iterable<Connection>, now: number): SeatId[] =>
  idleFor(IDLE_WARNING_MS, connections, now);

export const idleTooLong = (connections: Iterable<Connection>, now: number): SeatId[] =>
  idleFor(IDLE_REMOVAL_MS, connections, now);
