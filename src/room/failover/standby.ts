import type { Handshake, Offer } from '../platform/link';
import type { DeviceId } from '../model/room';
import type { Platform } from '../platform';
import type { Signal } from '../protocol/messages';
import type { Side } from '../peers/contact';
import type { Contacts } from '../peers/contacts';

const PATIENCE_MS = 20_000;
const RETRY_MS = 3000;

/** Idle links from this guest to the holders, set up through the host, so that a handover needs no broker. */
export class Standby {
  /** The holders to keep a link to, as the host says. This device may be among them. */
  targets: readonly DeviceId[] = [];
  /** Whatever cut this device off from its host may have killed older links in silence. */
  private trustedSince = 0;
  private readonly attempts = new Map<DeviceId, { retryAt: number; offer?: Offer }>();
  private readonly answers = new Map<DeviceId, Handshake>();

  constructor(
    private readonly platform: Platform,
    private readonly contacts: Contacts,
    private readonly send: (signal: Signal) => void,
  ) {}

  missing(me: DeviceId): DeviceId[] {
    const isLinked = (target: DeviceId): boolean =>
      this.contacts.all.some(
        ({ report, openedAt, channel }) =>
          report?.device === target && openedAt >= this.trustedSince && channel.isOpen,
      );
    return this.targets.filter((target) => target !== me && !isLinked(target));
  }

  linked(me: DeviceId): DeviceId[] {
    const missing = this.missing(me);
    return this.targets.filter((target) => target !== me && !missing.includes(target));
  }

  /** Call often while the host is there. */
  maintain(me: DeviceId): void {
    const now = this.platform.clock.now();
    for (const peer of this.missing(me)) {
      // Two holders want the same link, so one of them gives the other a start.
      const isSecond = this.targets.includes(me) && me < peer;
      if (isSecond && !this.attempts.has(peer))
        this.attempts.set(peer, { retryAt: now + RETRY_MS });
      if (now >= (this.attempts.get(peer)?.retryAt ?? now)) void this.offer(peer);
    }
  }

  /** An answer to an offer that was replaced meanwhile is refused, and the right one follows. */
  receive({ peer, code, isOffer }: Signal): void {
    const done = isOffer ? this.answer(peer, code) : this.attempts.get(peer)?.offer?.accept(code);
    done?.catch(() => {});
  }

  /** Gives up what is half set up, and from now on trusts only new links. */
  reset(): void {
    this.trustedSince = this.platform.clock.now();
    for (const { offer } of this.attempts.values()) offer?.cancel();
    for (const answer of this.answers.values()) answer.cancel();
    this.attempts.clear();
    this.answers.clear();
  }

  private async offer(peer: DeviceId): Promise<void> {
    const { clock, network } = this.platform;
    const attempt: { retryAt: number; offer?: Offer } = { retryAt: clock.now() + PATIENCE_MS };
    this.attempts.get(peer)?.offer?.cancel();
    this.attempts.set(peer, attempt);
    const offer = await network.offer().catch(() => null);
    if (!offer || this.attempts.get(peer) !== attempt) return offer?.cancel();
    attempt.offer = offer;
    await this.complete(peer, offer, 'caller');
    attempt.retryAt = clock.now() + RETRY_MS;
  }

  private async answer(peer: DeviceId, code: string): Promise<void> {
    const answer = await this.platform.network.answer(code);
    this.answers.get(peer)?.cancel();
    this.answers.set(peer, answer);
    await this.complete(peer, answer, 'callee');
  }

  private async complete(peer: DeviceId, handshake: Handshake, side: Side): Promise<void> {
    this.send({ t: 'signal', peer, code: handshake.code, isOffer: side === 'caller' });
    const link = await handshake.link;
    if (link) this.contacts.add(link, 'standby', side);
  }
}
