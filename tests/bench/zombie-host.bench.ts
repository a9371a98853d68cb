// What a round of Zombie Pixel costs the host, in bytes and in time.
import { Kind } from '../../src/room/channel';
import { mean, percentile, report, reportMachine, sum, time } from './report';
import { openFullRoom, SEATS } from './zombie-room';

const ROUNDS = 3;

/** Adds up all the host's work, and the part of it that is done inside the watched methods. */
class Meter {
  private spent = { allMs: 0, coreMs: 0 };
  private coreWallMs = 0;
  private isInside = false;

  meter = (run: () => void) => {
    this.coreWallMs = 0;
    const { wallMs, ms } = time(run);
    this.spent.allMs += ms;
    if (wallMs > 0) this.spent.coreMs += (ms * this.coreWallMs) / wallMs;
  };

  watch(object, method: string) {
    const original = object[method];
    if (!original) throw new Error(`There is no ${method} to watch`);
    object[method] = (...args) => {
      if (this.isInside) return original.apply(object, args);
      const startedAt = performance.now();
      this.isInside = true;
      const result = original.apply(object, args);
      this.isInside = false;
      this.coreWallMs += performance.now() - startedAt;
      return result;
    };
  }

  take() {
    const { spent } = this;
    this.spent = { allMs: 0, coreMs: 0 };
    return spent;
  }
}

/** Plays one round to warm up, then gives the host's work from each tick to the next. */
async function measure({ guestsPlay, eachTick }) {
  const meter = new Meter();
  const room = await openFullRoom('host', { guestsPlay, meter: meter.meter });
  meter.watch(room.host.session.host.stage, 'sendViews');
  await room.playRound((match) => eachTick(match, room, false));

  const received = new Map();
  const snapshotsTo = new Set();
  room.world.network.tap = (from, to, frame) => {
    if (from !== room.host.node) return;
    received.set(to, (received.get(to) ?? 0) + frame.length);
    if (frame[0] === Kind.snapshot) snapshotsTo.add(to);
  };
  const ticks = [];
  const startedAt = room.world.time.now();
  for (let round = 0; round < ROUNDS; round++) {
    let isFirst = true;
    await room.playRound((match) => {
      const spent = meter.take();
      if (isFirst) for (const method of ['advance', 'act']) meter.watch(match, method);
      else ticks.push(spent);
      isFirst = false;
      eachTick(match, room, true);
    });
  }
  const seconds = (room.world.time.now() - startedAt) / 1000;
  const rate = ({ node }) => received.get(node) / seconds;
  const heir = room.players.find(({ node }) => snapshotsTo.has(node));
  const players = room.players.filter((player) => player !== heir).map(rate);
  const [allMs, coreMs] = ['allMs', 'coreMs'].map((name) => ticks.map((tick) => tick[name]));
  return { allMs, coreMs, players, heir: rate(heir), spectator: rate(room.spectator) };
}

reportMachine();

const baselineMs = [];
const played = await measure({
  guestsPlay: true,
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
report('  to the heir', played.heir, 'B/s');
const baseline = mean(baselineMs);
report('Baseline per tick: the state as JSON for each guest', baseline, 'ms');
report('Rules, views and encoding per tick', mean(played.coreMs), 'ms');
report('  as a share of the baseline', mean(played.coreMs) / baseline, '', { atMost: 0.2 });
report('With requests, heartbeats, snapshots and checkpoints', mean(played.allMs), 'ms');
report('  as a share of the baseline', mean(played.allMs) / baseline, '');

// No real room has 99 bots and 100 seats behind links, so the bots are put in charge of guests' seats.
const withBots = await measure({
  guestsPlay: false,
  eachTick(match, { players }) {
    for (const { session } of players) session.touch();
    if (match.bots.length > 0) return;
    const thinkAt = match.nextAt();
    match.bots.push(...match.seats.slice(1).map(({ id }) => ({ seat: id, memory: null, thinkAt })));
  },
});
report('All of that with 99 bots thinking, mean', mean(withBots.allMs), 'ms');
report('All of that with 99 bots thinking, p99', percentile(withBots.allMs, 99), 'ms', {
  under: 5,
});
