// Many real guests in one page. Each has its own session, PeerJS connection and standby link.
import { CATALOGUE, loadRules } from '../../../src/modes/catalogue';
import { createNetwork, loadConfig } from '../../../src/net';
import { joinRoom, type Platform } from '../../../src/room';
import { measureSpeed } from '../../../src/shell/platform/speed';
import { newLog, playAsBot, playZombiePixel } from '../players';

const clock: Platform['clock'] = {
  now: () => performance.now(),
  after(delayMs, run) {
    const timer = setTimeout(run, Math.ceil(delayMs));
    return () => clearTimeout(timer);
  },
};

const platform: Platform = {
  clock,
  network: createNetwork(await loadConfig()),
  // Guests store only their ticket, which nobody here needs again.
  store: { read: async () => null, write: async () => true },
  randomBytes: (length) => crypto.getRandomValues(new Uint8Array(length)),
  measureSpeed,
  modes: CATALOGUE.map(({ card }) => card),
  loadMode: loadRules,
  features: [],
  played: { read: () => [], add() {} },
  loadFilter: async () => () => false,
  report: (error) => console.error(error),
};

const log = newLog();
const guests: { wasDropped: boolean; sawResults: boolean }[] = [];

/** Resolves when the guest stands in the lobby. */
async function join(code: string, modeId: string, name: string) {
  const mode = await platform.loadMode(modeId);
  const session = joinRoom(platform, { code, profile: { name, tag: '0000' } });
  if (modeId === 'zombie-pixel') playZombiePixel(session, clock, name, log);
  else playAsBot(session, clock, mode, name, log);

  await new Promise((resolve, reject) =>
    session.subscribe(({ status }) => {
      if (status.is === 'in') resolve(null);
      if (status.is === 'out') reject(new Error(`${name} is out: ${status.reason}`));
    }),
  );
  const guest = { wasDropped: false, sawResults: false };
  guests.push(guest);
  session.subscribe(({ status, room, match, me, role }) => {
    const presence = room.members.find(({ id }) => id === me)?.presence;
    guest.wasDropped ||= status.is !== 'in' || presence === 'away' || role === 'host';
    guest.sawResults ||= match?.view.phase === 'results';
  });
}

Object.assign(window, { crowd: { join, log, guests } });
