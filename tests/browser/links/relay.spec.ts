import { expect } from '../support';
import { test } from './fixture';

/** Runs in the page. */
function watchSockets() {
  window.sockets = [];
  window.WebSocket = class extends WebSocket {
    constructor(url) {
      super(url);
      window.sockets.push(this);
    }
  };
}

test('a link moves to a data channel in mid-stream, and then outlives the relay', async ({
  rigPage: page,
  server,
}) => {
  await page.evaluate(watchSockets);
  const pair = await page.evaluateHandle(() =>
    rig.dialled(rig.networks.moving(), rig.networks.moving()),
  );
  const result = await pair.evaluate(async (links) => {
    const heard = links.map((link) => {
      const numbers = [];
      const frame = (bytes) => numbers.push(bytes[0] * 256 + bytes[1]);
      link.listen({ frame, closed: () => numbers.push('closed') });
      return numbers;
    });
    const relayed = window.sockets.find(({ url }) => url.includes('call='));
    let sent = 0;
    while (relayed.readyState === WebSocket.OPEN || sent < 100) {
      const frame = new Uint8Array(4000);
      frame.set([sent >> 8, sent++]);
      for (const link of links) link.send(frame);
      await new Promise((next) => setTimeout(next));
    }
    await rig.until(() => heard.every((numbers) => numbers.length >= sent));
    return heard.map((numbers) => numbers.every((number, at) => number === at));
  });
  expect(result).toEqual([true, true]);
  await server.stop();
  expect(await pair.evaluate((links) => rig.works(links))).toBe(true);
});

test('a caller with no direct route gets one link, by the relay, and is not missed', async ({
  rigPage: page,
}) => {
  const result = await page.evaluate(async () => {
    const room = await rig.host(rig.networks.both(), 'ROOM');
    const noRoute = { relayOnly: true, iceServers: [] };
    const link = await rig.networks.both(noRoute).dial('ROOM');
    await rig.until(() => room.links[0]);
    const standby = await rig.direct(rig.networks.both(), rig.networks.both(noRoute));
    // This one's failure marks the time by which the first would have been missed.
    const control = await rig.host(rig.networks.browser(), 'OTHER');
    await rig.networks.browser(noRoute).dial('OTHER');
    await rig.until(() => control.missed);
    const works = [await rig.works([link, room.links[0]]), await rig.works(standby)];
    return { works, links: room.links.length, missed: room.missed };
  });
  expect(result).toEqual({ works: [true, true], links: 1, missed: 0 });
});

test('a crowd that is slow enough to try both ways gets one link each', async ({
  rigPage: page,
}) => {
  const result = await page.evaluate(async () => {
    const room = await rig.host(rig.networks.both(), 'ROOM');
    const links = await Promise.all(
      Array.from({ length: 30 }, () => rig.networks.both().dial('ROOM')),
    );
    links.forEach((link, number) => link.send(Uint8Array.of(number)));
    await rig.until(() => room.links.length >= links.length);
    const heard = room.links.map(rig.record);
    await rig.until(() => heard.every((frames) => frames[0]));
    return heard.flat(2).sort((a, b) => a - b);
  });
  expect(result).toEqual([...Array(30).keys()]);
});
