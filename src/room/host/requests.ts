import * as v from 'valibot';
import type { Device } from '../failover/device';
import type { Ledger } from '../failover/checkpoint';
import type { Command } from '../model/commands';
import { forbids } from '../model/permissions';
import { runCommand } from '../model/run-command';
import { closeRoom, dropGame, settingsOf, unpause } from '../model/games';
import { mayRunGames } from '../model/members';
import { nextGame } from '../model/party';
import { memberAt, type Member, type Room } from '../model/room';
import type { Request } from '../protocol/messages';
import type { Connection, Connections, WaitingRequest } from '../peers/connection';
import type { Driver } from './driver';
import type { Post } from './post';
import type { Talk } from './talk';
import { mustUpdate } from '../peers/versions';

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
    private readonly talk: Talk,
    private readonly post: Post,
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
    return this.driver.match?.mode.realTime !== undefined;
  }

  /** The room afterwards, or the reason for a refusal, in which case nothing has changed. */
  private apply(room: Room, connection: Connection, waiting: WaitingRequest): Room | string {
    const { request } = waiting;
    const member = memberAt(room, connection.device);
    if (typeof request === 'string') return request;
    if (!member || member.presence === 'left') return 'closed';
    try {
      const refusal = 'command' in request && forbids(room, member.id, request.command);
      if (refusal) return refusal;
      const written = this.writtenIn(request);
      if (written.length > 0 && this.waitFor(this.talk.loading, waiting)) return room;
      if (this.talk.isRude(room, written)) return 'rude';
      if (!('command' in request)) return this.act(room, connection, member, request) ?? room;
      if (this.waitFor(this.driver.prepare(room, request.command), waiting)) return room;
      return this.command(room, connection, member, request.command);
    } catch (error) {
      this.device.platform.report(error);
      return 'rule-error';
    }
  }

  /** What the sender has written in it for others to read. */
  private writtenIn(request: Request): string[] {
    if ('command' in request) {
      const { command } = request;
      if (command.type === 'rename') return [command.name];
      return 'text' in command && command.text ? [command.text] : [];
    }
    const mode = this.driver.match?.mode;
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

  private command(
    room: Room,
    connection: Connection,
    sender: Member,
    command: Command,
  ): Room | string {
    const { driver, talk, post } = this;
    switch (command.type) {
      case 'start':
        return this.start(room);
      case 'end-match':
        return driver.finish(room);
      case 'finish':
        return driver.match?.finish() ? unpause(room) : 'late';
      case 'stand-in':
        return driver.match!.standIn(sender.id)?.reason ?? room;
      case 'close':
        return room.class ? closeRoom(room.match ? driver.finish(room) : room) : 'no-class';
      case 'hand-in':
        return post.handIn(room, sender, command.topic, command.data);
      case 'hand-out':
        post.handOut(command.data);
        return room;
      case 'filed':
        post.discard(command.id);
        return room;
      case 'skip-game':
        return nextGame(room.party)
          ? dropGame(driver.abandon(room, false), driver.modes)
          : 'no-party';
      case 'say':
        if (!connection.lines.take(this.device.platform.clock.now())) return 'slow-down';
        return talk.say(room, driver.match, sender, command.text);
      case 'contribute':
        return talk.contribute(room, sender.id, command.text);
      case 'attach':
        return driver.attach(room, command.attachment);
      default:
        return runCommand(room, sender.id, command, driver.modes);
    }
  }

  private start(room: Room): Room | string {
    const { driver, talk, connections } = this;
    const mode = driver.modeOf(room);
    if (room.mode in mustUpdate(room, [mode], connections)) return 'update-needed';
    const toggle = mode.writing?.lobbyToggle;
    const drawsOnPool = toggle && settingsOf(room, mode)[toggle];
    const started = driver.start(room, { contributions: drawsOnPool ? talk.poolOf(room) : [] });
    if (drawsOnPool && typeof started !== 'string') talk.emptyPool();
    return started;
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
    const isOwnersAction = match.mode.actionsFor?.owner?.includes(type);
    if ((room.pausedBy !== null || room.match.isIntro) && !isOwnersAction) return 'paused';
    if (member.kind === 'screen' && !isOwnersAction) return 'not-seated';
    if (member.kind !== 'screen') match.setPresence(member.id, member.presence);
    const owns = isOwnersAction && mayRunGames(room, member.id);
    const origin = { key, reactionMs, isOwner: owns, delayMs: connection.delayMs() };
    return match.act(member.id, action, origin)?.reason;
  }
}
