// Each fault starts something bad and returns how to mend it, if it can be mended.
import { QUICK_WRITE_MS } from './drive';

const staying = (world) => world.devices.filter((device) => !device.isGone);
const anyone = (world) => world.random.pick(staying(world));
const hostOf = (world) => world.hosts.findLast((device) => !device.isGone) ?? anyone(world);

function holderOf(world) {
  const holders = world.hosts.at(-1)?.inside.host.followers ?? [];
  const devices = staying(world).filter(({ inside }) => holders.includes(inside.device));
  return devices.length > 0 ? world.random.pick(devices) : anyone(world);
}

/** Mostly the host or a holder: that is where faults hurt. */
const victimOf = (world) => world.random.pick([hostOf, hostOf, holderOf, anyone])(world);

function revive(device) {
  if (device.node.dead && !device.isGone) device.reopen();
}

/** Someone has to stay who has been in the room. In a class that is the teacher, and a pupil. */
function mayGo(world, device) {
  if (world.devices[0].state.policy.hosts === 'opener' && world.devices.indexOf(device) < 2)
    return false;
  const isMember = (other) => other.disk.has(`${other.state.code} room`);
  return staying(world).some((other) => other !== device && isMember(other));
}

function slowDown({ random }, devices) {
  const most = random.pick([100, 600, 2500]);
  for (const { drive } of devices) drive.writeMs = () => random.int(QUICK_WRITE_MS, most);
  return () => devices.forEach(({ drive }) => (drive.writeMs = () => QUICK_WRITE_MS));
}

const FAULTS = {
  delay({ network, random }) {
    const most = random.int(50, 600);
    network.delay = () => random.int(5, most);
    return () => (network.delay = () => random.int(2, 20));
  },
  'slow link'(world) {
    const { site } = victimOf(world);
    site.bytesPerSecond = world.random.int(20_000, 100_000);
    return () => (site.bytesPerSecond = 2e6);
  },
  'silent link'({ network, random }) {
    const live = [...network.wires].filter(
      ({ dead, nodes }) => !dead && !nodes.some((node) => node.dead),
    );
    if (live.length > 0) random.pick(live).dead = true;
  },
  sleep(world) {
    const device = victimOf(world);
    device.sleep();
    return () => device.wake();
  },
  /** Phones lock within a few seconds of each other, and wake within half a minute. */
  'everyone asleep'(world) {
    const { time, random } = world;
    const devices = staying(world);
    const spreadMs = random.pick([0, 400]);
    for (const device of devices) time.after(random.int(0, spreadMs), () => device.sleep());
    return () =>
      devices.forEach((device) => time.after(random.int(0, 30_000), () => device.wake()));
  },
  offline(world) {
    const { site } = victimOf(world);
    site.offline = true;
    return () => (site.offline = false);
  },
  reload(world) {
    const device = victimOf(world);
    if (!device.node.dead) device.reload(world.random.int(300, 9000));
  },
  'everyone reloads'(world) {
    for (const device of staying(world))
      if (!device.node.dead) device.reload(world.random.int(300, 9000));
  },
  'failed saves'(world) {
    const device = victimOf(world);
    if (!device.isIn) return;
    device.savesFail = true;
    if (world.random.chance(0.5))
      world.time.after(
        world.random.int(500, 4000),
        () => device.node.dead || device.isGone || device.reload(),
      );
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
  /** Some pairs of devices cannot reach each other, though each reaches others and the broker. */
  cuts(world) {
    const { network, random, devices } = world;
    const pairs = Array.from({ length: random.int(1, devices.length) }, () =>
      [victimOf, anyone].map((choose) => choose(world).site),
    );
    return network.cut((a, b) => pairs.some((pair) => pair[0] === a && pair[1] === b));
  },
  'isolated guests'(world) {
    const { site } = hostOf(world);
    return world.network.cut((a, b) => a !== site && b !== site);
  },
  'slow disk': (world) => slowDown(world, [victimOf(world)]),
  'slow disks': (world) => slowDown(world, staying(world)),
  /** Between a write and its commit, or between that and the page's hearing of it. */
  'crash in a write'(world) {
    const { time, random } = world;
    const device = victimOf(world);
    const { drive, node } = device;
    drive.onAsked = () => {
      drive.onAsked = null;
      time.after(
        random.int(0, QUICK_WRITE_MS - 1),
        () => node.dead || device.crash(random.int(0, 1)),
      );
    };
    return () => {
      drive.onAsked = null;
      time.after(QUICK_WRITE_MS, () => revive(device));
    };
  },
  /** Everyone crashes just after an acknowledgement, with some disks behind. The host may be the last back. */
  'power cut'(world) {
    const { time, random, network } = world;
    const [devices, host] = [staying(world), hostOf(world)];
    const guests = devices.filter((device) => device !== host);
    const speedUp = slowDown(world, random.pick([[host], guests]));
    const stop = network.watch('ack', () => {
      stop();
      time.after(random.int(25, 60), () => {
        for (const device of devices) device.crash(random.int(0, 1));
        speedUp();
        const first = random.pick([devices, guests]);
        time.after(1000, () => first.forEach(revive));
      });
    });
    return () => {
      stop();
      speedUp();
      time.after(1100, () => devices.forEach(revive));
    };
  },
  crash(world) {
    const device = victimOf(world);
    device.crash();
    return () => revive(device);
  },
  'broker death'({ network }) {
    network.stopBroker();
    return () => (network.brokerUp = true);
  },
  'never returns'(world) {
    const device = victimOf(world);
    if (!mayGo(world, device)) return;
    device.isGone = true;
    device.crash();
  },
  leaves(world) {
    const device = victimOf(world);
    if (!mayGo(world, device) || device.node.dead || device.site.asleep) return;
    device.isGone = true;
    void device.session.leave();
  },
  'late join'(world, welcome) {
    const device = world.addDevice();
    welcome(device);
    device.join(world.devices[0].state.code, { password: world.password });
  },
};

/** How long the last mending may itself take: the last to wake, or the slowest reload. */
const AFTERMATH_MS = 31_000;

/**
 * Plans `count` faults, some overlapping, from now on. Returns the time by which all are mended.
 * `welcome` is given each device that joins late.
 */
export function planFaults(world, count, { note, welcome }) {
  const { random, time } = world;
  let [startMs, mendedMs, calmMs] = [0, 0, 0];
  for (; count > 0; count--) {
    const name = random.pick(Object.keys(FAULTS));
    const overlaps = random.chance(0.4);
    startMs = (overlaps ? startMs : mendedMs) + random.int(0, overlaps ? 6000 : 9000);
    const longestMs = random.chance(0.06) ? 300_000 : random.pick([6000, 14_000, 45_000]);
    const lastsMs = random.int(500, longestMs);
    mendedMs = Math.max(mendedMs, startMs + lastsMs);
    calmMs = Math.max(
      calmMs,
      startMs + lastsMs + (name === 'everyone asleep' ? AFTERMATH_MS : 14_000),
    );
    time.after(startMs, () => {
      const mend = FAULTS[name](world, welcome);
      note(mend ? `${name} for ${lastsMs} ms` : name);
      if (mend) time.after(lastsMs, mend);
    });
  }
  return time.now() + calmMs;
}
