// What one client may cost us. docs/hosting.md and docs/socket-relay.md state these figures.
import type { Server, Socket } from 'node:net';

const MB = 1_000_000;

export interface Rate {
  perSecond: number;
  burst: number;
}

export const LIMITS = {
  connections: 40_000,
  connectionsPerAddress: 20_000,
  newConnectionsPerAddress: { perSecond: 5000, burst: 20_000 },
  /** A session description is about 1 kB. */
  messageBytes: 32_768,
  /** Small messages take time too, so each counts as at least this. */
  leastChargeBytes: 500,
  bytesPerSocket: { perSecond: 2 * MB, burst: 8 * MB },
  /** For ids that nobody holds. PeerServer keeps such messages in memory until they expire. */
  undeliverableBytes: { perSecond: 32 * MB, burst: 32 * MB },
  /** Waiting in memory for receivers that read slowly, or not at all. */
  backlogBytesPerSocket: 2 * MB,
  backlogBytes: 64 * MB,
};

export type Limits = typeof LIMITS;

export const RELAY_LIMITS = {
  /** How long a call waits for a reloading host before it hears that nobody has the name. */
  waitForNameMs: 2000,
  linksPerName: 500,
  /** Each costs the device that is called a key agreement. */
  callsPerName: { perSecond: 50, burst: 500 },
  leastChargeBytes: 200,
  bytesPerSocket: { perSecond: 8 * MB, burst: 16 * MB },
  /** Waiting in memory for receivers that read slowly, or not at all. */
  backlogBytesPerSocket: 16 * MB,
  backlogBytes: 128 * MB,
};

export type RelayLimits = typeof RELAY_LIMITS;

/** A token bucket. */
export class Budget {
  private left: number;
  private countedAt = performance.now();

  constructor(private readonly rate: Rate) {
    this.left = rate.burst;
  }

  /** Takes nothing, and gives false, if less than `amount` is left. */
  spend(amount: number): boolean {
    const now = performance.now();
    const earned = ((now - this.countedAt) / 1000) * this.rate.perSecond;
    this.left = Math.min(this.rate.burst, this.left + earned);
    this.countedAt = now;
    if (amount > this.left) return false;
    this.left -= amount;
    return true;
  }
}

/** Hangs up on connections beyond the limits, whether they want a file or a socket. */
export function limitConnections(server: Server, limits: Limits): void {
  const rate = limits.newConnectionsPerAddress;
  const refillMs = (rate.burst / rate.perSecond) * 1000;
  const visitors = new Map<string, { open: number; budget: Budget; forgetting?: NodeJS.Timeout }>();

  server.maxConnections = limits.connections;
  server.on('connection', (socket: Socket) => {
    const address = socket.remoteAddress ?? '';
    const visitor = visitors.get(address) ?? { open: 0, budget: new Budget(rate) };
    if (visitor.open >= limits.connectionsPerAddress || !visitor.budget.spend(1)) {
      return void socket.destroy();
    }
    visitors.set(address, visitor);
    clearTimeout(visitor.forgetting);
    visitor.open++;
    socket.once('close', () => {
      if (--visitor.open > 0) return;
      // Forgetting sooner would hand a full budget to anyone who closes all their connections.
      visitor.forgetting = setTimeout(() => visitors.delete(address), refillMs).unref();
    });
  });
}
