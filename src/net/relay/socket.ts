// One socket to the relay, and the links that it carries. docs/socket-relay.md has the messages,
// and src/server/switchboard.ts is the other end.
import type { Link } from '../../room/platform/link';
import { Inbox } from '../../room/platform/pipe';

const PATH = 'socket-relay/1';
const [OPEN, DATA, CREDIT, END, HOLDS, RELEASE] = [1, 2, 3, 4, 5, 6];
const REFUSALS: Record<number, Refusal> = { 4001: 'taken', 4002: 'nobody', 4003: 'busy' };
const HEAD_BYTES = 5;
/** The most that may be on its way over one link. The rest waits here, where `backlog` sees it. */
const WINDOW_BYTES = 65_536;
/** As much as a data channel holds. */
const MAX_QUEUED_BYTES = 16_000_000;
/** How long a closing link may take to deliver what it still holds. */
const LINGER_MS = 5000;

type Refusal = 'taken' | 'nobody' | 'busy';

export interface SocketListener {
  /** It carries no empty frames, and nothing on it is sealed yet. */
  link(link: Link): void;
  holds?(isHeld: boolean): void;
  closed(refusal: Refusal | null): void;
}

export class RelaySocket {
  private readonly socket: WebSocket;
  private readonly links = new Map<number, SocketLink>();
  private isReleased = false;

  constructor(relay: string, wish: Record<string, string>, listener: SocketListener) {
    const url = new URL(relay.replace(/^http/, 'ws'));
    url.pathname = url.pathname.replace(/\/?$/, `/${PATH}`);
    url.search = String(new URLSearchParams(wish));
    url.hash = '';
    this.socket = new WebSocket(url);
    this.socket.binaryType = 'arraybuffer';
    this.socket.onmessage = ({ data }) => {
      if (data.byteLength >= HEAD_BYTES) this.receive(new DataView(data), listener);
    };
    const end = (refusal: Refusal | null): void => {
      this.socket.onclose = null;
      for (const link of this.links.values()) link.end();
      listener.closed(refusal);
    };
    this.socket.onclose = ({ code }) => end(REFUSALS[code] ?? null);
    // A socket that the security policy forbids gets no `close`.
    this.socket.onerror = () => end(null);
  }

  get unsentBytes(): number {
    return this.socket.bufferedAmount;
  }

  askWhetherHeld(): void {
    this.send(HOLDS, 0);
  }

  /** Frees its name, if it has one. The socket closes with its last link. */
  release(): void {
    if (!this.isReleased) this.send(RELEASE, 0);
    this.isReleased = true;
    this.closeIfIdle();
  }

  send(kind: number, id: number, body: Uint8Array = new Uint8Array()): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    const bytes = new Uint8Array(HEAD_BYTES + body.length);
    bytes[0] = kind;
    bytes.set(uint32(id), 1);
    bytes.set(body, HEAD_BYTES);
    this.socket.send(bytes);
  }

  forget(id: number): void {
    this.links.delete(id);
    this.closeIfIdle();
  }

  private closeIfIdle(): void {
    if (this.isReleased && this.links.size === 0) this.socket.close();
  }

  private receive(message: DataView, listener: SocketListener): void {
    const [kind, id] = [message.getUint8(0), message.getUint32(1)];
    const link = this.links.get(id);
    if (kind === HOLDS) listener.holds?.(id === 1);
    else if (kind === DATA) link?.receive(new Uint8Array(message.buffer, HEAD_BYTES));
    else if (kind === END) link?.end();
    else if (kind === CREDIT && message.byteLength === HEAD_BYTES + 4)
      link?.takeCredit(message.getUint32(HEAD_BYTES));
    else if (kind === OPEN && !link) {
      const opened = new SocketLink(this, id);
      this.links.set(id, opened);
      if (this.isReleased) opened.close();
      else listener.link(opened);
    }
  }
}

const uint32 = (n: number): Uint8Array => Uint8Array.of(n >>> 24, n >>> 16, n >>> 8, n);

class SocketLink implements Link {
  private readonly inbox = new Inbox();
  private readonly queue: Uint8Array[] = [];
  private queuedBytes = 0;
  private owedBytes = 0;
  private uncreditedBytes = 0;
  private state: 'open' | 'closing' | 'ended' = 'open';
  private lingering?: ReturnType<typeof setTimeout>;
  readonly listen = this.inbox.listen.bind(this.inbox);

  constructor(
    private readonly socket: RelaySocket,
    private readonly id: number,
  ) {}

  send(frame: Uint8Array): void {
    if (this.state !== 'open') return;
    this.queue.push(frame);
    this.queuedBytes += frame.length;
    if (this.queuedBytes > MAX_QUEUED_BYTES) queueMicrotask(() => this.hangUp());
    else this.flush();
  }

  /** What the socket has not sent may be another link's, but holds this one up as well. */
  backlog(): number {
    if (this.state !== 'open') return 0;
    return this.queuedBytes + Math.min(this.owedBytes, this.socket.unsentBytes);
  }

  close(): void {
    this.inbox.open = false;
    if (this.state !== 'open') return;
    this.state = 'closing';
    this.lingering = setTimeout(() => this.hangUp(), LINGER_MS);
    this.flush();
  }

  receive(frame: Uint8Array): void {
    this.uncreditedBytes += frame.length;
    if (this.uncreditedBytes >= WINDOW_BYTES / 4) {
      this.socket.send(CREDIT, this.id, uint32(this.uncreditedBytes));
      this.uncreditedBytes = 0;
    }
    this.inbox.receive(frame);
  }

  takeCredit(bytes: number): void {
    this.owedBytes -= bytes;
    this.flush();
  }

  end(): void {
    if (this.state === 'ended') return;
    this.state = 'ended';
    this.queue.length = 0;
    clearTimeout(this.lingering);
    this.socket.forget(this.id);
    this.inbox.receive(null);
  }

  private flush(): void {
    while (this.queue[0] && this.owedBytes + this.queue[0].length <= WINDOW_BYTES) {
      const frame = this.queue.shift()!;
      this.queuedBytes -= frame.length;
      this.owedBytes += frame.length;
      this.socket.send(DATA, this.id, frame);
    }
    if (this.state === 'closing' && this.queue.length === 0) this.hangUp();
  }

  private hangUp(): void {
    if (this.state !== 'ended') this.socket.send(END, this.id);
    this.end();
  }
}
