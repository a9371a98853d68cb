// The PeerJS cloud is reported to hang up on messages that no PeerJS client would send. So does
// this, and on a message to its own sender, which no broker promises to deliver.
import { once } from 'node:events';
import { createServer } from 'node:http';
import express from 'express';
import { ExpressPeerServer } from 'peer';
import * as v from 'valibot';
import { WebSocket } from 'ws';
import { brokerAddress, releasedEcho } from '../../peerjs-messages';
import { expect } from '../support';
import { test as base } from './fixture';

const addressed = (type: string, payload) =>
  v.strictObject({
    type: v.literal(type),
    dst: v.string(),
    payload: v.strictObject({
      type: v.literal('data'),
      connectionId: v.pipe(v.string(), v.regex(/^dc_[a-z\d]+$/)),
      ...payload,
    }),
  });
const description = (type: string) =>
  v.strictObject({
    type: v.literal(type),
    sdp: v.pipe(v.string(), v.regex(/^v=0\r\n.*m=application.*a=ice-ufrag:/s)),
  });
const PeerJsMessage = v.union([
  v.strictObject({ type: v.literal('HEARTBEAT') }),
  addressed('OFFER', {
    sdp: description('offer'),
    label: v.string(),
    reliable: v.boolean(),
    serialization: v.string(),
  }),
  addressed('ANSWER', { sdp: description('answer') }),
  addressed('CANDIDATE', {
    candidate: v.object({ candidate: v.pipe(v.string(), v.startsWith('candidate:')) }),
  }),
]);

const test = base.extend<{ strict: { url: string; refused: unknown[] } }>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads the pattern.
  strict: async ({}, use) => {
    const server = createServer().listen(0, '127.0.0.1');
    await once(server, 'listening');
    const refused = [];
    const broker = ExpressPeerServer(server).on('message', (client, { src, ...message }) => {
      if (v.is(PeerJsMessage, message) && message.dst !== src) return;
      refused.push(message);
      client.getSocket()?.terminate();
    });
    express().use(broker);
    await use({ url: `http://127.0.0.1:${server.address().port}/`, refused });
    server.close();
  },
  serverOptions: ({ pageFolder, strict }, use) =>
    use({ args: ['--root', pageFolder, '--broker', strict.url] }),
});

test('a broker that takes only PeerJS messages lets us claim, take over, ask and dial', async ({
  openDevice,
  strict,
}) => {
  const page = await openDevice({ at: './' });
  await page.waitForFunction(() => 'rig' in window);
  const result = await page.evaluate(async () => {
    const network = rig.networks.browser();
    const first = await rig.host(network, 'ROOM');
    const heldAtFirst = await first.registration.holds();
    const heir = await rig.host(network, 'ROOM');

    let made = 0;
    window.RTCPeerConnection = class extends RTCPeerConnection {
      constructor(rtc) {
        super(rtc);
        made++;
      }
    };
    const holds = await Promise.all([first, heir].map((host) => host.registration.holds()));
    const madeByAsking = made;

    const link = await network.dial('ROOM');
    await rig.until(() => heir.links[0]);
    const works = await rig.works([link, heir.links[0]]);
    return { heldAtFirst, holds, madeByAsking, works, lost: first.lost + heir.lost };
  });
  expect(strict.refused).toEqual([]);
  expect(result).toEqual({
    heldAtFirst: true,
    holds: [false, true],
    madeByAsking: 0,
    works: true,
    lost: 0,
  });

  await test.step('it does hang up on a hand-built message', async () => {
    const socket = new WebSocket(brokerAddress(strict.url, 'old'));
    await once(socket, 'message');
    socket.send(JSON.stringify(releasedEcho('old')));
    await once(socket, 'close');
    expect(strict.refused).toEqual([releasedEcho('old')]);
  });
});
