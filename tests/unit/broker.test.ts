// The command's broker, as a process of its own and with the limits that it ships with.
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { build } from '../../scripts/build.js';
import { launch, STOPPED } from '../../scripts/launch.js';
import { checkMessage } from '../../src/server/message';
import { brokerAddress, halfOfDial, releasedEcho } from '../peerjs-messages';
import { brokerClient } from './broker-client';

const root = mkdtempSync(join(tmpdir(), 'parlor-broker-'));
let server;

beforeAll(async () => {
  build(['server']);
  writeFileSync(join(root, 'index.html'), '');
  server = await launch(['--root', root, '--host', '127.0.0.1']);
});

afterAll(async () => {
  rmSync(root, { recursive: true });
  expect(await server.stop()).toBe(STOPPED);
});

const client = (id, options?) => brokerClient(server.url, id, options);
const nested = (depth) => '['.repeat(depth) + ']'.repeat(depth);

/** Once this is answered, PeerServer's timer has dealt with everything that was sent before. */
async function outlastExpiry(sender) {
  sender.send({ type: 'OFFER', dst: 'nobody-at-all' });
  while ((await sender.next()).src !== 'nobody-at-all');
}

test('junk reaches nobody, and costs nobody their socket', async () => {
  const [sender, host] = [await client('junk-sender'), await client('junk-host')];
  for (const junk of [
    '{',
    'null',
    '7',
    '{"type":"OFFER","dst":{"toString":1}}',
    '{"type":"OFFER","dst":["junk-host"]}',
    `{"type":"OFFER","dst":"junk-host","payload":${nested(15_000)}}`,
    `{"type":"OFFER","dst":"junk-host","payload":[${Array(5000).fill('{}')}]}`,
    '{"type":"EXPIRE","dst":"junk-host"}',
    // PeerServer would free the id but keep the socket, which no timeout watches from then on.
    '{"type":"LEAVE"}',
  ]) {
    sender.socket.send(junk);
  }
  await outlastExpiry(sender);
  sender.send({ type: 'OFFER', src: 'forged', dst: 'junk-host', payload: 1 });
  expect(await host.next()).toEqual({
    type: 'OFFER',
    src: 'junk-sender',
    dst: 'junk-host',
    payload: 1,
  });
});

test('the released app can take an id over and hear its echo', async () => {
  const id = 'pixelparlor-quick-copycat-royale-30';
  await client(id);
  const heir = await client(id, { takesOver: true });
  heir.send({ type: 'HEARTBEAT' });
  heir.send(releasedEcho(id));
  expect(await heir.next()).toEqual({ ...releasedEcho(id), src: id });
});

test('an overlong id gets no socket', async () => {
  const [error] = await once(new WebSocket(brokerAddress(server.url, 'a'.repeat(257))), 'error');
  expect(error.message).toContain('401');
});

test('too large a message or too many end the sender, and not the receiver', async () => {
  const [host, large, hasty] = await Promise.all(
    ['host', 'large', 'hasty'].map((id) => client(id)),
  );
  large.socket.send(Buffer.alloc(100_000));
  expect((await once(large.socket, 'close'))[0]).toBe(1009);

  const bulky = JSON.stringify({ type: 'OFFER', dst: 'host', payload: 'x'.repeat(30_000) });
  while (hasty.socket.readyState === WebSocket.OPEN) {
    await new Promise((sent) => hasty.socket.send(bulky, () => setImmediate(sent)));
  }
  await outlastExpiry(host);
});

test('five full rooms behind one address stay within the limits when all dial', async () => {
  const ids = Array.from({ length: 550 }, (_, n) => `pixelparlor-${String(n).padStart(40, 'x')}`);
  const devices = await Promise.all(ids.map((id) => client(id)));
  for (const { socket, send } of devices) {
    socket.on('message', (text) => {
      const { type, src } = JSON.parse(text);
      if (type === 'OFFER') halfOfDial('ANSWER', src).forEach(send);
    });
  }
  const dial = async (from, to) => {
    const dialler = await client(from);
    halfOfDial('OFFER', to).forEach(dialler.send);
    for (const { type } of halfOfDial('ANSWER', from))
      expect((await dialler.next()).type).toBe(type);
  };
  // Everyone in a room dials the same three at once. All sockets stay open to the end.
  for (let first = 0; first < ids.length; first += 110) {
    const room = ids.slice(first, first + 110);
    await Promise.all(room.flatMap((id) => [0, 1, 2].map((k) => dial(`${id}-${k}`, room[k]))));
  }
});

const awkwardKey = fc.constantFrom('toString', 'valueOf', '__proto__', 'constructor', 'length');
const anyJson = fc.oneof(
  fc.json({ maxDepth: 3 }),
  awkwardKey.map((key) => `{"${key}":1}`),
  fc.nat(6000).map(nested),
);
const quoted = (...words) => fc.constantFrom(...words).map((word) => `"${word}"`);
const field = (name, likely) =>
  fc.option(
    fc.oneof({ arbitrary: likely, weight: 3 }, anyJson).map((json) => `"${name}":${json}`),
    { freq: 10 },
  );
const nearMessage = fc
  .tuple(
    field('type', quoted('OFFER', 'ANSWER', 'CANDIDATE', 'LEAVE', 'EXPIRE', 'HEARTBEAT', 'OPEN')),
    field('dst', quoted('fuzz-host', 'absent', '', '__proto__', 'x'.repeat(300))),
    field('src', quoted('fuzz-host')),
    field('payload', fc.json({ maxDepth: 2 })),
  )
  .map((fields) => `{${fields.filter(Boolean)}}`);
const anyText = fc.oneof(
  { arbitrary: nearMessage, weight: 6 },
  fc.tuple(nearMessage, fc.nat(80)).map(([text, length]) => text.slice(0, length)),
  fc.string({ unit: 'binary' }),
  anyJson,
);

test('whatever passes the check is safe to address and to send on', () => {
  let passed = 0;
  const property = fc.property(anyText, (text) => {
    const checked = checkMessage(text);
    if (checked === 'invalid') return;
    passed++;
    const { type, dst, payload } = JSON.parse(text);
    expect(() => JSON.stringify(payload)).not.toThrow();
    if (checked.to === null) expect(type).toBe('HEARTBEAT');
    else expect([dst, typeof dst]).toEqual([checked.to, 'string']);
  });
  fc.assert(property, { seed: 1, numRuns: 3000 });
  expect(passed).toBeGreaterThan(200);
});

test('the running command outlives the same fuzz, and so does its receiver', async () => {
  const host = await client('fuzz-host');
  for (const seed of [2, 3]) {
    const sender = await client(`fuzz-${seed}`);
    for (const [n, text] of fc.sample(anyText, { seed, numRuns: 1000 }).entries()) {
      sender.socket.send(text, { binary: n % 2 === 0 });
    }
    await outlastExpiry(sender);
  }
  await outlastExpiry(host);
  expect((await fetch(server.url)).status).toBe(200);
});
