import type { SeatId } from '../engine';
import type { Session, SessionState, Status } from './api';
import type { Inheritance } from './guest/deputy';
import { Guest } from './guest/guest';
import type { Visitor } from './guest/seeker';
import { Host, type HostOptions } from './host/host';
import { replaceOwner } from './host/seating';
import { Table } from './host/table';
import type { Link } from './link';
import { pipe } from './pipe';
import type { Platform, Ticket } from './platform';
import type { Command } from './protocol';
import { findMember, succeed, type Checkpoint } from './state';

const GOODBYE_MS = 1000;
type Ending = Extract<Status, { is: 'out' }>['reason'];

/** One device in one room: always a guest, and at times the host as well. */
export class RoomSession implements Session {
  state: SessionState;
  /** For the simulator and benchmarks, which check guests against the authority. */
  host: Host | null = null;
  private guest: Guest | null = null;
  #listing: SessionState['listing'] = null;
  #ending: Ending | null = null;
  #isStored = true;
  readonly #listeners = new Set<(state: SessionState) => void>();
  readonly #reactionListeners = new Set<(from: SeatId, reaction: number) => void>();

  constructor(
    private readonly platform: Platform,
    private readonly visitor: Visitor,
  ) {
    this.state = this.#describe();
  }

  get isOver(): boolean {
    return this.#ending !== null;
  }

  subscribe(listener: (state: SessionState) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  onReaction(listener: (from: SeatId, reaction: number) => void): () => void {
    this.#reactionListeners.add(listener);
    return () => this.#reactionListeners.delete(listener);
  }

  now(): number {
    return this.guest?.mirror.clock.now() ?? 0;
  }

  act(action: { type: string }): Promise<string | null> {
    return this.guest?.act(action) ?? Promise.resolve('closed');
  }

  command(command: Command): Promise<string | null> {
    return this.guest?.command(command) ?? Promise.resolve('closed');
  }

  react(reaction: number): void {
    this.guest?.send({ t: 'react', reaction });
  }

  touch(): void {
    this.guest?.touch();
  }

  nudge(): void {
    (this.host ?? this.guest)?.nudge();
  }

  adopt(link: Link): void {
    if (this.host) this.host.accept(link, 'paired');
    else if (this.guest && !this.isOver) this.guest.enterPaired(link);
    else link.close();
  }

  playOn(): void {
    this.host?.playOn();
  }

  async leave(): Promise<void> {
    if (this.isOver) return;
    const { guest } = this;
    this.#ending = 'left';
    if (!this.host && guest?.status.is === 'in') {
      const patience = new Promise((resolve) =>
        this.platform.clock.after(GOODBYE_MS, () => resolve(null)),
      );
      await Promise.race([guest.command({ type: 'leave' }), patience]);
    }
    await this.#depart();
    await this.#store('ticket', null);
  }

  async suspend(): Promise<void> {
    if (this.isOver) return;
    const { host } = this;
    this.host = null;
    this.end('other-tab');
    await host?.suspend();
  }

  /** Ends the session without touching what is stored. */
  end(reason: Ending): void {
    this.#ending ??= reason;
    this.host?.stop();
    this.host = null;
    this.guest?.end(reason);
    this.#publish();
  }

  rename(code: string): void {
    this.visitor.code = code;
    this.#publish();
  }

  /** Replaces any earlier guest, which belonged to a room that never came to be. */
  startGuest(ticket: Ticket | null): Guest {
    const earlier = this.guest;
    const guest: Guest = new Guest(this.platform, this.visitor, ticket, {
      changed: () => guest === this.guest && this.#guestChanged(guest.status),
      welcomed: (newTicket) => {
        void this.#store('ticket', newTicket);
        if (!this.host) void this.#forgetHosting();
      },
      reaction: (from, reaction) => this.#reactionListeners.forEach((hear) => hear(from, reaction)),
      inherit: (inheritance) => void this.#inherit(inheritance),
    });
    this.guest = guest;
    earlier?.end('left');
    return guest;
  }

  startHost(table: Table, options: HostOptions): Host {
    this.host?.stop();
    this.#isStored = options.origin !== 'solo';
    this.#listing = this.#isStored ? 'pending' : null;
    const host = new Host(this.platform, table, {
      ...options,
      listingChanged: (status) => {
        this.#listing = status;
        options.listingChanged?.(status);
        this.#publish();
      },
      deposed: (epoch, channel) => {
        this.host = null;
        this.guest?.seek(channel, epoch);
        this.#publish();
      },
      outdated: (newer) => {
        host.stop();
        const isSame = newer.room.attachment?.hash === table.room.attachment?.hash;
        void this.resume(newer, isSame ? table.attachment : null);
      },
    });
    return (this.host = host);
  }

  seatOwnPlayer(): void {
    const [hostEnd, guestEnd] = pipe();
    this.host?.accept(hostEnd, 'local');
    this.guest?.enterOwnHost(guestEnd);
  }

  /** Hosts again from this device's own checkpoint. */
  async resume(checkpoint: Checkpoint, attachment: unknown): Promise<void> {
    const table = await this.#open(checkpoint, attachment);
    if (!table) return;
    this.startHost(table, { origin: 'reload' });
    this.seatOwnPlayer();
  }

  async #inherit({ checkpoint, attachment, channels, planned }: Inheritance): Promise<void> {
    const { room } = checkpoint;
    const formerHost = findMember(room, room.host);
    succeed(this.platform, room, this.guest!.me!);
    if (formerHost && formerHost.presence !== 'left') formerHost.presence = 'away';
    else if (room.owner === formerHost?.id) replaceOwner(room);

    const table = await this.#open(checkpoint, attachment);
    if (!table) return channels.forEach((channel) => channel.close());
    this.startHost(table, { origin: planned ? 'handover' : 'takeover' }).announce(channels);
    this.seatOwnPlayer();
  }

  /** If the room's mode cannot be loaded, this device looks for another host instead. */
  async #open(checkpoint: Checkpoint, attachment: unknown): Promise<Table | null> {
    try {
      const table = await Table.open(this.platform, checkpoint, attachment);
      return this.isOver ? null : table;
    } catch (error) {
      this.platform.report(error);
      this.host = null;
      this.guest?.seek();
      return null;
    }
  }

  /** Our own player can be sent away like any other; the room then needs another host. */
  #guestChanged(status: Status): void {
    if (status.is === 'out' && !this.isOver) {
      this.#ending = status.reason;
      if (status.reason === 'idle') void this.#store('ticket', null);
      void this.#depart();
    }
    this.#publish();
  }

  async #depart(): Promise<void> {
    const { host } = this;
    await host?.handOver();
    this.end('left');
    if (host) await this.#forgetHosting();
  }

  #forgetHosting(): Promise<unknown> {
    return Promise.all([this.#store('checkpoint', null), this.#store('attachment', null)]);
  }

  async #store(slot: 'ticket' | 'checkpoint' | 'attachment', value: unknown): Promise<void> {
    if (this.#isStored) await this.platform.store.write(this.visitor.code, slot, value);
  }

  #describe(): SessionState {
    const { guest, host } = this;
    const ending = this.#ending;
    const status = guest?.status ?? { is: 'joining', failure: null };
    return {
      code: this.visitor.code,
      status: ending && (!guest || status.is === 'out') ? { is: 'out', reason: ending } : status,
      role: host ? 'host' : 'guest',
      me: guest?.me ?? null,
      room: guest?.mirror.room ?? null,
      match: guest?.mirror.match ?? null,
      standby: !host && (guest?.standby ?? false),
      listing: host ? this.#listing : null,
    };
  }

  #publish(): void {
    this.state = this.#describe();
    for (const listener of this.#listeners) listener(this.state);
  }
}
