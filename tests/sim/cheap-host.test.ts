// What keeps a room's cost down, and what a host does that still cannot keep up.
import { describe, expect, test } from 'vitest';
import { mode as zombie } from '../../src/modes/zombie-pixel/mode';
import { sizeOf } from '../../src/room/failover/journal';
import { Kind } from '../../src/room/protocol/channel';
import { newLog, playZombiePixel } from '../bench/players';
import { hostedBy, lobby, overhear, pick, pickOf, playing } from './room-setup';

const ZOMBIE = { modes: [zombie], settings: {} };

async function running(people) {
  const room = await lobby(people, ZOMBIE);
  const log = newLog();
  for (const { session, platform, name } of room.devices)
    playZombiePixel(session, platform.clock, name, log);
  await room.devices[0].command({ type: 'start' });
  await room.time.until(() => room.devices[0].state.match?.view.tick > 5);
  return { ...room, log };
}

test('a ticking match sends a guest one frame for each tick, which answers its moves and keeps it here', async () => {
  const { devices, network, time, log } = await running(5);
  const [host] = devices;
  const guest = devices.find(
    (one) => one !== host && !host.inside.host.followers.includes(one.inside.device),
  );
  const kinds = [];
  network.tap = (from, to, frame) => {
    const isRefusal = Buffer.from(frame).includes('refused');
    if (from === host.node && to === guest.node && !isRefusal) kinds.push(frame[0]);
  };
  log.answerMs.length = 0;
  await time.run(8000);
  expect(kinds).toEqual(Array(80).fill(Kind.tick));
  expect(log.answerMs.length).toBeGreaterThan(50);
  expect(Math.max(...log.answerMs)).toBeLessThan(120);
  expect(Math.abs(guest.session.now() - host.session.now())).toBeLessThan(20);
});

test('a guest who stands still in a ticking match is not taken for away', async () => {
  const { devices, time } = await lobby(4, ZOMBIE);
  await devices[0].command({ type: 'start' });
  await time.until(() => devices[0].state.match?.view.tick > 70);
  const people = devices[0].state.room.members.filter(({ bot }) => !bot);
  expect(people.map(({ presence }) => presence)).toEqual(Array(4).fill('here'));
  expect(devices[0].state.room.pause).toBeNull();
});

test('a match that ticks slowly gets its heartbeats, also if each falls just before a tick', async () => {
  const wakeAt = (state) =>
    state.phase === 'active' ? state.startsAt + (state.tick + 1) * 250 : zombie.wakeAt(state);
  const { devices, network, time } = await lobby(5, {
    modes: [{ ...zombie, wakeAt }],
    settings: { players: 5 },
  });
  await time.run(160);
  await devices[0].command({ type: 'start' });
  await time.until(() => devices[4].state.match?.view.tick > 0);
  const heard = overhear(network, devices[4]);
  await time.run(7500);
  expect(heard('beat').length).toBeGreaterThanOrEqual(9);
});

test('a move costs the host and a holder a small write, and a reload finds it', async () => {
  const { devices, time } = await playing(12);
  const [host] = devices;
  const holder = devices.find((one) => one.inside.device === host.inside.host.followers[0]);
  const sizes = [];
  for (const { drive } of [host, holder])
    drive.onAsked = ({ value, patch }) => sizes.push(sizeOf(patch ?? value));
  expect(await devices[5].act(pick(2))).toBeNull();
  expect(sizes.length).toBeGreaterThanOrEqual(2);
  expect(Math.max(...sizes)).toBeLessThan(500);
  for (const device of devices) device.reload();
  await time.run(1000);
  await time.until(hostedBy(host, devices));
  expect(pickOf(devices[5])).toBe(2);
});

test('the ledger of a device that has left is dropped', async () => {
  const { devices, time, code } = await lobby(5);
  for (const device of devices) await device.command({ type: 'watch', watching: false });
  const ledgers = () => Object.keys(devices[0].disk.get(`${code} checkpoint`).ledgers);
  expect(ledgers()).toEqual(['0', '1', '2', '3', '4']);
  await time.result(devices[4].session.leave());
  await time.run(10_000);
  await devices[0].command({ type: 'watch', watching: true });
  expect(ledgers()).toEqual(['0', '1', '2', '3']);
});

describe('after a match', () => {
  async function play({ lateMs, speeds }) {
    const room = await running(speeds.length);
    const { devices, time } = room;
    devices.forEach((device, at) => (device.speed = speeds[at]));
    devices[0].lateMs = lateMs;
    await time.run(15_000);
    expect(devices[0].state.role).toBe('host');
    await devices[0].command({ type: 'finish' });
    await time.until(() => !devices[0].state.match, 60_000);
    await time.run(90_000);
    return room;
  }

  test('a host that fell behind passes the hosting to the fastest guest for good, and stays the owner', async () => {
    const { devices } = await play({ lateMs: 70, speeds: [25, 60, 50, 40, 200] });
    expect(hostedBy(devices[4], devices)()).toBe(true);
    expect(devices[4].state.room.owner).toBe(devices[0].state.me);
    expect(devices.map(({ state }) => state.loss)).toEqual(Array(5).fill(null));
    expect(await devices[0].command({ type: 'start' })).toBeNull();
  });

  test.each([
    ['that kept up', { lateMs: 20, speeds: [25, 200, 200, 200] }],
    ['whose guests are hardly faster', { lateMs: 70, speeds: [25, 40, 30, 20] }],
  ])('a host %s stays', async (_, devicesAre) => {
    const { devices } = await play(devicesAre);
    expect(hostedBy(devices[0], devices)()).toBe(true);
  });
});
