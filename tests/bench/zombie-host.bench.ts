// What a round of Zombie Pixel costs the host, in bytes and in time.
import { Random } from '../../src/engine';
import { mode } from '../../src/modes/zombie-pixel/mode';
import { mean, percentile, report, reportMachine, sum, time } from './report';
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
  const rules = {
    ...mode,
    reduce: watched(mode.reduce),
    view: watched(mode.view),
    realTime: { codec: { ...mode.realTime.codec, encode: watched(mode.realTime.codec.encode) } },
  };
  const room = await openFullRoom('host', { rules, meter: meter.meter });
  await room.playRound((match) => eachTick(match, room, false, meter));

  const received = new Map();
  room.world.network.tap = (_from, to, frame) =>
    received.set(to, (received.get(to) ?? 0) + frame.length);
  const ticks = [];
  const peaks = new Map();
  const startedAt = room.world.time.now();
  let activeBytes = new Map();
  for (let round = 0; round < ROUNDS; round++) {
    let isFirst = true;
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
  return { allMs, coreMs, players, holder, holderPeak, spectator: rate(room.spectator) };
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
report('  to a holder', played.holder, 'B/s', { atMost: 8000 });
report('  to a holder, in its busiest 20 s', played.holderPeak, 'B/s', { atMost: 8000 });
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
