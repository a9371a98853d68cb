import type { Presence, SeatId } from '../../engine';
import type { Clock } from '../platform';
import { devicesOf, findMember, type Member } from '../state';
import { AWAY_MS, IDLE_MS, SUSPECT_MS } from '../timing';
import type { Connection } from './connection';
import { replaceOwner } from './seating';
import type { Table } from './table';

/** Someone who is away this long, and has no seat in a match, drops off the lists but may return. */
const FORGET_MS = 120_000;

/** Works out who is here, idle or away from when each was last heard. */
export class Attendance {
  /** Silence before this says nothing about the guests: this host was not listening. */
  #listeningSince: number;
  readonly #lastHeard = new Map<SeatId, number>();
  readonly #waitedUntil = new Map<SeatId, number>();
  #phase: { matchId: string | null; key?: string; since: number } = {
    matchId: null,
    since: 0,
  };

  constructor(
    private readonly clock: Clock,
    private readonly table: Table,
    private readonly connections: ReadonlyMap<SeatId, Connection>,
  ) {
    this.#listeningSince = clock.now();
  }

  woke(): void {
    this.#listeningSince = this.clock.now();
  }

  readonly isSilent = (seat: SeatId): boolean => {
    const connection = this.connections.get(seat);
    if (!connection?.channel.open) return true;
    const { heardAt } = connection.channel;
    return heardAt < this.#listeningSince || this.clock.now() - heardAt >= SUSPECT_MS;
  };

  /** Returns whether anyone's presence changed. */
  update(): boolean {
    const { room } = this.table;
    this.#notePhase();
    let changed = false;
    for (const member of devicesOf(room)) {
      const presence = this.#presenceOf(member);
      changed ||= presence !== member.presence;
      member.presence = presence;
    }
    if (findMember(room, room.owner) === undefined) replaceOwner(room);
    return changed;
  }

  /** Waiting is no idleness: in the lobby, in a pause, or for the others after one's own move. */
  #notePhase(): void {
    const phase = this.#phase;
    const { matchId, paused } = this.table.room;
    const key = this.table.match?.key;
    const isNewMatch = phase.matchId !== matchId;
    const isNewPhase = isNewMatch || phase.key !== key;
    if (!isNewPhase && !paused) return;
    const now = this.clock.now();
    for (const [seat, { activeAt }] of this.connections) {
      if (isNewMatch || paused || activeAt >= phase.since) this.#waitedUntil.set(seat, now);
    }
    if (isNewPhase) this.#phase = { matchId, key, since: now };
  }

  #presenceOf(member: Member): Presence {
    const now = this.clock.now();
    const { match } = this.table;
    const connection = this.connections.get(member.id);
    if (connection) this.#lastHeard.set(member.id, connection.channel.heardAt);
    const heardAt = connection?.isLocal ? now : (this.#lastHeard.get(member.id) ?? -Infinity);
    const silentMs = now - Math.max(heardAt, this.#listeningSince);

    if (silentMs >= FORGET_MS && !match?.hasSeat(member.id)) return 'left';
    if (silentMs >= AWAY_MS) return 'away';
    if (!connection || heardAt < this.#listeningSince) return member.presence;
    const canIdle = match && match.seats.length > 1 && member.kind !== 'screen';
    const idleMs = now - Math.max(connection.activeAt, this.#waitedUntil.get(member.id) ?? 0);
    return canIdle && idleMs >= IDLE_MS ? 'idle' : 'here';
  }
}
