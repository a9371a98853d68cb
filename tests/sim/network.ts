// A broker and links in memory that fail the way PeerJS and Chromium were measured to.
import { pipe } from '../../src/room/pipe';

const NO_ROOM_MS = 5000;
const UNREACHABLE_MS = 11_000;
/** A link that is cut for less than this heals by itself. */
const HEALS_WITHIN_MS = 15_000;
const LINGER_MS = 87_000;
const POLL_MS = 100;

/** One page's place in the network. A device's pages share `site`. */
export function newNode(clock, site = { offline: false, side: 0, asleep: false }) {
  return { site, dead: false, after: clock.after };
}

export class MemoryNetwork {
  brokerUp = true;
  /** Sides of a split that can still reach the broker. */
  brokerSides = [0];
  /** One way, in ms, from node to node. */
  delay: (from, to) => number = () => 5;
  /** Hears every frame as it is sent: (from, to, frame). */
  tap = null;
  wires = [];
  private listings = new Map();
  private handshakes = new Map();
  private codes = 0;

  constructor(private clock) {}

  /** The `Network` that a room on this node uses. */
  for(node) {
    return {
      dial: (code) => this.dial(node, code),
      register: (code, token, listener) => this.register(node, code, token, listener),
      offer: async () => this.offer(node),
      answer: async (offer) => this.answer(node, offer),
    };
  }

  holderOf(code) {
    return this.listings.get(code)?.node;
  }

  /** Nothing is on its way between these two, and nothing was lost. */
  isQuiet(a, b) {
    const wires = this.wires.filter(({ nodes }) => nodes.includes(a) && nodes.includes(b));
    return wires.every(({ lost, queues }) => !lost && queues.every((queue) => queue.length === 0));
  }

  stopBroker() {
    this.brokerUp = false;
    for (const { node, listener } of this.listings.values()) node.after(20, () => listener.lost());
    this.listings.clear();
  }

  connect(a, b) {
    const nodes = [a, b];
    const wire = { nodes, dead: false, lost: false, queues: [[], []] };
    this.wires.push(wire);

    const deliver = (side) => {
      const queue = wire.queues[side];
      const { frame, arrive, due } = queue[0];
      const [from, to] = [nodes[side], nodes[1 - side]];
      const lateMs = this.clock.now() - due;
      if (to.dead || lateMs > HEALS_WITHIN_MS) wire.dead = true;
      if (wire.dead) return;
      if (!this.reaches(from.site, to.site) || to.site.asleep) {
        return this.clock.after(POLL_MS, () => deliver(side));
      }
      queue.shift();
      if (queue[0]) this.clock.after(queue[0].due - this.clock.now(), () => deliver(side));
      if (frame === null) this.wires = this.wires.filter((other) => other !== wire);
      arrive();
    };
    return pipe((side, frame, arrive) => {
      const [from, to] = [nodes[side], nodes[1 - side]];
      wire.lost ||= wire.dead;
      if (from.dead || wire.dead) return;
      if (frame) this.tap?.(from, to, frame);
      const delayMs = this.delay(from, to);
      const due = this.clock.now() + delayMs;
      if (wire.queues[side].push({ frame, arrive, due }) === 1)
        this.clock.after(delayMs, () => deliver(side));
    });
  }

  private reaches = (a, b) => !a.offline && !b.offline && a.side === b.side;

  private outage({ site }) {
    if (site.offline) return 'offline';
    return this.brokerUp && this.brokerSides.includes(site.side) ? null : 'broker-down';
  }

  private wait = (node, ms) => new Promise((resolve) => node.after(ms, resolve));

  private async dial(node, code) {
    await this.wait(node, 30);
    const outage = this.outage(node);
    if (outage) return outage;
    for (let waited = 0; !this.listings.has(code); waited += POLL_MS) {
      if (waited >= NO_ROOM_MS) return 'no-room';
      await this.wait(node, POLL_MS);
    }
    const listing = this.listings.get(code);
    const host = listing.node;
    await this.wait(node, 60 + 4 * this.delay(node, host));
    const answers = this.listings.get(code) === listing && !this.outage(host) && !host.dead;
    if (!answers || host.site.asleep || !this.reaches(node.site, host.site)) {
      await this.wait(node, UNREACHABLE_MS);
      return 'unreachable';
    }
    const [ours, theirs] = this.connect(node, host);
    listing.listener.link(theirs);
    return ours;
  }

  private async register(node, code, token, listener) {
    await this.wait(node, 40);
    const outage = this.outage(node);
    if (outage) return outage;
    if ((this.listings.get(code)?.token ?? token) !== token) return 'taken';
    const listing = { node, token, listener };
    this.listings.set(code, listing);

    let closed = false;
    let cutMs = 0;
    const watch = () => {
      if (this.listings.get(code) !== listing) return;
      cutMs = this.outage(node) || cutMs > HEALS_WITHIN_MS ? cutMs + 500 : 0;
      // A socket that was cut is only found dead once its owner can reach the broker again.
      if (cutMs > HEALS_WITHIN_MS && !closed && !this.outage(node)) {
        closed = true;
        node.after(0, () => listener.lost());
      }
      if (cutMs >= LINGER_MS || (cutMs === 0 && (node.dead || closed))) this.listings.delete(code);
      else this.clock.after(500, watch);
    };
    this.clock.after(500, watch);
    return {
      close: () => {
        closed = true;
        const heard = !this.outage(node) && cutMs <= HEALS_WITHIN_MS;
        if (heard && this.listings.get(code) === listing) this.listings.delete(code);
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
        if (!wanted || !this.reaches(node.site, answer.node.site)) return;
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
