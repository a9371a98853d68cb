// Moves a relayed link to a data channel, unseen by its user. Each side ends its relayed frames with
// a marker, and holds back what comes over the channel until it has the other's.
import { concatBytes, utf8ToBytes } from '@noble/hashes/utils.js';
import { MAX_FRAME_BYTES, type Handshake, type Link } from '../../room/platform/link';
import type { LinkListener, Network, Offer } from '../../room/platform/link';
import { Inbox } from '../../room/platform/pipe';
import type { Side } from './sealing';

const [FRAME, OFFER, ANSWER, DECLINE, MARKER] = [0, 1, 2, 3, 4];
/** Before each attempt. A page may make only so many connections, so they are few. */
const PAUSES_MS = [0, 15_000, 120_000];
/** The callee waits longer, so that it never gives up a channel that the caller still wants. */
const PATIENCE_MS = { caller: 15_000, callee: 25_000 };
const MAX_HELD_BYTES = 16_000_000;

/** Makes data channels. Null on a device that must not, or cannot. */
export type Channels = Pick<Network, 'offer' | 'answer'> | null;

export class MovingLink implements Link {
  private readonly inbox = new Inbox();
  private direct: Link | null = null;
  private hasMarker = false;
  /** What came over the channel ahead of the marker. Null is its closing. */
  private held: (Uint8Array | null)[] = [];
  private heldBytes = 0;
  private attempts = 0;
  private pending: Handshake | Offer | null = null;
  private timer?: ReturnType<typeof setTimeout>;
  private isOver = false;

  constructor(
    private readonly relayed: Link,
    private readonly side: Side,
    private channels: Channels,
  ) {
    relayed.listen({
      frame: (frame) => this.hasMarker || this.receive(frame[0], frame.subarray(1)),
      closed: () => this.hasMarker || this.end(),
    });
    this.offerLater();
  }

  send(frame: Uint8Array): void {
    if (frame.length > MAX_FRAME_BYTES) throw new RangeError('The frame is too large');
    if (this.direct) this.direct.send(frame);
    else this.say(FRAME, frame);
  }

  backlog(): number {
    return this.relayed.backlog() + (this.direct?.backlog() ?? 0);
  }

  listen(listener: LinkListener): void {
    this.inbox.listen(listener);
  }

  close(): void {
    this.inbox.open = false;
    this.end();
  }

  private end(): void {
    if (this.isOver) return;
    this.isOver = true;
    clearTimeout(this.timer);
    this.pending?.cancel();
    this.relayed.close();
    this.direct?.close();
    this.inbox.receive(null);
  }

  private say(kind: number, body: Uint8Array = new Uint8Array()): void {
    this.relayed.send(concatBytes(Uint8Array.of(kind), body));
  }

  private receive(kind: number | undefined, body: Uint8Array): void {
    if (kind === FRAME) return this.inbox.receive(body);
    const code = new TextDecoder().decode(body);
    if (kind === MARKER) this.takeMarker();
    else if (kind === OFFER && this.side === 'callee') this.answer(code);
    else if (kind === ANSWER && this.pending && 'accept' in this.pending)
      this.pending.accept(code).catch(() => {});
    else if (kind === DECLINE) {
      this.channels = null;
      this.pending?.cancel();
    }
  }

  private offerLater(): void {
    const pauseMs = PAUSES_MS[this.attempts];
    if (this.side !== 'caller' || pauseMs === undefined || this.isOver) return;
    this.timer = setTimeout(
      () => this.channels && void this.attempt(OFFER, this.channels.offer()),
      pauseMs,
    );
  }

  private answer(code: string): void {
    if (!this.channels || this.attempts >= PAUSES_MS.length) return this.say(DECLINE);
    this.pending?.cancel();
    void this.attempt(ANSWER, this.channels.answer(code));
  }

  private async attempt(kind: number, making: Promise<Handshake>): Promise<void> {
    const attempt = ++this.attempts;
    const isWanted = (): boolean => !this.isOver && !this.direct && attempt === this.attempts;
    const handshake = await making.catch(() => null);
    if (!handshake) return this.offerLater();
    if (!isWanted()) return handshake.cancel();

    this.pending = handshake;
    this.say(kind, utf8ToBytes(handshake.code));
    const deadline = setTimeout(handshake.cancel, PATIENCE_MS[this.side]);
    const direct = await handshake.link;
    clearTimeout(deadline);
    if (this.pending === handshake) this.pending = null;
    if (!isWanted()) direct?.close();
    else if (direct) this.moveTo(direct);
    // The other side has moved to a channel that this one has given up.
    else if (this.hasMarker) this.end();
    else this.offerLater();
  }

  private moveTo(direct: Link): void {
    this.say(MARKER);
    this.direct = direct;
    if (this.hasMarker) this.relayed.close();
    direct.listen({
      frame: (frame) => this.takeDirect(frame),
      closed: () => this.takeDirect(null),
    });
  }

  private takeMarker(): void {
    this.hasMarker = true;
    if (this.direct) this.relayed.close();
    else if (!this.pending) this.end();
    for (const frame of this.held.splice(0)) this.takeDirect(frame);
  }

  private takeDirect(frame: Uint8Array | null): void {
    if (!this.hasMarker) {
      this.held.push(frame);
      // An empty frame takes memory too.
      this.heldBytes += (frame?.length ?? 0) + 100;
      if (this.heldBytes > MAX_HELD_BYTES) this.end();
    } else if (frame) this.inbox.receive(frame);
    else this.end();
  }
}
