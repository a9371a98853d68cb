import type { Match, Presence, SeatId } from '../../engine';
import { setPresences } from '../model/members';
import type { DeviceId, Member, Room } from '../model/room';
import { AWAY_MS, IDLE_MS, SILENCE_MS } from '../protocol/timing';
import type { Connections } from '../peers/connection';

/** Someone who is away this long, and has no seat in a match, drops off the lists but may return. */
const FORGET_MS = 120_000;

/** Works out who is here, idle or away from when each was last heard. */
export class PresenceTracker {
  private readonly lastHeard = new Map<DeviceId, number>();
  private readonly waitedUntil = new Map<DeviceId, number>();
  private phase: { matchId?: string; key?: string; since: number } = { since: 0 };

  /** Silence before `listeningSince` says nothing about the guests: this host was not listening. */
  constructor(
    private readonly connections: Connections,
    public listeningSince: number,
  ) {}

  /** Those heard within `withinMs`. A link that has just closed still counts: its page may be reloading. */
  heard(now: number, withinMs = SILENCE_MS): Set<DeviceId> {
    const since = Math.max(this.listeningSince, now - withinMs);
    const heard = new Set<DeviceId>();
    for (const { device, heardAt } of this.connections.values())
      if (heardAt >= since) heard.add(device);
    return heard;
  }

  update(room: Room, match: Match | null, isClockRunning: boolean, now: number): Room {
    this.notePhase(room, match, isClockRunning, now);
    const changes = new Map<SeatId, Presence>();
    for (const member of room.members) {
      if (!member.device || member.presence === 'left') continue;
      const presence = this.presenceOf(room, member, member.device.id, now);
      if (presence !== member.presence) changes.set(member.id, presence);
    }
    return setPresences(room, changes);
  }

  /** Waiting is no idleness: in the lobby, in a pause, or for the others after one's own move. */
  private notePhase(room: Room, match: Match | null, isClockRunning: boolean, now: number): void {
    const { phase } = this;
    const allWaited = phase.matchId !== room.match?.id || (match !== null && !isClockRunning);
    const isNewPhase = phase.matchId !== room.match?.id || phase.key !== match?.key;
    if (!isNewPhase && !allWaited) return;
    for (const { device, activeAt } of this.connections.values()) {
      if (allWaited || activeAt >= phase.since) this.waitedUntil.set(device, now);
    }
    if (isNewPhase) this.phase = { matchId: room.match?.id, key: match?.key, since: now };
  }

  private presenceOf({ match }: Room, member: Member, device: DeviceId, now: number): Presence {
    const connection = this.connections.get(device);
    if (connection) this.lastHeard.set(device, connection.heardAt);
    const heardAt = this.lastHeard.get(device) ?? -Infinity;
    const silentMs = now - Math.max(heardAt, this.listeningSince);

    if (silentMs >= FORGET_MS && !match?.seats.includes(member.id)) return 'left';
    if (silentMs >= AWAY_MS) return 'away';
    if (!connection || heardAt < this.listeningSince) return member.presence;
    const canIdle = match && match.seats.length > 1 && member.kind !== 'screen';
    const idleMs = now - Math.max(connection.activeAt, this.waitedUntil.get(device) ?? 0);
    return canIdle && idleMs >= IDLE_MS ? 'idle' : 'here';
  }
}
