import * as v from 'valibot';
import type { RandomState, SettingValues, Snapshot } from '../engine';
import type { CreateOptions, JoinOptions, Profile } from './api';
import { CODE_LENGTH, drawCode } from './code';
import { attach } from './host/commands';
import type { ListingStatus } from './host/listing';
import { Table } from './host/table';
import { lacksBroker } from './link';
import type { Platform, Ticket } from './platform';
import { randomHex } from './secrets';
import { RoomSession } from './session';
import { addMember, CHECKPOINT_FORMAT, credentialFor, newRoom, readCheckpoint } from './state';
import type { Room } from './state';

const TicketSchema = v.object({ secret: v.string(), roomId: v.string(), epoch: v.number() });
const StoredAttachmentSchema = v.object({ hash: v.string(), data: v.unknown() });

export interface SoloOptions {
  profile: Profile;
  mode: string;
  settings?: Partial<SettingValues>;
  attachment?: unknown;
  seed?: RandomState;
  resume?: Snapshot;
  save?(snapshot: Snapshot): void;
}

/** A new room with this device as its host and owner. */
export function createRoom(platform: Platform, options: CreateOptions): RoomSession {
  const { profile, publicCode, screen = false } = options;
  const newCode = (): string => drawCode(platform.randomBytes(CODE_LENGTH));
  const session = new RoomSession(platform, {
    code: publicCode ?? newCode(),
    profile,
    password: '',
    screen,
  });

  const found = async (): Promise<void> => {
    const { code } = session.state;
    const { room, ticket } = foundRoom(platform, code, options);
    const table = await Table.open(
      platform,
      { format: CHECKPOINT_FORMAT, room, match: null },
      null,
    );
    if (session.isOver) return;
    const seatOwner = (): void => {
      session.startGuest(ticket);
      session.seatOwnPlayer();
    };
    let isFirst = true;
    const listingChanged = (status: ListingStatus): void => {
      if (!isFirst) return;
      isFirst = false;
      if (publicCode && status === 'listed') seatOwner();
      else if (publicCode) session.end(lacksBroker(status) ? status : 'code-taken');
      else if (status === 'taken') {
        session.host?.stop();
        for (const slot of ['ticket', 'checkpoint'] as const)
          void platform.store.write(code, slot, null);
        session.rename(newCode());
        guarded(platform, session, found());
      }
    };
    session.startHost(table, { origin: 'new', listingChanged });
    // A private room opens at once, also with no network. A public one must win its code first.
    if (!publicCode) seatOwner();
  };
  guarded(platform, session, found());
  return session;
}

/** Joins a room, returns to this device's seat in it, or goes on hosting it after a reload. */
export function joinRoom(platform: Platform, options: JoinOptions): RoomSession {
  const { code, profile, password = '', screen = false, fresh, link } = options;
  const session = new RoomSession(platform, { code, profile, password, screen });

  const join = async (): Promise<void> => {
    const stored = fresh ? null : await platform.store.read(code, 'ticket');
    const ticket = v.is(TicketSchema, stored) ? stored : null;
    const checkpoint =
      ticket && !link ? readCheckpoint(await platform.store.read(code, 'checkpoint')) : null;
    if (session.isOver) return link?.close();
    const guest = session.startGuest(ticket);
    if (link) return guest.enterPaired(link);
    // A checkpoint from before the last host we knew is one that could not be erased.
    if (
      !checkpoint ||
      checkpoint.room.id !== ticket?.roomId ||
      checkpoint.room.epoch < ticket.epoch
    ) {
      return guest.seek();
    }
    const wanted = checkpoint.room.attachment?.hash;
    const attachment = wanted ? await platform.store.read(code, 'attachment') : null;
    const matches = v.is(StoredAttachmentSchema, attachment) && attachment.hash === wanted;
    await session.resume(checkpoint, matches ? attachment.data : null);
  };
  guarded(platform, session, join());
  return session;
}

/** A match for one, through the same host and guest. Resolves to the reason if it cannot begin. */
export async function startSolo(
  platform: Platform,
  options: SoloOptions,
): Promise<RoomSession | string> {
  const { profile, resume, attachment = null, save } = options;
  const { room, ticket } = foundRoom(platform, '', options);
  let table: Table;
  try {
    table = await Table.open(platform, { format: CHECKPOINT_FORMAT, room, match: null }, null);
    const refusal = attach(
      platform,
      table,
      attachment === null ? null : { label: '', data: attachment },
    );
    if (refusal) return refusal;
    if (resume) {
      room.matchId = randomHex(platform, 6);
      table = await Table.open(
        platform,
        { format: CHECKPOINT_FORMAT, room, match: resume },
        attachment,
      );
    } else await table.loadContent();
  } catch (error) {
    platform.report(error);
    return 'load-failed';
  }
  const refusal = resume ? null : table.start(options.seed);
  if (!table.match) return refusal ?? 'malformed';

  let savedRevision: number | null = null;
  const showing = (): void => {
    const { match } = table;
    if (!match || match.revision === savedRevision) return;
    savedRevision = match.revision;
    save?.(match.snapshot());
  };
  const session = new RoomSession(platform, { code: '', profile, password: '', screen: false });
  session.startHost(table, { origin: 'solo', showing });
  session.startGuest(ticket);
  session.seatOwnPlayer();
  await new Promise<void>((resolve) => {
    const unsubscribe = session.subscribe(({ status }) => {
      if (status.is === 'joining') return;
      unsubscribe();
      resolve();
    });
  });
  return session;
}

function foundRoom(
  platform: Platform,
  code: string,
  options: Omit<CreateOptions, 'settings'> & Pick<SoloOptions, 'settings'>,
): { room: Room; ticket: Ticket } {
  const { mode, profile, screen, publicCode } = options;
  const chosen = Object.entries(options.settings ?? {}).filter(([, value]) => value !== undefined);
  const settings = { [mode]: Object.fromEntries(chosen) as SettingValues };
  const room = newRoom(platform, { code, mode, settings, isPublic: publicCode !== undefined });
  const secret = randomHex(platform);
  addMember(room, profile, {
    credential: credentialFor(secret),
    kind: screen ? 'screen' : 'player',
  });
  return { room, ticket: { secret, roomId: room.id, epoch: room.epoch } };
}

/** All that can go wrong while opening is that a mode's code does not arrive. */
function guarded(platform: Platform, session: RoomSession, opening: Promise<void>): void {
  opening.catch((error: unknown) => {
    platform.report(error);
    session.end('offline');
  });
}
