import type { BrokerFailure, Link, Registration } from '../platform/link';
import type { Platform } from '../platform';

export type LeaseStatus = 'pending' | 'listed' | 'taken' | BrokerFailure;

/** A device that the broker has replaced is told nothing, so it has to ask. */
const CHECK_EVERY_MS = 5000;
const RETRY_MS = 1500;
const SLOW_RETRY_MS = 5000;
const QUICK_RETRIES = 40;
/** The broker needs a moment to notice that an id is free. */
const RELEASE_MS = 200;
const EVICTIONS_AT_ONCE = 4;

export interface LeaseListener {
  link(link: Link): void;
  missed?(): void;
  changed(): void;
}

/** Keeps one id registered at the broker, so that others can dial it. */
export class Lease {
  status: LeaseStatus = 'pending';
  /** The id was ours at this time, or later. */
  confirmedAt = -Infinity;
  private registration: Registration | null = null;
  private dueAt = 0;
  private failures = 0;
  private evictions = 0;
  private isHurried = false;
  private isBusy = false;
  private isClosed = false;

  constructor(
    private readonly platform: Platform,
    private readonly name: string,
    private readonly token: string,
    private readonly listener: LeaseListener,
  ) {}

  /** Call often. If the id is taken, whoever holds it by one of `rivals`' tokens is evicted. */
  maintain(rivals: () => string[] = () => []): void {
    const isDue = this.isHurried || this.platform.clock.now() >= this.dueAt;
    if (this.isBusy || this.isClosed || !isDue) return;
    this.isBusy = true;
    this.isHurried = false;
    this.renew(rivals)
      .catch((error: unknown) => this.platform.report(error))
      .finally(() => (this.isBusy = false));
  }

  /** A socket can die unnoticed while the page is hidden or the network changes. */
  checkSoon(): void {
    this.isHurried = true;
  }

  close(): void {
    this.isClosed = true;
    this.registration?.close();
  }

  private async renew(rivals: () => string[]): Promise<void> {
    const { clock } = this.platform;
    const askedAt = clock.now();
    this.dueAt = askedAt + CHECK_EVERY_MS;
    const former = this.registration;
    // A busy page can miss one answer, and registering again cuts off whoever is just connecting.
    if ((await former?.holds()) || (await this.registration?.holds())) return this.confirm(askedAt);
    this.registration = null;

    // Our own token takes the id over, so it is never free for anyone else in between.
    let outcome = await this.register(this.token);
    former?.close();
    const tokens = outcome === 'taken' ? rivals() : [];
    for (let count = Math.min(tokens.length, EVICTIONS_AT_ONCE); count > 0; count--) {
      const theirs = await this.register(tokens[this.evictions++ % tokens.length]!);
      if (typeof theirs === 'string') continue;
      theirs.close();
      await new Promise<void>((resolve) => clock.after(RELEASE_MS, resolve));
      outcome = await this.register(this.token);
      this.evictions = 0;
      break;
    }
    if (typeof outcome === 'string') return this.fail(outcome);
    if (this.isClosed) return outcome.close();
    this.registration = outcome;
    this.failures = 0;
    this.status = 'listed';
    this.confirm(askedAt);
  }

  private confirm(at: number): void {
    this.confirmedAt = at;
    this.listener.changed();
  }

  private async register(token: string): Promise<Registration | 'taken' | BrokerFailure> {
    if (this.isClosed) return 'offline';
    const outcome = await this.platform.network.register(this.name, token, {
      link: (link) => this.listener.link(link),
      missed: () => this.listener.missed?.(),
      lost: () => {
        if (this.registration !== outcome) return;
        this.registration = null;
        this.fail('broker-down');
      },
    });
    return outcome;
  }

  private fail(status: LeaseStatus): void {
    if (this.isClosed) return;
    const waitMs = ++this.failures < QUICK_RETRIES ? RETRY_MS : SLOW_RETRY_MS;
    this.dueAt = this.platform.clock.now() + waitMs;
    this.setStatus(status);
  }

  private setStatus(status: LeaseStatus): void {
    if (status === this.status) return;
    this.status = status;
    this.listener.changed();
  }
}
