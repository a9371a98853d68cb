// Each fault starts something bad and returns how to mend it.
const hostOf = (world) => world.hosts.at(-1) ?? world.random.pick(world.devices);
/** The host half of the time: that is where faults hurt. */
const victimOf = (world) =>
  world.random.chance(0.5) ? hostOf(world) : world.random.pick(world.devices);

function revive(device) {
  if (device.node.dead) device.reopen();
}

const FAULTS = {
  delay({ network, random }) {
    const before = network.delay;
    const most = random.int(50, 600);
    network.delay = Object.assign(() => random.int(5, most), { isSlow: true });
    return () => (network.delay = before);
  },
  'silent link'({ network, random }) {
    const live = network.wires.filter(
      ({ dead, nodes }) => !dead && !nodes.some((node) => node.dead),
    );
    if (live.length > 0) random.pick(live).dead = true;
    return () => {};
  },
  sleep(world) {
    const device = victimOf(world);
    device.sleep();
    return () => device.wake();
  },
  offline(world) {
    const { site } = victimOf(world);
    site.offline = true;
    return () => (site.offline = false);
  },
  reload(world) {
    const device = victimOf(world);
    if (!device.node.dead) device.reload(world.random.int(300, 9000));
    return () => {};
  },
  'failed saves'(world) {
    const device = hostOf(world);
    device.savesFail = true;
    if (world.random.chance(0.5)) {
      world.time.after(world.random.int(500, 4000), () => device.node.dead || device.reload());
    }
    return () => (device.savesFail = false);
  },
  split({ devices, network, random }) {
    for (const { site } of devices) site.side = random.int(0, 1);
    network.brokerSides = random.pick([[0], [1], [0, 1]]);
    return () => {
      for (const { site } of devices) site.side = 0;
      network.brokerSides = [0];
    };
  },
  'host death'(world) {
    const device = hostOf(world);
    device.crash();
    return () => revive(device);
  },
  'broker death'({ network }) {
    network.stopBroker();
    return () => (network.brokerUp = true);
  },
};

/** Plans a few faults, some overlapping, from now on. Returns the time by which all are mended. */
export function planFaults(world, log) {
  const { random, time } = world;
  const normalDelay = world.network.delay;
  let startMs = 0;
  let healedMs = 0;
  for (let count = random.int(2, 6); count > 0; count--) {
    const name = random.pick(Object.keys(FAULTS));
    startMs = (random.chance(0.3) ? startMs : healedMs) + random.int(300, 8000);
    const lastsMs = random.pick([
      random.int(500, 6000),
      random.int(6000, 14_000),
      random.int(14_000, 40_000),
    ]);
    healedMs = Math.max(healedMs, startMs + lastsMs);
    time.after(startMs, () => {
      log(`${name} for ${lastsMs} ms`);
      time.after(lastsMs, FAULTS[name](world));
    });
  }
  time.after(healedMs + 1, () => (world.network.delay = normalDelay));
  // The slowest reload may have begun with the last fault.
  return time.now() + healedMs + 14_000;
}
