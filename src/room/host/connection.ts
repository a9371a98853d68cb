import type { MatchView } from '../api';
import type { Channel } from '../channel';
import type { Request, ToGuest } from '../messages';
import type { RoomView } from '../protocol';
import type { Member } from '../state';
import { Allowance } from './allowance';

/** No link is credited with more delay than this, however slowly it answers. */
export const MAX_CREDITED_DELAY_MS = 400;
const SENDING_SLACK_MS = 40;
const ROUND_TRIPS_KEPT = 5;

/** What the host knows about one admitted device, for as long as its link lasts. */
export class Connection {
  /** False until the seat is safe against losing the host; nothing is sent before. */
  welcomed = false;
  /** The revision that has to be safe first. */
  seatRevision = 0;
  /** The term of a sealed snapshot that the device has promised to send. */
  returnsTerm: number | null = null;
  sentRoom: RoomView | null = null;
  sentMatch: MatchView | null = null;
  sentAttachment: string | null = null;
  /** The latest term that the device has confirmed. */
  term: number | null = null;
  /** When the person last touched the device. */
  activeAt: number;

  /** Requests in order of arrival, or the reason why one is refused unread. */
  readonly waiting: { n: number; request: Request | string }[] = [];
  loading = false;
  /** Settled requests whose answer waits until this revision of the room is safe. */
  readonly unanswered: { n: number; revision: number }[] = [];
  answered = 0;

  readonly messages = new Allowance(300, 50);
  readonly strikes = new Allowance(100, 2);
  readonly reactions = new Allowance(4, 0.7);

  #beats = 0;
  readonly #beatSentAt: number[] = [];
  readonly #roundTrips: number[] = [];

  constructor(
    readonly channel: Channel,
    readonly member: Member,
    /** The host's own player. */
    readonly isLocal: boolean,
    now: number,
  ) {
    this.activeAt = now;
  }

  send(message: ToGuest): void {
    this.channel.send(message);
  }

  beat(now: number, gameTime: number): void {
    const n = this.#beats++ % ROUND_TRIPS_KEPT;
    this.#beatSentAt[n] = now;
    this.send({ t: 'beat', n, now: Math.round(gameTime), rtt: this.#roundTripMs() });
  }

  echoed(n: number, now: number): void {
    const sentAt = this.#beatSentAt[n];
    if (sentAt !== undefined) this.#roundTrips[n] = now - sentAt;
  }

  /** How much of the time between a view and the answer to it the link can account for. */
  delayMs(): number {
    return Math.min(MAX_CREDITED_DELAY_MS, this.#roundTripMs() + SENDING_SLACK_MS);
  }

  #roundTripMs(): number {
    const sorted = Object.values(this.#roundTrips).sort((a, b) => a - b);
    return Math.round(sorted[sorted.length >> 1] ?? 0);
  }
}
