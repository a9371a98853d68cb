import { on, once } from 'node:events';
import { expect, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { brokerAddress } from '../peerjs-messages';

/** A socket that holds `id` at the broker. With `takesOver` it expects no greeting. */
export async function brokerClient(url: string, id: string, { takesOver = false } = {}) {
  const socket = new WebSocket(brokerAddress(url, id));
  onTestFinished(() => socket.terminate());
  const inbox = on(socket, 'message');
  const next = async () => JSON.parse((await inbox.next()).value[0]);
  if (takesOver) await once(socket, 'open');
  else expect(await next()).toEqual({ type: 'OPEN' });
  return { socket, next, send: (message) => socket.send(JSON.stringify(message)) };
}
