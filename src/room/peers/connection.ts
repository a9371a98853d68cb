import * as v from 'valibot';
import type { Contact, ContactUser } from './contact';
import type { RoomRefusal } from '../model/refusal';
import type { DeviceId } from '../model/room';
import type { Clock } from '../platform';
import { Kind } from '../protocol/channel';
import { readRequest, ToHostSchema } from '../protocol/messages';
import type { Enter, Rejection, Request, ToGuest, ToHost } from '../protocol/messages';
import { MAX_DONE, packTick, type Beat } from '../protocol/tick';
import { BEAT_MS } from '../protocol/timing';
import type { MatchView } from '../protocol/views';
import { Allowance } from './allowance';

/** No link is credited with more delay than this, however slowly it answers. */
export const MAX_CREDITED_DELAY_MS = 400;
const SENDING_SLACK_MS = 40;
const ROUND_TRIPS_KEPT = 5;
const MAX_WAITING_REQUESTS = 600;
/** A guest's requests show that it is there, but only a heartbeat sets its clock. */
const BUSY_BEAT_MS = 4 * BEAT_MS;

export interface WaitingRequest {
  n: number;
  answered: number;
  /** Or the reason why it is refused unread. */
  request: Request | RoomRefusal;
  arrivedAt: number;
  isLoading?: boolean;
}

/** One admitted device. It checks what the device sends, and keeps it for the host's next step. */
export class Connection implements ContactUser {
  /** False until the seat would survive losing the host; nothing is sent before. */
  isWelcomed = false;
  readonly since: number;
  /** When the person last touched the device. */
  activeAt: number;
  /** What the device says it has on disk. */
  stored: Pick<Enter, 'pledge' | 'canStore'>;
  held = { stream: 0, revision: 0 };
  heldAttachment: string | null;
  /** The followers to which it has a standby link. */
  linked: DeviceId[] = [];
  /** 0 until it has been asked. */
  speed = 0;
  /** A holder answers a signal from every other guest at once. */
  isFollower = false;
  /** The host is about to step anyway, and takes the requests that have come by then. */
  awaitsTick = false;
  /** Why it is about to be sent away, if the room does not tell. */
  farewell: Rejection | null = null;

  readonly waiting: WaitingRequest[] = [];
  /** Settled requests whose answer waits until this revision of the room is safe. */
  readonly unanswered: { n: number; revision: number }[] = [];
  answered = 0;
  /** Messages that are not requests, and still have to be acted on. */
  readonly inbox: Extract<ToHost, { t: 'react' | 'signal' | 'carry-on' }>[] = [];
  /** What the device's features have sent to the host's, unchecked: JSON or bytes. */
  readonly forFeatures: unknown[] = [];
  /** What the device was last sent of each. */
  readonly sent = { room: null as unknown, match: null as MatchView | null, term: null as unknown };

  private readonly messages = new Allowance(300, 50);
  private readonly strikes = new Allowance(100, 2);
  private readonly reactions = new Allowance(4, 0.7);
  /** As far as the device has been told of `answered`. */
  private acknowledged = 0;
  private requestedAt = -Infinity;
  private beatAt = -Infinity;
  private beats = 0;
  private readonly beatSentAt: number[] = [];
  private readonly roundTrips: number[] = [];

  constructor(
    readonly contact: Contact,
    readonly device: DeviceId,
    readonly enter: Enter,
    private readonly clock: Clock,
    private readonly wake: () => void,
  ) {
    this.since = this.activeAt = clock.now();
    this.stored = enter;
    this.heldAttachment = enter.attachment;
    contact.report = null;
    contact.user = this;
  }

  /** The host's own player. */
  get isLocal(): boolean {
    return this.contact.origin === 'local';
  }

  get heardAt(): number {
    return this.isLocal ? this.clock.now() : this.contact.channel.heardAt;
  }

  send(message: ToGuest): void {
    this.contact.channel.send(message);
  }

  beat(gameTime: number): void {
    this.send(this.newBeat(gameTime));
  }

  /** Tells the device what has been answered since it was last told, if anything has. */
  acknowledge(refused?: [number, string][]): void {
    if (this.acknowledged < this.answered) this.send({ t: 'ack', n: this.answered, refused });
    this.acknowledged = this.answered;
  }

  /** Sends a tick's view, with whatever else is due in the same frame. Without a view, that goes alone. */
  tick(view: Uint8Array | null, gameTime: number, now: number): void {
    const isBeatDue =
      now - Math.max(this.beatAt, this.requestedAt) >= BEAT_MS || now - this.beatAt >= BUSY_BEAT_MS;
    const beat = isBeatDue ? this.newBeat(gameTime) : null;
    if (!view || this.answered - this.acknowledged > MAX_DONE) this.acknowledge();
    if (!view) return void (beat && this.send(beat));
    const done = this.answered - this.acknowledged;
    this.acknowledged = this.answered;
    this.contact.channel.sendBytes(Kind.tick, packTick({ done, beat, view }));
  }

  /** How much of the time between a view and the answer to it the link can account for. */
  delayMs(): number {
    return Math.min(MAX_CREDITED_DELAY_MS, this.roundTripMs() + SENDING_SLACK_MS);
  }

  /** For something that an honest device does not do. Too many, and it is sent away. */
  strike(): void {
    if (!this.strikes.take(this.clock.now()) && !this.isLocal) this.contact.reject('misbehaving');
  }

  junk(reason: string): void {
    this.send({ t: 'junk', reason });
    this.strike();
  }

  bytes(kind: number, bytes: Uint8Array): void {
    if (kind !== Kind.feature) return this.junk('malformed');
    this.forFeatures.push(bytes);
    this.wake();
  }

  json(input: unknown): void {
    const parsed = v.safeParse(ToHostSchema, input, { abortEarly: true });
    if (!parsed.success) return this.junk('malformed');
    const message = parsed.output;
    const now = this.clock.now();
    const isExpected = this.isFollower && (message.t === 'signal' || message.t === 'held');
    const isAllowed = isExpected || this.messages.take(now);

    if (message.t === 'do' && this.waiting.length < MAX_WAITING_REQUESTS) {
      const request = isAllowed ? (readRequest(message.request) ?? 'malformed') : 'too-fast';
      this.waiting.push({ n: message.n, answered: message.answered, request, arrivedAt: now });
      this.activeAt = this.requestedAt = now;
      if (this.awaitsTick) return;
    } else if (message.t === 'do' || !isAllowed) return this.junk('too-fast');
    else if (message.t === 'echo') return this.echoed(message, now);
    else if (message.t === 'stored') this.stored = message;
    else if (message.t === 'held') this.held = message;
    else if (message.t === 'linked') this.linked = message.devices;
    else if (message.t === 'speed') this.speed = message.speed;
    else if (message.t === 'tell') this.forFeatures.push(message.what);
    else if (message.t !== 'react' || this.reactions.take(now)) this.inbox.push(message);
    this.wake();
  }

  private newBeat(gameTime: number): Beat {
    const n = this.beats++ % ROUND_TRIPS_KEPT;
    this.beatSentAt[n] = this.beatAt = this.clock.now();
    return { t: 'beat', n, now: Math.round(gameTime), rtt: this.roundTripMs() };
  }

  private echoed({ n, idleMs }: Extract<ToHost, { t: 'echo' }>, now: number): void {
    const sentAt = this.beatSentAt[n];
    if (sentAt !== undefined) this.roundTrips[n] = now - sentAt;
    this.activeAt = Math.max(this.activeAt, now - idleMs);
  }

  private roundTripMs(): number {
    const sorted = Object.values(this.roundTrips).sort((a, b) => a - b);
    return Math.round(sorted[sorted.length >> 1] ?? 0);
  }
}

export type Connections = ReadonlyMap<DeviceId, Connection>;
