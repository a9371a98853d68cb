import { expect, setOffline } from '../support';
import { test } from './fixture';

test('links outlive the broker, and dialling works again when it is back', async ({
  rigPage: page,
  server,
}) => {
  const state = await page.evaluateHandle(async () => {
    const network = rig.networks.browser();
    await rig.host(network, 'ROOM');
    // A claim that was taken over never saw PeerJS's `open`.
    const room = await rig.host(network, 'ROOM');
    const link = await network.dial('ROOM');
    await rig.until(() => room.links[0]);
    await rig.direct(network, network);
    return { network, room, link };
  });

  await server.stop();
  const down = await state.evaluate(async ({ network, room, link }) => {
    await rig.until(() => room.lost);
    return {
      dial: await network.dial('ROOM'),
      register: (await rig.host(network, 'ROOM')).registration,
      old: await rig.works([room.links[0], link]),
      direct: await rig.works(await rig.direct(network, network)),
      lost: room.lost,
    };
  });
  expect(down).toEqual({
    dial: 'broker-down',
    register: 'broker-down',
    old: true,
    direct: true,
    lost: 1,
  });

  // Firefox would make us pay for every failed socket later.
  const sockets = [];
  page.on('websocket', (socket) => sockets.push(socket));
  await setOffline(page, true);
  expect(await state.evaluate(({ network }) => network.dial('ROOM'))).toBe('offline');
  expect(sockets).toEqual([]);
  await setOffline(page, false);

  await server.start();
  expect(
    await state.evaluate(async ({ network }) => rig.works(await rig.dialled(network, network))),
  ).toBe(true);
});

test('a dial reaches a host that registers just after it', async ({ rigPage: page }) => {
  const works = await page.evaluate(async () => {
    const network = rig.networks.browser();
    const dialling = network.dial('LATE');
    const room = await rig.host(network, 'LATE');
    const link = await dialling;
    await rig.until(() => room.links[0]);
    return rig.works([link, room.links[0]]);
  });
  expect(works).toBe(true);
});

test('with no route to a room both sides are told, and the attempt is closed', async ({
  rigPage: page,
}) => {
  const result = await page.evaluate(async () => {
    const room = await rig.host(rig.networks.browser(), 'ROOM');
    const made = [];
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(rtc) {
        super(rtc);
        made.push(this);
      }
    };
    const dial = await rig.networks.browser({ relayOnly: true, iceServers: [] }).dial('ROOM');
    await rig.until(() => made.every(({ signalingState }) => signalingState === 'closed'));
    await rig.until(() => room.missed);
    return { dial, closed: made.length, missed: room.missed };
  });
  expect(result).toEqual({ dial: 'no-route', closed: 2, missed: 1 });
});

test('99 direct links open at once', async ({ rigPage: page }) => {
  const working = await page.evaluate(async () => {
    const network = rig.networks.browser();
    const pairs = await Promise.all(Array.from({ length: 99 }, () => rig.direct(network, network)));
    return (await Promise.all(pairs.map(rig.works))).filter(Boolean).length;
  });
  expect(working).toBe(99);
});

test('without its config.json the app uses its last copy, or no server', async ({
  rigPage: page,
  server,
}) => {
  const config = await page.evaluate(() => rig.config);
  expect(config).toMatchObject({ broker: server.lanUrl, inviteBase: server.lanUrl, problem: null });
  await server.stop();
  expect(await page.evaluate(() => rig.loadConfig())).toEqual(config);

  await page.evaluate(() => localStorage.clear());
  const blind = await page.evaluate(() => rig.loadConfig());
  expect(blind).toMatchObject({ broker: null, iceServers: [], problem: { is: 'unreadable' } });

  await server.start();
  const recovers = await page.evaluate(async (blind) => {
    const network = rig.networks.both(blind);
    return rig.works(await rig.dialled(network, network));
  }, blind);
  expect(recovers).toBe(true);
});
