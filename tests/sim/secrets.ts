import assert from 'node:assert/strict';
import * as v from 'valibot';
import { clone } from '../../src/engine';
import { World } from './world';

/**
 * Hosts `match` (from `startMatch`) twice through the real host and guests, once as it is and once
 * with a secret changed, and compares every byte sent to each device.
 *
 * - `change(state)` edits a copy of the state, or returns a new one. It must change only the secret.
 * - `reseed` gives other states for the snapshot's `random` and `botRandom`, in place of `change`.
 * - `hiddenFrom` lists the seats whose bytes must be the same; null is a spectator.
 * - `knownTo` lists seats whose bytes must differ, which shows that the test can see a leak.
 * - `forMs` is how long the match runs on, which must end before the secret is revealed. Its bots
 *   have become people who do nothing, unless `play(devices)` has them `await devices[seat].act(…)`.
 */
export async function expectSecretKept(mode, match, options) {
  const { change, reseed, hiddenFrom, knownTo = [] } = options;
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
    assert.ok(plain(seat).includes('"match":['), `Seat ${seat} was sent no view`);
    assert.equal(changed(seat), plain(seat), `The secret reached seat ${seat}`);
  }
  for (const seat of knownTo)
    assert.notEqual(changed(seat), plain(seat), `Seat ${seat} was not told`);
}

async function record(mode, snapshot, { forMs = 500, attachment = null, play = null }) {
  const world = new World([mode]);
  const { time, network } = world;
  // Seat numbers follow the order of joining. The last to join is the spectator.
  const devices = await world.openRoom(snapshot.seats.length + 1, { settings: snapshot.settings });
  const { code } = devices[0].state;
  // A big screen is made the heir, and then the host, so that every seat is at the far end of a link.
  const screens = [world.addDevice('Host'), world.addDevice('Heir')];
  for (const screen of screens) screen.join(code, { screen: true });
  await time.until(() => screens.every((screen) => screen.isIn));
  if (attachment)
    await devices[0].command({ type: 'attach', attachment: { label: '', data: attachment } });
  const { succession, guests } = devices[0].session.host;
  succession.appoint(guests.connections.get(screens[0].state.me));
  await time.run(2000);
  devices[0].crash();
  await time.until(() => screens[0].session.host);
  devices[0].reopen();
  await time.until(
    () => world.hosts.length === 1 && world.devices.every((device) => device.isPlaying),
  );
  const { host } = screens[0].session;
  host.succession.appoint(host.guests.connections.get(screens[1].state.me));
  await time.run(2000);

  const sent = new Map();
  network.tap = (from, to, frame) =>
    sent.set(to, (sent.get(to) ?? '') + Buffer.from(frame).toString('latin1'));
  await host.table.loadContent();
  host.table.room.matchId = 'match';
  host.table.resume({ ...snapshot, seats: snapshot.seats.map(({ id }) => ({ id, bot: null })) });
  host.requests.settled('command');
  await time.run(100);
  await play?.(devices);
  await time.run(forMs);
  assert.deepEqual(world.errors, []);
  return (seat) => sent.get(devices[seat ?? snapshot.seats.length].node) ?? '';
}
