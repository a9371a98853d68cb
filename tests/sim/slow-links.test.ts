import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { mode as zombiePixel } from '../../src/modes/zombie-pixel/mode';
import { playByBot } from './player';
import { allPlay, frameOf, lobby, mode, overhear, pick, playing } from './room-setup';

test('a backed-up link skips to the newest view', async () => {
  const { time, network, devices } = await lobby(4);
  const [host, , , guest] = devices;
  await time.run(2000);
  guest.site.bytesPerSecond = 20_000;
  const link = network.endOf(host.node, guest.node);
  for (let count = 0; count < 3; count++)
    link.send(frameOf({ t: 'filler', text: 'x'.repeat(12_000) }));
  const heard = overhear(network, guest);
  for (const name of ['A', 'B', 'C']) await host.command({ type: 'rename', seat: 0, name });
  await time.run(2500);
  expect(heard('view')).toHaveLength(1);
  expect(guest.state.room.members[0].name).toBe('C');
});

test.each([
  ['host', 0],
  ['slowest guest', 1],
])('a 720 kB list from the %s marks nobody away, and outlives the host', async (_, owner) => {
  const random = Random.from(1);
  const word = () =>
    Array.from({ length: 13 }, () => random.pick([...'abcdefghijklmnopqrstuvwxyz'])).join('');
  const list = Array.from({ length: 45_000 }, word);
  const loaded = [];
  const content = { attachment: v.array(v.string()), load: async (_, data) => loaded.push(data) };
  const { time, devices } = await lobby(5, { modes: [{ ...mode, content }] });
  const [host, ...guests] = devices;
  guests.forEach(
    ({ site }, index) => (site.bytesPerSecond = [20_000, 20_000, 50_000, 100_000][index]),
  );
  await host.command({ type: 'pass-ownership', to: owner });

  const seen = new Set();
  for (const { session } of devices)
    session.subscribe(({ status, room }) =>
      [status.is, room.pause, ...room.members.map(({ presence }) => presence)].forEach((what) =>
        seen.add(what),
      ),
    );
  const attaching = devices[owner].session.command({
    type: 'attach',
    attachment: { label: 'Long', data: list },
  });
  await time.until(() => host.state.room.attachedLabel === 'Long');
  // The list is on its way to the holders now, and stands in front of nobody's view.
  void host.session.command({ type: 'rename', seat: 0, name: 'Quick' });
  await time.until(() => guests.every(({ state }) => state.room.members[0].name === 'Quick'), 500);
  expect(await time.result(attaching)).toBeNull();
  await time.run(40_000);
  expect([...seen].sort()).toEqual(['here', 'in', null].sort());

  await devices[owner].command({ type: 'start' });
  await guests[3].act(pick(1));
  host.crash();
  await time.run(4000);
  await time.until(allPlay(guests), 4000);
  expect(loaded.filter(Boolean)).toEqual([list, list]);
});

test('a holder with 20 kB/s plays Zombie Pixel like anyone else', async () => {
  const settings = { players: 100, countdownSeconds: 1 };
  const { time, network, devices } = await lobby(4, { modes: [zombiePixel], settings });
  const [host, slow, , other] = devices;
  slow.site.bytesPerSecond = 20_000;
  for (const device of devices) playByBot(device, zombiePixel, {});
  await host.command({ type: 'start' });
  await time.run(8000);
  expect(host.inside.host.term.holders).toContain(1);

  let [bytes, behind] = [0, 0];
  network.tap = (_, to, frame) => to === slow.node && (bytes += frame.length);
  for (let step = 0; step < 200; step++) {
    await time.run(100);
    expect(host.state.room.pause).toBeNull();
    behind = Math.max(behind, other.state.match.view.tick - slow.state.match.view.tick);
  }
  expect(behind).toBeLessThanOrEqual(3);
  expect(bytes / 20).toBeLessThan(8000);
});

test('a holder that locks its phone does not stop a real-time match', async () => {
  const { time, devices } = await playing(4, { modes: [zombiePixel], settings: { players: 20 } });
  const gameTime = () => devices[0].inside.host.match.now;
  const before = gameTime();
  devices[1].sleep();
  await time.run(8000);
  expect(gameTime() - before).toBeGreaterThanOrEqual(7900);
});

test('a real-time match stops a second after its holders last had it', async () => {
  const { time, devices } = await playing(3, { modes: [zombiePixel], settings: { players: 20 } });
  const [host] = devices;
  const before = host.inside.host.match.now;
  host.site.offline = true;
  await time.run(2200);
  expect(host.inside.host.match.now - before).toBeLessThanOrEqual(1100);
  expect(host.state.room.pause).toBe('lagging');
});
