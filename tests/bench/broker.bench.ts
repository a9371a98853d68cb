// A school behind one address in which five full rooms lose their hosts at once: every device holds
// an id, and dials three others every two seconds, each time with a new socket.
import { once } from 'node:events';
import { setTimeout as sleep } from 'node:timers/promises';
import { WebSocket } from 'ws';
import { brokerAddress, halfOfDial } from '../peerjs-messages';
import { serve } from './browser';
import { percentile, report, reportMachine } from './report';

const ROOMS = 5;
const DEVICES_PER_ROOM = 110;
const ROUNDS = 10;
const ROUND_MS = 2000;
const DIAL_MS = 11_000;

const server = await serve();

async function register(id, signal?) {
  const socket = new WebSocket(brokerAddress(server.url, id));
  await once(socket, 'message', { signal });
  return socket;
}

const say = (socket, type, to) =>
  halfOfDial(type, to).forEach((message) => socket.send(JSON.stringify(message)));

/** Milliseconds until the answer, or null. */
async function dial(from, to) {
  const started = performance.now();
  const signal = AbortSignal.timeout(DIAL_MS);
  try {
    const socket = await register(from, signal);
    say(socket, 'OFFER', to);
    const [text] = await once(socket, 'message', { signal }).finally(() => socket.close());
    return JSON.parse(text).type === 'ANSWER' ? performance.now() - started : null;
  } catch {
    return null;
  }
}

const ids = Array.from({ length: ROOMS * DEVICES_PER_ROOM }, (_, n) => `pixelparlor-${n}`);
for (const socket of await Promise.all(ids.map((id) => register(id)))) {
  socket.on('message', (text) => {
    const { type, src } = JSON.parse(text);
    if (type === 'OFFER') say(socket, 'ANSWER', src);
  });
}

const dials = ids.flatMap((id, n) =>
  Array.from({ length: ROUNDS * 3 }, async (_, k) => {
    await sleep((Math.floor(k / 3) + n / ids.length) * ROUND_MS);
    return dial(`${id}-${k}`, ids[n - (n % DEVICES_PER_ROOM) + (k % 3)]);
  }),
);
const answered = (await Promise.all(dials)).filter((ms) => ms !== null);
await server.stop();

reportMachine();
report('Dials a second', (ids.length * 3000) / ROUND_MS, '/s');
report('Dials with no answer', dials.length - answered.length, '', { atMost: 0 });
report('From a new socket to the answer, p95', percentile(answered, 95), 'ms');
