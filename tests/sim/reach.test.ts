// The room goes only where people can reach it.
import { expect, test } from 'vitest';
import { hostedBy, knock, lobby, pick, pickOf, playing } from './room-setup';

const isolate = (network, host, devices) =>
  network.cut((a, b) => devices.some(({ site }) => site === a) && b !== host.site);

/** A lobby whose first `count` guests reach nobody but the host. */
async function withIsolated(count, others) {
  const room = await lobby(1);
  const [host] = room.devices;
  const guests = Array.from({ length: count + others }, () => room.world.addDevice());
  isolate(room.network, host, guests.slice(0, count));
  for (const guest of guests) {
    guest.join(room.code);
    await room.time.until(() => guest.isIn);
  }
  return { ...room, host, guests, others: guests.slice(count) };
}

test.each([3, 25])(
  'a host that leaves passes over guests whom %i others cannot reach',
  async (count) => {
    const { time, host, others } = await withIsolated(2, count);
    await time.run(30_000);
    await host.command({ type: 'start' });
    await others[1].act(pick(2));
    expect(host.state.hasNoHeir).toBe(false);
    void host.session.leave();
    await time.until(hostedBy(others[0], others), 3000);
    expect(pickOf(others[1])).toBe(2);
  },
);

test('a host whose guests cannot reach each other is told, and hands over to none', async () => {
  const { world, time, host } = await withIsolated(3, 0);
  await time.until(() => host.state.hasNoHeir, 30_000);
  await time.result(host.session.leave(), 1000);
  await time.run(5000);
  expect(world.hosts).toEqual([]);
});

test.each([3, 25])('the owner’s device takes a room of %i back between games', async (count) => {
  const { world, time, devices, code } = await playing(count);
  const [owner, standIn] = devices;
  await time.run(3000);
  owner.sleep();
  await time.until(hostedBy(standIn, devices.slice(1)), 8000);
  owner.wake();
  await time.run(60_000);
  expect(world.hosts).toEqual([standIn]);

  await owner.command({ type: 'end-match' });
  await standIn.command({ type: 'say', text: 'Again?' });
  await time.until(hostedBy(owner, devices), 5000);
  expect(Object.values(owner.state.room.chat)).toMatchObject([{ text: 'Again?' }]);
  expect(devices.filter(({ state }) => state.loss)).toEqual([]);
  expect((await knock(world, code)).outcome).toBe('in');
  expect(await owner.command({ type: 'start' })).toBeNull();
});

test('the owner’s device does not take the room from a guest who cannot reach it', async () => {
  const { world, time, network, devices, code } = await lobby(4);
  const [owner, standIn] = devices;
  await time.run(2000);
  owner.sleep();
  await time.until(hostedBy(standIn, devices.slice(1)), 8000);
  const { device: apart } = await knock(world, code);
  isolate(network, standIn, [apart]);
  owner.wake();
  await time.run(90_000);
  expect(hostedBy(standIn, [...devices, apart])()).toBe(true);
});

test('a host is told while someone cannot get in', async () => {
  const { world, time, network, devices, code } = await lobby(2);
  const caller = world.addDevice();
  const mend = network.cut((site) => site === caller.site);
  caller.join(code);
  await time.until(() => devices[0].state.hasMissedCaller, 15_000);
  await time.until(() => caller.state.status.failure === 'no-route', 1000);
  mend();
  await time.until(() => caller.isIn && !devices[0].state.hasMissedCaller, 45_000);
});
