// Devices that run the real host and guest code on a virtual clock, network and disk.
import { Random, withPlayed } from '../../src/engine';
import { createRoom, joinRoom } from '../../src/room';
import { features } from './features';
import { loadHosting } from '../../src/room/hosting';
import { inspect } from '../../src/room/inspect';
import { isRude } from '../../src/words/rude';
import { Drive } from './drive';
import { MemoryNetwork, newNode, newSite } from './network';
import { VirtualTime } from './time';

// An import takes real time, in which the virtual clock would run on.
await loadHosting();

export class World {
  time = new VirtualTime();
  network = new MemoryNetwork(this.time);
  devices: Device[] = [];
  /** What rooms reported and survived. A healthy run has none. */
  errors = [];
  /** The latest that was set, which latecomers are told. */
  password = '';
  isRude = isRude;
  /** The device whose timer is running. */
  running: Device | null = null;
  random;
  modes;

  constructor(modes, seed: string | number = 1) {
    this.random = Random.from(`world ${seed}`);
    this.modes = modes.map((mode) => {
      const load = (...args) => this.time.waitFor(mode.content.load(...args));
      const inLanguages =
        mode.content?.inLanguages &&
        ((...args) => this.time.waitFor(mode.content.inLanguages(...args)));
      return mode.content ? { ...mode, content: { ...mode.content, load, inLanguages } } : mode;
    });
  }

  addDevice(name = `Player ${this.devices.length}`) {
    const device = new Device(this, name);
    this.devices.push(device);
    return device;
  }

  /** Devices whose open page believes that it hosts. */
  get hosts() {
    return this.devices.filter(({ node, session }) => !node.dead && session?.state.role === 'host');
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
  played = [];
  site = newSite();
  drive = new Drive(this);
  disk = new Map();
  speed = 100;
  /** How late its timers fire. */
  lateMs = 0;
  savesFail = false;
  failedSaveAt = -Infinity;
  /** Whether its person keeps touching it. */
  isAttended = true;
  /** It has left, or will never be switched on again. */
  isGone = false;
  session = null;
  node;
  platform;
  profile;
  /** Each hears every new page's session. */
  watchers = [];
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

  get inside() {
    return inspect(this.session);
  }

  /** Calls `watcher` with the session of this page and of every later one. */
  watch(watcher) {
    this.watchers.push(watcher);
    if (this.session) watcher(this.session);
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
    for (const watch of this.watchers) watch(session);
    return session;
  }

  /** Both resolve to null or a refusal's reason, running the clock until then. */
  command = (command) => this.world.time.result(this.session.command(command));
  act = (action) => this.world.time.result(this.session.act(action));

  /** The page is gone without a word. So many of its unfinished writes still `commit`. */
  crash(commits = 0) {
    this.drive.interrupt(commits);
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
    this.world.time.after(takesMs, () => this.node === node && !this.isGone && this.reopen());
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
        if (this.site.asleep) return void this.overdue.push(fire);
        this.world.running = this;
        run();
      };
      const cancel = time.after(delayMs + this.lateMs, fire);
      return () => {
        cancelled = true;
        cancel();
      };
    };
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
      store: this.drive.storeFor(node),
      randomBytes: (length) => new Uint8Array(length).map(() => random.int(0, 255)),
      measureSpeed: () => this.speed,
      features,
      modes,
      played: {
        read: () => this.played,
        add: (ids) => (this.played = withPlayed(this.played, ids)),
      },
      loadFilter: async () => this.world.isRude,
      loadMode: async (id) => modes.find((mode) => mode.id === id),
      report: (error) => errors.push(error),
    };
  }
}
