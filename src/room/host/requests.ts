import type { Request } from '../messages';
import { isOwner, prepareCommand, runCommand, type CommandContext } from './commands';
import type { Connection } from './connection';

/** More than a guest can have unanswered, so that a lost answer can always be repeated. */
const REFUSALS_KEPT = 64;
/** Refusals that an honest client does not cause. */
const MISBEHAVIOUR = new Set(['malformed', 'too-fast']);

export interface RequestContext extends CommandContext {
  /** The room or, for an action, the match may have changed. */
  settled(what: 'action' | 'command'): void;
  /** A request that had to wait can go on. */
  resume(connection: Connection): void;
  strike(connection: Connection): void;
}

/** Applies a connection's waiting requests in order, each at most once. */
export function settleRequests(
  ctx: RequestContext,
  connection: Connection,
  loaded?: boolean,
): void {
  const { table } = ctx;
  const { member, waiting } = connection;
  while (waiting.length > 0 && !connection.loading && connection.channel.open) {
    const { n, request } = waiting[0]!;
    const isAction = typeof request !== 'string' && 'action' in request;
    const isNew = n > member.done;
    if (isNew && loaded === undefined && load(ctx, connection, request)) return;

    waiting.shift();
    if (isNew) {
      member.done = n;
      const reason = loaded === false ? 'load-failed' : apply(ctx, connection, request);
      if (reason) member.refusals = [...member.refusals.slice(1 - REFUSALS_KEPT), [n, reason]];
      if (reason && MISBEHAVIOUR.has(reason)) ctx.strike(connection);
      ctx.settled(isAction ? 'action' : 'command');
    }
    loaded = undefined;
    const atOnce = isAction && table.mode.realTime;
    connection.unanswered.push({ n, revision: atOnce ? 0 : table.room.revision });
  }
}

/** Acknowledges the requests whose effects would survive losing this host. */
export function answerRequests(connection: Connection, safeRevision: number): void {
  const { unanswered, answered, member } = connection;
  let n = answered;
  while (unanswered[0] && unanswered[0].revision <= safeRevision) n = unanswered.shift()!.n;
  if (n <= answered) return;
  connection.answered = n;
  const refused = member.refusals.filter(([number]) => number > answered && number <= n);
  connection.send(refused.length > 0 ? { t: 'ack', n, refused } : { t: 'ack', n });
}

function load(ctx: RequestContext, connection: Connection, request: Request | string): boolean {
  if (typeof request === 'string' || !('command' in request)) return false;
  const loading = prepareCommand(ctx.table, connection.member, request.command);
  if (!loading) return false;
  connection.loading = true;
  const finish = (loaded: boolean): void => {
    connection.loading = false;
    settleRequests(ctx, connection, loaded);
    ctx.resume(connection);
  };
  loading.then(
    () => finish(true),
    (error: unknown) => {
      ctx.platform.report(error);
      finish(false);
    },
  );
  return true;
}

function apply(
  ctx: RequestContext,
  connection: Connection,
  request: Request | string,
): string | null {
  if (typeof request === 'string') return request;
  const { table } = ctx;
  const { room, match } = table;
  const { member } = connection;
  try {
    if ('command' in request) return runCommand(ctx, member, request.command);
    if (!match || request.match !== room.matchId) return 'late';
    const owns = isOwner(room, member);
    const type = (request.action as { type?: string } | null)?.type ?? '';
    const ownersAction = match.mode.ownerActions?.includes(type);
    if (room.paused && !ownersAction) return 'paused';
    if (member.kind === 'screen' && !ownersAction) return 'not-seated';
    table.tellPresence([member]);
    const { key, reactionMs } = request;
    const origin = { key, reactionMs, isOwner: owns, delayMs: connection.delayMs() };
    return match.act(member.id, request.action, origin)?.reason ?? null;
  } catch (error) {
    ctx.platform.report(error);
    return 'rule-error';
  }
}
