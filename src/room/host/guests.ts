import * as v from 'valibot';
import type { SeatId } from '../../engine';
import type { Rejection } from '../api';
import { Kind, LARGE_MESSAGE_BYTES, SMALL_MESSAGE_BYTES, type Channel } from '../channel';
import { readRequest, ToHostSchema, type Enter, type ToHost } from '../messages';
import type { Clock } from '../platform';
import type { Member } from '../state';
import { isOwner } from './commands';
import { Connection } from './connection';
import type { Table } from './table';

/** A silent link is kept this long, since a short cut heals by itself. */
const DEAD_LINK_MS = 60_000;
const MAX_WAITING_REQUESTS = 600;

export type HeirMessage = Extract<ToHost, { t: 'held' | 'released' | 'signal' | 'succeeded' }>;

export interface GuestsListener {
  /** Comes before anything else that a message causes. */
  heard(): void;
  requested(connection: Connection): void;
  aboutSuccession(connection: Connection, message: HeirMessage): void;
  returnedSnapshot(term: number, sealed: Uint8Array): void;
  isHeir(connection: Connection): boolean;
}

/** The admitted connections, one for each member, and the checks on what they send. */
export class Guests {
  readonly connections = new Map<SeatId, Connection>();

  constructor(
    private readonly clock: Clock,
    private readonly table: Table,
    private readonly listener: GuestsListener,
  ) {}

  admit(channel: Channel, member: Member, enter: Enter): Connection {
    this.disconnect(member.id, member.instance === enter.instance ? null : 'other-tab');
    member.instance = enter.instance;
    const isLocal = member.id === this.table.room.host;
    const connection = new Connection(channel, member, isLocal, this.clock.now());
    this.connections.set(member.id, connection);
    channel.handle({
      json: (message) => this.#receive(connection, message),
      bytes: (kind, bytes) => {
        const term = connection.returnsTerm;
        connection.returnsTerm = null;
        if (kind === Kind.snapshot && term !== null) this.listener.returnedSnapshot(term, bytes);
        else if (kind !== Kind.snapshot) this.#reject(connection, 'malformed');
      },
      junk: (reason) => this.#reject(connection, reason),
      closed: () => {},
    });
    return connection;
  }

  disconnect(member: SeatId, reason: Rejection | null): void {
    const connection = this.connections.get(member);
    this.connections.delete(member);
    if (reason) connection?.send({ t: 'bye', reason });
    connection?.channel.close();
  }

  /** Only the owner (a word list) and an heir returning its snapshot have much to say. */
  setLimits(): void {
    for (const { channel, member, returnsTerm } of this.connections.values()) {
      const large = returnsTerm !== null || isOwner(this.table.room, member);
      channel.maxBytes = large ? LARGE_MESSAGE_BYTES : SMALL_MESSAGE_BYTES;
    }
  }

  dropDeadLinks(): void {
    for (const { channel, member, isLocal } of this.connections.values()) {
      const isDead = this.clock.now() - channel.heardAt > DEAD_LINK_MS;
      if (isDead && !isLocal && member.presence !== 'here') this.disconnect(member.id, null);
    }
  }

  strike(connection: Connection): void {
    const { strikes, isLocal, channel, member } = connection;
    if (strikes.take(this.clock.now()) || isLocal || !channel.open) return;
    this.disconnect(member.id, 'misbehaving');
  }

  #reject(connection: Connection, reason: string): void {
    connection.send({ t: 'junk', reason });
    this.strike(connection);
  }

  #receive(connection: Connection, input: unknown): void {
    this.listener.heard();
    const parsed = v.safeParse(ToHostSchema, input, { abortEarly: true });
    if (!parsed.success) return this.#reject(connection, 'malformed');
    const message = parsed.output;
    const now = this.clock.now();
    // An heir answers every other guest at once; those answers are as many as we passed on.
    const expected = message.t === 'signal' && this.listener.isHeir(connection);
    const allowed = expected || connection.messages.take(now);

    if (message.t === 'do') {
      if (connection.waiting.length >= MAX_WAITING_REQUESTS)
        return this.#reject(connection, 'too-fast');
      const request = allowed ? (readRequest(message.request) ?? 'malformed') : 'too-fast';
      connection.waiting.push({ n: message.n, request });
      connection.activeAt = now;
      this.listener.requested(connection);
    } else if (!allowed) this.#reject(connection, 'too-fast');
    else if (message.t === 'echo') {
      connection.echoed(message.n, now);
      connection.activeAt = Math.max(connection.activeAt, now - message.idleMs);
      connection.term = message.term;
    } else if (message.t === 'react') this.#broadcastReaction(connection, message.reaction);
    else this.listener.aboutSuccession(connection, message);
  }

  #broadcastReaction(from: Connection, reaction: number): void {
    if (!from.reactions.take(this.clock.now())) return;
    for (const to of this.connections.values()) {
      if (to.welcomed) to.send({ t: 'reaction', from: from.member.id, reaction });
    }
  }
}
