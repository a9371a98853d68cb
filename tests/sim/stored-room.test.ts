import { expect, test } from 'vitest';
import stored from '../fixtures/room-1.json';
import { mode, pickOf } from './room-setup';
import { World } from './world';

async function reopen(hostSlots) {
  const world = new World([mode]);
  const devices = [hostSlots, stored.guest].map((slots) => {
    const device = world.addDevice();
    for (const [slot, value] of Object.entries(slots))
      device.disk.set(`${stored.code} ${slot}`, JSON.stringify(value));
    device.join(stored.code);
    return device;
  });
  await world.time.run(10_000);
  return devices;
}

test('a room stored in format 1 goes on, with its guest in the same seat', async () => {
  const [host, guest] = await reopen(stored.host);
  expect(host.state.role).toBe('host');
  expect(guest.state.room).toMatchObject({
    hasPassword: true,
    seated: [0, 1, 2],
    party: { played: 0 },
  });
  expect(pickOf(guest)).toBe(4);
});

test('a room whose match is damaged goes back to its lobby and says so', async () => {
  const [, guest] = await reopen({
    ...stored.host,
    checkpoint: { ...stored.host.checkpoint, match: {} },
  });
  expect(guest.state.room).toMatchObject({ playing: false, lastMatch: { broken: true } });
});
