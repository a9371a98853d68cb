import { x25519 } from '@noble/curves/ed25519.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { describe, expect, test } from 'vitest';
import { WORDS } from '../../src/features/sync/exchange/check-words';
import { readSyncCode } from '../../src/features/sync/exchange/code';
import { deviceName } from '../../src/features/sync/exchange/device-name';
import { agreeOnKeys, commitTo, compareReleases } from '../../src/features/sync/exchange/handshake';
import { PROTOCOL } from '../../src/features/sync/exchange/protocol';
import { CODE_MS, CONFIRM_MS, MEETING_MS } from '../../src/features/sync/exchange/sync';
import { SILENCE_MS, STALL_MS, Wire } from '../../src/features/sync/exchange/wire';
import { Kind } from '../../src/room/protocol/channel';
import { pipe } from '../../src/room/platform/pipe';
import { FORMATS, many, syncWorld } from './sync-world';

const outcomes = (...devices) => devices.map(({ outcome }) => outcome);

/** Two devices that have synced once. */
async function acquainted(held = {}, seed: string | number = 1) {
  const world = syncWorld(seed);
  const [home, school] = [world.device('Home', { ...held }), world.device('School', { ...held })];
  await world.syncByCode(home, school);
  return { ...world, home, school };
}

describe('the first sync', () => {
  test('merges both ways, and each device says what changed', async () => {
    const { device, syncByCode } = syncWorld();
    const home = device('Home', { 'lists/a': 2, 'lists/b': 1, 'lists/c': 1, 'lists/same': 4 });
    const school = device('School', { 'lists/a': 1, 'lists/b': 5, 'lists/same': 4 });
    await syncByCode(home, school);
    const merged = { 'lists/a': 2, 'lists/b': 5, 'lists/c': 1, 'lists/same': 4 };
    expect([home.held, school.held]).toEqual([merged, merged]);
    expect(home.state).toMatchObject({
      step: 'done',
      device: { name: 'School' },
      progress: { changed: 1, changedThere: 2, done: 5, total: 5 },
    });
    expect(school.state.progress).toMatchObject({ changed: 2, changedThere: 1 });
  });

  test('shows the same words on both, and others the next time', async () => {
    const { device, connect } = syncWorld();
    const [home, school] = [device('Home'), device('School')];
    await connect(home, school);
    const { words } = home.state;
    expect(words).toHaveLength(4);
    expect(school.state.words).toEqual(words);
    await connect(home, school);
    expect(home.state.words).not.toEqual(words);
  });

  test('reads and remembers nothing until both have confirmed', async () => {
    const { device, connect, time, end } = syncWorld();
    const [home, school] = [device('Home', many(3)), device('School')];
    await connect(home, school);
    school.sync.confirm(true);
    await time.run(CONFIRM_MS - 5000);
    expect(outcomes(home, school)).toEqual(['checking', 'checking']);
    await end(home, school);
    expect(outcomes(home, school)).toEqual(['unconfirmed', 'unconfirmed']);
    expect([home.reads, school.reads, home.known.size, school.known.size]).toEqual([0, 0, 0, 0]);
  });

  test.each([
    ['decline', 'declined', 'declined'],
    ['stop', 'cancelled', 'cancelled-there'],
    ['reset', 'idle', 'cancelled-there'],
  ])('ends on both when one person chooses %s', async (choice, here, there) => {
    const { device, connect, time } = syncWorld();
    const [home, school] = [device('Home', many(3)), device('School')];
    await connect(home, school);
    school.sync.confirm(false);
    home.sync[choice]();
    await time.run(100);
    expect([...outcomes(home, school), school.held]).toEqual([here, there, {}]);
  });

  test('needs no broker over a link that pairing made', async () => {
    const { device, network, reach, end } = syncWorld();
    const [home, school] = [device('Home', many(3)), device('School')];
    network.stopBroker();
    const links = network.connect(home.node, school.node);
    void home.sync.adopt(links[0], 'callee');
    void school.sync.adopt(links[1], 'caller');
    await reach('checking', home, school);
    for (const { sync } of [home, school]) sync.confirm(false);
    await end(home, school);
    expect(school.held).toEqual(many(3));
  });

  test('carries what follows from a merge across too', async () => {
    const { device, syncByCode } = syncWorld();
    const [home, school] = [device('Home', many(1)), device('School')];
    const { merge } = school.setup.records;
    school.setup.records.merge = async (copies) => {
      school.held['lists/follower'] = 1;
      return { ...(await merge(copies)), isFollowedUp: true };
    };
    await syncByCode(home, school);
    expect(home.held).toEqual({ ...many(1), 'lists/follower': 1 });
  });

  test('counts as a copy only if nothing was left out on either device', async () => {
    const { device, syncByCode, syncAgain } = syncWorld();
    const [home, school] = [device('Home', many(3)), device('School')];
    const copies = [];
    home.setup.onCopied = (withClasses) => copies.push(withClasses);
    const { merge } = school.setup.records;
    school.setup.records.merge = async () => ({
      changed: 0,
      leftOut: 3,
      details: [],
      isFollowedUp: false,
    });
    await syncByCode(home, school, [true, false]);
    expect([home.state.progress.leftOut, school.state.progress.leftOut, copies]).toEqual([
      3,
      3,
      [],
    ]);
    school.setup.records.merge = merge;
    await syncAgain(home, school);
    expect(copies).toEqual([false]);
  });

  test('tells two tabs of one browser so', async () => {
    const { device, syncByCode } = syncWorld();
    const [one, other] = [device('Home'), device('Home')];
    other.setup.devices = one.setup.devices;
    await syncByCode(one, other);
    expect([...outcomes(one, other), one.known.size]).toEqual(['same-device', 'same-device', 0]);
  });
});

describe('a code', () => {
  test('takes one call', async () => {
    const { device, showCode, reach, end } = syncWorld();
    const [home, school, third] = [device('Home'), device('School'), device('Third')];
    const code = await showCode(home);
    void school.sync.enterCode(code);
    await reach('checking', home, school);
    void third.sync.enterCode(code);
    await end(third);
    expect(outcomes(home, third)).toEqual(['checking', 'unknown-code']);
  });

  test('runs out, and is then free', async () => {
    const { device, showCode, time, network } = syncWorld();
    const home = device('Home');
    const code = await showCode(home);
    await time.run(CODE_MS - 1000);
    expect(network.holderOf(`sync-${code}`)).toBe(home.node);
    await time.run(1000);
    expect([home.outcome, network.holderOf(`sync-${code}`)]).toEqual(['expired', undefined]);
  });

  test('outlasts a broker that restarts', async () => {
    const { device, showCode, network, reach } = syncWorld();
    const [home, school] = [device('Home'), device('School')];
    const code = await showCode(home);
    network.stopBroker();
    network.brokerUp = true;
    void school.sync.enterCode(code);
    await reach('checking', home, school);
    expect(home.state.words).toEqual(school.state.words);
  });

  test('cannot be shown or called without a broker', async () => {
    const { device, network, end } = syncWorld();
    const [home, school] = [device('Home'), device('School')];
    network.stopBroker();
    school.node.site.offline = true;
    void home.sync.showCode();
    void school.sync.enterCode('CDFHJK');
    await end(home, school);
    expect(outcomes(home, school)).toEqual(['broker-down', 'offline']);
  });

  test.each([
    ['cdf hjk', 'CDFHJK'],
    ['https://example.org/parlor/#/sync/CDFHJK?from=chat', 'CDFHJK'],
    ['CDFH', null],
    ['https://example.org/#/join/CDFH', null],
    ['CDF?JK', null],
  ])('typed as %s is %s', (typed, code) => expect(readSyncCode(typed)).toBe(code));
});

describe('classes', () => {
  test.each([
    [false, false, false],
    [true, false, false],
    [false, true, false],
    [true, true, true],
  ])('ticked %s and %s travel: %s', async (here, there, travel) => {
    const { device, syncByCode } = syncWorld();
    const home = device('Home', { 'classes/7b': 1, 'lists/a': 1 });
    const school = device('School', { 'classes/8c': 1 });
    await syncByCode(home, school, [here, there]);
    expect(['classes/8c' in home.held, 'classes/7b' in school.held]).toEqual([travel, travel]);
    expect(school.held['lists/a']).toBe(1);
    expect([home.state.wantsClasses, home.other.withClasses]).toEqual([{ here, there }, here]);
  });

  test('that come unticked are refused', async () => {
    const { device, syncByCode } = syncWorld();
    const [home, school] = [device('Home', { 'classes/7b': 1 }), device('School')];
    const { read } = home.setup.records;
    home.setup.records.read = () => read(true);
    await syncByCode(home, school, [true, false]);
    expect([school.outcome, school.held]).toEqual(['garbled', {}]);
  });
});

describe('the next sync', () => {
  test('takes one tap on each, in either order and a while apart', async () => {
    const { home, school, time, end } = await acquainted();
    for (const [first, second] of [
      [home, school],
      [school, home],
    ]) {
      first.held[`lists/${first.setup.name}`] = 1;
      void first.sync.meet(first.other);
      await time.run(MEETING_MS - 10_000);
      void second.sync.meet(second.other);
      await end(first, second);
      expect([...outcomes(first, second), second.held]).toEqual(['done', 'done', first.held]);
      expect(first.other.syncedAt).toBeGreaterThan(time.now() - 1000);
    }
  });

  test('carries only what changed', async () => {
    const { home, school, traffic, syncAgain } = await acquainted(many(25_000));
    expect([home.received, school.received]).toEqual([0, 0]);
    for (let at = 0; at < 25; at++) {
      home.held[`lists/word-${at * 1000}`]++;
      school.held[`lists/new-${at}`] = 1;
    }
    traffic.bytes = 0;
    await syncAgain(home, school);
    expect(school.held).toEqual(home.held);
    // A record that differs goes both ways, since only merging knows what each side has to add.
    expect([home.received, school.received]).toEqual([50, 25]);
    expect(traffic.bytes).toBeLessThan(60_000);
  });

  test('copes when every record differs', async () => {
    const { home, school, syncAgain } = await acquainted(many(60_000));
    for (const address in home.held) home.held[address]++;
    await syncAgain(home, school);
    expect(school.state.progress).toMatchObject({ changed: 60_000, total: 120_000 });
  });

  test.each(['home', 'school'])('gives up on %s when the other does not come', async (name) => {
    const world = await acquainted();
    void world[name].sync.meet(world[name].other);
    await world.time.run(MEETING_MS + 1);
    expect(world[name].outcome).toBe('absent');
  });

  test('says so when the two cannot reach each other', async () => {
    const { home, school, network, end } = await acquainted();
    network.brokerSides = [0, 1];
    school.node.site.side = 1;
    for (const { sync, other } of [home, school]) void sync.meet(other);
    await end(school);
    expect(school.outcome).toBe('no-route');
  });

  test('gives nothing to a caller without the secret, and waits on for the right one', async () => {
    const { home, school, device, network, time, end } = await acquainted(many(3));
    const stranger = device('Stranger');
    let listing: string;
    const { register } = home.setup.network;
    home.setup.network.register = (name, ...rest) => register((listing = name), ...rest);
    stranger.setup.network.dial = () => network.for(stranger.node).dial(listing);
    home.reads = 0;
    void home.sync.meet(home.other);
    void stranger.sync.meet({ ...school.other, secret: 'a guess' });
    await time.run(10_000);
    expect([home.outcome, home.reads, stranger.held]).toEqual(['waiting', 0, {}]);
    stranger.sync.reset();
    void school.sync.meet(school.other);
    await end(home, school);
    expect(outcomes(home, school)).toEqual(['done', 'done']);
  });

  test('by a new code replaces the old acquaintance', async () => {
    const { home, school, syncByCode, syncAgain } = await acquainted();
    school.known.clear();
    await syncByCode(school, home);
    await syncAgain(home, school);
    expect([home.known.size, home.outcome]).toEqual([1, 'done']);
  });
});

describe('a sync that is cut short', () => {
  const FAULTS = {
    silence: ({ school }) => (school.node.site.side = 1),
    close: ({ home, school, network }) => network.endOf(school.node, home.node).close(),
    stop: ({ school }) => school.sync.stop(),
  };

  test.each(Object.keys(FAULTS).flatMap((fault) => [1, 2, 3].map((seed) => [fault, seed])))(
    'by %s keeps what arrived, and the next try sends only the rest (seed %i)',
    async (fault, seed) => {
      const world = await acquainted({}, seed);
      const { home, school, time, random } = world;
      Object.assign(home.held, many(4000, 'lists/home'));
      Object.assign(school.held, many(3000, 'lists/school'));
      for (const { sync, other } of [home, school]) void sync.meet(other);
      const cutAt = random.int(500, 2500);
      await time.until(() => home.state.progress?.done >= cutAt, 60_000, 'progress', 2);
      FAULTS[fault](world);
      const cutTime = time.now();
      await world.end(home, school);
      expect(time.now() - cutTime).toBeLessThan(SILENCE_MS + 5000);
      expect(home.outcome).toBe(fault === 'stop' ? 'cancelled-there' : 'broken');
      expect(home.received + school.received).toBeGreaterThanOrEqual(cutAt);

      school.node.site.side = 0;
      await world.syncAgain(home, school);
      expect(Object.keys(home.held)).toHaveLength(7000);
      expect(school.held).toEqual(home.held);
      expect([home.received, school.received]).toEqual([3000, 4000]);
    },
  );

  test('by a full device says which one it is', async () => {
    const { home, school, syncAgain } = await acquainted();
    home.held['lists/a'] = 1;
    school.fault = 'full';
    await syncAgain(home, school);
    expect(outcomes(home, school)).toEqual(['storage-there', 'full']);
  });

  test('by storage that cannot be read is not called done', async () => {
    const { home, school, syncAgain } = await acquainted();
    school.setup.records.read = async () => 'silent';
    await syncAgain(home, school);
    expect(outcomes(home, school)).toEqual(['storage-there', 'storage']);
  });

  test('is not one that is merely slow, but is one that never gets on', async () => {
    const { home, school, syncAgain, end } = await acquainted();
    home.held['lists/a'] = 1;
    school.mergeMs = 3 * SILENCE_MS;
    await syncAgain(home, school);
    expect(outcomes(home, school)).toEqual(['done', 'done']);
    home.held['lists/a']++;
    school.mergeMs = 10 * STALL_MS;
    for (const { sync, other } of [home, school]) void sync.meet(other);
    await end(home);
    expect(home.outcome).toBe('broken');
  });
});

describe('another release', () => {
  test.each([
    ['a later version of a shelf', { ...FORMATS, lists: 4 }],
    ['a further shelf', { ...FORMATS, chess: 1 }],
  ])('with %s is told apart before anyone confirms', async (_, formats) => {
    const { device, showCode, end } = syncWorld();
    const [older, newer] = [device('Older'), device('Newer', many(3), formats)];
    void newer.sync.enterCode(await showCode(older));
    await end(older, newer);
    expect(outcomes(older, newer)).toEqual(['update-here', 'update-there']);
  });

  test('with a later protocol needs only its first message to be read', async () => {
    const { device, end } = syncWorld();
    const home = device('Home');
    const [near, far] = pipe();
    const wire = new Wire(far, home.setup);
    wire.sendOpen({ t: 'sync', protocol: PROTOCOL + 1, formats: {}, more: true });
    void home.sync.adopt(near, 'callee');
    await end(home);
    expect(home.outcome).toBe('update-here');
  });
});

describe('on the way', () => {
  /** Home is called over a wire that the test plays. */
  async function calledByHand() {
    const world = syncWorld();
    const home = world.device('Home', many(3));
    const [near, far] = pipe();
    void home.sync.adopt(near, 'callee');
    const wire = new Wire(far, home.setup);
    await compareReleases(wire, FORMATS);
    return { ...world, home, wire };
  }
  const keyOf = (byte: number) => bytesToHex(x25519.getPublicKey(new Uint8Array(32).fill(byte)));

  test('a device that answers in the middle makes the words differ', async () => {
    const { device, reach } = syncWorld();
    const [home, school] = [device('Home'), device('School')];
    const between = [device('School'), device('Home')];
    const [left, right] = [pipe(), pipe()];
    void home.sync.adopt(left[0], 'callee');
    void between[0].sync.adopt(left[1], 'caller');
    void between[1].sync.adopt(right[0], 'callee');
    void school.sync.adopt(right[1], 'caller');
    await reach('checking', home, school);
    expect(home.state.words).not.toEqual(school.state.words);
  });

  test('the callee shows its key only after the commitment, and holds the caller to it', async () => {
    const { home, wire, time, end } = await calledByHand();
    let isShown = false;
    const shown = wire.next('key').then(() => (isShown = true));
    await time.run(1000);
    expect(isShown).toBe(false);
    wire.sendOpen({ t: 'commitment', hash: commitTo(keyOf(1)) });
    await shown;
    wire.sendOpen({ t: 'key', key: keyOf(2) });
    await end(home);
    expect(home.outcome).toBe('garbled');
  });

  test('a key that would fix the result is refused', async () => {
    const { home, wire, end } = await calledByHand();
    const key = '0'.repeat(64);
    wire.sendOpen({ t: 'commitment', hash: commitTo(key) });
    await wire.next('key');
    wire.sendOpen({ t: 'key', key });
    await end(home);
    expect(home.outcome).toBe('garbled');
  });

  test('a caller that says nothing more is given up', async () => {
    const { home, time } = await calledByHand();
    await time.run(SILENCE_MS);
    expect(home.outcome).toBe('broken');
  });

  const EMPTY = { t: 'buckets', digests: Array(1024).fill('') };
  const COMPARED = [EMPTY, { t: 'holdings', digests: [], isLast: true }];
  const copy = { shelf: 'lists', key: 'x', count: 1 };
  test.each([
    ['too few buckets', [{ t: 'buckets', digests: [] }]],
    ['copies before the comparison', [{ t: 'copies', copies: [copy] }]],
    ['an unknown message', [{ t: 'erase' }]],
    ['a negative plan', [...COMPARED, { t: 'plan', count: -1 }]],
    ['unplanned copies', [...COMPARED, { t: 'plan', count: 0 }, { t: 'copies', copies: [copy] }]],
    ['no copy', [...COMPARED, { t: 'plan', count: 2 }, { t: 'copies', copies: [copy, null] }]],
  ])('%s ends the sync and changes nothing', async (_, messages) => {
    const { home, wire, reach, end } = await calledByHand();
    await agreeOnKeys(wire, 'caller', home.setup);
    await reach('checking', home);
    home.sync.confirm(false);
    wire.send({ t: 'ready', id: 'a'.repeat(32), name: 'School', withClasses: false });
    for (const message of messages) wire.send(message);
    await end(home);
    expect([home.outcome, home.held]).toEqual(['garbled', many(3)]);
  });

  test('only versions and keys can be read', async () => {
    const { device, syncByCode, traffic } = syncWorld();
    const [home, school] = [device('Home', { 'lists/Löffel': 1 }), device('School')];
    await syncByCode(home, school);
    const texts = traffic.frames.map((frame) => new TextDecoder().decode(frame.subarray(1)));
    const open = texts.filter((_, at) => traffic.frames[at][0] === Kind.json);
    expect(open.map((text) => JSON.parse(text).t).sort()).toEqual(
      'commitment key key sync sync'.split(' '),
    );
    expect(texts.join()).not.toMatch(/Löffel|Home|School|ready/);
    expect(school.held).toEqual(home.held);
  });

  test.each([
    ['altered', (frame) => [frame.map((byte, at) => (at === 40 ? byte ^ 1 : byte))]],
    ['repeated', (frame) => [frame, frame]],
  ])('a batch that is %s ends the sync', async (_, spoil) => {
    const { device, reach, end } = syncWorld();
    const [home, school] = [device('Home', many(600)), device('School')];
    const [near, far] = pipe();
    let isSpoiled = false;
    const send = (frame) => {
      const isWholeMessage = frame[0] === (0x60 | Kind.parcel);
      const isDue = !isSpoiled && isWholeMessage && home.state.progress;
      isSpoiled ||= !!isDue;
      for (const one of isDue ? spoil(frame) : [frame]) near.send(one);
    };
    void home.sync.adopt({ ...near, send }, 'callee');
    void school.sync.adopt(far, 'caller');
    await reach('checking', home, school);
    for (const { sync } of [home, school]) sync.confirm(false);
    await end(home, school);
    expect([isSpoiled, school.outcome]).toEqual([true, 'garbled']);
  });
});

test('there are 128 different check words, so that each is as likely as any other', () => {
  expect([WORDS.length, new Set(WORDS).size]).toEqual([128, 128]);
});

test.each([
  [
    '(iPhone; CPU iPhone OS 17_5 like Mac OS X) Version/17.5 Safari/604.1',
    true,
    false,
    'iPhone (Safari)',
  ],
  ['(Macintosh; Intel Mac OS X 10_15_7) Version/17.5 Safari/605.1.15', true, true, 'iPad (App)'],
  ['(Windows NT 10.0) Chrome/126.0 Safari/537.36 Edg/126.0', true, false, 'Windows (Edge)'],
  ['(Linux; Android 14) Chrome/126.0 Mobile Safari/537.36', true, false, 'Android (Chrome)'],
  ['', false, false, 'Computer (Browser)'],
])('a device that says "%s" is named for it', (agent, hasTouch, isInstalled, name) =>
  expect(deviceName(agent, hasTouch, isInstalled)).toBe(name),
);
