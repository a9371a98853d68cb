// A school's five full rooms on the socket relay alone, with the app's own side of each link.
import { WebSocket } from 'ws';
import { createNetwork } from '../../src/net';
import { parseConfig } from '../../src/net/config';
import { serve } from './browser';
import { percentile, report, reportMachine } from './report';

const [ROOMS, GUESTS] = [5, 109];
const [TICKS, TICK_MS, VIEW_BYTES] = [100, 100, 300];

reportMachine();
Object.assign(globalThis, { WebSocket, navigator: { onLine: true } });
const server = await serve();
const network = createNetwork(parseConfig('{"broker":null,"socketRelay":"./"}', server.url));
const roundTrips = [];
const toGuests = [];
let failures = 0;

for (let room = 0; room < ROOMS; room++) {
  const frame = (bytes) => roundTrips.push(performance.now() - Buffer.from(bytes).readDoubleBE());
  await network.register(`ROOM${room}`, 'token', {
    link(link) {
      link.listen({ frame, closed: () => failures++ });
      toGuests.push(link);
    },
    lost: () => failures++,
  });
  const links = await Promise.all(
    Array.from({ length: GUESTS }, () => network.dial(`ROOM${room}`)),
  );
  for (const link of links) {
    if (typeof link === 'string') failures++;
    else link.listen({ frame: (bytes) => link.send(bytes.subarray(0, 8)), closed() {} });
  }
}

const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
await pause(1000);
for (let tick = 0; tick < TICKS; tick++) {
  const paused = pause(TICK_MS);
  const view = Buffer.alloc(VIEW_BYTES);
  view.writeDoubleBE(performance.now());
  for (const link of toGuests) link.send(view);
  await paused;
}
await pause(3000);

report('Links refused or lost', failures, '', { atMost: 0 });
report('Views answered', roundTrips.length, '', { atLeast: ROOMS * GUESTS * TICKS });
report('From a tick to its answer, median', percentile(roundTrips, 50), 'ms');
report('From a tick to its answer, p95', percentile(roundTrips, 95), 'ms');
await server.stop();
