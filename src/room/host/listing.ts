import type { SessionState } from '../api';
import { peek } from '../guest/entry';
import type { Link, Registration } from '../link';
import type { Platform } from '../platform';
import { derive } from '../secrets';
import type { Room } from '../state';
import { LOOK_MS } from '../timing';

export type ListingStatus = NonNullable<SessionState['listing']>;

type Outcome = Registration | Exclude<ListingStatus, 'pending' | 'listed'>;

export interface ListingListener {
  link(link: Link): void;
  changed(): void;
  /** The code is answered by a host of this room with a higher epoch. */
  superseded(epoch: number): void;
}

const RETRY_MS = 1500;
const SLOW_RETRY_MS = 10_000;
const QUICK_RETRIES = 40;
const SLOWEST_RENEWAL_MS = 60_000;

/**
 * Keeps the room's code registered at the broker. Each epoch has its own token. A host uses an
 * earlier epoch's to evict it, but never a later one's, so being refused is how it learns of a successor.
 */
export class Listing {
  status: ListingStatus = 'pending';
  /** When the registration that last succeeded was asked for. */
  confirmedAt = -Infinity;
  #registration: Registration | null = null;
  #triedAt = -Infinity;
  #rivalSince: number | null = null;
  #failures = 0;
  #busy = false;
  #closed = false;

  constructor(
    private readonly platform: Platform,
    private readonly room: Room,
    private readonly listener: ListingListener,
  ) {}

  /** Retries a failed registration, and renews one that is older than `maxAgeMs`. */
  maintain(maxAgeMs = this.#renewalMs()): void {
    const retryMs = this.#failures < QUICK_RETRIES ? RETRY_MS : SLOW_RETRY_MS;
    const waitMs = this.#registration ? maxAgeMs : Math.min(maxAgeMs, retryMs);
    if (this.#busy || this.#closed || this.platform.clock.now() - this.#triedAt < waitMs) return;
    this.#busy = true;
    this.#claim()
      .catch((error: unknown) => this.platform.report(error))
      .finally(() => (this.#busy = false));
  }

  /** Someone who might go on to host a rival room has just been lost. */
  suspectRival(): void {
    this.#rivalSince = this.platform.clock.now();
  }

  close(): void {
    this.#closed = true;
    this.#registration?.close();
  }

  /** An evicted host is told nothing, so after a loss it asks again and again, ever more rarely. */
  #renewalMs(): number {
    if (this.#rivalSince === null) return Infinity;
    return Math.min(
      SLOWEST_RENEWAL_MS,
      LOOK_MS / 2 + (this.platform.clock.now() - this.#rivalSince) / 4,
    );
  }

  async #claim(): Promise<void> {
    const { room, platform } = this;
    this.#triedAt = platform.clock.now();
    this.#registration?.close();
    this.#registration = null;

    let outcome = await this.#register(room.epoch);
    for (const epoch of room.pastEpochs)
      if (outcome === 'taken') outcome = await this.#evict(epoch);
    if (outcome === 'taken') {
      this.#report('taken');
      const rival = this.#closed ? null : await peek(platform, room);
      if (rival === null || this.#closed) return;
      if (rival > room.epoch) return this.listener.superseded(rival);
      outcome = await this.#evict(rival);
    }
    if (typeof outcome === 'string') return this.#report(outcome);
    if (this.#closed) return outcome.close();
    this.#registration = outcome;
    this.confirmedAt = this.#triedAt;
    this.#report('listed');
  }

  async #evict(epoch: number): Promise<Outcome> {
    const theirs = await this.#register(epoch);
    if (typeof theirs === 'string') return theirs;
    theirs.close();
    // The broker needs a moment to notice that the code is free.
    await new Promise<void>((resolve) => this.platform.clock.after(200, resolve));
    return this.#register(this.room.epoch);
  }

  async #register(epoch: number): Promise<Outcome> {
    if (this.#closed) return 'offline';
    const token = derive(this.room.key, 'token', epoch).slice(0, 24);
    const outcome = await this.platform.network.register(this.room.code, token, {
      link: (link) => (this.#closed ? link.close() : this.listener.link(link)),
      lost: () => {
        if (this.#registration !== outcome) return;
        this.#registration = null;
        this.#report('broker-down');
      },
    });
    return outcome;
  }

  #report(status: ListingStatus): void {
    this.#failures = status === 'listed' ? 0 : this.#failures + 1;
    if (this.#closed || status === this.status) return;
    this.status = status;
    this.listener.changed();
  }
}
