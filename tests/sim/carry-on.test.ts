// "Carry on here": what a room does when it cannot mend itself, and when two sides meet again.
import { expect, test } from 'vitest';
import { allPlay, hostedBy, knock, lobby, pick, pickOf, playing } from './room-setup';

async function carryOn({ world: { time }, session }, offer) {
  await time.until(() => session.state.carryOn !== null, 12_000);
  expect(session.state.carryOn).toBe(offer);
  session.carryOn();
  session.carryOn();
}

test.each([
  ['is still there', () => {}],
  ['has reloaded', (guest) => (guest.closePage(), guest.reopen())],
])('the last guest, who %s, keeps the code, members and standings', async (_, meanwhile) => {
  const { world, time, devices, code } = await lobby(2);
  const [host, guest] = devices;
  await host.command({ type: 'password', password: 'pw' });
  await host.command({ type: 'playlist', modes: ['lone-number', 'lone-number'] });
  await host.command({ type: 'start' });
  await host.command({ type: 'skip', what: 'intro' });
  await host.act(pick(2));
  await guest.act(pick(1));
  await time.until(() => !guest.state.room.playing);
  await host.command({ type: 'start' });
  await time.run(100);
  const { party, members } = guest.state.room;
  expect(party.standings).toHaveLength(2);

  host.sleep();
  meanwhile(guest);
  await time.run(9000);
  expect(guest.state.carryOn).toBeNull();
  await carryOn(guest, 'ends-match');
  await time.until(() => guest.isPlaying && guest.state.listing === 'listed', 1000);
  expect(guest.state).toMatchObject({
    code,
    me: 1,
    loss: 'carried-on',
    room: { party, playing: false, owner: 1 },
  });
  expect(guest.state.room.members.map(({ name }) => name)).toEqual(members.map(({ name }) => name));
  expect((await knock(world, code)).outcome).toBe('password-needed');

  host.wake();
  await time.until(hostedBy(guest, devices), 10_000);
  expect(host.state).toMatchObject({ me: 0, loss: 'carried-on', room: { owner: 0 } });
});

test('two guests of five open the match, whichever of them presses', async () => {
  const { time, devices } = await playing(6);
  const [holder, guest] = [devices[2], devices[5]];
  await guest.act(pick(3));
  for (const seat of [0, 1, 3, 4]) devices[seat].crash();
  await carryOn(guest, 'keeps-match');
  await time.until(hostedBy(holder, [holder, guest]), 3000);
  expect(pickOf(guest)).toBe(3);
  expect(await holder.act(pick(1))).toBeNull();
});

test('a guest who missed a whole host has no share of its key, and the offer says so', async () => {
  const { time, devices } = await playing(4);
  const [host, absent, successor, holder] = devices;
  absent.sleep();
  host.crash();
  await time.run(3600);
  expect(successor.state.role).toBe('host');
  successor.crash();
  absent.wake();
  await time.run(15_000);
  await carryOn(holder, 'ends-match');
  await time.until(hostedBy(holder, [holder, absent]), 4000);
  expect(absent.state).toMatchObject({ loss: 'carried-on', room: { playing: false } });
});

test('a host that has lost its majority waits until a person says otherwise', async () => {
  const { time, devices } = await playing(5);
  const [host, , , , guest] = devices;
  for (const seat of [1, 2, 3]) devices[seat].sleep();
  await time.run(4000);
  let answer = 'none';
  guest.session.act(pick(2)).then((reason) => (answer = reason));
  await time.run(5000);
  expect(guest.state.carryOn).toBeNull();
  await time.run(120_000);
  expect([answer, guest.state.room.pause]).toEqual(['none', 'looking']);
  await carryOn(guest, 'keeps-match');
  await time.until(hostedBy(host, [host, guest]), 3000);
  expect([answer, pickOf(guest), guest.state.loss]).toEqual([null, 2, null]);
});

test.each([2, 5])(
  'one impatient guest of %i devices does not take the match from the others',
  async (count) => {
    const { time, devices, world, code, network } = await playing(count);
    const [host, guest] = [devices[0], devices.at(-1)];
    guest.site.offline = true;
    await carryOn(guest, 'ends-match');
    await time.until(() => guest.state.role === 'host');
    guest.session.dismissLoss();
    expect(await guest.command({ type: 'add-bot', level: 'easy' })).toBeNull();
    expect(await host.act(pick(4))).toBeNull();

    guest.site.offline = false;
    await time.until(hostedBy(host, devices), 15_000);
    expect([pickOf(host), host.state.loss, guest.state.loss]).toEqual([4, null, 'carried-on']);
    await time.until(() => network.holderOf(code) === host.node, 5000);
    expect(world.hosts).toEqual([host]);
  },
);

test('a host that cannot save leaves the room to its guests', async () => {
  const { time, devices } = await playing(3);
  devices[0].savesFail = true;
  const answer = devices[2].session.act(pick(6));
  await time.until(hostedBy(devices[1], devices), 12_000);
  expect([await time.result(answer), pickOf(devices[2])]).toEqual([null, 6]);
});

test('a host that cannot save, and has too few guests, asks before it goes on', async () => {
  const { time, devices } = await playing(2);
  devices[0].savesFail = true;
  const answer = devices[1].session.act(pick(6));
  await carryOn(devices[0], 'keeps-match');
  expect(devices[0].state.room.pause).toBe('unsaved');
  expect(await time.result(answer)).toBeNull();
  await time.until(allPlay(devices), 3000);
});

test('devices that could never save play, and hand over, all the same', async () => {
  const { world, time } = await lobby(1);
  const [host, ...guests] = [1, 2, 3].map(() =>
    Object.assign(world.addDevice(), { savesFail: true }),
  );
  host.create({ mode: 'lone-number' });
  await time.until(() => host.state.listing === 'listed');
  for (const guest of guests) guest.join(host.state.code);
  await time.run(2000);
  await host.command({ type: 'start' });
  expect(await guests[1].act(pick(2))).toBeNull();
  host.crash();
  await time.run(4000);
  await time.until(allPlay(guests), 2000);
  expect(pickOf(guests[1])).toBe(2);
});

test('with no broker and no links, guests who pair go on', async () => {
  const { time, network, devices } = await playing(3);
  const [host, first, second] = devices;
  await second.act(pick(5));
  network.stopBroker();
  host.crash();
  for (const guest of [first, second]) guest.reload();
  await time.run(8000);
  const [shown, scanned] = network.connect(second.node, first.node);
  second.session.adopt(shown, 'callee');
  first.session.adopt(scanned, 'caller');
  await time.until(hostedBy(first, [first, second]), 4000);
  expect([pickOf(second), second.state.loss]).toEqual([5, null]);
});
