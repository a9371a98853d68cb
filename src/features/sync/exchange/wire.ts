import * as v from 'valibot';
import type { Link } from '../../../room/platform/link';
import type { Cancel, Platform } from '../../../room/platform';
import { Channel, Kind, LARGE_MESSAGE_BYTES } from '../../../room/protocol/channel';
import { seal, unseal } from '../../../room/protocol/secrets';
import {
  EnvelopeSchema,
  OpenMessageSchema,
  type ByeReason,
  type Envelope,
  type Message,
  type OpenMessage,
  type SealedMessage,
} from './protocol';
import { SyncError, type Problem } from './problem';

const BEAT_MS = 2000;
export const SILENCE_MS = 20_000;
/** The limit for a device that answers but makes no progress. The largest list on a slow link takes minutes. */
export const STALL_MS = 300_000;
/** A working device waits for an answer long before it has sent this many. */
const MAX_UNREAD = 64;

/** What the other device is told when this one gives up. */
const BYE_REASON_OF: Partial<Record<Problem, ByeReason>> = {
  unconfirmed: 'unconfirmed',
  declined: 'declined',
  cancelled: 'cancelled-there',
  garbled: 'garbled',
  full: 'storage-there',
  storage: 'storage-there',
};

/** One for each direction, so that no message can be played back to its sender. */
export interface Keys {
  sending: string;
  receiving: string;
}

/** Checked messages over a link, to be awaited one by one. Once it has keys, all are sealed. */
export class Wire {
  /** Resolves when nothing more can be sent. */
  readonly ended: Promise<Problem>;
  private readonly channel: Channel;
  private announceEnd!: (problem: Problem) => void;
  private problem: Problem | null = null;
  private keys: Keys | null = null;
  private readonly beforeKeys: Uint8Array[] = [];
  private unread: Message[] = [];
  private readonly counts = { sent: 0, received: 0 };
  private lastSent: Promise<void> = Promise.resolve();
  private wake: (() => void) | null = null;
  private stopBeating: Cancel | null = null;
  private hasUnsealed = false;

  constructor(
    link: Link,
    private readonly platform: Pick<Platform, 'clock' | 'randomBytes'>,
  ) {
    this.ended = new Promise((resolve) => (this.announceEnd = resolve));
    this.channel = new Channel(link, platform.clock, {
      json: (message) => this.takeOpen(message),
      bytes: (_, bytes) => this.takeSealed(bytes),
      junk: () => this.end('garbled'),
      // What came before a close is still read: it may be the last word of a finished sync.
      closed: () => this.stop('broken'),
    });
    this.beat();
    this.channel.listen();
  }

  sendOpen(message: OpenMessage): void {
    this.channel.send(message);
  }

  useKeys(keys: Keys): void {
    // Anything open that is still unread would pass for sealed.
    if (this.unread.length > 0) return this.end('garbled');
    this.keys = keys;
    for (const bytes of this.beforeKeys.splice(0)) this.takeSealed(bytes);
  }

  /** Only once a person has confirmed the other device. */
  allowLargeMessages(): void {
    this.channel.maxBytes = LARGE_MESSAGE_BYTES;
  }

  send(message: SealedMessage): void {
    const sealed = this.seal({ is: 'message', number: this.counts.sent++, message });
    this.lastSent = new Promise((sent) => this.channel.sendBulk(Kind.parcel, sealed, sent));
  }

  /** Throws a `SyncError` if the wire has ended, or the next message is none of `types`. */
  async next<Type extends Message['t']>(...types: Type[]): Promise<Extract<Message, { t: Type }>> {
    const stopWaiting = this.platform.clock.after(STALL_MS, () => this.end('broken'));
    while (this.unread.length === 0 && !this.problem)
      await new Promise<void>((wake) => (this.wake = wake));
    stopWaiting();
    const message = this.unread.shift();
    if (message && (types as string[]).includes(message.t))
      return message as Extract<Message, { t: Type }>;
    throw new SyncError(message ? 'garbled' : this.problem!);
  }

  /** Closes once all that was sent is on its way. */
  async finish(): Promise<void> {
    await Promise.race([this.lastSent, this.ended]);
    this.stop('broken');
  }

  /** Gives up at once, and tells the other device why. */
  end(problem: Problem): void {
    const reason = BYE_REASON_OF[problem];
    if (reason && this.keys && !this.problem) this.sendAhead({ is: 'bye', reason });
    this.unread = [];
    this.stop(problem);
  }

  private stop(problem: Problem): void {
    // The first problem says more than the closing of the link that follows it.
    if (!this.problem || this.problem === 'broken') this.problem = problem;
    this.stopBeating?.();
    this.channel.close();
    this.announceEnd(this.problem);
    this.wake?.();
  }

  private seal(envelope: Envelope): Uint8Array {
    return seal(this.platform, this.keys!.sending, envelope);
  }

  private sendAhead(envelope: Envelope): void {
    this.channel.sendBytes(Kind.parcel, this.seal(envelope));
  }

  private beat(): void {
    const { clock } = this.platform;
    if (clock.now() - this.channel.heardAt > SILENCE_MS) return this.end('broken');
    if (this.keys) this.sendAhead({ is: 'beat' });
    this.stopBeating = clock.after(BEAT_MS, () => this.beat());
  }

  private takeOpen(message: unknown): void {
    const read = v.safeParse(OpenMessageSchema, message);
    if (read.success && !this.keys) this.keep(read.output);
    else this.end('garbled');
  }

  private takeSealed(bytes: Uint8Array): void {
    if (!this.keys) {
      if (this.beforeKeys.push(bytes) > MAX_UNREAD) this.end('garbled');
      return;
    }
    let opened: unknown;
    try {
      opened = unseal(this.keys.receiving, bytes);
    } catch {
      return this.end(this.hasUnsealed ? 'garbled' : 'stranger');
    }
    this.hasUnsealed = true;
    const read = v.safeParse(EnvelopeSchema, opened);
    if (!read.success) return this.end('garbled');
    const envelope = read.output;
    if (envelope.is === 'bye') {
      this.unread = [];
      this.stop(envelope.reason);
    } else if (envelope.is === 'message') {
      if (envelope.number === this.counts.received++) this.keep(envelope.message);
      else this.end('garbled');
    }
  }

  private keep(message: Message): void {
    if (this.problem && this.problem !== 'broken') return;
    if (this.unread.push(message) > MAX_UNREAD) this.end('garbled');
    this.wake?.();
  }
}
