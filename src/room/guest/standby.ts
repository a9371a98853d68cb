import * as v from 'valibot';
import type { SeatId } from '../../engine';
import { Channel } from '../channel';
import type { Offer } from '../link';
import { StandbySchema, type StandbyMessage, type ToHost } from '../messages';
import type { Platform } from '../platform';

const OFFER_PATIENCE_MS = 20_000;
const RELINK_MS = 3000;
/** Having given the key away, a guest waits this long for the heir before it follows another. */
const PLEDGE_MS = 3000;

export interface StandbyListener {
  send(message: ToHost): void;
  hasLostHost(): boolean;
  /** The heir hosts the room now, at the other end of this channel. */
  succeeded(channel: Channel): void;
}

/** Every other guest's part in a handover: an idle link to the heir, a vote, and the key. */
export class Standby {
  #channel: Channel | null = null;
  #offer: Offer | null = null;
  #offeredAt = -Infinity;
  #releasedAt: number | null = null;
  #closed = false;

  constructor(
    private readonly platform: Platform,
    private readonly brief: { term: number; heir: SeatId; key: string },
    private readonly listener: StandbyListener,
  ) {}

  get term(): number {
    return this.brief.term;
  }

  get isLinked(): boolean {
    return this.#offer === null && this.#channel?.open === true;
  }

  get isPledged(): boolean {
    return this.#releasedAt !== null && this.platform.clock.now() - this.#releasedAt < PLEDGE_MS;
  }

  tick(hostIsHere: boolean): void {
    if (this.listener.hasLostHost()) this.#send({ t: 'lost' });
    if (!hostIsHere || this.isPledged) return;
    if (this.#releasedAt !== null) this.listener.send({ t: 'released', term: this.term });
    const waitMs = this.#offer ? OFFER_PATIENCE_MS : RELINK_MS;
    const due = this.platform.clock.now() - this.#offeredAt > waitMs;
    if (due && !this.#channel?.open) this.link();
  }

  /** Makes a new link. Whatever cut us off from the host may have killed the old one in silence. */
  link(): void {
    this.#offeredAt = this.platform.clock.now();
    this.#connect().catch((error: unknown) => this.platform.report(error));
  }

  accept(answer: string): void {
    // An answer to an offer that was replaced meanwhile is refused, and the right one follows.
    this.#offer?.accept(answer).catch(() => {});
  }

  close(): void {
    this.#closed = true;
    this.#offer?.cancel();
    this.#channel?.close();
  }

  async #connect(): Promise<void> {
    const offer = await this.platform.network.offer();
    if (this.#closed) return offer.cancel();
    this.#offer?.cancel();
    this.#offer = offer;
    this.listener.send({ t: 'signal', term: this.term, peer: this.brief.heir, code: offer.code });

    const link = await offer.link;
    if (!link || this.#closed || this.#offer !== offer) return link?.close();
    this.#offer = null;
    this.#channel?.close();
    const channel = (this.#channel = new Channel(link, this.platform.clock));
    channel.handle({
      json: (message) => {
        if (v.is(StandbySchema, message)) this.hear(channel, message);
      },
      closed: () => {},
    });
  }

  private hear(channel: Channel, message: StandbyMessage): void {
    if (message.t === 'claim' && this.listener.hasLostHost()) {
      this.#releasedAt = this.platform.clock.now();
      this.#send({ t: 'key', key: this.brief.key });
    } else if (message.t === 'succeeded') {
      this.#channel = null;
      this.listener.succeeded(channel);
    }
  }

  #send(message: StandbyMessage): void {
    this.#channel?.send(message);
  }
}
