import { expect, onTestFinished } from 'vitest';
import { mode } from '../../src/modes/lone-number/mode';
import { World } from './world';

export { mode };

/** A lobby of the example mode, with so much time to pick that a test has the phase to itself. */
export async function lobby(people, { modes = [mode], isRude = null, ...options } = {}) {
  const world = new World(modes);
  world.isRude = isRude ?? world.isRude;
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
export const pickOf = ({ state }) =>
  state.match.view.picks.find(({ seat }) => seat === state.me).number;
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

export const allPlay = (devices) => () => devices.every((device) => device.isPlaying);

/** All play, and `host` hosts. */
export const hostedBy = (host, devices) => () =>
  devices.every((device) => device.isPlaying && device.state.room.host === host.state.me);

/** A frame as a device's own code would send it, with this JSON in it. */
export const frameOf = (message) => Buffer.from(`\0${JSON.stringify(message)}`);

/** Collects the JSON messages that reach a device from now on. */
export function overhear(network, device) {
  const heard = [];
  network.tap = (_from, to, frame) => {
    if (to === device.node && frame[0] === 0)
      heard.push(JSON.parse(Buffer.from(frame.subarray(1))));
  };
  return (t) => heard.filter((message) => message.t === t);
}

/** Whether this text has been in any frame for each device, from now on. */
export function wireTap(network, text) {
  const reached = new Set();
  network.tap = (_from, to, frame) => Buffer.from(frame).includes(text) && reached.add(to);
  return (devices) => devices.map(({ node }) => reached.has(node));
}
