import { allows, type SeatId } from '../../engine';
import type { Rejection } from '../api';
import { cleanName } from '../names';
import type { Platform } from '../platform';
import type { Command } from '../protocol';
import { derive, hash, randomHex } from '../secrets';
import { findMember, hasFreeId, isPresent, type Member, type Room } from '../state';
import { nextGame } from './party';
import { actingOwner, addBot, dealSeats } from './seating';
import type { Table } from './table';

export interface CommandContext {
  platform: Platform;
  table: Table;
  /** Ends that member's connection, telling it why, or to make it come in again. */
  disconnect(member: SeatId, reason: Rejection | null): void;
}

const LOBBY_ONLY = new Set(['mode', 'settings', 'attach', 'playlist', 'start']);

export const passwordHash = (room: Room, password: string): string =>
  derive(room.key, 'password', password.normalize('NFC'));

/** In a public room, the stranger who happens to host has no power over the others. */
export const isOwner = (room: Room, member: Member): boolean =>
  !room.isPublic && actingOwner(room) === member.id;

/** What has to be fetched before `runCommand` can carry this out. */
export function prepareCommand(
  table: Table,
  sender: Member,
  command: Command,
): Promise<void> | null {
  if (forbids(table, sender, command)) return null;
  if (command.type === 'mode') return table.loadModes([command.mode]);
  if (command.type === 'playlist') return table.loadModes(command.modes);
  return command.type === 'start' ? table.loadContent() : null;
}

function forbids({ room, match }: Table, sender: Member, command: Command): string | null {
  if (command.type === 'watch' || command.type === 'leave') return null;
  if (command.type === 'rename' && command.seat === sender.id) return null;
  const aboutBots =
    command.type === 'add-bot' || (command.type === 'kick' && findMember(room, command.seat)?.bot);
  if (actingOwner(room) !== sender.id) return 'not-owner';
  if (room.isPublic && !aboutBots) return 'public-room';
  return match && (aboutBots || LOBBY_ONLY.has(command.type)) ? 'playing' : null;
}

/** Returns the reason for a refusal, in which case nothing has changed. */
export function runCommand(ctx: CommandContext, sender: Member, command: Command): string | null {
  const { table } = ctx;
  const { room } = table;
  const forbidden = forbids(table, sender, command);
  if (forbidden) return forbidden;

  switch (command.type) {
    case 'rename':
      return withMember(room, command.seat, (member) => {
        const name = cleanName(command.name);
        if (name) member.name = name;
        return name ? null : 'bad-name';
      });
    case 'watch':
      if (sender.kind === 'screen') return 'not-seated';
      sender.kind = command.watching ? 'watcher' : 'player';
      return null;
    case 'leave':
      table.remove(sender, { banned: false });
      ctx.disconnect(sender.id, 'closed');
      return null;
    case 'kick':
      return withMember(room, command.seat, (member) => {
        if (member === sender) return 'no-such-seat';
        table.remove(member, { banned: true });
        ctx.disconnect(member.id, 'removed');
        return null;
      });
    case 'give-seat':
      return withMember(room, command.seat, (seat) =>
        withMember(room, command.to, (newcomer) => giveSeat(ctx, seat, newcomer)),
      );
    case 'pass-ownership':
      return withMember(room, command.to, (member) => {
        if (member.bot || !isPresent(member)) return 'no-such-seat';
        room.owner = member.id;
        return null;
      });
    case 'add-bot':
      if (dealSeats(room, table.mode).length >= table.mode.seats.max) return 'full';
      if (!hasFreeId(room)) return 'full';
      addBot(room, command.level);
      return null;
    case 'lock':
      room.locked = command.locked;
      return null;
    case 'password':
      room.passwordHash = command.password ? passwordHash(room, command.password) : null;
      return null;
    case 'start':
      return table.start();
    case 'pause':
      if (!table.match) return 'late';
      room.paused = command.paused;
      return null;
    case 'end-match':
      if (!table.match) return 'late';
      table.finish();
      return null;
    default:
      return chooseGame(ctx, command);
  }
}

function chooseGame(
  { table, platform }: CommandContext,
  command: Extract<Command, { type: 'mode' | 'playlist' | 'settings' | 'attach' }>,
): string | null {
  const { room } = table;
  const isPartyMode = (id: string): boolean => (table.loadedMode(id)?.seats.max ?? 0) > 1;
  switch (command.type) {
    case 'mode':
      if (!isPartyMode(command.mode)) return 'unknown-mode';
      if (room.party && nextGame(room.party)) room.party.playlist[room.party.played] = command.mode;
      table.chooseMode(command.mode);
      return null;
    case 'playlist': {
      if (!command.modes.every(isPartyMode)) return 'unknown-mode';
      const [first] = command.modes;
      room.party = first ? { playlist: command.modes, played: 0, standings: [] } : null;
      if (first) table.chooseMode(first);
      return null;
    }
    case 'settings': {
      const list = table.mode.settings;
      const valid = Object.entries(command.settings).every(
        ([key, value]) => Object.hasOwn(list, key) && allows(list[key]!, value),
      );
      if (valid) room.settings[room.mode] = { ...table.settings, ...command.settings };
      return valid ? null : 'bad-settings';
    }
    case 'attach':
      return attach(platform, table, command.attachment);
  }
}

export function attach(
  platform: Platform,
  table: Table,
  attachment: { label: string; data: unknown } | null,
): string | null {
  if (attachment && !table.accepts(attachment.data)) return 'bad-attachment';
  table.attachment = attachment?.data ?? null;
  table.room.attachment = attachment && {
    label: attachment.label,
    hash: hash(JSON.stringify(attachment.data)),
    key: randomHex(platform, 32),
  };
  return null;
}

function withMember(room: Room, id: SeatId, run: (member: Member) => string | null): string | null {
  const member = findMember(room, id);
  return member && member.presence !== 'left' ? run(member) : 'no-such-seat';
}

function giveSeat(ctx: CommandContext, seat: Member, newcomer: Member): string | null {
  const { table } = ctx;
  if (seat.presence !== 'away') return 'not-away';
  const movable = !newcomer.bot && newcomer.kind !== 'screen' && newcomer.id !== table.room.host;
  if (!movable || newcomer === seat || table.match?.hasSeat(newcomer.id)) return 'no-such-seat';
  const { credential, instance, done, refusals } = newcomer;
  Object.assign(seat, { credential, instance, done, refusals });
  if (table.room.owner === newcomer.id) table.room.owner = seat.id;
  table.remove(newcomer, { banned: false });
  ctx.disconnect(seat.id, 'removed');
  ctx.disconnect(newcomer.id, null);
  return null;
}
