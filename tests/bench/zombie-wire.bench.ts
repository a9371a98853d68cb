// Zombie Pixel's wire beside @colyseus/schema, on the same rounds of 100 bots in one run.
import { deepStrictEqual } from 'node:assert';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { report, reportMachine, time } from './report';
import { colyseusWire } from './wire/colyseus';
import { FRAMING_BYTES, ourWire } from './wire/ours';
import { momentsOf, startRound } from './zombie-round';

const ROUNDS = 4;
const SEATS = Array.from({ length: 100 }, (_, seat) => seat);

/** A list of figures that no cache knows, so that each side builds its own index of them. */
const uncached = (state) => ({ ...state, figures: [...state.figures] });

/** Fails unless every client holds exactly its seat's view after every tick. Counts the bytes. */
function verify(openWire, moments): number {
  const wire = openWire(SEATS);
  let bytes = 0;
  for (const { state, now } of moments) {
    wire.send(state, now).forEach((frame, seat) => {
      if (frame) {
        bytes += FRAMING_BYTES + frame.bytes.length;
        wire.receive(seat, frame);
      }
      deepStrictEqual(wire.viewAt(seat), mode.view(state, seat));
    });
  }
  return bytes;
}

/** Apart from `verify`, whose garbage would be collected in the host's time. */
function hostMs(openWire, moments): number {
  const wire = openWire(SEATS);
  const fresh = moments.map(({ state, now }) => ({ state: uncached(state), now }));
  return time(() => fresh.forEach(({ state, now }) => wire.send(state, now))).ms;
}

reportMachine();
const ours = { open: ourWire, bytes: 0, ms: 0 };
const peer = { open: colyseusWire, bytes: 0, ms: 0 };
let [ticks, seconds] = [0, 0];
for (let round = 0; round < ROUNDS; round++) {
  const moments = momentsOf(startRound(`wire ${round}`, SEATS.length));
  ticks += moments.length;
  seconds += moments.at(-1).now / 1000;
  // The checked pass also warms the code up. The sides take turns to go first.
  for (const side of round % 2 ? [ours, peer] : [peer, ours]) {
    side.bytes += verify(side.open, moments);
    side.ms += hostMs(side.open, moments);
  }
}

report('Views decoded and found equal, on each side', ticks * SEATS.length, '');
report('Bytes to a client: ours', ours.bytes / SEATS.length / seconds, 'B/s');
report('  @colyseus/schema', peer.bytes / SEATS.length / seconds, 'B/s');
report('  ours as a share of it', ours.bytes / peer.bytes, '', { atMost: 0.5 });
report('Host time for 100 clients, per tick: ours', ours.ms / ticks, 'ms');
report('  @colyseus/schema', peer.ms / ticks, 'ms');
report('  ours as a share of it', ours.ms / peer.ms, '', { atMost: 1 });
