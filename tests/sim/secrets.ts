import assert from 'node:assert/strict';
import * as v from 'valibot';
import { clone } from '../../src/engine';
import { Kind } from '../../src/room/protocol/channel';
import { runningMatch } from '../../src/room/model/room';
import { World } from './world';

/**
 * Hosts `match` (from `startMatch`) twice through the real host and guests, once as it is and once
 * with a secret changed, and compares every byte sent to each device.
 *
 * - `change(state)` edits a copy of the state, or returns a new one. It must change only the secret.
 * - `reseed` gives other states for the snapshot's `random` and `botRandom`, in place of `change`.
 * - `hiddenFrom` lists the seats whose bytes must be the same; null is a spectator.
 * - `knownTo` lists seats whose bytes must differ, which shows that the test can see a leak.
 * - `sameSizesFor` lists seats whose frames must be equal in time, number and length, whatever they hold.
 * - `forMs` is how long the match runs on, which must end before the secret is revealed. Its bots
 *   have become people who do nothing, unless `play(devices)` has them `await devices[seat].act(…)`.
 */
export async function expectSecretKept(mode, match, options) {
  const { change, reseed, hiddenFrom, knownTo = [], sameSizesFor = [] } = options;
  const snapshot = { ...match.snapshot(), bots: [] };
  const draft = clone(snapshot.state);
  const returned = change?.(draft);
  const state = v.is(mode.states, returned) ? returned : draft;
  v.assert(mode.states, state);
  const altered = { ...snapshot, ...reseed, state };
  assert.notDeepEqual(altered, snapshot, 'The change changed nothing');

  const plain = await record(mode, snapshot, options);
  const changed = await record(mode, altered, options);
  assert.ok(hiddenFrom.length > 0, 'The secret is hidden from nobody');
  for (const seat of hiddenFrom) {
    assert.ok(plain(seat).bytes.includes('"match":['), `Seat ${seat} was sent no view`);
    assert.equal(changed(seat).bytes, plain(seat).bytes, `The secret reached seat ${seat}`);
  }
  for (const seat of knownTo)
    assert.notEqual(changed(seat).bytes, plain(seat).bytes, `Seat ${seat} was not told`);
  for (const seat of sameSizesFor)
    assert.deepEqual(changed(seat).sizes, plain(seat).sizes, `Seat ${seat}'s traffic differs`);
}

async function record(mode, snapshot, { forMs = 500, attachment = null, play = null }) {
  const world = new World([mode]);
  const { time, network } = world;
  // A big screen hosts, so that every seat is at the far end of a link. The last to join is the spectator.
  const options = { settings: snapshot.settings, screen: true };
  const [host, ...devices] = await world.openRoom(snapshot.seats.length + 2, options);
  if (attachment)
    await host.command({ type: 'attach', attachment: { label: '', data: attachment } });
  await time.run(2000);

  // The match comes in through the host's checkpoint, with the screen moved out of seat 0.
  host.closePage();
  const slot = `${host.state.code} checkpoint`;
  const checkpoint = structuredClone(host.disk.get(slot));
  const { room } = checkpoint;
  const seats = snapshot.seats.map(({ id }) => ({ id, bot: null }));
  for (const member of room.members) member.id = member.id === 0 ? room.nextSeat++ : member.id - 1;
  room.owner = 0;
  // Some modes would give a seat to a spectator who has not chosen to watch.
  room.members.find(({ id }) => id === seats.length).kind = 'watcher';
  room.match = runningMatch(
    'match',
    seats.map(({ id }) => id),
  );
  host.disk.set(slot, { ...checkpoint, match: { ...snapshot, seats } });

  const sent = new Map();
  network.tap = (from, to, frame) => {
    // The holders' copies differ with every secret. That they cannot be read has a test of its own.
    if (isSealed(frame)) return;
    const log = sent.get(to) ?? sent.set(to, { bytes: '', sizes: [] }).get(to);
    log.bytes += Buffer.from(frame).toString('latin1');
    log.sizes.push([time.now(), frame.length]);
  };
  host.reopen();
  await time.until(() => devices.every((device) => device.isPlaying && device.state.match));
  await play?.(devices);
  await time.run(forMs);
  assert.deepEqual(world.errors, []);
  return (seat) => sent.get(devices[seat ?? seats.length].node) ?? { bytes: '', sizes: [] };
}

const isSealed = (frame) => (frame[0] & 0x0f) === Kind.parcel;
