import { concatBytes } from '@noble/hashes/utils.js';
import { MAX_FRAME_BYTES, type Link } from '../platform/link';
import type { Clock } from '../platform';
import { decodeJson, encodeJson } from './json';

/** The low bits of a frame's first byte say what it carries. */
export const Kind = { json: 0, tick: 1, parcel: 2, feature: 3, packed: 4 } as const;
const KIND_BITS = 0x0f;
/** The message goes on in the next frame of the same lane. */
const MORE = 0x80;
/** The frame belongs to the bulk lane, and with `FIRST` begins a message there. */
const BULK = 0x40;
const FIRST = 0x20;
/** A frame of its own, in answer to each bulk frame. */
const RECEIPT = 0x10;

const BULK_FRAME_BYTES = 2048;
const MAX_BULK_FRAMES_UNDER_WAY = 128;
/** Bulk slows down once it delays the link's other messages by this much. */
const MAX_BULK_DELAY_MS = 80;

export const SMALL_MESSAGE_BYTES = 16_000;
/** Fits the largest word list. */
export const LARGE_MESSAGE_BYTES = 12_000_000;

export type Junk = 'malformed' | 'too-large';

export interface ChannelListener {
  json(message: unknown): void;
  bytes(kind: number, bytes: Uint8Array): void;
  /** A message was thrown away unread. */
  junk(reason: Junk): void;
  closed(): void;
}

/** A message of which some frames have come. */
const newAssembly = (): { parts: Uint8Array[]; size: number } => ({ parts: [], size: 0 });

function* framesOf(head: number, bytes: Uint8Array, frameBytes: number): Generator<Uint8Array> {
  let start = 0;
  do {
    const end = Math.min(bytes.length, start + frameBytes - 1);
    const frame = new Uint8Array(1 + end - start);
    frame[0] = (start > 0 ? head & ~FIRST : head) | (end < bytes.length ? MORE : 0);
    frame.set(end - start === bytes.length ? bytes : bytes.subarray(start, end), 1);
    yield frame;
    start = end;
  } while (start < bytes.length);
}

/**
 * Whole messages over a link, in two lanes. Ordinary messages go out at once. Bulk goes out a few
 * small frames at a time, as receipts for them come back, so that it never fills the link.
 */
export class Channel {
  maxBytes = SMALL_MESSAGE_BYTES;
  heardAt: number;
  isOpen = true;
  private readonly arriving = { ordinary: newAssembly(), bulk: newAssembly() };
  private bulkToSend: { kind: number; frames: Generator<Uint8Array>; onSent?: () => void }[] = [];
  /** When each bulk frame that has no receipt yet was sent. */
  private readonly underWay: number[] = [];
  private window = 2;
  private quickestMs = Infinity;

  constructor(
    private readonly link: Link,
    private readonly clock: Clock,
    private readonly listener: ChannelListener,
  ) {
    this.heardAt = clock.now();
  }

  listen(): void {
    this.link.listen({
      frame: (frame) => this.isOpen && this.receive(frame),
      closed: () => {
        if (!this.isOpen) return;
        this.isOpen = false;
        this.listener.closed();
      },
    });
  }

  send(message: { t: string }): void {
    this.sendBytes(Kind.json, encodeJson(message));
  }

  sendBytes(kind: number, bytes: Uint8Array): void {
    for (const frame of framesOf(kind, bytes, MAX_FRAME_BYTES)) this.link.send(frame);
  }

  /** `onSent` is called once nothing that is sent later can overtake it. */
  sendBulk(kind: number, bytes: Uint8Array, onSent?: () => void): void {
    this.bulkToSend.push({
      kind,
      frames: framesOf(kind | BULK | FIRST, bytes, BULK_FRAME_BYTES),
      onSent,
    });
    this.pumpBulk();
  }

  /** Gives up all bulk, or all of one kind, that is not yet on its way: even half a message. */
  dropBulk(kind?: number): void {
    this.bulkToSend = this.bulkToSend.filter((bulk) => kind !== undefined && bulk.kind !== kind);
  }

  backlog(): number {
    return this.link.backlog();
  }

  close(): void {
    if (this.isOpen) this.link.close();
    this.isOpen = false;
  }

  private pumpBulk(): void {
    while (this.bulkToSend[0] && this.underWay.length < this.window) {
      const next = this.bulkToSend[0].frames.next();
      if (next.done) this.bulkToSend.shift()!.onSent?.();
      else {
        this.underWay.push(this.clock.now());
        this.link.send(next.value);
      }
    }
  }

  /** A receipt that takes longer than the quickest one shows that frames are queueing on the way. */
  private takeReceipt(): void {
    const sentAt = this.underWay.shift();
    if (sentAt === undefined) return this.listener.junk('malformed');
    const tookMs = this.heardAt - sentAt;
    this.quickestMs = Math.min(this.quickestMs, tookMs);
    const step = tookMs > this.quickestMs + MAX_BULK_DELAY_MS ? -1 : 0.5;
    this.window = Math.max(1, Math.min(MAX_BULK_FRAMES_UNDER_WAY, this.window + step));
    this.pumpBulk();
  }

  private receive(frame: Uint8Array): void {
    this.heardAt = this.clock.now();
    const head = frame[0];
    if (head === RECEIPT) return this.takeReceipt();
    const lane = head !== undefined && head & BULK ? 'bulk' : 'ordinary';
    const fullBytes = lane === 'bulk' ? BULK_FRAME_BYTES : MAX_FRAME_BYTES;
    // Only a full frame may be continued, or empty ones could pile up for ever.
    if (head === undefined || (head & MORE && frame.length !== fullBytes))
      return this.listener.junk('malformed');
    if (lane === 'bulk') this.link.send(Uint8Array.of(RECEIPT));
    if (head & FIRST) this.arriving[lane] = newAssembly();

    const message = this.arriving[lane];
    const hadRoom = message.size !== Infinity;
    message.size += frame.length - 1;
    if (message.size <= this.maxBytes) message.parts.push(frame.subarray(1));
    else message.size = Infinity;
    if (!(head & MORE)) this.arriving[lane] = newAssembly();

    if (message.size === Infinity) {
      // An honest sender of bulk stops when it is told, but has more frames under way.
      if (hadRoom || lane === 'ordinary') this.listener.junk('too-large');
    } else if (!(head & MORE)) this.deliver(head & KIND_BITS, message.parts);
  }

  private deliver(kind: number, parts: Uint8Array[]): void {
    const bytes = parts.length === 1 ? parts[0]! : concatBytes(...parts);
    if (kind !== Kind.json) return this.listener.bytes(kind, bytes);
    let message: unknown;
    try {
      message = decodeJson(bytes);
    } catch {
      return this.listener.junk('malformed');
    }
    this.listener.json(message);
  }
}
