// The table in docs/rooms.md. Its limits are checked on the virtual clock, where they are exact.
import { describe, expect, test } from 'vitest';
import { mode as zombiePixel } from '../../src/modes/zombie-pixel/mode';
import { Channel } from '../../src/room/channel';
import { hash, unseal } from '../../src/room/secrets';
import { knock, lobby, memberOf, pick, pickOf, playing } from './room-setup';

const allPlay = (devices) => () => devices.every((device) => device.isPlaying);
const tookOver = (heir, devices) => () =>
  devices.every((device) => device.isPlaying && device.state.room.host === heir.state.me);

test.each([
  ['leaves', (host) => void host.session.leave()],
  ['crashes', (host) => host.closePage()],
])('when the owner %s and a big screen takes over, a player gets the controls', async (_, go) => {
  const { world, time, code, devices } = await lobby(1);
  const { device: screen } = await knock(world, code, { screen: true });
  const { device: player } = await knock(world, code);
  await time.run(2000);
  go(devices[0]);
  await time.until(() => player.isIn && player.state.room.host === screen.state.me, 15_000);
  expect(player.state.room.owner).toBe(player.state.me);
  expect(await player.command({ type: 'lock', locked: true })).toBeNull();
});

test('a big screen that was left alone hands the controls to the next player', async () => {
  const { world, time, code, devices } = await lobby(1);
  const { device: screen } = await knock(world, code, { screen: true });
  await time.run(2000);
  await time.result(devices[0].session.leave());
  await time.until(() => screen.state.listing === 'listed');
  const { device: player } = await knock(world, code);
  expect(await player.command({ type: 'lock', locked: true })).toBeNull();
});

test('a former heir that returns says it is on standby only once it can vote', async () => {
  const { time, devices } = await playing(3);
  const [host, former, heir] = devices;
  former.site.offline = true;
  await time.run(20_000);
  former.site.offline = false;
  await time.until(() => former.isIn);
  expect(former.state.standby).toBe(false);
  await time.until(() => former.state.standby);
  host.crash();
  await time.until(tookOver(heir, [former, heir]), 15_000);
});

test('the last to join a quiet lobby has a vote when the host crashes', async () => {
  const { world, time, code, devices } = await lobby(2);
  const { device: last } = await knock(world, code);
  await time.run(2000);
  devices[0].crash();
  await time.until(() => last.isIn && last.state.room.host === devices[1].state.me, 12_000);
});

test.each([0, 150, 300])(
  'a pause that the guests have seen outlives the host, %i ms into a real-time beat',
  async (offsetMs) => {
    const { time, devices } = await playing(3, { modes: [zombiePixel], settings: {} });
    const [host, ...guests] = devices;
    await time.run(offsetMs);
    void host.session.command({ type: 'pause', paused: true });
    await time.until(() => guests.every(({ state }) => state.room.pause === 'owner'));
    host.crash();
    await time.run(20_000);
    for (const { state } of guests) {
      expect([state.room.host, state.room.pause]).toEqual([guests[0].state.me, 'owner']);
    }
  },
);

describe('a guest', () => {
  test.each([
    ['sleeps', (device) => device.sleep(), (device) => device.wake()],
    [
      'loses the network',
      ({ site }) => (site.offline = true),
      ({ site }) => (site.offline = false),
    ],
    ['closes the page', (device) => device.closePage(), (device) => device.reopen()],
  ])('who %s is away within 6 s and back within 3 s', async (_, leave, comeBack) => {
    const {
      time,
      devices: [host, , guest],
    } = await playing(3);
    await guest.act(pick(3));
    leave(guest);
    await time.until(() => host.state.room.members[2].presence === 'away', 6000);
    await time.run(200_000);
    comeBack(guest);
    await time.until(() => host.state.room.members[2].presence !== 'away' && guest.isIn, 3000);
    expect([guest.state.me, pickOf(guest)]).toEqual([2, 3]);
  });

  test('has an action made offline applied on return', async () => {
    const {
      time,
      devices: [, guest],
    } = await playing(3);
    guest.site.offline = true;
    const answer = guest.session.act(pick(5));
    await time.run(30_000);
    guest.site.offline = false;
    expect(await time.result(answer)).toBeNull();
    expect(pickOf(guest)).toBe(5);
  });

  test('in a second tab takes the one seat, and the first is told', async () => {
    const {
      time,
      devices: [host, guest],
    } = await playing(2);
    const first = guest.session;
    guest.reopen();
    await time.run(1000);
    expect(first.state.status).toEqual({ is: 'out', reason: 'other-tab' });
    expect(host.state.room.members).toHaveLength(2);
  });
});

describe('a host that reloads', () => {
  test.each([1, 2, 5])('with %i guests goes on within 5 s, its clock paused', async (guests) => {
    const { time, devices, code } = await playing(guests + 1);
    const [host, guest] = devices;
    await guest.act(pick(2));
    const before = host.session.now();
    host.reload(1500);
    await time.run(1600);
    await time.until(allPlay(devices), 3400);
    expect([host.state.role, host.state.code, pickOf(guest)]).toEqual(['host', code, 2]);
    expect(Math.abs(host.session.now() - before)).toBeLessThan(1000);
  });

  test('and could not save gets the newer state back from its heir', async () => {
    const { time, devices } = await playing(3);
    devices[0].savesFail = true;
    await devices[2].act(pick(6));
    devices[0].reload();
    await time.run(1000);
    await time.until(allPlay(devices), 6000);
    expect([devices[0].state.role, pickOf(devices[2])]).toEqual(['host', 6]);
  });
});

test.each([1, 3])('a host that leaves %i guests hands over within 3 s', async (guests) => {
  const {
    world,
    time,
    devices: [host, ...rest],
    code,
  } = await playing(guests + 1);
  const answer = rest.at(-1).session.act(pick(4));
  void host.session.leave();
  await time.until(tookOver(rest[0], rest), 3000);
  expect(await time.result(answer)).toBeNull();
  expect(rest[0].state.room.owner).toBe(1);
  expect(host.state.status).toEqual({ is: 'out', reason: 'left' });
  expect((await knock(world, code)).outcome).toBe('in');
});

describe('a host that vanishes', () => {
  test.each([
    ['crashes', (device) => device.crash()],
    ['is cut off', (device) => (device.site.offline = true)],
    ['falls asleep', (device) => device.sleep()],
  ])('because it %s is replaced within 12 s, and so is its heir', async (_, vanish) => {
    const { world, time, devices, code } = await playing(5);
    for (const turn of [0, 1]) {
      const witness = devices[4 - turn];
      expect(await witness.act(pick(turn + 1))).toBeNull();
      vanish(devices[turn]);
      await time.until(tookOver(devices[turn + 1], devices.slice(turn + 1)), 12_000);
      expect(pickOf(witness)).toBe(turn + 1);
      expect(witness.state.room.owner).toBe(turn + 1);
    }
    expect((await knock(world, code)).outcome).toBe('in');
  });

  test.each([
    ['crash', 20_000, (device) => device.crash(), (device) => device.reopen()],
    [
      'short cut',
      12_000,
      ({ site }) => (site.offline = true),
      ({ site }) => (site.offline = false),
    ],
    [
      'long cut',
      100_000,
      ({ site }) => (site.offline = true),
      ({ site }) => (site.offline = false),
    ],
    ['sleep', 40_000, (device) => device.sleep(), (device) => device.wake()],
  ])('comes back from a %s as a guest and the owner', async (_, awayMs, vanish, comeBack) => {
    const { world, time, devices } = await playing(3);
    const [former, heir] = devices;
    await former.act(pick(6));
    vanish(former);
    await time.run(awayMs);
    comeBack(former);
    await time.until(tookOver(heir, devices), 15_000);
    expect(world.hosts).toEqual([heir]);
    expect([former.state.me, former.state.room.owner, pickOf(former)]).toEqual([0, 0, 6]);
  });

  test('is waited for by a single guest', async () => {
    const {
      world,
      time,
      devices: [host, guest],
    } = await playing(2);
    host.crash();
    await time.run(300_000);
    expect([world.hosts, guest.state.status.is]).toEqual([[], 'reconnecting']);
    host.reopen();
    await time.until(allPlay([host, guest]), 5000);
  });

  test('is replaced with no broker, and the code returns with the broker', async () => {
    const {
      world,
      time,
      network,
      devices: [host, ...rest],
      code,
    } = await playing(3);
    network.stopBroker();
    expect(await rest[1].act(pick(1))).toBeNull();
    host.crash();
    await time.until(tookOver(rest[0], rest), 12_000);
    expect(rest[0].state.listing).toBe('broker-down');
    network.brokerUp = true;
    await time.until(() => rest[0].state.listing === 'listed', 3000);
    expect((await knock(world, code)).outcome).toBe('in');
  });
});

describe('a split', () => {
  test.each([[[1]], [[1, 2]]])(
    'leaves the room with its host when seats %j are cut off',
    async (cut) => {
      const { world, time, devices } = await playing(5);
      for (const seat of cut) devices[seat].site.side = 1;
      await time.run(60_000);
      expect(world.hosts).toEqual([devices[0]]);
      expect(await devices[4].act(pick(1))).toBeNull();
    },
  );

  test('stops a host in the minority from acknowledging, and its guests lose nothing', async () => {
    const { world, time, devices } = await playing(6);
    for (const seat of [0, 5]) devices[seat].site.side = 1;
    let answer = 'none';
    devices[5].session.act(pick(2)).then((reason) => (answer = reason));
    await time.run(60_000);
    expect([answer, devices[5].state.room.pause]).toEqual(['none', 'looking']);
    for (const { site } of devices) site.side = 0;
    await time.until(tookOver(devices[1], devices), 20_000);
    await time.run(1000);
    expect([answer, pickOf(devices[5]), world.hosts]).toEqual([null, 2, [devices[1]]]);
  });

  test('in which most guests merely slept lets the host go on after looking', async () => {
    const {
      time,
      devices: [host, ...guests],
    } = await playing(3);
    guests.forEach((guest) => guest.sleep());
    await time.until(() => host.state.room.pause === 'looking', 4000);
    await time.until(() => host.isPlaying, 20_000);
    guests.forEach((guest) => guest.wake());
    await time.until(
      () => guests.every((guest) => guest.isIn && memberOf(host, guest).presence === 'here'),
      3000,
    );
    expect(guests.map(({ state }) => state.role)).toEqual(['guest', 'guest']);
  });
});

test('a host that slept does not fast-forward', async () => {
  const { time, devices } = await playing(2);
  const before = devices[0].session.now();
  devices[0].sleep();
  await time.run(900_000);
  devices[0].wake();
  await time.run(100);
  await time.until(allPlay(devices), 5000);
  expect(devices[0].session.now() - before).toBeLessThan(1500);
});

test('a stranger on the freed code learns nothing that takes a seat, and cannot send guests away', async () => {
  const {
    world,
    time,
    devices: [host, guest],
    code,
  } = await playing(2);
  const { secret, roomId } = JSON.parse(guest.disk.get(`${code} ticket`));
  host.crash();
  await time.run(1000);

  const heard = [];
  let reply: object = { t: 'challenge', roomId, epoch: 1e6, proof: 'guess', resumedFrom: null };
  const { platform } = world.addDevice();
  const link = (incoming) => {
    const channel = new Channel(incoming, platform.clock);
    channel.handle({ json: (message) => (heard.push(message), channel.send(reply)), closed() {} });
  };
  const squat = await time.result(platform.network.register(code, 'mine', { link, lost() {} }));
  await time.until(() => guest.state.status.failure === 'stranger');
  reply = { t: 'bye', reason: 'removed' };
  await time.run(30_000);
  expect(new Set(heard.map(({ t }) => t))).toEqual(new Set(['hello']));
  for (const credential of [secret, hash(secret)])
    expect(JSON.stringify(heard)).not.toContain(credential);

  squat.close();
  host.reopen();
  await time.until(allPlay([host, guest]), 5000);
});

describe('the heir', () => {
  test('is never sent the key, which alone opens its snapshot', async () => {
    const {
      time,
      network,
      devices: [host, heir, other],
    } = await playing(3);
    let wire = '';
    network.tap = (_, to, frame) =>
      to === heir.node && (wire += Buffer.from(frame).toString('latin1'));
    host.session.host.succession.appoint(host.session.host.succession.heir);
    await other.act(pick(2));
    await time.run(2000);
    const { key } = other.session.guest.deputy.role.brief;
    expect(unseal(key, heir.session.guest.deputy.snapshot.bytes).match.state.picks[2].number).toBe(
      2,
    );
    expect(wire).toContain('"snapshot"');
    for (const secret of [key, '"number":2']) expect(wire).not.toContain(secret);
  });

  test('gets no key by asking while the host is there, and a released key is replaced', async () => {
    const {
      time,
      devices: [host, heir, other],
    } = await playing(3);
    const { role } = heir.session.guest.deputy;
    const voter = role.voters.get(2);
    voter.channel.send({ t: 'claim' });
    await time.run(500);
    expect(voter.key).toBeNull();

    other.site.side = 1;
    await time.run(8000);
    other.session.guest.deputy.role.hear(null, { t: 'claim' });
    const { key } = other.session.guest.deputy.role.brief;
    other.site.side = 0;
    await time.run(8000);
    expect(host.state.role).toBe('host');
    expect(unseal(key, heir.session.guest.deputy.snapshot.bytes)).toBeNull();
  });
});
