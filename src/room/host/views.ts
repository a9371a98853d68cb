import { clone, type Result, type SeatId } from '../../engine';
import type { MatchView } from '../api';
import { Kind } from '../channel';
import { diff, type Patch } from '../patch';
import type { RoomView } from '../protocol';
import type { Connection } from './connection';
import { actingOwner, dealSeats } from './seating';
import type { Table } from './table';

/** Beyond this a link is backed up: it is sent nothing until it can take the newest view. */
const MAX_BACKLOG_BYTES = 64_000;

export type RoomStatus = Pick<RoomView, 'pause' | 'countdown' | 'idleWarned'>;

export function roomView(table: Table, status: RoomStatus): RoomView {
  const { room, match } = table;
  const named = table.named();
  return {
    isPublic: room.isPublic,
    mode: room.mode,
    settings: table.settings,
    attachedLabel: table.usableAttachment === null ? null : (room.attachment?.label ?? null),
    locked: room.locked,
    hasPassword: room.passwordHash !== null,
    host: room.host,
    owner: actingOwner(room),
    members: room.members
      .filter((member) => member.presence !== 'left' || named.has(member.id))
      .map(({ id, name, tag, kind, bot, presence }) => ({ id, name, tag, kind, bot, presence })),
    seated: (match?.seats ?? dealSeats(room, table.mode)).map((seat) => seat.id),
    playing: match !== null,
    lastMatch: room.lastMatch,
    party: clone(room.party),
    ...status,
  };
}

/** Brings each connection's views up to date. Returns false if a backed-up link had to wait. */
export function sendViews(
  table: Table,
  room: RoomView,
  connections: Iterable<Connection>,
): boolean {
  const { match } = table;
  const result = match?.result() ?? null;
  const now = Math.round(match?.now ?? 0);
  // Nearly everyone has the same last room view, and all spectators share one match view.
  const roomPatches = new Map<RoomView | null, Patch | null>();
  let forSpectators: MatchView | null | undefined;
  let allSent = true;

  for (const connection of connections) {
    if (!connection.welcomed) continue;
    if (connection.channel.backlog() > MAX_BACKLOG_BYTES) {
      allSent = false;
      continue;
    }
    const { sentRoom, sentMatch, member } = connection;
    if (!roomPatches.has(sentRoom)) roomPatches.set(sentRoom, diff(sentRoom, room));
    const roomPatch = roomPatches.get(sentRoom) ?? undefined;
    const next = match?.hasSeat(member.id)
      ? matchView(table, member.id, result)
      : (forSpectators ??= matchView(table, null, result));

    const bytes = encodeHot(table, sentMatch, next);
    const matchPatch = bytes ? undefined : (diff(sentMatch, next) ?? undefined);
    if (roomPatch || matchPatch)
      connection.send({ t: 'view', now, room: roomPatch, match: matchPatch });
    if (bytes?.length) connection.channel.sendBytes(Kind.hotView, bytes);
    connection.sentRoom = room;
    connection.sentMatch = next;
  }
  return allSent;
}

function matchView(
  { room, match }: Table,
  seat: SeatId | null,
  result: Result | null,
): MatchView | null {
  if (!match) return null;
  const record = seat === null ? null : (result?.records?.[seat] ?? null);
  return { id: room.matchId!, mode: room.mode, key: match.key, view: match.view(seat), record };
}

function encodeHot(
  table: Table,
  sent: MatchView | null,
  next: MatchView | null,
): Uint8Array | null {
  const codec = table.match?.mode.codec;
  if (!codec || !sent || !next) return null;
  const onlyTheView = sent.id === next.id && sent.key === next.key && sent.record === next.record;
  return onlyTheView ? codec.encode(next.view, sent.view) : null;
}
