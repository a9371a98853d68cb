// Each limit, set low enough to reach.
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { expect, onTestFinished, test, vi } from 'vitest';
import { WebSocket, WebSocketServer } from 'ws';
import { guardedSocketClass } from '../../src/server/guarded-socket';
import { Budget, limitConnections, LIMITS } from '../../src/server/limits';

const onlyOnce = (burst) => ({ burst, perSecond: 0.001 });

test('a budget refills at its rate, up to its burst', () => {
  const now = vi.spyOn(performance, 'now').mockReturnValue(0);
  onTestFinished(() => now.mockRestore());
  const budget = new Budget({ perSecond: 10, burst: 30 });
  expect([budget.spend(31), budget.spend(30), budget.spend(1)]).toEqual([false, true, false]);
  now.mockReturnValue(500);
  expect([budget.spend(6), budget.spend(5)]).toEqual([false, true]);
  now.mockReturnValue(60_000);
  expect([budget.spend(31), budget.spend(30)]).toEqual([false, true]);
});

/** Its `visit` gives a function that hangs up, or null if the server did. */
async function limitedServer(changes) {
  const server = createServer().listen(0, '127.0.0.1');
  limitConnections(server, { ...LIMITS, ...changes });
  let latest;
  server.on('connection', (socket) => (latest = socket).destroyed || socket.write('hello'));
  onTestFinished(() => void server.close());
  await once(server, 'listening');
  return async function visit() {
    const socket = connect(server.address().port, '127.0.0.1');
    onTestFinished(() => void socket.destroy());
    const [greeting] = await Promise.race([once(socket, 'data'), once(socket, 'close')]);
    const accepted = latest;
    return greeting ? () => once(accepted.destroy(), 'close') : null;
  };
}

test.each(['connections', 'connectionsPerAddress'])('%s frees a place on close', async (limit) => {
  const visit = await limitedServer({ [limit]: 2 });
  const [hangUp] = [await visit(), await visit()];
  expect(await visit()).toBeNull();
  await hangUp();
  expect(await visit()).not.toBeNull();
});

test('hanging up does not refill the budget for new connections', async () => {
  const visit = await limitedServer({ newConnectionsPerAddress: onlyOnce(2) });
  for (let n = 0; n < 2; n++) await (await visit())();
  expect(await visit()).toBeNull();
});

/** Its `join` gives both ends of a new socket, and whom the messages that passed were for. */
async function guardedServer(changes) {
  const server = new WebSocketServer({
    host: '127.0.0.1',
    port: 0,
    autoPong: false,
    WebSocket: guardedSocketClass({ ...LIMITS, ...changes }, new Set(['present'])),
  });
  onTestFinished(() => server.close());
  await once(server, 'listening');
  return async function join() {
    const client = new WebSocket(`ws://127.0.0.1:${server.address().port}`);
    onTestFinished(() => client.terminate());
    const [[guarded]] = await Promise.all([once(server, 'connection'), once(client, 'open')]);
    const passed = [];
    guarded.on('message', (text) => passed.push(JSON.parse(text).dst));
    const offer = (dst) => client.send(JSON.stringify({ type: 'OFFER', dst }));
    return { client, guarded, passed, offer };
  };
}

test('small messages and pings count against a socket too', async () => {
  const join = await guardedServer({ bytesPerSocket: onlyOnce(3 * LIMITS.leastChargeBytes) });
  const { client, passed, offer } = await join();
  client.ping();
  await once(client, 'pong');
  ['a', 'b', 'c', 'd'].forEach(offer);
  await once(client, 'close');
  expect(passed).toEqual(['a', 'b']);
});

test('when too much waits for absent ids, present ones are still reached', async () => {
  const join = await guardedServer({ undeliverableBytes: onlyOnce(LIMITS.leastChargeBytes) });
  const { passed, offer } = await join();
  ['absent', 'gone', 'present'].forEach(offer);
  await expect.poll(() => passed, { timeout: 30_000 }).toEqual(['absent', 'present']);
});

test.each(['backlogBytes', 'backlogBytesPerSocket'])(
  '%s bounds what waits for a receiver that does not read, and spares the others',
  async (limit) => {
    const join = await guardedServer({ [limit]: 100_000 });
    const [stalled, other] = [await join(), await join()];
    stalled.client.pause();
    const text = 'x'.repeat(30_000);
    for (let n = 0; n < 1000; n++) stalled.guarded.send(text);
    expect(stalled.guarded.bufferedAmount).toBeLessThan(140_000);
    other.guarded.send('through');
    expect(String((await once(other.client, 'message'))[0])).toBe('through');

    stalled.client.resume();
    await expect.poll(() => stalled.guarded.bufferedAmount, { timeout: 30_000 }).toBe(0);
    stalled.guarded.send('again');
    await new Promise((resolve) =>
      stalled.client.on('message', (data) => String(data) === 'again' && resolve()),
    );
  },
);
