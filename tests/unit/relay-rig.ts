// The real relay and the app's real side of it, in one process.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { onTestFinished, vi } from 'vitest';
import { WebSocket } from 'ws';
import { createNetwork } from '../../src/net';
import { parseConfig } from '../../src/net/config';
import { RELAY_LIMITS } from '../../src/server/limits';
import { createRelay, RELAY_PATH } from '../../src/server/relay';
import { routeSockets } from '../../src/server/sockets';

export const [OPEN, DATA, CREDIT, END, HOLDS] = [1, 2, 3, 4, 5];

export const until = (condition) => vi.waitUntil(condition, { timeout: 120_000, interval: 2 });

export function message(kind, id, body = Buffer.alloc(0)) {
  const head = Buffer.of(kind, 0, 0, 0, 0);
  head.writeUInt32BE(id, 1);
  return Buffer.concat([head, body]);
}

export function record(link) {
  const heard = [];
  link.listen({ frame: (frame) => heard.push(frame), closed: () => heard.push('closed') });
  return heard;
}

export async function startRelay(limits = {}) {
  vi.stubGlobal('WebSocket', WebSocket);
  vi.stubGlobal('navigator', { onLine: true });
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const sockets = createRelay({ ...RELAY_LIMITS, waitForNameMs: 50, ...limits });
  routeSockets(server, new Map([[`/${RELAY_PATH}`, sockets]]));
  const url = `http://127.0.0.1:${server.address().port}/`;
  const config = parseConfig(JSON.stringify({ broker: null, socketRelay: url }), url);
  const network = createNetwork(config);
  onTestFinished(() => {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    vi.unstubAllGlobals();
  });

  async function host(name, token = 'token', on = network) {
    const room = { links: [], lost: 0 };
    const listener = { link: (link) => room.links.push(link), lost: () => room.lost++ };
    return Object.assign(room, { registration: await on.register(name, token, listener) });
  }

  /** The callee's end and the caller's. */
  async function join(room, name) {
    const count = room.links.length;
    const link = await network.dial(name);
    if (typeof link === 'string') throw new Error(link);
    return [await until(() => room.links[count]), link];
  }

  /** A socket that says whatever the test likes. */
  function bare(query) {
    const socket = new WebSocket(`${url}${RELAY_PATH}?${query}`);
    const heard = [];
    socket.on('message', (bytes) => heard.push(bytes)).on('error', () => {});
    const closed = new Promise((resolve) => socket.on('close', resolve));
    const linkId = async () =>
      (await until(() => heard.find(([kind]) => kind === OPEN))).readUInt32BE(1);
    return { socket, heard, closed, linkId };
  }

  return { url, config, network, sockets, host, join, bare };
}
