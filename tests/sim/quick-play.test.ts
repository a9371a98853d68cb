import { expect, test } from 'vitest';
import { findPublicRoom } from '../../src/features/quick-play/search';
import { mode } from './room-setup';
import { World } from './world';

/** Everyone presses at the same moment. Gives each one's room code, or why there is none. */
async function press(world, people, search = {}) {
  const devices = Array.from({ length: people }, () => world.addDevice());
  const searches = devices.map(({ platform, profile }) =>
    findPublicRoom(platform, { profile, mode: mode.id, ...search }),
  );
  const found = await world.time.result(Promise.all(searches));
  return found.map((session) => session.state?.code ?? session);
}

const duel = { ...mode, seats: { min: 2, max: 2 } };
const room = (number) => `quick-${mode.id}-${number}`;

test.each([1, 2, 3])('a crowd that presses at once shares one room (seed %i)', async (seed) => {
  expect(await press(new World([mode], seed), 30)).toEqual(Array(30).fill(room(1)));
});

test('full rooms send the rest on, two by two', async () => {
  expect((await press(new World([duel]), 7)).sort()).toEqual([1, 1, 2, 2, 3, 3, 4].map(room));
});

test('the search ends when its rooms are taken, or the broker is down', async () => {
  const world = new World([duel]);
  expect((await press(world, 3, { upTo: 1 })).sort()).toEqual(['all-busy', room(1), room(1)]);
  world.network.brokerUp = false;
  expect(await press(world, 1)).toEqual(['broker-down']);
});
