import type { RoomRefusal } from '../model/refusal';
import { Kind, LARGE_MESSAGE_BYTES, SMALL_MESSAGE_BYTES, type Channel } from '../protocol/channel';
import { encodeJson } from '../protocol/json';
import type { Request } from '../protocol/messages';

/** Fewer than the host remembers refusals for. */
const MAX_IN_FLIGHT = 60;
const MAX_PENDING = 1000;

interface Pending {
  n: number;
  isCommand: boolean;
  bytes: Uint8Array;
  /** Only a large request is `sending` for a while. */
  progress: 'unsent' | 'sending' | 'sent';
  settle(reason: string | null): void;
}

const isLarge = ({ bytes }: Pending): boolean => bytes.length > SMALL_MESSAGE_BYTES;
const refused = (reason: RoomRefusal): Promise<string> => Promise.resolve(reason);

/** Numbers requests and keeps each until a host acknowledges it, so that it applies exactly once. */
export class Outbox {
  /** The latest number that was acknowledged on the present link. */
  acknowledged = 0;
  private count = 0;
  private pending: Pending[] = [];
  private channel: Channel | null = null;
  private isClosed = false;

  get isEmpty(): boolean {
    return this.pending.length === 0;
  }

  /** Resolves to null, or to the reason for a refusal. */
  submit(request: Request): Promise<string | null> {
    const n = this.count + 1;
    const bytes = encodeJson({ t: 'do', n, answered: (this.pending[0]?.n ?? n) - 1, request });
    const isCommand = 'command' in request;
    if (this.isClosed) return refused('closed');
    if (this.pending.length >= MAX_PENDING) return refused('too-fast');
    // The host takes a large command only from whoever runs the games.
    if (bytes.length > (isCommand ? LARGE_MESSAGE_BYTES : SMALL_MESSAGE_BYTES))
      return refused('too-large');
    this.count = n;
    return new Promise((settle) => {
      this.pending.push({ n, isCommand, bytes, progress: 'unsent', settle });
      this.flush();
    });
  }

  /** Sends everything unacknowledged again, since nobody knows how much of it arrived. */
  connect(channel: Channel | null): void {
    this.channel = channel;
    this.acknowledged = 0;
    for (const pending of this.pending) pending.progress = 'unsent';
    this.flush();
  }

  acknowledge(upTo: number, refusals: [number, string][] = []): void {
    const reasons = new Map(refusals);
    this.acknowledged = upTo;
    while (this.pending[0] && this.pending[0].n <= upTo) {
      const { n, settle } = this.pending.shift()!;
      settle(reasons.get(n) ?? null);
    }
    this.flush();
  }

  /** The host threw a large message away unread: this device does not run the games, or no longer. */
  refuseLarge(): void {
    this.channel?.dropBulk(Kind.json);
    this.withdraw((pending) => pending.progress !== 'unsent' && isLarge(pending), 'too-large');
  }

  /** Another branch of the room may have their effect and not know their numbers. */
  withdrawCommands(): void {
    this.withdraw(({ isCommand }) => isCommand, 'late');
  }

  close(): void {
    this.isClosed = true;
    this.withdraw(() => true, 'closed');
  }

  private withdraw(applies: (pending: Pending) => boolean, reason: RoomRefusal): void {
    for (const { settle } of this.pending.filter(applies)) settle(reason);
    this.pending = this.pending.filter((pending) => !applies(pending));
    this.flush();
  }

  private flush(): void {
    const { channel } = this;
    if (!channel) return;
    for (const pending of this.pending.slice(0, MAX_IN_FLIGHT)) {
      // Later requests would overtake it.
      if (pending.progress === 'sending') return;
      if (pending.progress === 'sent') continue;
      if (isLarge(pending)) {
        pending.progress = 'sending';
        return channel.sendBulk(Kind.json, pending.bytes, () => {
          pending.progress = 'sent';
          this.flush();
        });
      }
      pending.progress = 'sent';
      channel.sendBytes(Kind.json, pending.bytes);
    }
  }
}
