// The table in docs/rooms.md. Its limits are checked on the virtual clock, where they are exact.
import { describe, expect, test } from 'vitest';
import { mode as zombiePixel } from '../../src/modes/zombie-pixel/mode';
import { joinKey, unseal } from '../../src/room/protocol/secrets';
import {
  allPlay,
  frameOf,
  hostedBy,
  knock,
  lobby,
  memberOf,
  mode,
  overhear,
  pick,
  pickOf,
  playing,
} from './room-setup';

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

test('a big screen takes over before any phone, however late it came', async () => {
  const { world, time, code, devices } = await lobby(4);
  await time.run(2000);
  const { device: screen } = await knock(world, code, { screen: true });
  await time.run(2000);
  devices[0].crash();
  await time.until(hostedBy(screen, devices.slice(1)), 6000);
});

test('holders download the game’s content and the filter, so a handover needs no server', async () => {
  let [contents, filters] = [0, 0];
  const content = { load: async () => contents++ };
  const { time, devices } = await lobby(5, { modes: [{ ...mode, content }] });
  for (const { platform } of devices.slice(1)) platform.loadFilter = async () => filters++;
  await devices[0].command({ type: 'start' });
  await time.run(10_000);
  expect([contents, filters], 'the two holders, and for the content the host').toEqual([3, 2]);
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

test('a former holder that returns says it is on standby only once it can vote', async () => {
  const { time, network, devices } = await playing(3);
  const [host, former, heir] = devices;
  former.site.offline = true;
  await time.run(20_000);
  former.site.offline = false;
  await time.until(() => former.isIn);
  expect(former.state.standby).toBe(false);
  await time.until(() => former.state.standby);
  network.stopBroker();
  host.crash();
  await time.until(hostedBy(heir, [former, heir]), 6000);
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
    expect(Math.abs(host.session.now() - before)).toBeLessThan(1500);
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
  await time.until(hostedBy(rest[0], rest), 3000);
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
  ])('because it %s is replaced within 6 s, and so is its successor', async (_, vanish) => {
    const { world, time, devices, code } = await playing(5);
    for (const turn of [0, 1]) {
      const witness = devices[4 - turn];
      expect(await witness.act(pick(turn + 1))).toBeNull();
      vanish(devices[turn]);
      await time.until(hostedBy(devices[turn + 1], devices.slice(turn + 1)), 6000);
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
    await time.until(hostedBy(heir, devices), 15_000);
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
    await time.until(hostedBy(rest[0], rest), 6000);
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
    await time.until(hostedBy(devices[1], devices), 10_000);
    await time.run(1000);
    expect([answer, pickOf(devices[5]), world.hosts]).toEqual([null, 2, [devices[1]]]);
  });

  test('in which the guests merely slept ends when one of two wakes', async () => {
    const {
      time,
      devices: [host, ...guests],
    } = await playing(3);
    guests.forEach((guest) => guest.sleep());
    await time.until(() => host.state.room.pause === 'looking', 4500);
    await time.run(60_000);
    guests[1].wake();
    await time.until(hostedBy(host, [host, guests[1]]), 3000);
    expect(memberOf(host, guests[0]).presence).toBe('away');
  });

  test('in which guests go one by one leaves the host in charge of the last', async () => {
    const { time, devices } = await playing(6);
    for (const guest of devices.slice(1, 5)) {
      guest.crash();
      await time.run(7000);
    }
    expect(await devices[5].act(pick(1))).toBeNull();
  });

  test.each(Array.from({ length: 60 }, (_, index) => index * 97))(
    'in which the host moves to mobile data leaves one host, and tells the other (after %i ms)',
    async (afterMs) => {
      const { time, network, devices } = await playing(3 + (afterMs % 2));
      const [host, ...guests] = devices;
      await time.run(afterMs);
      // The switch of networks takes a moment, in which the broker is out of reach too.
      host.site.side = 1;
      time.after(afterMs * 4, () => (network.brokerSides = [0, 1]));
      let answer = 'none';
      host.session.act(pick(1)).then((reason) => (answer = reason));
      await time.until(hostedBy(guests[0], guests), 6000);
      await time.run(45_000);
      expect([answer, host.state.room.pause, host.state.listing]).toEqual([
        'none',
        'looking',
        'taken',
      ]);
      expect(network.holderOf(host.state.code)).toBe(guests[0].node);
    },
  );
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

test.each([0, 250, 500, 749])(
  'a stall of 2 s, %i ms into a beat, deposes and pauses nobody',
  async (offsetMs) => {
    const { time, network, devices } = await playing(3);
    network.delay = () => 100;
    await time.run(2000 + offsetMs);
    const seen = new Set();
    for (const { session } of devices)
      session.subscribe(({ status, room }) => seen.add(`${status.is} ${room.pause} ${room.host}`));
    devices[0].sleep();
    await time.run(2000);
    devices[0].wake();
    await devices[1].act(pick(1));
    await time.run(5000);
    expect([...seen]).toEqual(['in null 0']);
  },
);

test('a host that falls asleep in the middle of a step loses no game time', async () => {
  let inStep = () => {};
  const wakeAt = (state) => (inStep(), mode.wakeAt(state));
  const { time, devices } = await playing(2, { modes: [{ ...mode, wakeAt }] });
  const { clock } = devices[0].platform;
  const before = devices[0].session.now();
  inStep = () => {
    const { now } = clock;
    clock.now = () => now() + 60_000;
    inStep = () => {};
  };
  await time.run(5000);
  await time.until(allPlay(devices));
  for (const { session } of devices) expect(session.now() - before).toBeLessThanOrEqual(5000);
});

describe('within 15 s, and with all that was acknowledged, a room comes back', () => {
  test.each([
    [1, 2, 0],
    [2, 1, 0],
    [1, 2, 7000],
    [2, 1, 7000],
  ])(
    'when all phones lock and only guests %i and %i wake (locking %i ms apart)',
    async (first, second, apartMs) => {
      const { time, devices } = await playing(3);
      await devices[2].act(pick(4));
      for (const seat of [first, 0, second]) {
        devices[seat].sleep();
        await time.run(apartMs);
      }
      await time.run(45_000);
      devices[first].wake();
      await time.run(20_000);
      devices[second].wake();
      await time.run(100);
      await time.until(allPlay(devices.slice(1)), 15_000);
      expect(devices[2].state).toMatchObject({ loss: null, match: { key: 'picking' } });
      expect(pickOf(devices[2])).toBe(4);
    },
  );

  test.each([
    [3, [1]],
    [3, [1, 2]],
    [5, [1, 2, 3, 4]],
  ])('when the host of %i closes and guests %j reload', async (count, reloading) => {
    const { world, time, devices, code } = await playing(count);
    await devices[2].act(pick(4));
    devices[0].closePage();
    for (const seat of reloading) devices[seat].reload(1000 * seat);
    await time.run(500);
    await time.until(allPlay(devices.slice(1)), 14_500);
    expect([pickOf(devices[2]), (await knock(world, code)).outcome]).toEqual([4, 'in']);
  });

  // The times around 3.3 s catch the first holder at every stage of taking over.
  const apart = [
    0,
    20,
    1000,
    3000,
    4000,
    5000,
    ...Array.from({ length: 40 }, (_, step) => 3240 + step * 5),
  ];
  test.each(
    apart.flatMap((ms) => [
      [0, 1, ms],
      [1, 0, ms],
    ]),
  )(
    'when devices %i and %i close %i ms apart, and two guests remain',
    async (first, second, apartMs) => {
      const { time, devices } = await playing(4);
      await devices[3].act(pick(4));
      devices[first].closePage();
      await time.run(apartMs);
      devices[second].closePage();
      await time.run(500);
      await time.until(allPlay(devices.slice(2)), 14_500 - apartMs);
      expect(pickOf(devices[3])).toBe(4);
    },
  );
});

test('a host that has dialled its own code hangs up', async () => {
  const { time, devices, code } = await playing(3);
  const [host] = devices;
  const { links } = host.inside;
  host.session.adopt(await time.result(host.platform.network.dial(code)), 'caller');
  expect(host.inside.links).toBe(links + 2);
  await time.run(2000);
  expect(host.inside.links).toBe(links);
});

describe('a holder', () => {
  const stored = (device, slot) => device.disk.get(`${device.state.code} ${slot}`);
  const open = (holder, other) => {
    const { keyId, parts } = stored(holder, 'copy');
    const [own, theirs] = [holder, other].map((device) =>
      stored(device, 'ticket').shares.find((share) => share.keyId === keyId),
    );
    return unseal(joinKey(own, theirs), parts[0]);
  };

  test('is sent nothing that opens its copy, though any other guest’s share does', async () => {
    const { world, time, network, devices, code } = await playing(2);
    let wire = '';
    network.tap = (_, to, frame) =>
      to === world.devices[2]?.node && (wire += Buffer.from(frame).toString('latin1'));
    await devices[1].act(pick(2));
    const { device: holder } = await knock(world, code);
    await time.run(2000);
    const checkpoint = open(holder, devices[1]);
    expect(checkpoint.match.state.picks[1].number).toBe(2);
    const [{ y: otherShare }] = stored(devices[1], 'ticket').shares;
    expect(wire).toContain('["base",');
    for (const secret of [otherShare, checkpoint.keySeed, '"number":2'])
      expect(wire).not.toContain(secret);
  });

  test('gets no share by asking while the host is there, and a share that was given stops working', async () => {
    const { time, network, devices } = await playing(4);
    const [host, holder, , other] = devices;
    const heard = overhear(network, holder);
    const { keyId } = stored(holder, 'copy');
    const pose = () => {
      const link = network.endOf(holder.node, other.node);
      const lost = {
        role: 'lost',
        device: 1,
        pledge: holder.inside.pledge,
        canVote: true,
        copy: 'whole',
        edition: 0,
        needs: keyId,
        shares: [keyId],
      };
      link.send(frameOf({ t: 'report', ...lost }));
      link.send(frameOf({ t: 'claim', epoch: 0, keyId }));
    };
    pose();
    await time.run(3000);
    expect(heard('share')).toEqual([]);

    const { reaches } = network;
    network.reaches = (a, b) =>
      reaches(a, b) &&
      !(a !== b && [a, b].every((node) => node === host.node || node === other.node));
    await time.run(4000);
    pose();
    await time.run(500);
    expect(heard('share')).toHaveLength(1);
    network.reaches = reaches;
    await time.until(hostedBy(host, devices), 3000);
    await time.run(1000);
    expect(stored(holder, 'copy').keyId).not.toBe(keyId);
  });
});
