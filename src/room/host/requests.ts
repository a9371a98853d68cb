import type { Device } from '../device';
import type { Ledger } from '../failover/checkpoint';
import { forbids, runCommand, type Command } from '../model/commands';
import { isOwner } from '../model/members';
import { memberAt, type Member, type Room } from '../model/room';
import type { Request } from '../protocol/messages';
import type { Connection, Connections, WaitingRequest } from './connection';
import type { Driver } from './driver';
import { mustUpdate } from './versions';

/** More than a guest can have unanswered, so that a lost answer can always be repeated. */
const REFUSALS_KEPT = 64;
/** Refusals that an honest device does not cause. */
const MISBEHAVIOUR = new Set(['malformed', 'too-fast']);

/** Applies each request at most once, and answers it once that would survive this host. */
export class Requests {
  /** Rises with every request that is settled. */
  count = 0;
  /** By device. An entry is replaced, never changed, since checkpoints share it. */
  readonly ledgers: Record<string, Ledger>;

  constructor(
    private readonly device: Device,
    private readonly driver: Driver,
    private readonly connections: Connections,
    ledgers: Record<string, Ledger>,
  ) {
    this.ledgers = { ...ledgers };
  }

  /** All that wait, in the order in which they arrived. */
  queue(): [Connection, WaitingRequest][] {
    const queue: [Connection, WaitingRequest][] = [];
    for (const connection of this.connections.values())
      for (const waiting of connection.waiting) queue.push([connection, waiting]);
    return queue.sort(([, a], [, b]) => a.arrivedAt - b.arrivedAt);
  }

  /** Returns the room as it will be in `revision`. A request stays if it has to wait for a download. */
  settle(room: Room, connection: Connection, waiting: WaitingRequest, revision: number): Room {
    if (connection.waiting[0] !== waiting || waiting.isLoading) return room;
    const { n, request, answered } = waiting;
    const { instance } = connection.enter;
    const stored = this.ledgers[connection.device];
    const ledger = stored?.instance === instance ? stored : { instance, done: 0, refusals: [] };
    const isRealTime = typeof request === 'object' && 'action' in request && this.isRealTime;

    const outcome = n > ledger.done ? this.apply(room, connection, waiting) : room;
    if (waiting.isLoading) return room;
    connection.waiting.shift();
    connection.unanswered.push({ n, revision: isRealTime ? 0 : revision });
    const refusals = ledger.refusals.filter(([number]) => number > answered).slice(-REFUSALS_KEPT);
    if (typeof outcome === 'string') refusals.push([n, outcome]);
    this.ledgers[connection.device] = { instance, done: Math.max(n, ledger.done), refusals };
    this.count++;
    if (typeof outcome !== 'string') return outcome;
    if (MISBEHAVIOUR.has(outcome)) connection.strike();
    return room;
  }

  acknowledge(safeRevision: number): void {
    for (const connection of this.connections.values()) {
      const { unanswered, answered } = connection;
      let n = answered;
      while (unanswered[0] && unanswered[0].revision <= safeRevision) n = unanswered.shift()!.n;
      if (n <= answered) continue;
      connection.answered = n;
      const { refusals } = this.ledgers[connection.device]!;
      const refused = refusals.filter(([number]) => number > answered && number <= n);
      connection.send(refused.length > 0 ? { t: 'ack', n, refused } : { t: 'ack', n });
    }
  }

  private get isRealTime(): boolean {
    return this.driver.match?.mode.realTime === true;
  }

  /** The room afterwards, or the reason for a refusal, in which case nothing has changed. */
  private apply(room: Room, connection: Connection, waiting: WaitingRequest): Room | string {
    const { request } = waiting;
    const member = memberAt(room, connection.device);
    if (typeof request === 'string') return request;
    if (!member || member.presence === 'left') return 'closed';
    try {
      if (!('command' in request)) return this.act(room, connection, member, request) ?? room;
      const refusal = forbids(room, member.id, request.command);
      if (refusal || this.load(room, request.command, waiting)) return refusal ?? room;
      return this.command(room, member, request.command);
    } catch (error) {
      this.device.platform.report(error);
      return 'rule-error';
    }
  }

  private load(room: Room, command: Command, waiting: WaitingRequest): boolean {
    const loading = this.driver.prepare(room, command);
    void loading
      ?.catch((error: unknown) => {
        this.device.platform.report(error);
        waiting.request = 'load-failed';
      })
      .then(() => {
        waiting.isLoading = false;
        this.device.wake();
      });
    return (waiting.isLoading = loading !== null);
  }

  private command(room: Room, sender: Member, command: Command): Room | string {
    const { driver, connections } = this;
    switch (command.type) {
      case 'start': {
        const outdated = mustUpdate(room, [driver.modeOf(room)], connections);
        return room.mode in outdated ? 'update-needed' : driver.start(room);
      }
      case 'end-match':
        return driver.finish(room);
      case 'attach':
        return driver.attach(room, command.attachment);
      default:
        return runCommand(room, sender.id, command, driver.modes);
    }
  }

  private act(
    room: Room,
    connection: Connection,
    member: Member,
    { match: matchId, key, action, reactionMs }: Exclude<Request, { command: Command }>,
  ): string | undefined {
    const { match } = this.driver;
    if (!match || matchId !== room.match?.id) return 'late';
    const type = (action as { type?: string } | null)?.type ?? '';
    const isOwnersAction = match.mode.ownerActions?.includes(type);
    if (room.paused && !isOwnersAction) return 'paused';
    if (member.kind === 'screen' && !isOwnersAction) return 'not-seated';
    if (member.kind !== 'screen') match.setPresence(member.id, member.presence);
    const owns = isOwnersAction && isOwner(room, member.id);
    const origin = { key, reactionMs, isOwner: owns, delayMs: connection.delayMs() };
    return match.act(member.id, action, origin)?.reason;
  }
}
