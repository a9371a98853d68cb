import type { SeatId } from '../../engine';
import type { Device } from '../failover/device';
import { dealSeats, leave } from '../model/members';
import { isPresent, memberAt, type Room } from '../model/room';
import type { Connection, Connections } from '../peers/connection';
import type { Driver } from './driver';

const IDLE_WARNING_MS = 4 * 60_000;
const IDLE_REMOVAL_MS = 5 * 60_000;
/** After a match, time to read the ranking and leave before the next one. */
const BREATHER_MS = 8000;
/** Time for a vote. Bots take the seats that the chosen game then lacks. */
const BALLOT_START = { min: 2, waitMs: 20_000 };

/** What a public room does in place of an owner: it starts by itself and removes the idle. */
export class PublicRoom {
  startAt: number | null = null;
  private notBefore = 0;
  private isLoading = false;
  private bots = 0;

  constructor(
    private readonly device: Device,
    private readonly driver: Driver,
    private readonly connections: Connections,
  ) {}

  idleWarned(room: Room, now: number): SeatId[] {
    return this.idleSince(room, now - IDLE_WARNING_MS).map(([seat]) => seat);
  }

  update(room: Room, now: number): Room {
    for (const [seat, connection] of this.idleSince(room, now - IDLE_REMOVAL_MS)) {
      connection.farewell = 'idle';
      room = leave(room, seat);
    }
    this.schedule(room, now);
    if (this.startAt === null || now < this.startAt || this.isLoading) return room;

    const loading = this.driver.prepare(room, { type: 'start' });
    if (loading) {
      this.isLoading = true;
      loading.catch(this.device.platform.report).finally(() => (this.isLoading = false));
      loading.then(this.device.wake, () => this.postpone(now));
      return room;
    }
    this.postpone(now);
    const started = this.driver.start(room);
    return typeof started === 'string' ? room : started;
  }

  private postpone(now: number): void {
    this.startAt = null;
    this.notBefore = now + BREATHER_MS;
  }

  private schedule(room: Room, now: number): void {
    const mode = this.driver.identityOf(room);
    const usual = mode.publicStart ?? { min: mode.seats.min, waitMs: 20_000 };
    const { min, waitMs } = room.hasBallot ? BALLOT_START : usual;
    if (room.match) return this.postpone(now);
    const seated = dealSeats(room, mode).filter(isPresent);
    const [players, bots] = [seated.length, seated.filter(({ bot }) => bot).length];
    // Whoever asks for bots has stopped waiting for people.
    if (bots > this.bots) this.notBefore = 0;
    const isReady = bots > this.bots || (players >= mode.seats.max && !room.hasBallot);
    this.bots = bots;
    const wanted = Math.max(this.notBefore, isReady ? now : now + waitMs);
    this.startAt = players < min ? null : Math.min(this.startAt ?? Infinity, wanted);
  }

  private idleSince(room: Room, time: number): [SeatId, Connection][] {
    return [...this.connections.values()].flatMap((connection) => {
      const member = connection.activeAt <= time && memberAt(room, connection.device);
      return member && member.kind !== 'screen' ? [[member.id, connection]] : [];
    });
  }
}
