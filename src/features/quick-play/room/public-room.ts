import type { ModeIdentity, SeatId } from '../../../engine';
import type { HostContext, HostPart } from '../../../room/host/feature';
import { dealSeats, leave } from '../../../room/model/members';
import { isPresent, memberAt, peopleOf, type Room } from '../../../room/model/room';
import type { Connection } from '../../../room/peers/connection';
import type { Enter, Rejection } from '../../../room/protocol/messages';
import { commands } from './ballot';

const IDLE_WARNING_MS = 4 * 60_000;
const IDLE_REMOVAL_MS = 5 * 60_000;
/** After a match, time to read the ranking and leave before the next one. */
const BREATHER_MS = 8000;
/** Time for a vote. Bots take the seats that the chosen game then lacks. */
const BALLOT_START = { min: 2, waitMs: 20_000 };
/** Few enough that most of the games on the ballot can seat everyone. */
const MAX_BALLOT_PLAYERS = 8;

/** What a public room does in place of an owner: it starts by itself and removes the idle. */
export class PublicRoom implements HostPart {
  readonly commands = commands;
  /** When the next match starts. */
  countdownTo: number | null = null;
  private notBefore = 0;
  private isLoading = false;
  private bots = 0;

  constructor(private readonly host: HostContext) {}

  rejects(room: Room, mode: ModeIdentity, enter: Enter): Rejection | null {
    // There is no owner who could pick a game that suits everyone.
    const version = enter.modes[mode.id] ?? 0;
    if (version !== mode.version) return version < mode.version ? 'update-guest' : 'update-host';
    if (enter.screen) return null;
    if (room.match) return 'running';
    const players = peopleOf(room).filter(
      ({ kind, presence }) => kind === 'player' && presence !== 'away',
    );
    return players.length >= (room.hasBallot ? MAX_BALLOT_PLAYERS : mode.seats.max) ? 'full' : null;
  }

  notes(room: Room, now: number): { idleWarned: SeatId[] } {
    return { idleWarned: this.idleSince(room, now - IDLE_WARNING_MS).map(([seat]) => seat) };
  }

  update(room: Room, now: number): Room {
    for (const [seat, connection] of this.idleSince(room, now - IDLE_REMOVAL_MS)) {
      connection.farewell = 'idle';
      room = leave(room, seat, this.host.platform.features);
    }
    this.schedule(room, now);
    if (this.countdownTo === null || now < this.countdownTo || this.isLoading) return room;

    const loading = this.host.driver.prepareStart(room);
    if (loading) {
      this.isLoading = true;
      loading.catch(this.host.platform.report).finally(() => (this.isLoading = false));
      loading.then(this.host.wake, () => this.postpone(now));
      return room;
    }
    this.postpone(now);
    const started = this.host.driver.start(room);
    return typeof started === 'string' ? room : started;
  }

  private postpone(now: number): void {
    this.countdownTo = null;
    this.notBefore = now + BREATHER_MS;
  }

  private schedule(room: Room, now: number): void {
    const mode = this.host.driver.identityOf(room);
    const usual = mode.publicStart ?? { min: mode.seats.min, waitMs: 20_000 };
    const { min, waitMs } = room.hasBallot ? BALLOT_START : usual;
    if (room.match) return this.postpone(now);
    const seated = dealSeats(room, mode, this.host.platform.features).filter(isPresent);
    const [players, bots] = [seated.length, seated.filter(({ bot }) => bot).length];
    // Whoever asks for bots has stopped waiting for people.
    if (bots > this.bots) this.notBefore = 0;
    const isReady = bots > this.bots || (players >= mode.seats.max && !room.hasBallot);
    this.bots = bots;
    const wanted = Math.max(this.notBefore, isReady ? now : now + waitMs);
    this.countdownTo = players < min ? null : Math.min(this.countdownTo ?? Infinity, wanted);
  }

  private idleSince(room: Room, time: number): [SeatId, Connection][] {
    return [...this.host.connections.values()].flatMap((connection) => {
      const member = connection.activeAt <= time && memberAt(room, connection.device);
      return member && member.kind !== 'screen' ? [[member.id, connection]] : [];
    });
  }
}
