// The socket relay's door: who asks for what, and whether they are still there.
import type { IncomingMessage } from 'node:http';
import { WebSocketServer, type WebSocket } from 'ws';
import { Budget, type RelayLimits } from './limits';
import { isId } from './message';
import { MAX_MESSAGE_BYTES, Switchboard } from './switchboard';

/** Sites of any release may name this command, so other messages would need another path. */
export const RELAY_PATH = 'socket-relay/1';

const PING_EVERY_MS = 4000;
const PINGS_MISSED = 4;
const THROTTLE_MS = 250;

type Wish = { claim: string; token: string } | { call: string };

function readWish({ url = '' }: IncomingMessage): Wish | null {
  const { claim, token, call } = Object.fromEntries(new URLSearchParams(url.split('?')[1]));
  if (isId(claim) && isId(token)) return { claim, token };
  return isId(call) ? { call } : null;
}

export function createRelay(limits: RelayLimits): WebSocketServer {
  const switchboard = new Switchboard(limits);
  const relay = new WebSocketServer({
    noServer: true,
    maxPayload: MAX_MESSAGE_BYTES,
    autoPong: false,
    verifyClient: ({ req }: { req: IncomingMessage }) => readWish(req) !== null,
  });
  return relay.on('connection', (socket, request) => {
    const wish = readWish(request)!;
    // One client's broken socket, which must not end the process.
    socket.on('error', () => {});
    supervise(socket, limits);
    if ('call' in wish) switchboard.call(socket, wish.call);
    else switchboard.claim(socket, wish.claim, wish.token);
  });
}

/** Slows down a socket that sends too much, and ends one that has fallen silent. */
function supervise(socket: WebSocket, limits: RelayLimits): void {
  const budget = new Budget(limits.bytesPerSocket);
  let missed = 0;

  function hear(data: Buffer): void {
    missed = 0;
    if (budget.spend(Math.max(data.length, limits.leastChargeBytes)) || socket.isPaused) return;
    socket.pause();
    setTimeout(() => socket.resume(), THROTTLE_MS);
  }

  // A hidden tab's timers may run only once a minute, but its browser still answers pings.
  const pinging = setInterval(
    () => (++missed > PINGS_MISSED ? socket.terminate() : socket.ping()),
    PING_EVERY_MS,
  );
  for (const event of ['message', 'ping', 'pong']) socket.on(event, hear);
  socket.on('ping', (data) => socket.bufferedAmount === 0 && socket.pong(data));
  socket.on('close', () => clearInterval(pinging));
}
