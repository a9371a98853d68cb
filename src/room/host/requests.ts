import * as v from 'valibot';
import type { Device } from '../failover/device';
import type { Ledger } from '../failover/checkpoint';
import { mayRunGames } from '../model/members';
import { hasRight } from '../model/policy';
import { memberAt, type Member, type Room } from '../model/room';
import type { Connection, WaitingRequest } from '../peers/connection';
import type { Request } from '../protocol/messages';
import { carryOut, forbids, type AnyCommandRule, type Call } from './command';
import type { HostPart } from './feature';
import type { Filter } from './filter';
import { GAME_COMMANDS } from './game-commands';
import { MEMBER_COMMANDS } from './member-commands';

type ActionRequest = Extract<Request, { action: unknown }>;

/** More than a guest can have unanswered, so that a lost answer can always be repeated. */
const REFUSALS_KEPT = 64;
/** Refusals that an honest device does not cause. */
const MISBEHAVIOUR = new Set(['malformed', 'too-fast']);

/** A device that reloads can tell that it has lost something only if it has stored which branch it was on. */
const knowsBranch = ({ device, stored }: Connection, room: Room): boolean =>
  stored.pledge?.term.branch === room.branch ||
  !stored.canStore ||
  !hasRight(room, 'hosts', device);

/** Applies each request at most once, and answers it once that would survive this host. */
export class Requests {
  /** Rises with every request that is settled. */
  count = 0;
  /** By device. An entry is replaced, never changed, since checkpoints share it. */
  private readonly ledgers: Record<string, Ledger>;
  private readonly commands: Map<string, AnyCommandRule>;

  constructor(
    private readonly device: Device,
    private readonly host: Omit<Call, 'room' | 'sender' | 'connection'>,
    private readonly filter: Filter,
    parts: HostPart[],
    ledgers: Record<string, Ledger>,
  ) {
    const lists = [MEMBER_COMMANDS, GAME_COMMANDS, ...parts.map(({ commands }) => commands ?? {})];
    this.commands = new Map(lists.flatMap((list) => Object.entries<AnyCommandRule>(list)));
    this.ledgers = { ...ledgers };
  }

  /** All that wait, in the order in which they arrived. */
  queue(): [Connection, WaitingRequest][] {
    const queue: [Connection, WaitingRequest][] = [];
    for (const connection of this.host.connections.values())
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

  /** Only a refusal is told at once. The rest waits for the connection's `acknowledge` or `tick`. */
  answer(room: Room, safeRevision: number): void {
    for (const connection of this.host.connections.values()) {
      const { unanswered, answered } = connection;
      if (unanswered.length === 0 || !knowsBranch(connection, room)) continue;
      let n = answered;
      while (unanswered[0] && unanswered[0].revision <= safeRevision) n = unanswered.shift()!.n;
      if (n <= answered) continue;
      connection.answered = n;
      const { refusals } = this.ledgers[connection.device]!;
      const refused = refusals.filter(([number]) => number > answered && number <= n);
      if (refused.length > 0) connection.acknowledge(refused);
    }
  }

  /** A device that the room has forgotten can return only as a new one, so its ledger goes too. */
  ledgersOf(room: Room): Record<string, Ledger> {
    for (const device of Object.keys(this.ledgers).map(Number))
      if (!memberAt(room, device) && !this.host.connections.has(device))
        delete this.ledgers[device];
    return { ...this.ledgers };
  }

  private get isRealTime(): boolean {
    return this.host.driver.match?.mode.realTime !== undefined;
  }

  /** The room afterwards, or the reason for a refusal, in which case nothing has changed. */
  private apply(room: Room, connection: Connection, waiting: WaitingRequest): Room | string {
    const { request } = waiting;
    const member = memberAt(room, connection.device);
    if (typeof request === 'string') return request;
    if (!member || member.presence === 'left') return 'closed';
    try {
      if ('command' in request)
        return this.run(
          request.command,
          { ...this.host, room, sender: member, connection },
          waiting,
        );
      const held = this.screen(room, this.writtenIn(request), waiting);
      return held ?? this.act(room, connection, member, request) ?? room;
    } catch (error) {
      this.device.platform.report(error);
      return 'rule-error';
    }
  }

  private run(command: { type: string }, call: Call, waiting: WaitingRequest): Room | string {
    const { room, driver } = call;
    const rule = this.commands.get(command.type);
    const parsed = rule && v.safeParse(rule.schema, command);
    if (!rule || !parsed?.success) return 'malformed';
    const input: unknown = parsed.output;
    const held =
      forbids(rule, input, call) ??
      this.screen(room, [rule.written?.(input, call) || []].flat(), waiting);
    if (held) return held;
    const loading = driver.loadModes([room.mode]) ?? rule.load?.(input, call) ?? null;
    return this.waitFor(loading, waiting) ? room : carryOut(rule, input, call);
  }

  /** Null if these texts may pass. The room as it is, if the request has to wait for the filter. */
  private screen(room: Room, written: string[], waiting: WaitingRequest): Room | 'rude' | null {
    if (written.length > 0 && this.waitFor(this.filter.loading, waiting)) return room;
    return this.filter.isRude(room, written) ? 'rude' : null;
  }

  /** What the sender has written in an action for others to read. */
  private writtenIn(request: ActionRequest): string[] {
    const mode = this.host.driver.match?.mode;
    const action = mode?.writing?.inAction && v.safeParse(mode.actions, request.action);
    return action?.success ? mode!.writing!.inAction!(action.output) : [];
  }

  private waitFor(loading: Promise<void> | null, waiting: WaitingRequest): boolean {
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

  private act(
    room: Room,
    connection: Connection,
    member: Member,
    { match: matchId, key, action, reactionMs }: ActionRequest,
  ): string | undefined {
    const { match } = this.host.driver;
    if (!match || matchId !== room.match?.id) return 'late';
    const type = (action as { type?: string } | null)?.type ?? '';
    const isOwnersAction = match.mode.actionsFor?.owner?.includes(type);
    if ((room.pausedBy !== null || room.match.isIntro) && !isOwnersAction) return 'paused';
    if (member.kind === 'screen' && !isOwnersAction) return 'not-seated';
    if (member.kind !== 'screen') match.setPresence(member.id, member.presence);
    const owns = isOwnersAction && mayRunGames(room, member.id);
    const origin = { key, reactionMs, isOwner: owns, delayMs: connection.delayMs() };
    return match.act(member.id, action, origin)?.reason;
  }
}
