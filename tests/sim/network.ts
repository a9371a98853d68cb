// A broker and links in memory that fail the way PeerJS and Chromium were measured to.
import { pipe } from '../../src/room/platform/pipe';
import { Kind } from '../../src/room/protocol/channel';
import { encodeJson } from '../../src/room/protocol/json';
import { unpack } from '../../src/room/protocol/packing';

const NO_ROOM_MS = 5000;
const UNREACHABLE_MS = 11_000;
const CHECK_MS = 2000;
/** A link or socket that has something to deliver heals after a cut shorter than this. */
const HEALS_WITHIN_MS = 15_000;
/** An idle link dies after this long without its peer. Neither end is told. */
const IDLE_DEATH_MS = 30_000;
const LINGER_MS = 87_000;
const POLL_MS = 100;
const SWEEP_MS = 500;

/** Where a device is. `bytesPerSecond` holds for each of its links, each way. */
export const newSite = () => ({ offline: false, side: 0, asleep: false, bytesPerSecond: 2e6 });

/** One page's place in the network. A device's pages share `site`. */
export const newNode = (clock, site = newSite()) => ({ site, dead: false, after: clock.after });

export class MemoryNetwork {
  brokerUp = true;
  /** Sides of a split that can still reach the broker. */
  brokerSides = [0];
  /** One way, in ms, from node to node. */
  delay: (from, to) => number = () => 5;
  /** Hears every frame as it is sent, a packed one unpacked: (from, to, frame, bytes on the wire). */
  tap = null;
  wires = new Set<Wire>();
  private watchers = new Set();
  private cuts = [];
  private listings = new Map();
  /** Dials that the broker holds back until their id is registered. */
  private awaited = new Map();
  private handshakes = new Map();
  private codes = 0;

  constructor(public clock) {
    this.sweep();
  }

  /** The `Network` that a room on this node uses. */
  for(node) {
    return {
      dial: (code) => this.dial(node, code),
      register: (code, token, listener) => this.register(node, code, token, listener),
      offer: async () => this.offer(node),
      answer: async (offer) => this.answer(node, offer),
    };
  }

  /** Hears each message of type `t` as it is sent: (from, to, message), until the result is called. */
  watch(t, hear) {
    const watcher = { start: Buffer.from(`\0{"t":"${t}"`), hear };
    this.watchers.add(watcher);
    return () => this.watchers.delete(watcher);
  }

  sent(from, to, onWire) {
    const message = onWire[0] === Kind.packed && unpack(onWire.slice(1));
    const frame = message ? Uint8Array.from([Kind.json, ...encodeJson(message)]) : onWire;
    this.tap?.(from, to, frame, onWire.length);
    for (const { start, hear } of this.watchers) {
      if (start.every((byte, at) => frame[at] === byte))
        hear(from, to, JSON.parse(Buffer.from(frame.subarray(1))));
    }
  }

  holderOf(code) {
    return this.listings.get(code)?.node;
  }

  /** `from`'s end of its newest link to `to`, for sending what its own code never would. */
  endOf(from, to) {
    const wire = [...this.wires].findLast(
      ({ nodes }) => nodes.includes(from) && nodes.includes(to),
    );
    return wire.ends[wire.nodes.indexOf(from)];
  }

  /** Nothing is on its way between these two, and nothing was lost. */
  isQuiet(a, b) {
    for (const wire of this.wires) {
      if (wire.nodes.includes(a) && wire.nodes.includes(b) && !wire.isQuiet) return false;
    }
    return true;
  }

  stopBroker() {
    this.brokerUp = false;
    for (const { node, listener } of this.listings.values()) node.after(20, () => listener.lost());
    this.listings.clear();
  }

  connect(a, b) {
    const wire = new Wire(this, [a, b]);
    this.wires.add(wire);
    const ends = pipe((side, frame, arrive) => wire.carry(side, frame, arrive));
    wire.ends = ends;
    return ends.map((end, side) => ({ ...end, backlog: () => wire.backlog(side) }));
  }

  reaches = ({ site: a }, { site: b }) =>
    !a.offline && !b.offline && a.side === b.side && !this.cuts.some((cut) => cut(a, b));

  /** Cuts the way between each two sites of which `isCut` holds, until the result is called. */
  cut(isCut) {
    const cut = (a, b) => a !== b && (isCut(a, b) || isCut(b, a));
    this.cuts.push(cut);
    return () => (this.cuts = this.cuts.filter((other) => other !== cut));
  }

  private outage({ site }) {
    if (site.offline) return 'offline';
    return this.brokerUp && this.brokerSides.includes(site.side) ? null : 'broker-down';
  }

  private wait = (node, ms) => new Promise((resolve) => node.after(ms, resolve));

  private sweep() {
    this.clock.after(SWEEP_MS, () => this.sweep());
    for (const wire of this.wires) wire.age();
    for (const [code, listing] of this.listings) {
      const { node } = listing;
      const isCut = this.outage(node) !== null || node.site.asleep;
      listing.cutMs = isCut || listing.cutMs > HEALS_WITHIN_MS ? listing.cutMs + SWEEP_MS : 0;
      // A socket that was cut is only found dead once its owner can reach the broker again.
      if (listing.cutMs > HEALS_WITHIN_MS && !listing.closed && !isCut) {
        listing.closed = true;
        node.after(0, () => listing.listener.lost());
      }
      const isGone = listing.cutMs === 0 && (node.dead || listing.closed);
      if (isGone || listing.cutMs >= LINGER_MS) this.listings.delete(code);
    }
  }

  private async dial(node, code) {
    await this.wait(node, 30);
    const outage = this.outage(node);
    if (outage) return outage;
    if (!this.listings.has(code)) {
      const waiting = this.awaited.get(code) ?? new Set();
      this.awaited.set(code, waiting);
      await new Promise((resolve) => {
        const resume = () => waiting.delete(resume) && node.after(0, resolve);
        waiting.add(resume);
        this.clock.after(NO_ROOM_MS, resume);
      });
    }
    const listing = this.listings.get(code);
    if (!listing) return 'no-room';
    const host = listing.node;
    await this.wait(node, 60 + 4 * this.delay(node, host));
    const answers = this.listings.get(code) === listing && this.isAnswering(listing);
    if (!answers || !this.reaches(node, host)) {
      if (answers) host.after(UNREACHABLE_MS, () => listing.listener.missed?.());
      await this.wait(node, UNREACHABLE_MS);
      return answers ? 'no-route' : 'unreachable';
    }
    const [ours, theirs] = this.connect(node, host);
    listing.listener.link(theirs);
    return ours;
  }

  private isAnswering({ node, closed, cutMs }) {
    const isUp = !this.outage(node) && !node.dead && !node.site.asleep;
    return isUp && !closed && cutMs <= HEALS_WITHIN_MS;
  }

  private async register(node, code, token, listener) {
    await this.wait(node, 40);
    const outage = this.outage(node);
    if (outage) return outage;
    if ((this.listings.get(code)?.token ?? token) !== token) return 'taken';
    const listing = { node, token, listener, closed: false, cutMs: 0 };
    this.listings.set(code, listing);
    for (const resume of this.awaited.get(code) ?? []) resume();
    const isOurs = () => this.listings.get(code) === listing && this.isAnswering(listing);
    return {
      holds: async () => {
        const holds = isOurs();
        await this.wait(node, holds ? 170 : CHECK_MS);
        return holds;
      },
      close: () => {
        if (isOurs()) this.listings.delete(code);
        listing.closed = true;
      },
    };
  }

  private handshake(node, details) {
    const code = `code-${this.codes++}`;
    const side = { node, code, ...details, open: null };
    const link = new Promise((resolve) => (side.open = resolve));
    this.handshakes.set(code, side);
    const cancel = () => this.handshakes.delete(code) && side.open(null);
    return [side, { code, link, cancel }];
  }

  private offer(node) {
    const [offer, handshake] = this.handshake(node, { answers: null });
    const accept = async (code) => {
      const answer = this.handshakes.get(code);
      if (answer?.answers !== offer.code) throw new Error('Not an answer to this offer');
      this.clock.after(40 + 4 * this.delay(node, answer.node), () => {
        const wanted = this.handshakes.has(code) && this.handshakes.has(offer.code);
        if (!wanted || !this.reaches(node, answer.node)) return;
        const links = this.connect(node, answer.node);
        [offer, answer].forEach((side, index) => {
          this.handshakes.delete(side.code);
          side.node.after(0, () => side.open(links[index]));
        });
      });
    };
    return { ...handshake, accept };
  }

  private answer(node, code) {
    if (this.handshakes.get(code)?.answers !== null) throw new Error('Not an offer');
    return this.handshake(node, { answers: code })[1];
  }
}

/** What lies between the two ends of a link. Each way, frames queue for its bandwidth. */
class Wire {
  dead = false;
  /** The links at its ends, in the order of `nodes`. */
  ends = [];
  private queues = [[], []];
  /** When each side will have sent all that it was given. */
  private freeAt = [0, 0];
  private cutMs = 0;

  constructor(
    private network: MemoryNetwork,
    public nodes,
  ) {}

  get isQuiet() {
    return !this.dead && this.queues[0].length + this.queues[1].length === 0;
  }

  private get bytesPerMs() {
    return Math.min(this.nodes[0].site.bytesPerSecond, this.nodes[1].site.bytesPerSecond) / 1000;
  }

  backlog(side) {
    const waitingMs = Math.max(0, this.freeAt[side] - this.network.clock.now());
    if (waitingMs > 0 || this.cutMs === 0) return waitingMs * this.bytesPerMs;
    return this.queues[side].reduce((bytes, { frame }) => bytes + (frame?.length ?? 0), 0);
  }

  carry(side, frame, arrive) {
    const { network, nodes } = this;
    const [from, to] = [nodes[side], nodes[1 - side]];
    if (frame === null && this.dead) network.wires.delete(this);
    if (from.dead || this.dead) return;
    if (frame) network.sent(from, to, frame);
    const now = network.clock.now();
    this.freeAt[side] = Math.max(now, this.freeAt[side]) + (frame?.length ?? 0) / this.bytesPerMs;
    const due = this.freeAt[side] + network.delay(from, to);
    if (this.queues[side].push({ frame, arrive, due }) === 1) this.deliverAt(side, due);
  }

  age() {
    const [a, b] = this.nodes;
    const isCut = !this.network.reaches(a, b) || a.site.asleep || b.site.asleep;
    this.cutMs = isCut ? this.cutMs + SWEEP_MS : 0;
    if (this.cutMs >= IDLE_DEATH_MS) this.dead = true;
    if (a.dead && b.dead) this.network.wires.delete(this);
  }

  private deliverAt(side, time) {
    const { clock } = this.network;
    clock.after(time - clock.now(), () => {
      const queue = this.queues[side];
      const { frame, arrive, due } = queue[0];
      const [from, to] = [this.nodes[side], this.nodes[1 - side]];
      if (to.dead || clock.now() - due > HEALS_WITHIN_MS) this.dead = true;
      if (this.dead) return;
      if (!this.network.reaches(from, to) || to.site.asleep)
        return this.deliverAt(side, clock.now() + POLL_MS);
      queue.shift();
      if (queue[0]) this.deliverAt(side, queue[0].due);
      if (frame === null) this.network.wires.delete(this);
      arrive();
    });
  }
}
