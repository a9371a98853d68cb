import { expect, test } from 'vitest';
import { mode } from '../../src/modes/pixel-guesser/mode';
import { World } from './world';

const PLAYERS = 12;
const BRISK = { chooseSeconds: 3, countdownSeconds: 1, revealSeconds: 2, resultsSeconds: 5 };

/** A new room for one match. Gives the words that the phones were offered. */
async function evening({ time, devices }: World, host) {
  const offered = new Set<string>();
  host.create({ mode: mode.id, settings: BRISK });
  await time.until(() => host.state.listing === 'listed');
  for (const guest of devices) if (guest !== host) guest.join(host.state.code);
  await time.until(() => devices.every(({ state }) => state.room?.members.length === PLAYERS));
  for (const { session } of devices)
    session.subscribe(({ match }) => match?.view.offer?.forEach(({ id }) => offered.add(id)));
  await host.command({ type: 'start' });
  await time.until(() => devices.every(({ state }) => state.room.lastMatch), 600_000);
  for (const device of devices) {
    device.closePage();
    device.openPage();
  }
  expect(offered.size).toBe(3 * PLAYERS);
  return [...offered];
}

/** How many words of the third evening had been offered before. */
async function repeats(thirdHost: number, forgets = false) {
  const world = new World([mode]);
  const devices = Array.from({ length: PLAYERS }, () => world.addDevice());
  const earlier = [...(await evening(world, devices[0])), ...(await evening(world, devices[0]))];
  if (forgets) devices[thirdHost].played = [];
  const third = await evening(world, devices[thirdHost]);
  expect(world.errors).toEqual([]);
  return third.filter((id) => earlier.includes(id)).length;
}

test.each([
  ['the same phone', 0],
  ["a friend's phone", 5],
])('twelve players get no word again on a third evening that %s hosts', async (_, host) => {
  expect(await repeats(host)).toBe(0);
});

test('they do with a host that has forgotten', async () => {
  expect(await repeats(5, true)).toBeGreaterThan(0);
});
