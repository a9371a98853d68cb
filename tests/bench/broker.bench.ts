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

const times = [];
const startedAt = performance.now();
// A late answer delays the next dial, so a slow machine shows as a lower rate and not as a pile-up.
async function keepDialling(n, other) {
  await sleep((n / ids.length) * ROUND_MS);
  for (let round = 0; round < ROUNDS; round++) {
    const to = ids[n - (n % DEVICES_PER_ROOM) + other];
    const [ms] = await Promise.all([dial(`${ids[n]}-${other}-${round}`, to), sleep(ROUND_MS)]);
    times.push(ms);
  }
}
await Promise.all(ids.flatMap((_, n) => [0, 1, 2].map((other) => keepDialling(n, other))));
const seconds = (performance.now() - startedAt - ROUND_MS) / 1000;
await server.stop();

const answered = times.filter((ms) => ms !== null);
reportMachine();
report('Dials answered, of 825 wanted', answered.length / seconds, '/s');
report('Dials with no answer', times.length - answered.length, '', { atMost: 0 });
report('From a new socket to the answer, p95', percentile(answered, 95), 'ms');
