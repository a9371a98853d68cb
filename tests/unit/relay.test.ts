import { once } from 'node:events';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createPublicNetwork } from '../../src/net';
import { CREDIT, DATA, END, HOLDS, message, record, startRelay, until } from './relay-rig';

const text = (words) => new TextEncoder().encode(words);
const FULL = new Uint8Array(16_384);
const uint32 = (n) => message(0, n).subarray(1);

async function expectWorking([near, far]) {
  const heard = record(far);
  near.send(text('hello'));
  await until(() => heard[0]);
  expect(heard).toEqual([text('hello')]);
}

/** Lets the test change what the relay sends on. */
function meddle(sockets, change) {
  sockets.prependListener('connection', (socket) => {
    const send = socket.send.bind(socket);
    socket.send = (bytes, done) => {
      for (const one of bytes[0] === DATA ? change(bytes) : [bytes]) send(one, done);
    };
  });
}

test('the relay passes no readable byte, and no two frames look alike', async () => {
  const { sockets, host, join } = await startRelay();
  const passed = [];
  meddle(sockets, (bytes) => (passed.push(bytes.toString('latin1', 5)), [bytes]));
  const links = await join(await host('ROOM'), 'ROOM');
  const heard = links.map(record);
  for (const link of [...links, ...links]) link.send(text('the secret word'));
  await until(() => heard.every((frames) => frames.length === 2));
  expect(heard.flat()).toEqual(Array(4).fill(text('the secret word')));
  expect(passed.join()).not.toContain('secret');
  expect(new Set(passed).size).toBe(passed.length);
});

test.each([
  ['changes', (bytes) => [bytes.map((byte, at) => (at === 9 ? byte ^ 1 : byte))], []],
  ['leaves out', () => [], []],
  ['repeats', (bytes) => [bytes, bytes], [text('one')]],
])('a relay that %s a frame ends the link', async (_what, change, arriving) => {
  const { sockets, host, join } = await startRelay();
  let isDue = false;
  meddle(sockets, (bytes) => (isDue ? ((isDue = false), change(bytes)) : [bytes]));
  const links = await join(await host('ROOM'), 'ROOM');
  const heard = links.map(record);
  isDue = true;
  links[0].send(text('one'));
  links[0].send(text('two'));
  await until(() => heard[1].length > arriving.length);
  expect(heard[1]).toEqual([...arriving, 'closed']);
  await until(() => heard[0].includes('closed'));
});

test('a key that would fix the secret gets no link', async () => {
  const { host, bare } = await startRelay();
  const room = await host('ROOM');
  const caller = bare('call=ROOM');
  caller.socket.send(message(DATA, await caller.linkId(), Buffer.alloc(40)));
  await caller.closed;
  expect([caller.heard.filter(([kind]) => kind === DATA), room.links]).toEqual([[], []]);
});

test('a receiver that stops reading backs up its own link, and harms no other', async () => {
  const { sockets, host, join } = await startRelay();
  const room = await host('ROOM');
  const [toSlow, slow] = await join(room, 'ROOM');
  const slowSocket = [...sockets.clients].at(-1);
  const [toQuick, quick] = await join(room, 'ROOM');
  const heard = [slow, quick].map(record);
  slowSocket._socket.cork();

  for (const link of [toSlow, toQuick]) for (let sent = 0; sent < 200; sent++) link.send(FULL);
  await until(() => heard[1].length === 200 && toQuick.backlog() === 0);
  expect(heard[0]).toEqual([]);
  expect(toSlow.backlog()).toBeGreaterThan(195 * FULL.length);
  expect(slowSocket.bufferedAmount).toBeLessThan(70_000);

  slowSocket._socket.uncork();
  await until(() => heard[0].length === 200 && toSlow.backlog() === 0);
});

test('a receiver that gives credit and reads nothing loses its link, not the sender its name', async () => {
  const { sockets, bare } = await startRelay({ backlogBytesPerSocket: 100_000 });
  const owner = bare('claim=ROOM&token=t');
  await until(() => owner.heard[0]);
  const liar = bare('call=ROOM');
  const id = await liar.linkId();
  const liarSocket = [...sockets.clients].at(-1);
  liarSocket._socket.cork();
  const count = (kind) => owner.heard.filter((bytes) => bytes[0] === kind).length;
  for (let sent = 1; sent <= 20 && count(END) === 0; sent++) {
    owner.socket.send(message(DATA, id, FULL));
    owner.socket.send(message(HOLDS, 0));
    await until(() => count(HOLDS) > sent);
    liar.socket.send(message(CREDIT, id, uint32(FULL.length)));
    await until(() => count(CREDIT) === sent || count(END));
  }
  expect(count(END)).toBe(1);
  expect(liarSocket.bufferedAmount).toBeLessThan(120_000);
  expect(owner.heard.findLast(([kind]) => kind === HOLDS)).toEqual(message(HOLDS, 1));
});

test.each([
  ['more than its window', (id) => Array(5).fill(message(DATA, id, FULL)), 4000],
  ['credit for nothing', (id) => [message(CREDIT, id, uint32(1))], 4000],
  ['an unknown message', (id) => [message(99, id)], 4000],
  ['text', () => ['hello there'], 4000],
  ['too large a message', (id) => [message(DATA, id, Buffer.alloc(17_000))], 1009],
])('a socket that sends %s is closed, and its link ends', async (_what, make, code) => {
  const { bare } = await startRelay();
  const owner = bare('claim=ROOM&token=t');
  await until(() => owner.heard[0]);
  const caller = bare('call=ROOM');
  const id = await caller.linkId();
  for (const bytes of make(id)) caller.socket.send(bytes);
  caller.socket.send(message(END, id));
  expect(await caller.closed).toBe(code);
  await until(() => owner.heard.some(([kind]) => kind === END));
  expect(owner.socket.readyState).toBe(owner.socket.OPEN);
});

test.each([
  ['links', { linksPerName: 2 }],
  ['calls', { callsPerName: { perSecond: 0, burst: 2 } }],
])('beyond its %s a name is unreachable, and keeps what it has', async (_what, limits) => {
  const { network, host, join } = await startRelay(limits);
  const room = await host('ROOM');
  const [first] = [await join(room, 'ROOM'), await join(room, 'ROOM')];
  expect(await network.dial('ROOM')).toBe('unreachable');
  await expectWorking(first);
});

test('a socket that sends too fast is slowed down, and loses nothing', async () => {
  const limits = { bytesPerSocket: { perSecond: 100_000, burst: 20_000 } };
  const { sockets, host, join } = await startRelay(limits);
  const [far, near] = await join(await host('ROOM'), 'ROOM');
  const heard = record(far);
  const socket = [...sockets.clients].at(-1);
  let wasPaused = false;
  socket.on('message', () => (wasPaused ||= socket.isPaused));
  for (let sent = 0; sent < 6; sent++) near.send(FULL);
  await until(() => heard.length === 6);
  expect([wasPaused, heard.includes('closed')]).toEqual([true, false]);
});

test('a claim is asked about, taken over, lost with its socket, and leaves no socket behind', async () => {
  const { network, sockets, host, join } = await startRelay();
  const first = await host('ROOM');
  const links = await join(first, 'ROOM');
  expect(await first.registration.holds()).toBe(true);
  expect((await host('ROOM', 'another')).registration).toBe('taken');
  const heir = await host('ROOM');
  expect([await first.registration.holds(), await heir.registration.holds()]).toEqual([
    false,
    true,
  ]);
  first.registration.close();
  await expectWorking(links);
  expect(await heir.registration.holds()).toBe(true);

  links[0].close();
  await until(() => sockets.clients.size === 1);
  for (const socket of sockets.clients) socket.terminate();
  await until(() => heir.lost);
  expect([first.lost, await network.dial('ROOM')]).toEqual([0, 'no-room']);
});

test('each site has its own public names, and a command is one site at any address', async () => {
  const { url, config, network, host } = await startRelay();
  const at = (inviteBase, page = inviteBase) =>
    createPublicNetwork({ ...config, inviteBase }, page);
  const claim = async (on) =>
    typeof (await host('quick-any-1', String(Math.random()), on)).registration;
  const outcomes = [
    await claim(at('https://one.example/')),
    await claim(at('https://two.example/')),
    await claim(at('https://one.example/')),
    await claim(at('http://laptop.local/', url)),
    await claim(at('http://192.168.0.2/', url)),
  ];
  expect(outcomes).toEqual(['object', 'object', 'string', 'object', 'string']);
  expect(await network.dial('quick-any-1')).toBe('no-room');
});

test('no run of messages ends the relay, or disturbs a link between others', async () => {
  const { sockets, host, join, bare } = await startRelay({ waitForNameMs: 5 });
  const room = await host('ROOM');
  const bystanders = await join(room, 'ROOM');
  const heard = bystanders.map(record);
  const query = fc.oneof(
    fc.constantFrom('call=ROOM', 'call=X', 'call=X', 'claim=X&token=a', 'claim=X&token=b'),
    fc.constantFrom(
      'claim=ROOM&token=guess',
      'claim=X',
      'call=%E0%A4%A',
      `call=${'x'.repeat(300)}`,
    ),
    fc.webQueryParameters(),
  );
  const body = fc.oneof(fc.uint8Array(), fc.nat(70_000).map(uint32), fc.constant(FULL));
  // Link 1 is the bystanders', and null stands for the socket's own.
  const id = fc.constantFrom(null, null, null, 0, 1, 2 ** 32 - 1);
  const step = fc.tuple(fc.nat(2), fc.oneof(fc.tuple(fc.nat(7), id, body), fc.uint8Array()));

  const property = fc.asyncProperty(
    fc.tuple(query, query, query),
    fc.array(step, { maxLength: 30 }),
    async (queries, steps) => {
      const clients = queries.map(bare);
      await Promise.all(clients.map(({ socket }) => once(socket, 'open').catch(() => {})));
      for (const [who, what] of steps) {
        const { socket, heard } = clients[who];
        if (socket.readyState !== socket.OPEN) continue;
        const own = heard.at(-1)?.readUInt32BE(1) ?? 0;
        socket.send(Array.isArray(what) ? message(what[0], what[1] ?? own, what[2]) : what);
        await new Promise(setImmediate);
      }
      for (const { socket } of clients) socket.close();
      await until(() => sockets.clients.size === 2);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 200 });

  expect([heard, room.links.length, await room.registration.holds()]).toEqual([[[], []], 1, true]);
  await expectWorking(bystanders);
  await expectWorking(await join(await host('X', 'c'), 'X'));
});
