import * as v from 'valibot';
import type { Link } from '../platform/link';
import { versionsOf, type Platform } from '../platform';
import { Channel, SMALL_MESSAGE_BYTES, type Junk } from '../protocol/channel';
import { GreetingSchema, PeerMessageSchema, PROTOCOL, VersionsSchema } from '../protocol/messages';
import type { PeerMessage, Rejection, Report } from '../protocol/messages';
import { derive, randomHex } from '../protocol/secrets';

/** How a link came about. Pairing is an invitation in person, so it passes lock and password. */
export type Origin = 'code' | 'rendezvous' | 'standby' | 'paired' | 'local';
export type Side = 'caller' | 'callee';

/** The room that this device belongs to. */
export interface Membership {
  roomId: string;
  roomSecret: string;
}

/** A host's connection or a guest's client, while the link serves as the one between them. */
export interface ContactUser {
  json(message: unknown): void;
  bytes(kind: number, bytes: Uint8Array): void;
  junk?(reason: Junk): void;
}

type Asked = Exclude<PeerMessage, Report>;
/** What is asked of a device in the wrong role must not take effect when its role changes later. */
const ASKING_MS = 2000;

/**
 * A link to another device, in any role and through any change of roles. The caller says hello,
 * which gives nothing away, and each side that knows the room's secret then proves it.
 */
export class Contact {
  readonly channel: Channel;
  readonly openedAt: number;
  /** `stranger`: the other end has not shown that it knows our room, as a newcomer cannot. */
  trust: 'unknown' | 'stranger' | 'member' = 'unknown';
  /** The room that the callee says it is in. */
  roomId: string | null = null;
  /** Why the other end sent us away during the greeting. */
  rejection: Rejection | null = null;
  report: Report | null = null;
  reportAt = -Infinity;
  /** The last report that this end sent. */
  told: { report: Report; at: number } | null = null;
  user: ContactUser | null = null;
  /** The latest of each kind that has not been dealt with. */
  private readonly asked = new Map<Asked['t'], { message: Asked; at: number }>();
  private nonces: string[];

  constructor(
    private readonly platform: Platform,
    link: Link,
    readonly origin: Origin,
    readonly side: Side,
    private readonly membership: () => Membership | null,
    private readonly wake: () => void,
  ) {
    this.openedAt = platform.clock.now();
    this.nonces = [randomHex(platform)];
    this.channel = new Channel(link, platform.clock, {
      json: (message) => this.receive(message),
      bytes: (kind, bytes) => (this.user ? this.user.bytes(kind, bytes) : this.junk('malformed')),
      junk: (reason) => this.junk(reason),
      closed: wake,
    });
    if (side === 'caller') {
      const modes = versionsOf(platform);
      const hello = { t: 'hello', protocol: PROTOCOL, modes, nonce: this.nonces[0] };
      this.channel.send(hello);
    }
    this.channel.listen();
  }

  /** The same at both ends, once the hello has come. */
  get callersNonce(): string {
    return this.nonces[0]!;
  }

  send(message: PeerMessage): void {
    this.channel.send(message);
  }

  take<T extends Asked['t']>(t: T): Extract<Asked, { t: T }> | undefined {
    const asked = this.asked.size > 0 && this.asked.get(t);
    if (!asked) return undefined;
    this.asked.delete(t);
    const isFresh = this.platform.clock.now() - asked.at < ASKING_MS;
    return isFresh ? (asked.message as Extract<Asked, { t: T }>) : undefined;
  }

  /** Makes it an ordinary contact again. The other end notices by the next report. */
  release(): void {
    this.user = this.told = null;
    this.channel.maxBytes = SMALL_MESSAGE_BYTES;
    this.channel.dropBulk();
  }

  reject(reason: Rejection): void {
    const bye = { t: 'bye', reason };
    this.channel.send(bye);
    this.channel.close();
  }

  private receive(message: unknown): void {
    const t = (message as { t?: unknown } | null)?.t;
    const at = this.channel.heardAt;
    if (this.user && t !== 'report' && t !== 'enter') return this.user.json(message);
    if (this.trust === 'unknown' || t === 'proof') this.greet(message);
    else if (!v.is(PeerMessageSchema, message)) return this.junk('malformed');
    else if (this.trust !== 'member' && message.t !== 'enter') return this.junk('malformed');
    else if (message.t === 'report') [this.report, this.reportAt] = [message, at];
    else this.asked.set(message.t, { message, at });
    this.wake();
  }

  private greet(message: unknown): void {
    const isFirst = this.side === 'callee' && this.trust === 'unknown';
    if (isFirst && v.is(VersionsSchema, message) && message.protocol !== PROTOCOL)
      return this.reject(message.protocol < PROTOCOL ? 'update-guest' : 'update-host');
    if (!v.is(GreetingSchema, message)) return this.junk('malformed');
    const room = this.membership();
    // The side is part of a proof, so that a stranger cannot join two callers to each other.
    const proof = (side: Side): string => derive(room!.roomSecret, side, ...this.nonces);

    if (message.t === 'hello' && isFirst && room) {
      const nonce = this.nonces[0]!;
      this.nonces = [message.nonce, nonce];
      this.trust = 'stranger';
      const challenge = { t: 'challenge', roomId: room.roomId, nonce, proof: proof('callee') };
      this.channel.send(challenge);
    } else if (message.t === 'challenge' && this.side === 'caller') {
      this.nonces.push(message.nonce);
      this.roomId = message.roomId;
      this.trust = room && message.proof === proof('callee') ? 'member' : 'stranger';
      const reply = this.trust === 'member' && { t: 'proof', proof: proof('caller') };
      if (reply) this.channel.send(reply);
    } else if (message.t === 'proof' && !isFirst && room && message.proof === proof('caller')) {
      this.trust = 'member';
    } else {
      if (message.t === 'bye') this.rejection = message.reason;
      this.channel.close();
    }
  }

  /** A member may still be sending what belonged to an earlier role, so only others are sent away. */
  private junk(reason: Junk): void {
    if (this.user) this.user.junk?.(reason);
    else if (this.trust !== 'member' && this.origin !== 'local') this.reject('misbehaving');
  }
}
