import assert from 'node:assert/strict';
import { readSnapshot, withDefaults } from '../../src/engine';
import { startSolo } from '../../src/room';
import { Audit } from './audit';
import { planFaults } from './faults';
import { withLedger, withReceipt } from './ledger';
import { playByBot } from './player';
import { World } from './world';

const STEP_MS = 250;
const LONGEST_MATCH_MS = 6 * 3_600_000;
/** Long enough for a host that went on alone to ask the broker again. */
const AGREEMENT_MS = 120_000;

/**
 * Plays one whole match through the real host and guest code, with the mode's bot at every device,
 * and throws if anything goes wrong. The same options always give the same match.
 */
export async function playMatch(plainMode, options) {
  const {
    players,
    bots = 0,
    seed,
    faults = false,
    settings,
    attachment = null,
    log = () => {},
  } = options;
  const mode = withLedger(plainMode, (receipt) =>
    world.errors.push(new Error(`Action ${receipt} was applied twice`)),
  );
  const world = new World([mode], seed);
  const { time, random } = world;
  const audit = new Audit(world);
  world.network.delay = () => random.int(2, 20);
  const content = await mode.content?.load(withDefaults(mode.settings, settings), attachment);

  let receipts = 0;
  const send = (session, action) => {
    const receipt = receipts++;
    const answer = session.act(withReceipt(action, receipt));
    answer.then((reason) => audit.answered(receipt, reason));
    return answer;
  };
  const seat = (device) => playByBot(device, plainMode, { content, send });
  const note = (text) => log(`${(time.now() / 1000).toFixed(1).padStart(7)} s  ${text}`);
  const isSolo = mode.seats.max === 1;
  const start = isSolo ? startAlone : startTogether;
  const healedAt = await start(world, { players, bots, faults, settings, attachment, seat, note });

  const startedAt = time.now();
  let endedAt = null;
  for (;;) {
    await time.run(STEP_MS);
    audit.check();
    const now = time.now();
    const over =
      world.hosts.length > 0 && world.hosts.every(({ session }) => !session.host.table.match);
    endedAt = over ? (endedAt ?? now) : null;
    if (now < healedAt) continue;
    // A page that gave up on joining is opened again, as its owner would.
    for (const device of world.devices) if (!isSolo && faults && gaveUp(device)) device.reload();
    const disagreement = findDisagreement(world);
    if (over && !disagreement) break;
    if (disagreement)
      assert.ok(now - Math.max(healedAt, world.agreedAt ?? 0) < AGREEMENT_MS, disagreement);
    else world.agreedAt = now;
    assert.ok(now - startedAt < LONGEST_MATCH_MS, 'The match does not end');
  }

  const { lastMatch } = world.devices[0].state.room;
  assert.ok(lastMatch && !lastMatch.broken, 'The match broke off');
  assert.ok(audit.viewsCompared > 0, 'No view was compared');
  const handovers = Math.floor(world.hosts[0].session.host.table.room.epoch / 0x10000);
  return {
    ranking: lastMatch.ranking,
    durationMs: endedAt - startedAt,
    actions: receipts,
    handovers,
    excused: audit.excused,
  };
}

async function startTogether(world, { players, bots, faults, settings, attachment, seat, note }) {
  const devices = await world.openRoom(players, { settings });
  const [owner] = devices;
  devices.forEach(seat);
  for (let count = 0; count < bots; count++)
    await owner.command({ type: 'add-bot', level: 'normal' });
  if (attachment) {
    assert.equal(
      await owner.command({ type: 'attach', attachment: { label: 'List', data: attachment } }),
      null,
    );
  }
  assert.equal(await owner.command({ type: 'start' }), null);
  return faults ? planFaults(world, note) : 0;
}

/** Alone, the only fault is a reload, which continues from the last save. */
async function startAlone(world, { faults, settings, attachment, seat, note }) {
  const [mode] = world.modes;
  const device = world.addDevice();
  let saved;
  const open = async (resume?) => {
    const save = (snapshot) => (saved = snapshot);
    const options = { profile: device.profile, mode: mode.id, settings, attachment, resume, save };
    const session = await world.time.result(startSolo(device.platform, options));
    assert.equal(typeof session, 'object', `The match was refused: ${session}`);
    device.use(session);
  };
  seat(device);
  await open();
  for (let reloads = faults ? 3 : 0; reloads > 0; reloads--) {
    await world.time.run(world.random.int(100, 5000));
    const before = device.state.match;
    if (!before) break;
    note('reload');
    device.crash();
    device.openPage();
    await open(readSnapshot(mode, JSON.parse(JSON.stringify(saved))));
    assert.deepEqual(device.state.match.view, before.view, 'A reload changed the view');
  }
  return 0;
}

const gaveUp = ({ node, state: { status } }) =>
  !node.dead &&
  status.is === 'out' &&
  ['offline', 'broker-down', 'no-room', 'unreachable'].includes(status.reason);

function findDisagreement({ hosts, devices }) {
  if (hosts.length !== 1) return `There are ${hosts.length} hosts`;
  const outside = devices.find((device) => !device.isPlaying);
  if (outside)
    return `${outside.name} is not playing: ${JSON.stringify([outside.state.status, outside.state.room?.pause])}`;
  const expected = JSON.stringify(sorted(hosts[0].state.room));
  const other = devices.find(({ state }) => JSON.stringify(sorted(state.room)) !== expected);
  return other ? `${other.name} sees another room` : null;
}

const sorted = (room) => [
  room.host,
  room.owner,
  room.playing,
  room.lastMatch?.ranking,
  room.members.map(({ id, presence }) => [id, presence]),
];
