import assert from 'node:assert/strict';
import { readSnapshot, withDefaults } from '../../src/engine';
import { startSolo } from '../../src/room';
import { compareTerms, hasMajority, hostOfEpoch } from '../../src/room/protocol/term';
import { Audit } from './audit';
import { Errands, rosterFor } from './errands';
import { planFaults } from './faults';
import { playByBot } from './player';
import { World } from './world';

const classOf = (players) => ({
  screen: true,
  class: { id: '7b', name: '7b', roster: rosterFor(players), lists: [] },
});
const enrol = (seat) => ({ type: 'assign', seat, pupil: `${seat}a` });
const AT_THE_DOOR = ['locked', 'password-needed', 'wrong-password', 'throttled'];
const STEP_MS = 250;
const LONGEST_EVENING_MS = 6 * 3_600_000;
/** Once all faults are mended. It includes the 87 s for which the broker may keep a dead host's code. */
const AGREEMENT_MS = 120_000;
/** How long patient people look at "Carry on here" before they press it. */
const PATIENCE_MS = 20_000;

/**
 * Plays `matches` whole matches in one room through the real host and guest code, with the mode's
 * bot at every device, and throws if anything goes wrong. The same options always give the same evening.
 */
export async function playMatch(plainMode, options) {
  const { players, seed, faults = false, matches = 1, settings, attachment = null, log } = options;
  const audit = new Audit(plainMode);
  const world = new World([audit.mode], seed);
  audit.begin(world);
  const { time, random } = world;
  world.network.delay = () => random.int(2, 20);
  const content = await plainMode.content?.load(
    withDefaults(plainMode.settings, settings),
    attachment,
  );
  const note = (text) => log?.(`${(time.now() / 1000).toFixed(1).padStart(7)} s  ${text}`);
  const welcome = (device) => {
    audit.watch(device);
    playByBot(device, plainMode, { content, send: (_, action) => audit.act(device, action) });
    if (log) narrate(device, note);
  };
  if (plainMode.seats.max === 1) return playAlone(world, audit, { ...options, welcome, note });

  const devices = await world.openRoom(players, {
    settings,
    ...(options.inClass && classOf(players)),
  });
  devices.forEach(welcome);
  if (options.inClass)
    for (const pupil of devices.slice(1)) await devices[0].command(enrol(pupil.state.me));
  for (let count = options.bots ?? 0; count > 0; count--)
    await devices[0].command({ type: 'add-bot', level: 'normal' });
  if (attachment) {
    const attach = { type: 'attach', attachment: { label: 'List', data: attachment } };
    assert.equal(await devices[0].command(attach), null);
  }
  if (faults && !options.inClass && random.chance(1 / 3))
    await devices[0].command({ type: 'playlist', modes: Array(matches).fill(plainMode.id) });
  const count = faults ? random.int(2, 5) * matches : 0;
  const calmAt = faults ? planFaults(world, count, { note, welcome }) : 0;
  const people = new People(world, audit, { faults, matches, calmAt, note });

  const startedAt = time.now();
  let [agreedAt, endedAt] = [calmAt, null];
  for (let step = 0; ; step++) {
    await time.run(STEP_MS);
    audit.check({ views: step % 4 === 0 });
    people.act();
    const now = time.now();
    const isOver = people.hasPlayedEnough && world.hosts.every(({ inside }) => !inside.host.match);
    endedAt = isOver ? (endedAt ?? now) : null;
    if (now < calmAt) continue;
    const disagreement = findDisagreement(world);
    if (!disagreement && isOver) break;
    if (!disagreement) agreedAt = now;
    assert.ok(now - agreedAt < AGREEMENT_MS, `Stranded: ${disagreement}`);
    assert.ok(now - startedAt < LONGEST_EVENING_MS, 'The match does not end');
  }
  audit.check({ views: false });
  assert.ok(faults || audit.viewsCompared > 0, 'No view was compared');
  const { ranking } = world.hosts[0].state.room.lastMatch ?? {};
  const { actions, takeovers, presses, unaskedForks } = audit;
  const lostWithBranch = audit.checkLosers();
  return {
    ranking,
    durationMs: endedAt - startedAt,
    matches: audit.finished.size,
    actions,
    takeovers,
    presses,
    unaskedForks,
    lostWithBranch,
  };
}

/** What the people in the room do besides playing: start matches, run errands, press "Carry on here". */
class People {
  private isImpatient;
  private starting = new WeakSet();
  private startAt;
  private errands;

  constructor(
    private world,
    private audit,
    private plan,
  ) {
    this.isImpatient = plan.faults && world.random.chance(0.25);
    // Some faults find the room in its lobby.
    this.startAt = world.time.now() + (plan.faults ? world.random.pick([0, 0, 15_000, 45_000]) : 0);
    this.errands = new Errands(world, audit.mode, plan.faults && world.random.chance(0.3));
  }

  get hasPlayedEnough() {
    return this.audit.finished.size >= this.plan.matches;
  }

  act() {
    const { world, audit, plan } = this;
    const { random, time } = world;
    const awake = world.devices.filter(
      ({ node, site, isGone }) => !node.dead && !site.asleep && !isGone,
    );
    for (const device of awake) {
      if (device.state.carryOn && this.wouldPress()) {
        plan.note(`${device.name} presses Carry on here`);
        audit.pressCarryOn(device);
      }
      // Whoever finds the door shut goes home.
      if (AT_THE_DOOR.includes(device.state.status.reason)) device.isGone = true;
      if (!device.isIn) continue;
      const { room, me } = device.state;
      if (plan.faults && time.now() < plan.calmAt && random.chance(0.15 / awake.length))
        audit.runErrand(device, this.errands.next(device));
      if (room.owner === me && !room.playing && !this.hasPlayedEnough && time.now() >= this.startAt)
        void this.start(device.session);
    }
  }

  /** Patient people press only after a long wait, which a room that has a majority must not need. */
  private wouldPress() {
    const { world, plan } = this;
    if (this.isImpatient) return world.random.chance(0.02);
    if (world.time.now() < plan.calmAt + PATIENCE_MS) return false;
    return !couldMendItself(world) && world.random.chance(0.05);
  }

  private async start(session) {
    if (this.starting.has(session)) return;
    this.starting.add(session);
    if ((await session.command({ type: 'start' })) === 'too-few')
      await session.command({ type: 'add-bot', level: 'normal' });
    this.starting.delete(session);
  }
}

/** Whether those who remain on some branch are a majority of its newest term, with its host or a copy that they can open. */
function couldMendItself({ devices }) {
  const remaining = devices.filter(({ isGone, inside }) => !isGone && inside.pledge);
  const branchOf = ({ inside }) => inside.pledge.term.branch;
  return [...new Set(remaining.map(branchOf))].some((branch) => {
    const members = remaining.filter((device) => branchOf(device) === branch);
    const term = members
      .map(({ inside }) => inside.pledge.term)
      .sort(compareTerms)
      .at(-1);
    const remains = (id) => members.some(({ inside }) => inside.device === id);
    const canOpen = ({ inside: { device, copyKey } }) =>
      term.holders.includes(device) &&
      members.filter(({ inside }) => inside.shares.includes(copyKey)).length > 1;
    return (
      hasMajority(term, remains) && (remains(hostOfEpoch(term.epoch)) || members.some(canOpen))
    );
  });
}

/** Alone, the only fault is a reload, which continues from the last save. */
async function playAlone(world, audit, { faults, settings, attachment, welcome, note }) {
  const { time, modes } = world;
  const device = world.addDevice();
  let saved;
  const open = async (resume?) => {
    const save = (snapshot) => (saved = snapshot);
    const options = {
      profile: device.profile,
      mode: modes[0].id,
      settings,
      attachment,
      resume,
      save,
    };
    const session = await time.result(startSolo(device.platform, options));
    assert.equal(typeof session, 'object', `The match was refused: ${session}`);
    device.use(session);
  };
  welcome(device);
  await open();
  for (let reloads = faults ? 3 : 0; reloads > 0; reloads--) {
    await time.run(world.random.int(100, 5000));
    const before = device.state.match;
    if (!before) break;
    note('reload');
    device.crash();
    device.openPage();
    const marks = saved.state.ledger;
    assert.deepEqual(device.inside.host.match.state.ledger, marks, 'An action was not saved');
    await open(readSnapshot(modes[0], JSON.parse(JSON.stringify(saved))));
    assert.deepEqual(device.state.match.view, before.view, 'A reload changed the view');
  }
  await time.until(
    () => world.errors.length > 0 || !device.state.match,
    LONGEST_EVENING_MS,
    'the end',
    1000,
  );
  if (world.errors.length > 0) throw world.errors[0];
  const { ranking, broken } = device.state.room.lastMatch;
  assert.ok(!broken, 'The match broke off');
  return {
    ranking,
    durationMs: time.now(),
    matches: 1,
    actions: audit.actions,
    takeovers: 0,
    presses: 0,
    unaskedForks: 0,
    lostWithBranch: 0,
  };
}

function narrate(device, note) {
  let last = '';
  device.watch((session) =>
    session.subscribe(({ role, status, room, listing, carryOn, loss }) => {
      const { pledge } = device.inside;
      const term =
        pledge &&
        `${pledge.term.branch.slice(0, 4)} ${pledge.epoch.toString(16)} ${JSON.stringify({ ...pledge.term, branch: undefined })}`;
      const parts = [
        role,
        status.is,
        status.failure ?? status.reason,
        room?.pause,
        listing,
        carryOn,
        loss,
        term,
      ];
      const now = parts.filter(Boolean).join(' ');
      if (now !== last) note(`  ${device.name}: ${now}`);
      last = now;
    }),
  );
}

/** A newcomer who found no room for two minutes gives up, and is told so. It never was in the room. */
const neverGotIn = ({ state }) =>
  state.status.is === 'out' && state.me === null && state.room === null;

function findDisagreement(world) {
  const { hosts } = world;
  if (hosts.length !== 1) return `there are ${hosts.length} hosts`;
  const devices = world.devices.filter(
    (device) => !device.isGone && !(neverGotIn(device) && !device.inside.room),
  );
  const outside = devices.find((device) => !device.isPlaying);
  if (outside)
    return `${outside.name} is not playing: ${JSON.stringify([outside.state.status, outside.state.room?.pause])}`;
  const { room, safeRevision, revision } = hosts[0].inside.host;
  if (!room.match && safeRevision < revision) return 'the host acknowledges nothing';
  const other = devices.find(
    ({ inside }) => inside.room.edition !== room.edition || inside.room.branch !== room.branch,
  );
  return other ? `${other.name} sees another room` : null;
}
