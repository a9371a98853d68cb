import { expect, onTestFinished } from 'vitest';
import { mode } from '../../src/modes/lone-number/mode';
import { World } from './world';

export { mode };

/** A lobby of the example mode, with so much time to pick that a test has the phase to itself. */
export async function lobby(people, { modes = [mode], ...options } = {}) {
  const world = new World(modes);
  onTestFinished(() => expect(world.errors).toEqual([]));
  const devices = await world.openRoom(people, { settings: { seconds: 600 }, ...options });
  return { world, time: world.time, network: world.network, devices, code: devices[0].state.code };
}

/** The same with its match begun, an heir named and standby links open. */
export async function playing(people, options?) {
  const room = await lobby(people, options);
  expect(await room.devices[0].command({ type: 'start' })).toBeNull();
  await room.time.run(2000);
  return room;
}

export const pick = (number) => ({ type: 'pick', number });
export const pickOf = (device) => device.state.match.view.picks[0].number;
export const memberOf = (viewer, device) =>
  viewer.state.room.members.find(({ id }) => id === device.state.me);

/** Joins, and returns 'in' or the first thing that the newcomer is told. */
export async function knock(world, code, options = {}) {
  const device = world.addDevice();
  device.join(code, options);
  const outcome = () =>
    device.isIn ? 'in' : (device.state.status.reason ?? device.state.status.failure);
  await world.time.until(outcome, 15_000);
  return { device, outcome: outcome() };
}
