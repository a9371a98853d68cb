import * as v from 'valibot';
import type { SeatId } from '../../engine';
import { Alarm } from '../alarm';
import type { JoinFailure, Status } from '../api';
import { Channel, Kind, LARGE_MESSAGE_BYTES } from '../channel';
import type { Link } from '../link';
import { ToGuestSchema, type ToGuest, type ToHost } from '../messages';
import type { Platform, Ticket } from '../platform';
import type { Command } from '../protocol';
import { GIVE_UP_MS, SLEEP_GAP_MS, SUSPECT_MS, TAKEOVER_MS } from '../timing';
import { Deputy, type Inheritance } from './deputy';
import { Mirror } from './mirror';
import { Outbox } from './outbox';
import { Seeker, type Visitor } from './seeker';

const TICK_MS = 250;
const FIRST_WORD_MS = 14_000;
/** The `n` of an echo that answers no beat. */
const UNASKED = 99;
/** Room for a word list that fills a whole message, once it is sealed. */
const MAX_MESSAGE_BYTES = LARGE_MESSAGE_BYTES + 1000;

export interface GuestListener {
  changed(): void;
  welcomed(ticket: Ticket): void;
  reaction(from: SeatId, reaction: number): void;
  inherit(inheritance: Inheritance): void;
}

/** A device's place in a room, kept across links and hosts. The host's own player is one too. */
export class Guest {
  status: Status = { is: 'joining', failure: null };
  me: SeatId | null = null;
  readonly mirror: Mirror;
  readonly #outbox = new Outbox();
  readonly #seeker: Seeker;
  private readonly deputy: Deputy;
  readonly #ticker: Alarm;
  private channel: Channel | null = null;
  private epoch: number | null = null;
  /** This device hosts, or is about to, so there is nobody to look for. */
  #isHosting = false;
  /** The host that named our heir has stepped down, so that heir must not be voted in. */
  #hostMoved = false;
  /** What the last tick saw; null if the next one must report either way. */
  #wasOnStandby: boolean | null = false;
  readonly #startedAt: number;
  #tickedAt: number;
  #awakeSince: number;
  #touchedAt: number;

  constructor(
    private readonly platform: Platform,
    visitor: Visitor,
    ticket: Ticket | null,
    private readonly listener: GuestListener,
  ) {
    this.#startedAt = this.#tickedAt = this.#awakeSince = this.#touchedAt = platform.clock.now();
    this.#ticker = new Alarm(platform.clock, () => this.#tick());
    this.mirror = new Mirror(platform, {
      changed: () => {
        if (this.status.is === 'in') listener.changed();
        else this.#setStatus({ is: 'in' });
      },
      broke: (error) => {
        platform.report(error);
        this.channel?.close();
      },
    });
    this.#seeker = new Seeker(platform, visitor, ticket, {
      welcomed: (...welcome) => this.#welcomed(...welcome),
      failed: (failure, final) => (final ? this.end(failure) : this.#failed(failure)),
      heldSnapshot: () => this.deputy.snapshot,
    });
    this.deputy = new Deputy(platform, {
      send: (message) => this.send(message),
      hasLostHost: () => this.#hasLostHost(),
      termChanged: () => this.#echo(UNASKED),
      succeeded: (channel) => this.#seeker.try(channel),
      inherit: (inheritance) => this.#inherit(inheritance),
    });
  }

  get standby(): boolean {
    return this.deputy.isReady;
  }

  /** Looks for the host by the room's code, and through `channel` if there is one. */
  seek(channel: Channel | null = null, newestEpoch = 0): void {
    this.#isHosting = false;
    this.#seeker.heardOf(newestEpoch);
    if (channel) this.#seeker.try(channel);
    this.#ticker.ring();
  }

  enterPaired(link: Link): void {
    this.#seeker.try(new Channel(link, this.platform.clock), true);
    this.#ticker.in(TICK_MS);
  }

  enterOwnHost(link: Link): void {
    this.#isHosting = true;
    this.#seeker.stop();
    this.#seeker.try(new Channel(link, this.platform.clock));
  }

  act(action: unknown): Promise<string | null> {
    const { match, keyShownAt } = this.mirror;
    if (!match) return Promise.resolve('late');
    this.touch();
    const reactionMs = Math.round(this.#touchedAt - keyShownAt);
    return this.#outbox.submit({ match: match.id, key: match.key, action, reactionMs }, false);
  }

  command(command: Command): Promise<string | null> {
    return this.#outbox.submit({ command }, command.type === 'attach');
  }

  send(message: ToHost): void {
    this.channel?.send(message);
  }

  touch(): void {
    this.#touchedAt = this.platform.clock.now();
  }

  nudge(): void {
    if (this.status.is !== 'out' && !this.#isHosting && !this.#hearsHost())
      this.#seeker.seek(0, true);
  }

  end(reason: Extract<Status, { is: 'out' }>['reason']): void {
    if (this.status.is === 'out') return;
    this.#ticker.stop();
    this.#seeker.stop();
    this.deputy.resign();
    this.#outbox.close();
    this.channel?.close();
    this.mirror.restart();
    this.#setStatus({ is: 'out', reason });
  }

  #tick(): void {
    if (this.#isHosting) return;
    this.#ticker.in(TICK_MS);
    const now = this.#noticeSleep();
    const hearsHost = this.#hearsHost();
    this.deputy.tick(hearsHost);
    if (this.#wasOnStandby !== this.standby) {
      this.#wasOnStandby = this.standby;
      this.listener.changed();
    }
    if (hearsHost) return this.#seeker.rest();

    if (this.status.is === 'in') this.#setStatus({ is: 'reconnecting', failure: null });
    if (this.status.is === 'joining') {
      const { failure } = this.status;
      if (now - this.#startedAt > GIVE_UP_MS && failure) return this.end(failure);
      if (now - this.#startedAt > FIRST_WORD_MS && !failure) this.#failed('unreachable');
    }
    this.#seeker.seek(this.mirror.room?.members.filter((member) => !member.bot).length ?? 0);
  }

  #noticeSleep(): number {
    const now = this.platform.clock.now();
    if (now - this.#tickedAt > SLEEP_GAP_MS) this.#awakeSince = now;
    this.#tickedAt = now;
    return now;
  }

  #hearsHost(): boolean {
    const { channel } = this;
    return (
      channel !== null && channel.open && this.platform.clock.now() - channel.heardAt < SUSPECT_MS
    );
  }

  /** Only time that this device was awake counts. */
  #hasLostHost(): boolean {
    const now = this.#noticeSleep();
    if (!this.channel || this.#hostMoved) return false;
    return now - Math.max(this.channel.heardAt, this.#awakeSince) >= TAKEOVER_MS;
  }

  #welcomed(channel: Channel, seat: SeatId, ticket: Ticket): void {
    this.channel?.close();
    this.channel = channel;
    this.me = seat;
    if (ticket.epoch !== this.epoch) this.deputy.resign();
    this.#wasOnStandby = null;
    this.epoch = ticket.epoch;
    this.#hostMoved = false;
    this.mirror.restart();
    channel.maxBytes = MAX_MESSAGE_BYTES;
    channel.handle({
      json: (message) => {
        if (v.is(ToGuestSchema, message)) this.#receive(message);
      },
      bytes: (kind, bytes) => {
        if (kind === Kind.hotView) this.mirror.receive(bytes);
        else this.deputy.receiveSealed(kind, bytes);
      },
      closed: () => this.#ticker.in(0),
    });
    this.#outbox.connect(channel);
    this.listener.welcomed(ticket);
  }

  #receive(message: ToGuest): void {
    switch (message.t) {
      case 'view':
        return this.mirror.receive(message);
      case 'beat':
        this.mirror.clock.measured(message.rtt);
        this.mirror.clock.set(message.now);
        if (this.status.is === 'reconnecting' && this.mirror.isCurrent)
          this.#setStatus({ is: 'in' });
        return this.#echo(message.n);
      case 'ack':
        return this.#outbox.acknowledge(message.n, message.refused);
      case 'junk':
        return message.reason === 'too-large' ? this.#outbox.refuseLarge() : undefined;
      case 'reaction':
        return this.listener.reaction(message.from, message.reaction);
      case 'moved':
        this.#hostMoved = true;
        return this.#seeker.heardOf(message.epoch);
      case 'bye':
        return this.end(message.reason);
      default:
        return this.deputy.receive(message);
    }
  }

  #echo(n: number): void {
    const idleMs = Math.round(this.platform.clock.now() - this.#touchedAt);
    this.send({ t: 'echo', n, idleMs, term: this.deputy.term });
  }

  /** The link to the former host may yet heal, and is then its way back in. */
  #inherit(inheritance: Inheritance): void {
    const { channel } = this;
    this.#isHosting = true;
    this.channel = null;
    this.#seeker.stop();
    this.#outbox.disconnect();
    const channels = channel?.open ? [...inheritance.channels, channel] : inheritance.channels;
    for (const inherited of channels) inherited.handle({ json: () => {}, closed: () => {} });
    this.listener.inherit({ ...inheritance, channels });
  }

  #failed(failure: JoinFailure): void {
    const { is } = this.status;
    if (is === 'joining' || is === 'reconnecting') this.#setStatus({ is, failure });
  }

  #setStatus(status: Status): void {
    if (this.status.is === 'out' || JSON.stringify(status) === JSON.stringify(this.status)) return;
    this.status = status;
    this.listener.changed();
  }
}
