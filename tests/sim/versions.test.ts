// Two releases at one party. They differ in one party mode, in a solo mode, and by a new mode.
import { expect, test } from 'vitest';
import { hostedBy, knock, lobby, mode, pick } from './room-setup';

const solo = { ...mode, id: 'solo', seats: { min: 1, max: 1 } };
const older = [mode, { ...mode, id: 'changed' }, solo];
const newer = [
  mode,
  { ...mode, id: 'changed', version: 2 },
  { ...solo, version: 2 },
  { ...mode, id: 'new' },
];

async function mixedRoom(hostModes, guestModes, options = {}) {
  const room = await lobby(2, { modes: hostModes, ...options });
  room.world.modes = guestModes;
  return room;
}

test.each([
  ['guest', newer, older, { changed: [2], new: [2] }],
  ['host', older, newer, { changed: [0, 1] }],
])(
  'with an older %s they play what they agree on, and see who must update',
  async (_, hosts, guests, mustUpdate) => {
    const { world, devices, code } = await mixedRoom(hosts, guests);
    const [owner] = devices;
    const { device: guest, outcome } = await knock(world, code);
    expect([outcome, guest.state.room.mustUpdate]).toEqual(['in', mustUpdate]);
    expect(await owner.command({ type: 'start' })).toBeNull();
    expect(await guest.act(pick(1))).toBeNull();
    await owner.command({ type: 'end-match' });
    await owner.command({ type: 'mode', mode: 'changed' });
    expect(await owner.command({ type: 'start' })).toBe('update-needed');
  },
);

test('a latecomer who lacks the running mode waits in the lobby, and is not left the match', async () => {
  const { world, time, devices, code } = await mixedRoom(newer, older, { mode: 'new' });
  await devices[0].command({ type: 'start' });
  const { device: late } = await knock(world, code);
  await time.run(2000);
  expect(late.state).toMatchObject({
    match: null,
    room: { playing: true, mustUpdate: { new: [2] } },
  });
  devices[0].crash();
  await time.until(hostedBy(devices[1], [devices[1], late]), 6000);
  expect(devices[1].state.match.mode).toBe('new');
});

test('an older device that inherits the lobby turns to a game that it has', async () => {
  const { world, time, devices, code } = await lobby(1, { modes: newer });
  world.modes = older;
  const { device: guest } = await knock(world, code);
  await devices[0].command({ type: 'playlist', modes: ['new', 'changed', 'new'] });
  await time.result(devices[0].session.leave());
  await time.until(hostedBy(guest, [guest]), 3000);
  expect(guest.state.room).toMatchObject({ mode: 'changed', party: { playlist: ['changed'] } });
});

test('a public room, which has one mode, says which side must update', async () => {
  const { world, code } = await mixedRoom(newer, older, { mode: 'changed', publicCode: 'quick-1' });
  expect((await knock(world, code)).outcome).toBe('update-guest');
});
