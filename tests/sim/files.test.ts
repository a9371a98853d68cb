import { expect, test } from 'vitest';
import { tagOf } from '../../src/features/lists/room/sealed-file';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { photoList, supply } from './files-setup';
import { knock, lobby, wireTap } from './room-setup';

async function roomWith(sizes, { owner = 0, bytesPerSecond = 100_000, screen = false } = {}) {
  const room = await lobby(4, { modes: [lesson], settings: {}, screen });
  const list = photoList(sizes);
  const { devices, time, network } = room;
  for (const [at, device] of devices.entries()) {
    supply(device, at === owner ? list.stored : undefined);
    if (at > 0) device.site.bytesPerSecond = bytesPerSecond;
  }
  const attach = async () => expect(await devices[owner].command(list.attach)).toBeNull();
  /** The file, and how long the device waited for it. */
  async function find(device, id) {
    await time.until(() => device.state.files);
    const since = time.now();
    const file = await time.result(device.state.files.find(id));
    return { file, ms: time.now() - since };
  }
  function countBytesTo(device) {
    const count = { bytes: 0 };
    network.tap = (_, to, frame) => to === device.node && (count.bytes += frame.length);
    return count;
  }
  return { ...room, ...list, attach, find, countBytesTo };
}

test('photos arrive ahead of need, and tell nothing until their id is known', async () => {
  const { devices, time, network, ids, stored, attach, find } = await roomWith([9000, 9001, 9002]);
  const frames = [];
  network.tap = (_, to, frame) => to === devices[3].node && frames.push(Buffer.from(frame));
  await attach();
  await time.run(3000);
  const heard = Buffer.concat(frames);
  for (const id of ids) {
    expect(heard.includes(tagOf(id))).toBe(true);
    expect(heard.includes(id) || heard.includes(id, 0, 'hex')).toBe(false);
    expect(heard.includes(stored.get(id).bytes.subarray(100, 120))).toBe(false);
    expect(await find(devices[3], id)).toEqual({ file: stored.get(id), ms: 0 });
  }
});

test('a photo that is needed overtakes the rest, and so does a view', async () => {
  const sizes = Array(40).fill(20_000);
  const { devices, time, ids, stored, attach, find } = await roomWith(sizes);
  await attach();
  await time.run(500);
  const last = ids.toSorted((a, b) => tagOf(a).localeCompare(tagOf(b))).at(-1);
  const { file, ms } = await find(devices[1], last);
  expect(file).toEqual(stored.get(last));
  expect(ms).toBeLessThan(800);
  void devices[0].session.command({ type: 'rename', seat: 0, name: 'Quick' });
  await time.until(() => devices.every(({ state }) => state.room.members[0].name === 'Quick'), 400);
});

test("a big screen's remote brings a long list, and its photos once it is trusted", async () => {
  const sizes = Array.from({ length: 400 }, (_, at) => 20 + at);
  const { devices, ids, stored, attach, find } = await roomWith(sizes, { owner: 1, screen: true });
  expect(await devices[1].command(photoList([20]).attach)).toBe('untrusted');
  await devices[0].command({ type: 'pass-remote', to: 1 });
  await attach();
  expect(devices[1].state.room.attachedLabel).toBe('Photos');
  expect((await find(devices[3], ids[7])).file).toEqual(stored.get(ids[7]));
});

test('a large file is sent only to a device that needs it', async () => {
  const { devices, time, ids, stored, attach, find, countBytesTo } = await roomWith([
    300_000, 9000,
  ]);
  const count = countBytesTo(devices[3]);
  await attach();
  await time.run(8000);
  expect(count.bytes).toBeLessThan(50_000);
  expect((await find(devices[3], ids[0])).file.bytes).toHaveLength(300_000);
  expect(await find(devices[3], ids[1])).toEqual({ file: stored.get(ids[1]), ms: 0 });
});

test('a device that has slept is not sent them again, and one that reloads is', async () => {
  const { devices, time, ids, stored, attach, find, countBytesTo } = await roomWith([
    60_000, 60_001,
  ]);
  const guest = devices[3];
  await attach();
  await time.run(4000);
  guest.sleep();
  await time.run(60_000);
  const count = countBytesTo(guest);
  guest.wake();
  await time.run(8000);
  expect(guest.isIn).toBe(true);
  expect(count.bytes).toBeLessThan(50_000);
  guest.reload();
  await time.run(8000);
  expect(await find(guest, ids[0])).toEqual({ file: stored.get(ids[0]), ms: 0 });
});

test('the next host serves what it was sent, and says so of what nobody has', async () => {
  const { world, code, devices, time, ids, stored, attach, find } = await roomWith([9000, 300_000]);
  await attach();
  await time.run(4000);
  devices[0].crash();
  await time.run(15_000);
  const { device: latecomer } = await knock(world, code);
  expect((await find(latecomer, ids[0])).file).toEqual(stored.get(ids[0]));
  expect((await find(latecomer, ids[1])).file).toBeUndefined();
  expect((await find(latecomer, 'f'.repeat(32))).file).toBeUndefined();
});

test('an owner who does not host gives the host its files, and no other guest is asked', async () => {
  const { devices, time, network, ids, stored, attach, find } = await roomWith(
    [9000, 200_000, 1, 2],
    {
      owner: 2,
    },
  );
  await devices[0].command({ type: 'pass-ownership', to: 2 });
  await attach();
  await devices[2].command({ type: 'start' });
  const asked = wireTap(network, 'give-file');
  await time.run(1000);
  expect(devices[0].state.role).toBe('host');
  for (const device of [devices[0], devices[3]])
    expect((await find(device, ids[1])).file).toEqual(stored.get(ids[1]));
  expect(asked([devices[1], devices[3]])).toEqual([false, false]);
});

test('a stored file that has been damaged counts as missing', async () => {
  const { devices, ids, stored, attach, find } = await roomWith([9000]);
  stored.get(ids[0]).bytes[5] ^= 1;
  await attach();
  expect((await find(devices[1], ids[0])).file).toBeUndefined();
});
