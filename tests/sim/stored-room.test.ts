import * as v from 'valibot';
import { expect, test } from 'vitest';
import { readCheckpoint } from '../../src/room/failover/checkpoint';
import stored from '../fixtures/room-1.json';
import { readRoomFixture } from '../fixtures';
import { features } from './features';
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
  expect([pickOf(guest), guest.state.room.attachedLabel, loaded.filter(Boolean)]).toEqual([
    4,
    'Week 3',
    [['chat'], ['chat']],
  ]);
});

test.each([
  [2, 'its host', 0],
  [2, 'its holders alone', 1],
  [3, 'its host', 0],
  [3, 'its holders alone', 1],
])('a room stored in format %i goes on with %s', async (format, _, first) => {
  const { code, disks } = readRoomFixture(format);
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

test('format 2 keeps what only its host knew, and a class stays its teacher’s alone', () => {
  const [, old] = readRoomFixture('2-class').disks[0].find(([key]) => key.endsWith('checkpoint'));
  const whispers = [{ n: 0, seat: 1, text: 'Psst', to: [1, 2] }];
  const contributions = [{ seat: 1, text: 'A cat in a hat' }];
  const head = { kind: 'homework', classId: '7b', pupil: 'ada', topic: 'Week 3' };
  const letters = [{ id: 'a', head, packed: '00' }];
  const confidences = { whispers, contributions };
  expect(readCheckpoint({ ...old, confidences, letters }, features)).toMatchObject({
    whispers,
    contributions,
    letters,
    keySeed: old.vault,
    room: { ...old.room, policy: { hosts: 'opener', stores: 'opener' } },
  });
});

test('a room stored with features goes on in an app without them, and the other way round', () => {
  const [, old] = readRoomFixture(3).disks[0].find(([key]) => key.endsWith('checkpoint'));
  const bare = readCheckpoint(old, []);
  expect(bare.room).not.toHaveProperty('chat');
  expect(readCheckpoint(bare, features)).toMatchObject(old);
});

test('a party in format 2 keeps its highlights, whose titles were pairs', () => {
  const [, old] = readRoomFixture(2).disks[0].find(([key]) => key.endsWith('checkpoint'));
  const highlight = { seat: 1, picture: '5'.repeat(64), title: { en: 'cat', de: 'Katze' } };
  const party = { playlist: [mode.id], played: 0, standings: [], highlights: [highlight] };
  const { room } = readCheckpoint({ ...old, room: { ...old.room, party } }, features);
  expect(room.party.highlights).toEqual([
    { ...highlight, title: { text: 'cat', translations: { de: 'Katze' } } },
  ]);
});
