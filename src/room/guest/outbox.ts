import {
  encodeJson,
  Kind,
  LARGE_MESSAGE_BYTES,
  SMALL_MESSAGE_BYTES,
  type Channel,
} from '../channel';
import type { Request } from '../messages';

/** Fewer than the host remembers refusals for. */
const MAX_IN_FLIGHT = 60;
const MAX_PENDING = 1000;

interface Pending {
  n: number;
  bytes: Uint8Array;
  settle(reason: string | null): void;
}

/** Numbers requests and keeps each until a host acknowledges it, so that it applies exactly once. */
export class Outbox {
  #count = 0;
  #pending: Pending[] = [];
  #sent = 0;
  #channel: Channel | null = null;
  #closed = false;

  /** Resolves to null, or to the reason for a refusal. */
  submit(request: Request, mayBeLarge: boolean): Promise<string | null> {
    const n = this.#count + 1;
    const bytes = encodeJson({ t: 'do', n, request });
    if (this.#closed) return Promise.resolve('closed');
    if (this.#pending.length >= MAX_PENDING) return Promise.resolve('too-fast');
    if (bytes.length > (mayBeLarge ? LARGE_MESSAGE_BYTES : SMALL_MESSAGE_BYTES)) {
      return Promise.resolve('too-large');
    }
    this.#count = n;
    return new Promise((settle) => {
      this.#pending.push({ n, bytes, settle });
      this.#flush();
    });
  }

  /** Sends everything unacknowledged again, since nobody knows how much of it arrived. */
  connect(channel: Channel): void {
    this.#channel = channel;
    this.#sent = 0;
    this.#flush();
  }

  acknowledge(upTo: number, refused: [number, string][] = []): void {
    const reasons = new Map(refused);
    while (this.#pending[0] && this.#pending[0].n <= upTo) {
      const { n, settle } = this.#pending.shift()!;
      this.#sent = Math.max(0, this.#sent - 1);
      settle(reasons.get(n) ?? null);
    }
    this.#flush();
  }

  /** The host threw a large message away unread: we stopped being the owner while it travelled. */
  refuseLarge(): void {
    for (const { bytes, settle } of this.#pending) {
      if (bytes.length > SMALL_MESSAGE_BYTES) settle('too-large');
    }
  }

  disconnect(): void {
    this.#channel = null;
  }

  close(): void {
    this.#closed = true;
    for (const { settle } of this.#pending.splice(0)) settle('closed');
  }

  #flush(): void {
    while (this.#channel && this.#sent < Math.min(this.#pending.length, MAX_IN_FLIGHT)) {
      this.#channel.sendBytes(Kind.json, this.#pending[this.#sent++]!.bytes);
    }
  }
}
