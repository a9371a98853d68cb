// However a real-time match comes to stand still, it goes on only after a countdown.
import { expect, test } from 'vitest';
import { mode as zombiePixel } from '../../src/modes/zombie-pixel/mode';
import { startSolo } from '../../src/room';
import { playing } from './room-setup';
import { World } from './world';

const realTime = (people) => playing(people, { modes: [zombiePixel], settings: { players: 5 } });
const pause = (device, paused) => device.command({ type: 'pause', paused });

/** `device` is shown 2 and 1 while the host's clock stands still, and then plays. */
async function expectCountdown(time, host, device = host) {
  const shown = () => device.isIn && device.state.room.countdown;
  await time.until(() => shown() === 2, 8000);
  const before = host.inside.host.match.now;
  await time.until(() => shown() === 1, 1100);
  await time.run(700);
  expect([device.state.room.pause, host.inside.host.match.now]).toEqual(['resuming', before]);
  await time.until(() => device.isPlaying, 500);
  expect(host.inside.host.match.now - before).toBeLessThan(300);
}

test('after a pause, which can be taken up again during the countdown', async () => {
  const { time, devices } = await realTime(2);
  const [host, guest] = devices;
  await pause(host, true);
  await pause(host, false);
  await time.run(1200);
  await pause(host, true);
  expect(host.state.room.pause).toBe('owner');
  await pause(host, false);
  await expectCountdown(time, host, guest);
});

test('after the host has slept', async () => {
  const { time, devices } = await realTime(1);
  devices[0].sleep();
  await time.run(10_000);
  devices[0].wake();
  await expectCountdown(time, devices[0]);
});

test('after the host has reloaded', async () => {
  const { time, devices } = await realTime(2);
  const [host, guest] = devices;
  host.reload();
  await time.run(810);
  await expectCountdown(time, host, guest);
});

test('after a long wait for the holders', async () => {
  const { time, devices } = await realTime(3);
  const [host] = devices;
  host.site.offline = true;
  await time.run(2500);
  expect(host.state.room.pause).toBe('lagging');
  host.site.offline = false;
  await expectCountdown(time, host);
});

test('when a game alone is carried on with, but not when it begins', async () => {
  const world = new World([zombiePixel]);
  const [{ time }, device] = [world, world.addDevice()];
  let saved;
  const open = async (resume?) => {
    const options = { mode: zombiePixel.id, resume, save: (snapshot) => (saved = snapshot) };
    const { platform, profile } = device;
    device.use(await time.result(startSolo(platform, { profile, ...options })));
  };
  await open();
  expect(device.isPlaying).toBe(true);
  await time.run(4000);
  await time.result(device.session.suspend());
  await open(saved);
  await expectCountdown(time, device);
});

test('the results of a real-time game alone stay up, with no pause and no further saves', async () => {
  const world = new World([zombiePixel]);
  const [{ time }, device] = [world, world.addDevice()];
  let saves = 0;
  const options = { profile: device.profile, mode: zombiePixel.id, save: () => saves++ };
  device.use(await time.result(startSolo(device.platform, options)));
  await time.until(() => device.state.match.ending, 600_000);
  await time.run(1000);
  const before = saves;
  await time.run(30_000);
  expect([device.state.room.pause, saves]).toEqual([null, before]);
});

test('but its results need none, and neither does a game that does not tick', async () => {
  for (const [room, type] of [
    [await realTime(1), 'finish'],
    [await playing(2), null],
  ]) {
    const [host] = room.devices;
    await pause(host, true);
    if (type) expect(await host.command({ type })).toBeNull();
    await pause(host, false);
    expect(host.isPlaying).toBe(true);
  }
});
