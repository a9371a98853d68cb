import { expect, test } from 'vitest';
import { allPlay, knock, mode, pick, pickOf, playing } from './room-setup';

const welcoming = {
  ...mode,
  seats: { min: 2, max: 4 },
  seatLatecomer: (state, seat) => ({ ...state, picks: [...state.picks, { seat, number: null }] }),
};
const isSeated = ({ state }) => state.room.seated.includes(state.me);

test('a latecomer plays at once and after the host has reloaded, until the seats run out', async () => {
  const { world, time, devices, code } = await playing(3, { modes: [welcoming] });
  const { device: screen } = await knock(world, code, { screen: true });
  const { device: late } = await knock(world, code);
  const { device: tooLate } = await knock(world, code);
  await time.run(2000);
  expect([screen, late, tooLate].map(isSeated)).toEqual([false, true, false]);
  expect(await tooLate.act(pick(1))).toBe('not-seated');

  devices[0].closePage();
  devices[0].reopen();
  await time.run(10_000);
  await time.until(allPlay([...devices, late]));
  expect(await late.act(pick(2))).toBeNull();
  expect(pickOf(late)).toBe(2);
});

test.each([
  ['does not ask for latecomers', mode],
  ['turns them down', { ...welcoming, seatLatecomer: () => null }],
])('a latecomer watches a mode that %s', async (_, rules) => {
  const { world, time, code } = await playing(2, { modes: [rules] });
  const { device } = await knock(world, code);
  await time.run(2000);
  expect(isSeated(device)).toBe(false);
});

test('a latecomer to a full game comes before those who have just played it', async () => {
  const modes = [{ ...mode, seats: { min: 2, max: 2 } }];
  const { world, devices, code } = await playing(2, { modes });
  const late = [];
  for (let count = 0; count < 3; count++) late.push((await knock(world, code)).device);
  expect(late[2].state.room.queue).toEqual([2, 3, 4, 0, 1]);
  const seatedNext = async () => {
    await devices[0].command({ type: 'end-match' });
    await devices[0].command({ type: 'start' });
    return devices[0].state.room.seated;
  };
  expect(await seatedNext()).toEqual([2, 3]);
  expect(await seatedNext()).toContain(4);
});
