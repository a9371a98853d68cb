// Joins a socket that calls a name to the socket that claims it, and passes their bytes unread.
// docs/socket-relay.md has the messages, and src/net/relay/socket.ts is the other end.
import type { WebSocket } from 'ws';
import { Budget, type RelayLimits } from './limits';

const [OPEN, DATA, CREDIT, END, HOLDS, RELEASE] = [1, 2, 3, 4, 5, 6];
const CLOSE = { done: 1000, malformed: 4000, taken: 4001, nobody: 4002, busy: 4003 };
const HEAD_BYTES = 5;
/** The most that one end of a link may have sent and not yet been given credit for. */
const WINDOW_BYTES = 65_536;
/** The app's largest frame, and room for its seal. */
export const MAX_MESSAGE_BYTES = 16_500;

/** One socket's part in a link. */
interface End {
  line: Line;
  id: number;
  owed: number;
  other: End;
}

interface Line {
  socket: WebSocket;
  ends: Map<number, End>;
  /** Null for a caller. */
  claim: { name: string; token: string; calls: Budget } | null;
}

function message(kind: number, id: number, body: Buffer = Buffer.alloc(0)): Buffer {
  const bytes = Buffer.allocUnsafe(HEAD_BYTES + body.length);
  bytes.writeUInt32BE(id, bytes.writeUInt8(kind));
  body.copy(bytes, HEAD_BYTES);
  return bytes;
}

export class Switchboard {
  private readonly owners = new Map<string, Line>();
  private readonly waiting = new Map<string, Set<Line>>();
  private backlog = 0;
  private lastId = 0;

  constructor(private readonly limits: RelayLimits) {}

  /** Whoever held the name by the same token is told nothing, and keeps its links. */
  claim(socket: WebSocket, name: string, token: string): void {
    const owner = this.owners.get(name);
    if (owner && owner.claim!.token !== token) return socket.close(CLOSE.taken);
    const line = this.attend(socket, { name, token, calls: new Budget(this.limits.callsPerName) });
    this.owners.set(name, line);
    this.send(line, message(HOLDS, 1));
    const callers = this.waiting.get(name) ?? [];
    this.waiting.delete(name);
    for (const caller of callers) this.connect(caller, line);
  }

  call(socket: WebSocket, name: string): void {
    const line = this.attend(socket, null);
    const owner = this.owners.get(name);
    if (owner) return this.connect(line, owner);

    const callers = this.waiting.get(name) ?? new Set();
    this.waiting.set(name, callers.add(line));
    const giveUp = (): void => {
      if (this.waiting.get(name) !== callers || !callers.delete(line)) return;
      if (callers.size === 0) this.waiting.delete(name);
      socket.close(CLOSE.nobody);
    };
    setTimeout(giveUp, this.limits.waitForNameMs);
    socket.on('close', giveUp);
  }

  private attend(socket: WebSocket, claim: Line['claim']): Line {
    const line: Line = { socket, ends: new Map(), claim };
    socket.on('message', (bytes: Buffer, isBinary) => {
      if (socket.readyState !== socket.OPEN || (isBinary && this.receive(line, bytes))) return;
      socket.close(CLOSE.malformed);
      this.drop(line);
    });
    socket.on('close', () => this.drop(line));
    return line;
  }

  private connect(caller: Line, owner: Line): void {
    const isFull = owner.ends.size >= this.limits.linksPerName || this.isBackedUp(owner);
    if (isFull || !owner.claim!.calls.spend(1)) return caller.socket.close(CLOSE.busy);
    const id = (this.lastId = (this.lastId + 1) >>> 0);
    const near = { line: caller, id, owed: 0 } as End;
    near.other = { line: owner, id, owed: 0, other: near };
    for (const end of [near, near.other]) {
      end.line.ends.set(id, end);
      this.send(end.line, message(OPEN, id));
    }
  }

  /** False if no app would have sent it. */
  private receive(line: Line, bytes: Buffer): boolean {
    if (bytes.length < HEAD_BYTES) return false;
    const [kind, id, body] = [bytes[0], bytes.readUInt32BE(1), bytes.subarray(HEAD_BYTES)];
    // A message may cross the end of its link.
    const end = line.ends.get(id);
    switch (kind) {
      case DATA:
        if (end && (end.owed += body.length) > WINDOW_BYTES) return false;
        if (end) this.pass(end, message(DATA, id, body));
        return body.length > 0;
      case CREDIT:
        if (body.length !== 4 || body.readUInt32BE() === 0) return false;
        if (end && (end.other.owed -= body.readUInt32BE()) < 0) return false;
        if (end) this.pass(end, message(CREDIT, id, body));
        return true;
      case END:
        if (end) this.end(end);
        return true;
      case HOLDS:
        if (!this.isBackedUp(line)) this.send(line, message(HOLDS, Number(this.holds(line))));
        return true;
      case RELEASE:
        this.release(line);
        return true;
      default:
        return false;
    }
  }

  /** Leaving a message out would leave a hole, so a link that has no room for one ends. */
  private pass(from: End, bytes: Buffer): void {
    if (this.isBackedUp(from.other.line)) this.end(from);
    else this.send(from.other.line, bytes);
  }

  private end(one: End): void {
    for (const { line, id } of [one, one.other]) {
      line.ends.delete(id);
      this.send(line, message(END, id));
      if (!line.claim) line.socket.close(CLOSE.done);
    }
  }

  private drop(line: Line): void {
    this.release(line);
    for (const end of line.ends.values()) this.end(end);
  }

  private holds(line: Line): boolean {
    return line.claim !== null && this.owners.get(line.claim.name) === line;
  }

  private release(line: Line): void {
    if (this.holds(line)) this.owners.delete(line.claim!.name);
  }

  private send({ socket }: Line, bytes: Buffer): void {
    if (socket.readyState !== socket.OPEN) return;
    const charge = Math.max(bytes.length, this.limits.leastChargeBytes);
    this.backlog += charge;
    socket.send(bytes, () => (this.backlog -= charge));
  }

  private isBackedUp({ socket }: Line): boolean {
    const { backlogBytes, backlogBytesPerSocket } = this.limits;
    return socket.bufferedAmount > (this.backlog > backlogBytes ? 0 : backlogBytesPerSocket);
  }
}
