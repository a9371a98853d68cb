// The three ways into a room.
import type { BotLevel, RandomState, SettingValues, Snapshot } from '../engine';
import type { CreateOptions, JoinOptions, Session } from './api';
import { CODE_LENGTH, drawCode } from './code';
import { Device } from './failover/device';
import type { Takeover } from './failover/candidate';
import { bareCheckpoint, newAttachment, type Checkpoint } from './failover/checkpoint';
import { loadHosting } from './hosting';
import { lacksBroker } from './platform/link';
import { addBots, attach, resumeMatch, skipReveal } from './model/games';
import { admit, type Profile } from './model/members';
import type { Room } from './model/room';
import { newRoom } from './model/whole-room';
import type { Platform, RoomStore } from './platform';
import { randomHex } from './protocol/secrets';
import { RoomSession } from './session';

export interface SoloOptions {
  profile: Profile;
  mode: string;
  settings?: Partial<SettingValues>;
  attachment?: unknown;
  /** The opponents in a game for several. */
  bots?: BotLevel[];
  seed?: RandomState;
  resume?: Snapshot;
  /** The id that a resumed match had before. */
  matchId?: string;
  save?(snapshot: Snapshot, matchId: string): void;
}

const NOBODY_TO_OFFEND = { filter: false, remote: false };

/** A game alone makes checkpoints like any room. Only their match is worth keeping, which `save` does. */
const storeFor = (save: SoloOptions['save']): RoomStore => ({
  read: async () => null,
  async write(_code, slot, value) {
    const { match, room } = (slot === 'checkpoint' && (value as Checkpoint | null)) || {};
    if (match) save?.(match as Snapshot, room!.match!.id);
    return true;
  },
});

/** A new room with this device as its host and owner. */
export function createRoom(platform: Platform, options: CreateOptions): Session {
  const { profile, publicCode, screen = false } = options;
  const newDevice = (): Device => {
    const code = publicCode ?? drawCode(platform.randomBytes(CODE_LENGTH));
    return new Device(platform, { code, profile, password: '', screen });
  };
  const session = new RoomSession(newDevice());

  const found = async (): Promise<void> => {
    const { Driver, Host } = await loadHosting();
    const { device } = session;
    const room = firstRoom(device, options);
    const driver = new Driver(platform);
    session.startHost(
      (stepped) => new Host(device, driver, room, founding(device, room), { stepped }),
    );
    // Friends can be invited, and come in, while the rules load.
    guarded(session, driver.loadRules(room).then(device.wake));
    // A private room opens at once, also with no network. A public one must win its code first.
    if (!publicCode) session.seatOwnPlayer();
    const { listing } = await stateWhen(session, (state) => state.listing !== 'pending');
    if (session.isOver) return;
    if (publicCode && listing === 'listed') session.seatOwnPlayer();
    else if (publicCode) session.client.end(lacksBroker(listing) ? listing : 'code-taken');
    else if (listing === 'taken') {
      session.begin(newDevice());
      void device.forget({ ticket: true });
      await found();
    }
  };
  return guarded(session, found());
}

/** Joins a room, returns to this device's seat in it, or goes on hosting it after a reload. */
export function joinRoom(platform: Platform, options: JoinOptions): Session {
  const { code, profile, password = '', screen = false, fresh, link } = options;
  const device = new Device(platform, { code, profile, password, screen });
  const session = new RoomSession(device);

  const join = async (): Promise<void> => {
    if (!fresh) await device.load();
    if (link) session.adopt(link, 'caller');
    const hosted = device.isHostedWhole && !link && device.hosted;
    if (!hosted) return session.client.seek();
    await session.takeOver({ ...hosted, cause: 'reload', epoch: hosted.checkpoint.term.epoch });
  };
  return guarded(session, join());
}

/** A match for one, through the same host and guest. Resolves to the reason if it cannot begin. */
export async function startSolo(
  platform: Platform,
  options: SoloOptions,
): Promise<Session | string> {
  const { profile, resume, attachment: data = null, save } = options;
  const visitor = { code: '', profile, password: '', screen: false };
  const device = new Device({ ...platform, store: storeFor(save) }, visitor);
  const attachment = data === null ? null : newAttachment(platform, data);
  let room = firstRoom(device, { ...options, options: NOBODY_TO_OFFEND });
  room = attach(room, attachment && { id: attachment.id, label: '' });
  room = addBots(
    room,
    resume?.seats.flatMap(({ bot }) => bot ?? []) ?? options.bots ?? [],
    platform.features,
  );
  if (resume) room = resumeMatch(room, options.matchId ?? randomHex(platform, 6), resume);
  const takeover = { ...founding(device, room, resume), attachment };

  const hosting = await loadHosting().catch(platform.report);
  if (!hosting) return 'load-failed';
  const driver = new hosting.Driver(platform);
  try {
    room = await driver.open(takeover);
    if (attachment && driver.usableAttachment(room) === null) return 'bad-attachment';
    if (!resume) await driver.prepareStart(room);
  } catch (error) {
    platform.report(error);
    return 'load-failed';
  }
  const started = resume ? room : driver.start(room, { seed: options.seed });
  if (typeof started === 'string') return started;
  if (!started.match) return 'malformed';
  // Alone, the clock of a last screen is not saved, so its countdown would begin again.
  room = driver.match!.isOnLastScreen ? skipReveal(started) : started;

  const session = new RoomSession(device);
  session.startHost(
    (stepped) => new hosting.Host(device, driver, room, takeover, { isAlone: true, stepped }),
  );
  session.seatOwnPlayer();
  await stateWhen(session, ({ status }) => status.is !== 'joining');
  return session;
}

function firstRoom(
  { platform, visitor, label }: Device,
  details: Omit<CreateOptions, 'settings'> & Pick<SoloOptions, 'settings'>,
): Room {
  const { mode, settings = {}, publicCode } = details;
  const chosen = Object.entries(settings).filter(([, value]) => value !== undefined);
  const room = newRoom(
    {
      ...details,
      id: randomHex(platform, 8),
      secret: randomHex(platform),
      code: visitor.code,
      settings: { [mode]: Object.fromEntries(chosen) as SettingValues },
      isPublic: publicCode !== undefined,
    },
    platform.features,
  );
  return admit(room, label, { ...visitor.profile, screen: visitor.screen }, platform.features);
}

function founding(device: Device, room: Room, match: Snapshot | null = null): Takeover {
  const saved = {
    checkpoint: { ...bareCheckpoint(device.platform, room), match },
    attachment: null,
  };
  device.found(saved);
  return { ...saved, cause: 'new', epoch: 0 };
}

/** Resolves once the state is as wanted, or the session is over. */
function stateWhen(
  session: Session,
  isWanted: (state: Session['state']) => boolean,
): Promise<Session['state']> {
  return new Promise((resolve) => {
    const unsubscribe = session.subscribe((state) => {
      if (!isWanted(state) && state.status.is !== 'out') return;
      unsubscribe();
      resolve(state);
    });
  });
}

/** All that can go wrong while opening is that a mode's code does not arrive. */
function guarded(session: RoomSession, opening: Promise<void>): Session {
  opening.catch((error: unknown) => {
    session.device.platform.report(error);
    session.client.end('offline');
  });
  return session;
}
