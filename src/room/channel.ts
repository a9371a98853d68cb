import { concatBytes } from '@noble/hashes/utils.js';
import { MAX_FRAME_BYTES, type Link } from './link';
import type { Clock } from './platform';

/** A frame's first byte says what it carries. Its top bit says that the message goes on. */
export const Kind = { json: 0, hotView: 1, snapshot: 2, attachment: 3 } as const;
const MORE = 0x80;

export const SMALL_MESSAGE_BYTES = 16_000;
/** Fits the largest word list, and what is left of a data channel's 16 MB buffer after it. */
export const LARGE_MESSAGE_BYTES = 12_000_000;

export interface ChannelHandler {
  json(message: unknown): void;
  bytes?(kind: number, bytes: Uint8Array): void;
  /** A message was thrown away unread. */
  junk?(reason: 'malformed' | 'too-large'): void;
  closed(): void;
}

const encoder = new TextEncoder();
const decoder = new TextDecoder();
export const encodeJson = (value: unknown): Uint8Array => encoder.encode(JSON.stringify(value));
export const decodeJson = (bytes: Uint8Array): unknown => JSON.parse(decoder.decode(bytes));

/** Whole messages over a link. It outlives its handlers: a link can change roles in a handover. */
export class Channel {
  handler: ChannelHandler | null = null;
  maxBytes = SMALL_MESSAGE_BYTES;
  heardAt: number;
  open = true;
  #parts: Uint8Array[] = [];
  #size = 0;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
  ) {
    this.heardAt = clock.now();
  }

  handle(handler: ChannelHandler): void {
    const first = !this.handler;
    this.handler = handler;
    if (!first) return;
    this.link.listen({
      frame: (frame) => this.#receive(frame),
      closed: () => {
        if (!this.open) return;
        this.open = false;
        this.handler?.closed();
      },
    });
  }

  send(message: { t: string }): void {
    this.sendBytes(Kind.json, encodeJson(message));
  }

  sendBytes(kind: number, bytes: Uint8Array): void {
    let start = 0;
    do {
      const end = Math.min(bytes.length, start + MAX_FRAME_BYTES - 1);
      const frame = new Uint8Array(1 + end - start);
      frame[0] = end < bytes.length ? kind | MORE : kind;
      frame.set(end - start === bytes.length ? bytes : bytes.subarray(start, end), 1);
      if (this.open) this.link.send(frame);
      start = end;
    } while (start < bytes.length);
  }

  backlog(): number {
    return this.link.backlog();
  }

  close(): void {
    if (this.open) this.link.close();
    this.open = false;
  }

  #receive(frame: Uint8Array): void {
    if (!this.open) return;
    this.heardAt = this.clock.now();
    const head = frame[0];
    // Only a full frame may be continued, or empty ones could pile up for ever.
    if (head === undefined || (head & MORE && frame.length !== MAX_FRAME_BYTES)) {
      return this.handler?.junk?.('malformed');
    }
    this.#size += frame.length - 1;
    const fits = this.#size <= this.maxBytes;
    if (fits) this.#parts.push(frame.subarray(1));
    else this.handler?.junk?.('too-large');
    if (head & MORE) return;

    const parts = this.#parts;
    this.#parts = [];
    this.#size = 0;
    if (fits) this.#deliver(head, parts.length === 1 ? parts[0]! : concatBytes(...parts));
  }

  #deliver(kind: number, bytes: Uint8Array): void {
    if (kind !== Kind.json) return this.handler?.bytes?.(kind, bytes);
    let message: unknown;
    try {
      message = decodeJson(bytes);
    } catch {
      return this.handler?.junk?.('malformed');
    }
    this.handler?.json(message);
  }
}
