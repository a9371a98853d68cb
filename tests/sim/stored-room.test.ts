import * as v from 'valibot';
import { expect, test } from 'vitest';
import stored from '../fixtures/room-1.json';
import { readRoomFixture } from '../fixtures';
import { knock, mode, pickOf } from './room-setup';
import { World } from './world';

async function reopen(hostSlots, rules = mode) {
  const world = new World([rules]);
  const devices = [hostSlots, stored.guest].map((slots) => {
    const device = world.addDevice();
    for (const [slot, value] of Object.entries(slots))
      device.disk.set(`${stored.code} ${slot}`, value);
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

test('a room stored in format 1 keeps its password and its list, and then survives like any other', async () => {
  const loaded = [];
  const content = { attachment: v.array(v.string()), load: async (_, list) => loaded.push(list) };
  const { checkpoint } = stored.host;
  const attachment = { label: 'Week 3', hash: 'abc', key: 'def' };
  const slots = {
    ...stored.host,
    checkpoint: { ...checkpoint, room: { ...checkpoint.room, attachment } },
    attachment: { hash: 'abc', data: ['chat'] },
  };
  const [host, guest] = await reopen(slots, { ...mode, content });
  const { world } = host;
  expect((await knock(world, stored.code, { password: 'wrong' })).outcome).toBe('wrong-password');
  expect((await knock(world, stored.code, { password: 'open sesame' })).outcome).toBe('in');
  await world.time.run(2000);
  host.crash();
  await world.time.until(() => guest.state.role === 'host' && guest.isPlaying, 6000);
  expect([pickOf(guest), guest.state.room.attachedLabel, loaded]).toEqual([
    4,
    'Week 3',
    [['chat'], ['chat']],
  ]);
});

test.each([
  ['its host', 0],
  ['its holders alone', 1],
])('a room stored in format 2 goes on with %s', async (_, first) => {
  const { code, disks } = readRoomFixture(2);
  const world = new World([
    { ...mode, content: { attachment: v.array(v.string()), load: async () => null } },
  ]);
  const devices = disks.slice(first).map((slots) => {
    const device = world.addDevice();
    device.disk = new Map(slots);
    device.join(code);
    return device;
  });
  await world.time.until(() => devices.every((device) => device.isPlaying), 15_000);
  expect([pickOf(devices.at(-1)), devices[0].state.room.attachedLabel]).toEqual([4, 'Week 3']);
});
