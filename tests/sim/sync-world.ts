// Devices that sync over the simulator's network. Their records are counters, of which the higher
// wins: real merging has tests of its own.
import type { Device } from '../../src/features/sync/exchange/devices';
import { Sync } from '../../src/features/sync/exchange/sync';
import { Random } from '../../src/engine';
import { MemoryNetwork, newNode } from './network';
import { VirtualTime } from './time';

export const FORMATS = { lists: 3, classes: 2 };

/** `count` records, by `shelf/key`. */
export const many = (count: number, prefix = 'lists/word') =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`${prefix}-${at}`, 1]));

export function syncWorld(seed: string | number = 1) {
  const time = new VirtualTime();
  const network = new MemoryNetwork(time);
  const random = Random.from(seed);
  const randomBytes = (length: number) => Uint8Array.from({ length }, () => random.int(0, 255));
  const traffic = { bytes: 0, frames: [] as Uint8Array[] };
  network.tap = (_from, _to, frame) => {
    if (!frame) return;
    traffic.bytes += frame.length;
    traffic.frames.push(frame);
  };

  function device(name: string, held: Record<string, number> = {}, formats: object = FORMATS) {
    const node = newNode(time);
    const known = new Map<string, Device>();
    const travels = (shelf, withClasses) =>
      shelf in formats && (withClasses || shelf !== 'classes');
    let ownId: string;
    const records = {
      formats,
      async read(withClasses) {
        self.reads++;
        return Object.entries(held)
          .map(([address, count]) => ({
            shelf: address.split('/')[0],
            key: address.split('/')[1],
            count,
          }))
          .filter(({ shelf }) => travels(shelf, withClasses));
      },
      files: { held: async () => [], read: () => [] },
      fingerprint: ({ shelf, key, count }) => `${shelf}/${key}/${count}`,
      check: (data, withClasses) => (travels(data?.shelf, withClasses) ? data : null),
      async merge(copies) {
        await new Promise((resume) => time.after(self.mergeMs, resume));
        if (self.fault) return self.fault;
        self.received += copies.length;
        const news = copies.filter(
          ({ shelf, key, count }) => count > (held[`${shelf}/${key}`] ?? 0),
        );
        for (const { shelf, key, count } of news) held[`${shelf}/${key}`] = count;
        return { changed: news.length, leftOut: 0, details: [], isFollowedUp: false };
      },
    };
    const setup = {
      clock: time,
      network: network.for(node),
      randomBytes,
      records,
      devices: {
        ownId: async (fresh) => (ownId ??= fresh),
        remember: async (other) => !!known.set(other.id, other),
        change: async (id, change) =>
          known.has(id) && !!known.set(id, { ...known.get(id), ...change }),
      },
      name,
      today: time.now,
    };
    const sync = new Sync(setup);
    const self = {
      node,
      setup,
      sync,
      held,
      known,
      reads: 0,
      received: 0,
      mergeMs: 20,
      fault: null,
      get state() {
        return sync.state.value;
      },
      /** `done`, or the problem. */
      get outcome() {
        return self.state.problem ?? self.state.step;
      },
      /** The device that it met last. */
      get other() {
        return [...known.values()].at(-1);
      },
    };
    return self;
  }

  const reach = (step: string, ...devices) =>
    time.until(() => devices.every(({ state }) => state.step === step));
  const end = (...devices) =>
    time.until(
      () => devices.every(({ state }) => ['done', 'failed'].includes(state.step)),
      900_000,
      'an end',
      100,
    );

  async function showCode(shower): Promise<string> {
    void shower.sync.showCode();
    await time.until(() => shower.state.code);
    return shower.state.code;
  }

  /** Up to the check words. */
  async function connect(a, b) {
    void b.sync.enterCode(await showCode(a));
    await reach('checking', a, b);
  }

  async function syncByCode(a, b, wantsClasses = [false, false]) {
    await connect(a, b);
    [a, b].forEach(({ sync }, at) => sync.confirm(wantsClasses[at]));
    await end(a, b);
  }

  async function syncAgain(a, b) {
    for (const { sync, other } of [a, b]) void sync.meet(other);
    await end(a, b);
  }

  return {
    time,
    network,
    random,
    traffic,
    device,
    reach,
    end,
    showCode,
    connect,
    syncByCode,
    syncAgain,
  };
}
