import type { SeatId } from '../../engine';
import { Alarm } from '../alarm';
import { Channel } from '../channel';
import type { Link } from '../link';
import type { Enter } from '../messages';
import type { Platform } from '../platform';
import { derive } from '../secrets';
import { findMember, type Checkpoint, type Member } from '../state';
import { AWAY_MS, BEAT_MS } from '../timing';
import { Attendance } from './attendance';
import type { Connection } from './connection';
import { Door, type Origin } from './door';
import { Guests, type HeirMessage } from './guests';
import { Hold } from './hold';
import { Listing, type ListingStatus } from './listing';
import { Keeper } from './keeper';
import { PublicRoom } from './public-room';
import { answerRequests, settleRequests, type RequestContext } from './requests';
import { Stage } from './stage';
import { Succession } from './succession';
import type { Table } from './table';
import type { RoomStatus } from './views';

const TICK_MS = 250;
const HANDOVER_ATTEMPT_MS = 1200;
const COUNTDOWN_MS = { takeover: 3000, handover: 1000 };

export interface HostOptions {
  /** A `solo` room is never listed, stored or handed over. */
  origin: 'new' | 'solo' | 'reload' | 'takeover' | 'handover';
  listingChanged?(status: ListingStatus): void;
  /** This host has stopped for a successor, which may be at the other end of `channel`. */
  deposed?(epoch: number, channel: Channel | null): void;
  /** The heir has brought back a newer state than the one this host reloaded. */
  outdated?(newer: Checkpoint): void;
  /** Comes before the views of a change go out. */
  showing?(): void;
}

/** The authority of a room. It joins the parts of this folder, and keeps their order. */
export class Host {
  private readonly guests: Guests;
  readonly #door: Door;
  private readonly stage: Stage;
  readonly #attendance: Attendance;
  private readonly succession: Succession;
  private readonly hold: Hold;
  readonly #listing: Listing | null = null;
  readonly #keeper: Keeper;
  readonly #publicRoom: PublicRoom | null;
  private readonly requests: RequestContext;
  readonly #ticker: Alarm;
  #beatAt = -Infinity;
  #shownStatus = '';
  #phase: 'hosting' | 'leaving' | 'stopped' = 'hosting';
  #onSucceeded: (() => void) | null = null;

  constructor(
    private readonly platform: Platform,
    readonly table: Table,
    private readonly options: HostOptions,
  ) {
    const { clock } = platform;
    const { origin } = options;
    this.guests = new Guests(clock, table, {
      heard: () => this.stage.pulse(),
      requested: (connection) => this.#settle(connection),
      aboutSuccession: (connection, message) => this.#onHeirMessage(connection, message),
      returnedSnapshot: (term, sealed) => this.#onReturnedSnapshot(term, sealed),
      isHeir: (connection) => this.succession.heir === connection,
    });
    const { connections } = this.guests;
    this.#attendance = new Attendance(clock, table, connections);
    this.succession = new Succession(platform, table, connections);
    this.hold = new Hold(clock, table, this.#attendance, this.succession);
    this.#keeper = new Keeper(platform, table, this.succession, this.hold, {
      isStored: origin !== 'solo',
      devices: () => connections.size,
      progressed: () => this.stage.hasNews || this.#answerAll(),
    });
    this.#door = new Door(platform, table, {
      admit: (...admission) => this.#admit(...admission),
      resumedFrom: () => this.hold.resumedFrom,
    });
    this.stage = new Stage(clock, table, connections, {
      isRunning: () => this.#phase === 'hosting' && this.hold.pause === null,
      status: () => this.#status(),
      woke: (asleepMs) => this.#woke(asleepMs),
      changed: () => this.#keeper.changed(),
      showing: () => options.showing?.(),
      shown: () => this.#answerAll(),
    });
    this.requests = {
      platform,
      table,
      disconnect: (member, reason) => this.guests.disconnect(member, reason),
      strike: (connection) => this.guests.strike(connection),
      resume: (connection) => this.#settle(connection),
      settled: (what) => {
        if (what === 'command') this.#roomChanged();
        else this.#keeper.changed();
        this.stage.matchMayHaveChanged();
      },
    };
    this.#publicRoom = table.room.isPublic ? new PublicRoom(this.requests, connections) : null;
    this.#ticker = new Alarm(clock, () => this.#tick());
    this.#ticker.in(0);
    if (origin === 'solo') return;

    this.#listing = new Listing(platform, table.room, {
      link: (link) => this.accept(link, 'dialled'),
      changed: () => options.listingChanged?.(this.#listing!.status),
      superseded: (epoch) => this.#depose(epoch, null),
    });
    if (origin === 'reload') {
      this.hold.resumedFrom = table.room.revision;
      this.hold.gather();
    } else if (origin !== 'new') this.hold.countDown(COUNTDOWN_MS[origin]);
    if (origin === 'takeover') this.#listing.suspectRival();
  }

  accept(link: Link, origin: Origin): void {
    this.#door.receive(new Channel(link, this.platform.clock), origin);
  }

  /** Tells the devices at the other end of these channels who hosts now, and lets them in. */
  announce(channels: Channel[]): void {
    const { key, epoch } = this.table.room;
    const news = { t: 'succeeded', epoch, proof: derive(key, 'succeeded', epoch) };
    for (const channel of channels) {
      this.#door.receive(channel, 'inherited');
      channel.send(news);
    }
  }

  /** A broker's socket can die unnoticed while the page is hidden or the network changes. */
  nudge(): void {
    this.stage.pulse();
    this.#listing?.maintain(this.#listing.status === 'listed' ? 3000 : 0);
  }

  playOn(): void {
    if (this.hold.isDoubting) this.succession.forgetClaims();
    this.#ticker.ring();
  }

  /** Gives the room to a guest, if one will take it, and stops. */
  async handOver(): Promise<void> {
    if (this.#phase !== 'hosting') return;
    const { room } = this.table;
    this.stage.pulse();
    this.#phase = 'leaving';
    this.#keeper.stop();
    this.#publicRoom?.stop();
    this.#listing?.close();
    this.#door.close();
    const me = findMember(room, room.host)!;
    if (me.presence !== 'left') this.table.remove(me, { banned: false });

    // A host that may have been deposed has no room to give.
    const heirs = this.hold.isDoubting ? [] : this.succession.candidates();
    for (const heir of heirs
      .filter(({ member }) => !this.#attendance.isSilent(member.id))
      .slice(0, 3)) {
      this.succession.bequeath(heir);
      await new Promise<void>((resolve) => {
        this.#onSucceeded = resolve;
        this.platform.clock.after(HANDOVER_ATTEMPT_MS, resolve);
      });
      if (this.#phase !== 'leaving') return;
    }
    this.stop();
  }

  /** Stops as a reload does, with the room stored. */
  async suspend(): Promise<void> {
    const saving = this.#phase === 'hosting' && this.#keeper.save();
    this.stop();
    await saving;
  }

  stop(): void {
    this.#phase = 'stopped';
    for (const part of [this.#ticker, this.#keeper, this.stage, this.#publicRoom]) part?.stop();
    this.#listing?.close();
    this.#door.close();
    for (const member of this.guests.connections.keys()) this.guests.disconnect(member, null);
  }

  #admit(channel: Channel, member: Member, enter: Enter, isNew: boolean): void {
    const connection = this.guests.admit(channel, member, enter);
    if (this.hold.resumedFrom !== null) connection.returnsTerm = enter.returnsTerm;
    member.presence = 'here';
    this.#roomChanged();
    if (isNew) connection.seatRevision = this.table.room.revision;
    else this.#welcome(connection);
    this.#ticker.throttled(20);
  }

  #welcome(connection: Connection): void {
    const welcome = { t: 'welcome', seat: connection.member.id };
    connection.channel.send(welcome);
    connection.welcomed = true;
    connection.beat(this.platform.clock.now(), this.table.match?.now ?? 0);
    this.succession.brief(connection);
    this.stage.roomChanged();
    this.#keeper.copySoon();
  }

  #settle(connection: Connection): void {
    if (this.#phase !== 'hosting' || this.hold.isUnsure) return;
    if (connection.waiting.length > 0 && ['idle', 'away'].includes(connection.member.presence)) {
      connection.member.presence = 'here';
      this.#roomChanged();
    }
    settleRequests(this.requests, connection);
    const viewFollows = this.stage.hasNews && !this.table.mode.realTime;
    if (!viewFollows) answerRequests(connection, this.#keeper.safeRevision);
  }

  #tick(): void {
    this.#ticker.in(TICK_MS);
    this.stage.pulse();
    if (this.#phase !== 'hosting') return;
    const now = this.platform.clock.now();
    const connections = [...this.guests.connections.values()];

    const awaitsSnapshot = connections.some(
      ({ returnsTerm, member }) => returnsTerm !== null && !this.#attendance.isSilent(member.id),
    );
    this.hold.update(this.#listing?.confirmedAt ?? -Infinity, awaitsSnapshot);
    if (this.#attendance.update()) this.#roomChanged();
    if (this.hold.pause === null) this.table.tellPresence();
    this.stage.matchMayHaveChanged();
    this.guests.dropDeadLinks();
    if (!this.hold.isUnsure) this.#publicRoom?.update();
    for (const connection of connections) this.#settle(connection);

    const { heir } = this.succession;
    if (this.hold.isDoubting || (heir && heir.member.presence === 'away'))
      this.#listing?.suspectRival();
    this.#listing?.maintain();
    if (now - this.#beatAt >= BEAT_MS - TICK_MS / 2) this.#beat(now, connections);
    this.#keeper.copySoon();

    const status = JSON.stringify(this.#status());
    if (status !== this.#shownStatus) this.stage.roomChanged();
    this.#shownStatus = status;
  }

  #beat(now: number, connections: Connection[]): void {
    const { match } = this.table;
    this.#beatAt = now;
    for (const connection of connections)
      if (connection.welcomed) connection.beat(now, match?.now ?? 0);
    // The clock is part of what a successor needs.
    if (match && this.hold.pause === null) this.#keeper.changed();
  }

  #status(): RoomStatus {
    return {
      pause: this.hold.pause,
      countdown: this.hold.countdown ?? this.#publicRoom?.countdown() ?? null,
      idleWarned: this.#publicRoom?.idleWarned() ?? [],
    };
  }

  #woke(asleepMs: number): void {
    this.#attendance.woke();
    this.hold.gather();
    this.#beatAt = -Infinity;
    this.#ticker.in(0);
    if (asleepMs >= AWAY_MS) this.#listing?.maintain(0);
  }

  #roomChanged(): void {
    this.guests.setLimits();
    this.stage.roomChanged();
    this.#keeper.changed();
  }

  #answerAll(): void {
    if (this.#phase !== 'hosting') return;
    const safe = this.#keeper.safeRevision;
    for (const connection of this.guests.connections.values()) {
      if (!connection.welcomed && connection.seatRevision <= safe) this.#welcome(connection);
      answerRequests(connection, safe);
    }
  }

  #onHeirMessage(from: Connection, message: HeirMessage): void {
    if (message.t === 'signal') this.succession.relay(from, message);
    else if (message.t === 'released') this.succession.released(message.term);
    else if (message.t === 'held') {
      this.succession.held(from, message.term, message.revision);
      this.#keeper.copied();
    } else {
      const { key, epoch } = this.table.room;
      const proven = message.proof === derive(key, 'succeeded', message.epoch);
      if (proven && message.epoch > epoch) this.#depose(message.epoch, from.member.id);
    }
  }

  #onReturnedSnapshot(term: number, sealed: Uint8Array): void {
    const newer = this.succession.reclaim(term, sealed);
    const { resumedFrom } = this.hold;
    this.guests.setLimits();
    if (newer && resumedFrom !== null && newer.room.revision > resumedFrom)
      this.options.outdated?.(newer);
  }

  #depose(epoch: number, successor: SeatId | null): void {
    if (this.#phase === 'stopped') return;
    const { connections } = this.guests;
    const staying = this.#phase === 'hosting';
    const toSuccessor = staying && successor !== null ? connections.get(successor) : undefined;
    if (toSuccessor) connections.delete(toSuccessor.member.id);
    for (const connection of connections.values()) connection.send({ t: 'moved', epoch });
    this.stop();
    this.#onSucceeded?.();
    if (staying) this.options.deposed?.(epoch, toSuccessor?.channel ?? null);
  }
}
