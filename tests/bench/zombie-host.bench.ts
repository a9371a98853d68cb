// What a round of Zombie Pixel costs the host, in bytes and in time.
import { Random } from '../../src/engine';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { mean, percentile, report, reportMachine, sum, time } from './report';
import { colyseusWire } from './wire/colyseus';
import { FRAMING_BYTES } from './wire/ours';
import { openFullRoom, SEATS } from './zombie-room';

const ROUNDS = 3;
const PEAK_TICKS = 200;

/** Adds up all the host's work, and the part of it that is done inside the watched functions. */
class Meter {
  private spent = { allMs: 0, coreMs: 0 };
  private coreWallMs = 0;

  meter = (run: () => void) => {
    this.coreWallMs = 0;
    const { wallMs, ms } = time(run);
    this.spent.allMs += ms;
    if (wallMs > 0) this.spent.coreMs += (ms * this.coreWallMs) / wallMs;
  };

  /** The same function, with its time counted. */
  watched =
    (run) =>
    (...args) => {
      const startedAt = performance.now();
      const result = run(...args);
      this.coreWallMs += performance.now() - startedAt;
      return result;
    };

  take() {
    const { spent } = this;
    this.spent = { allMs: 0, coreMs: 0 };
    return spent;
  }
}

/** Plays one round to warm up, then gives the host's work from each tick to the next. */
async function measure({ eachTick }) {
  const meter = new Meter();
  const { watched } = meter;
  /** The state that views were made of, in each phase and tick of the round. */
  let states = new Map();
  const view = watched(mode.view);
  const rules = {
    ...mode,
    reduce: watched(mode.reduce),
    view(state, seat) {
      if (seat === null) states.set(`${state.phase} ${state.tick}`, state);
      return view(state, seat);
    },
    realTime: { codec: { ...mode.realTime.codec, encode: watched(mode.realTime.codec.encode) } },
  };
  const room = await openFullRoom('host', { rules, meter: meter.meter });
  await room.playRound((match) => eachTick(match, room, false, meter));

  const received = new Map();
  const messages = { sent: 0, received: 0 };
  room.world.network.tap = (from, to, frame, bytes) => {
    if (to === room.host.node) messages.received++;
    if (from !== room.host.node) return;
    messages.sent++;
    received.set(to, (received.get(to) ?? 0) + bytes);
  };
  const rounds = [];
  const ticks = [];
  const peaks = new Map();
  const startedAt = room.world.time.now();
  let activeBytes = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    let isFirst = true;
    rounds.push((states = new Map()));
    await room.playRound((match) => {
      eachTick(match, room, true, meter);
      const spent = meter.take();
      if (isFirst) activeBytes = new Map(received);
      else ticks.push(spent);
      isFirst = false;
      if (match.state.tick % PEAK_TICKS !== 0) return;
      for (const [node, bytes] of received)
        peaks.set(
          node,
          Math.max(
            peaks.get(node) ?? 0,
            ((bytes - (activeBytes.get(node) ?? 0)) * 10) / PEAK_TICKS,
          ),
        );
      activeBytes = new Map(received);
    });
  }
  const seconds = (room.world.time.now() - startedAt) / 1000;
  const rate = ({ node }) => received.get(node) / seconds;
  const { followers } = room.host.inside.host;
  const holders = room.players.filter(({ inside }) => followers.includes(inside.device));
  const players = room.players.filter((player) => !holders.includes(player)).map(rate);
  const [allMs, coreMs] = ['allMs', 'coreMs'].map((name) => ticks.map((tick) => tick[name]));
  const holder = Math.max(...holders.map(rate));
  const holderPeak = Math.max(...holders.map(({ node }) => peaks.get(node)));
  return {
    ...{ allMs, coreMs, players, holder, holderPeak, messages, rounds, seconds },
    spectator: rate(room.spectator),
    toPlayers: sum(room.players.map(rate)),
  };
}

/** What `@colyseus/schema` sends 100 clients for the views of one round. */
function colyseusBytes(states) {
  const wire = colyseusWire(Array.from({ length: SEATS }, (_, seat) => seat));
  // The room's big screen has the first number, and that side counts seats from 0.
  const fromZero = (key, value) => (['seat', 'by', 'victim'].includes(key) ? value - 1 : value);
  const bites = {};
  const frames = [...states.values()].flatMap((state) => {
    if (state.phase === 'over') return [];
    const { people, ...rest } = state;
    const next = { ...JSON.parse(JSON.stringify(rest), fromZero), people: [] };
    // It sends only the bites that are not the same objects as before.
    for (const bite of next.feed) bites[bite.victim] ??= bite;
    return wire.send({ ...next, feed: next.feed.map(({ victim }) => bites[victim]) });
  });
  return sum(frames.map(({ bytes }) => FRAMING_BYTES + bytes.length));
}

reportMachine();

const baselineMs = [];
const played = await measure({
  eachTick({ state }, _, counts) {
    if (state.tick % 5 !== 0) return;
    const { ms } = time(() =>
      sum(Array.from({ length: SEATS }, () => JSON.stringify(state).length)),
    );
    if (counts) baselineMs.push(ms);
  },
});
report('Payload to a playing guest', mean(played.players), 'B/s', { atMost: 1000 });
report('  to the one who got most', Math.max(...played.players), 'B/s');
report('  to a spectator', played.spectator, 'B/s');
report('  to a holder', played.holder, 'B/s', { atMost: 2500 });
report('  to a holder, in its busiest 20 s', played.holderPeak, 'B/s');
const colyseus = sum(played.rounds.map(colyseusBytes)) / played.seconds;
report('All that the host sends its players, for each', played.toPlayers / SEATS, 'B/s');
report('  the views alone through @colyseus/schema', colyseus / SEATS, 'B/s');
report('  ours as a share of it', played.toPlayers / colyseus, '', { atMost: 0.5 });
report('Messages that the host sends', played.messages.sent / played.seconds, '/s');
report('  and receives', played.messages.received / played.seconds, '/s');
const baseline = mean(baselineMs);
report('Baseline per tick: the state as JSON for each guest', baseline, 'ms');
report('Rules, views and encoding per tick', mean(played.coreMs), 'ms');
report('  as a share of the baseline', mean(played.coreMs) / baseline, '', { atMost: 0.2 });
report('With requests, heartbeats, snapshots and checkpoints', mean(played.allMs), 'ms');
report('  as a share of the baseline', mean(played.allMs) / baseline, '');

// No real room has 99 bots and 100 seats behind links, so 99 bots think beside the playing guests.
const random = Random.from('bots');
const withBots = await measure({
  eachTick: ({ state, seats, now }, _room, _counts, { meter }) =>
    meter(() => {
      // A bot thinks once for each step, which is every third tick.
      for (const { id: seat } of seats.filter(
        (_, index) => index > 0 && index % 3 === state.tick % 3,
      ))
        mode.bot(mode.view(state, seat), 0, { now, random, seat, level: 'normal' });
    }),
});
report('All of that with 99 bots thinking, mean', mean(withBots.allMs), 'ms');
report('All of that with 99 bots thinking, p99', percentile(withBots.allMs, 99), 'ms', {
  under: 5,
});
