// Devices that run the real host and guest code on a virtual clock, network and disk.
import { Random } from '../../src/engine';
import { createRoom, joinRoom } from '../../src/room';
import { MemoryNetwork, newNode } from './network';
import { VirtualTime } from './time';

export class World {
  time = new VirtualTime();
  network = new MemoryNetwork(this.time);
  devices: Device[] = [];
  /** What rooms reported and survived. A healthy run has none. */
  errors = [];
  random;
  modes;

  constructor(modes, seed: string | number = 1) {
    this.random = Random.from(`world ${seed}`);
    this.modes = modes.map((mode) => {
      const load = (...args) => this.time.waitFor(mode.content.load(...args));
      return mode.content ? { ...mode, content: { ...mode.content, load } } : mode;
    });
  }

  addDevice(name = `Player ${this.devices.length}`) {
    const device = new Device(this, name);
    this.devices.push(device);
    return device;
  }

  /** Devices whose open page believes that it hosts. */
  get hosts() {
    return this.devices.filter((device) => !device.node.dead && device.session?.host);
  }

  /** Everyone is awake, and can reach the broker and each other without much delay. */
  isCalm() {
    const { brokerUp, brokerSides, delay } = this.network;
    const fine = ({ site }) => !site.offline && !site.asleep && site.side === 0;
    return brokerUp && brokerSides.includes(0) && !delay.isSlow && this.devices.every(fine);
  }

  /** A room of `people`, all in its lobby. The first hosts and owns it. */
  async openRoom(people, options = {}) {
    const devices = Array.from({ length: people }, () => this.addDevice());
    devices[0].create({ mode: this.modes[0].id, ...options });
    await this.time.until(() => devices[0].state.listing === 'listed');
    for (const guest of devices.slice(1)) {
      guest.join(devices[0].state.code);
      // One by one where a test may count on seat numbers.
      if (people <= 20) await this.time.until(() => guest.isIn);
    }
    await this.time.until(() =>
      devices.every((device) => device.state.room?.members.length === people),
    );
    return devices;
  }
}

export class Device {
  site = { offline: false, side: 0, asleep: false };
  disk = new Map();
  savesFail = false;
  /** Whether its person keeps touching it. */
  isAttended = true;
  lostWrites = 0;
  session = null;
  node;
  platform;
  profile;
  /** Hears each new page's session. */
  onSession: (session) => void = () => {};
  private joined = null;
  private overdue = [];

  constructor(
    public world: World,
    public name: string,
  ) {
    this.profile = { name, tag: '0000' };
    this.openPage();
  }

  get state() {
    return this.session.state;
  }

  get isIn() {
    return !this.node.dead && this.state.status.is === 'in';
  }

  /** In the room with its clock running. */
  get isPlaying() {
    return this.isIn && this.state.room.pause === null;
  }

  create(options) {
    return this.use(createRoom(this.platform, { profile: this.profile, ...options }));
  }

  join(code, options = {}) {
    this.joined = { password: options.password, screen: options.screen };
    return this.use(joinRoom(this.platform, { profile: this.profile, code, ...options }));
  }

  use(session) {
    this.session = session;
    this.onSession(session);
    return session;
  }

  /** Both resolve to null or a refusal's reason, running the clock until then. */
  command = (command) => this.world.time.result(this.session.command(command));
  act = (action) => this.world.time.result(this.session.act(action));

  /** The page is gone without a word. */
  crash() {
    this.node.dead = true;
    this.site.asleep = false;
    this.overdue = [];
  }

  /** The page closes its links, as it does on `pagehide`, but a last write does not finish. */
  closePage() {
    if (!this.site.asleep) void this.session.suspend();
    this.crash();
  }

  reopen() {
    const { code } = this.state;
    this.openPage();
    return this.join(code, this.joined ?? {});
  }

  reload(takesMs = 800) {
    this.closePage();
    const { node } = this;
    this.world.time.after(takesMs, () => this.node === node && this.reopen());
  }

  sleep() {
    this.site.asleep = true;
  }

  wake() {
    if (!this.site.asleep) return;
    this.site.asleep = false;
    for (const run of this.overdue.splice(0)) run();
    if (!this.node.dead) this.session.nudge();
  }

  openPage() {
    const { time, network, modes, errors } = this.world;
    const node = newNode(time, this.site);
    node.after = (delayMs, run) => {
      let cancelled = false;
      const fire = () => {
        if (cancelled || node.dead) return;
        if (this.site.asleep) this.overdue.push(fire);
        else run();
      };
      const cancel = time.after(delayMs, fire);
      return () => {
        cancelled = true;
        cancel();
      };
    };
    const later = (delayMs, work) =>
      new Promise((resolve) => node.after(delayMs, () => resolve(work())));
    const random = new Random(this.world.random.fork());
    // Devices' clocks have nothing in common.
    const skewMs = random.int(0, 3_600_000);

    const fidget = () => {
      if (this.isAttended) this.session?.touch();
      node.after(10_000, fidget);
    };
    node.after(10_000, fidget);

    this.node = node;
    this.platform = {
      clock: { now: () => time.now() + skewMs, after: node.after },
      network: network.for(node),
      store: {
        read: (code, slot) =>
          later(2, () => JSON.parse(this.disk.get(`${code} ${slot}`) ?? 'null')),
        write: (code, slot, value) => {
          const json = JSON.stringify(value);
          return later(8, () => {
            if (this.savesFail) this.lostWrites++;
            else this.disk.set(`${code} ${slot}`, json);
            return !this.savesFail;
          });
        },
      },
      randomBytes: (length) => Uint8Array.from({ length }, () => random.int(0, 255)),
      modes,
      loadMode: async (id) => modes.find((mode) => mode.id === id),
      report: (error) => errors.push(error),
    };
  }
}
