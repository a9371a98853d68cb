// A majority protects a running match. Without one, an awake host waits for nobody.
import { describe, expect, test } from 'vitest';
import { allPlay, hostedBy, knock, lobby, mode, pick, pickOf, playing } from './room-setup';
import { playGame } from './hunt';

const ADD_BOT = { type: 'add-bot', level: 'easy' };
const lossesOf = (devices) => devices.map(({ state }) => state.loss).filter(Boolean);

/** Everything that would be put before this device's person from now on. */
function warningsTo({ session }) {
  const seen = new Set();
  session.subscribe(({ carryOn, loss, room }) => {
    for (const warning of [carryOn, loss, room?.pause]) if (warning) seen.add(warning);
  });
  return seen;
}

describe.each([0, 1000, 20_000, 200_000])('%i ms after all guests fell asleep', (afterMs) => {
  test.each([2, 3, 8])('in a lobby of %i, a newcomer gets in and plays', async (count) => {
    const { world, time, devices, code } = await lobby(count);
    const [host, ...sleepers] = devices;
    await time.run(2000);
    const warnings = warningsTo(host);
    sleepers.forEach((guest) => guest.sleep());
    await time.run(afterMs);

    const knockedAt = time.now();
    const { device: newcomer, outcome } = await knock(world, code);
    expect(outcome).toBe('in');
    expect(time.now() - knockedAt).toBeLessThan(afterMs > 4000 ? 500 : 4000);
    expect(await host.command({ type: 'start' })).toBeNull();
    expect(await newcomer.act(pick(3))).toBeNull();

    sleepers.forEach((guest) => guest.wake());
    await time.until(hostedBy(host, [...devices, newcomer]), 5000);
    expect(sleepers.map(({ state }) => state.me)).toEqual(sleepers.map((_, at) => at + 1));
    expect([...warnings, ...lossesOf(devices)]).toEqual([]);
  });
});

test('a game that is started just as the guests fall asleep needs no press', async () => {
  const { time, devices } = await lobby(3);
  const [host, ...sleepers] = devices;
  await host.command(ADD_BOT);
  await time.run(2000);
  sleepers.forEach((guest) => guest.sleep());
  expect(await time.result(host.session.command({ type: 'start' }), 4000)).toBeNull();
  expect(await host.act(pick(2))).toBeNull();
});

test('a last screen goes on to the lobby when the guests put their phones away', async () => {
  const { time, devices } = await playing(3);
  for (const device of devices) await device.act(pick(1 + device.state.me));
  await time.until(() => devices[0].state.match.ending);
  devices.slice(1).forEach((guest) => guest.sleep());
  await time.until(() => !devices[0].state.room.playing, 30_000);
  devices.forEach((guest) => guest.wake());
  await time.until(allPlay(devices), 5000);
  expect(lossesOf(devices)).toEqual([]);
});

test.each([
  ['was in another app', (host) => host.sleep(), (host) => host.wake()],
  ['reloads', (host) => host.closePage(), (host) => host.reopen()],
])('a host that %s among sleepers takes a command within a second', async (_, go, comeBack) => {
  const { time, devices } = await lobby(3);
  await time.run(2000);
  devices.slice(1).forEach((guest) => guest.sleep());
  go(devices[0]);
  await time.run(8000);
  comeBack(devices[0]);
  expect(await time.result(devices[0].session.command(ADD_BOT), 1000)).toBeNull();
});

test('a sleeper finds a host that has gone on twice, and is itself among sleepers', async () => {
  const { world, time, devices, code } = await lobby(3);
  for (const round of [0, 1, 2]) {
    await time.run(2000);
    world.devices.slice(1).forEach((guest) => guest.sleep());
    await time.run(40_000);
    for (let count = 0; round < 2 && count < 2; count++)
      expect((await knock(world, code)).outcome).toBe('in');
  }
  devices[1].wake();
  await time.until(hostedBy(devices[0], [devices[1]]), 5000);
  expect(devices[1].state).toMatchObject({ me: 1, loss: null });
});

describe('a host that is cut off in the lobby', () => {
  async function apart() {
    const room = await lobby(3);
    const [host, ...guests] = room.devices;
    await room.time.run(2000);
    host.site.offline = true;
    await room.time.until(hostedBy(guests[0], guests), 6000);
    return { ...room, host, guests };
  }

  test('and does nothing comes back to the others without a word', async () => {
    const { time, devices, host, guests } = await apart();
    await guests[0].command({ type: 'start' });
    await time.run(30_000);
    host.site.offline = false;
    await time.until(hostedBy(guests[0], devices), 15_000);
    expect(lossesOf(devices)).toEqual([]);
  });

  test('and plays with a bot gives way to the others’ match, and is told', async () => {
    const { time, devices, host, guests } = await apart();
    await guests[0].command({ type: 'start' });
    await guests[1].act(pick(4));
    expect(await host.command(ADD_BOT)).toBeNull();
    expect(await host.command({ type: 'start' })).toBeNull();
    host.site.offline = false;
    await time.until(hostedBy(guests[0], devices), 15_000);
    expect([pickOf(guests[1]), host.state.loss, ...lossesOf(guests)]).toEqual([4, 'split']);
  });
});

test('sleepers who wake to an old lobby do not take the match from a host that sleeps', async () => {
  const { world, time, devices, code } = await lobby(3);
  const [host, ...sleepers] = devices;
  await time.run(2000);
  sleepers.forEach((guest) => guest.sleep());
  await time.run(40_000);
  const { device: newcomer } = await knock(world, code);
  await host.command({ type: 'start' });
  await newcomer.act(pick(5));
  [host, newcomer].forEach((device) => device.sleep());
  sleepers.forEach((guest) => guest.wake());
  await time.until(hostedBy(sleepers[0], sleepers), 20_000);
  host.wake();
  await time.until(hostedBy(host, devices), 30_000);
  newcomer.wake();
  await time.until(() => newcomer.isPlaying, 30_000);
  await time.run(1000);
  expect(pickOf(newcomer)).toBe(5);
});

describe.each([1, 2])(
  'when sleepers wake to an old lobby while its host sleeps in a match of %i more',
  (count) => {
    test('the match goes on, and nobody is told of a loss', async () => {
      const { world, time, devices, code } = await lobby(3);
      const [host, ...sleepers] = devices;
      await time.run(2000);
      sleepers.forEach((guest) => guest.sleep());
      await time.run(40_000);
      const newcomers = [];
      while (newcomers.length < count) newcomers.push((await knock(world, code)).device);
      await host.command({ type: 'start' });
      await newcomers[0].act(pick(5));
      await time.run(2000);
      host.sleep();
      sleepers.forEach((guest) => guest.wake());
      await time.run(20_000);
      expect(pickOf(newcomers[0])).toBe(5);
      host.wake();
      await time.run(30_000);
      expect(world.devices.filter(({ state }) => state.role === 'host')).toHaveLength(1);
      expect(world.devices.every((device) => device.isPlaying)).toBe(true);
      expect([pickOf(newcomers[0]), ...lossesOf(world.devices)]).toEqual([5]);
    });
  },
);

test('a newcomer is told that a match is paused, and waits for as long as it is', async () => {
  const { world, time, devices, code } = await playing(3);
  devices.slice(1).forEach((guest) => guest.sleep());
  await time.run(5000);
  const { device: newcomer, outcome } = await knock(world, code);
  expect(outcome).toBe('paused');
  const told = new Set();
  newcomer.session.subscribe(({ status }) => told.add(status.failure));
  await time.run(300_000);
  expect(newcomer.state.status).toMatchObject({ is: 'joining', failure: 'paused' });
  expect(told).not.toContain('unreachable');
  devices[1].wake();
  await time.until(() => newcomer.isPlaying, 8000);
});

test('a request in the lobby is answered once a failed save has worked', async () => {
  const { time, devices } = await lobby(2);
  await time.run(2000);
  devices[0].savesFail = true;
  const answer = devices[0].session.command(ADD_BOT);
  await time.run(100);
  devices[0].savesFail = false;
  expect(await time.result(answer, 2000)).toBeNull();
});

test.each([
  [186, 'a power cut just after an acknowledgement on a new branch'],
  [743, 'a power cut just after giving way'],
  [1557, 'a host in a match that gives way to the lobby it left'],
])('game %i ends well, with %s', async (game) => {
  expect((await playGame(game)).matches).toBeGreaterThanOrEqual(3);
});

describe('an exception ends no match', () => {
  test('if the filter throws at a newcomer’s name', async () => {
    const { world, time, devices, code } = await playing(2, {
      modes: [mode],
      isRude(text) {
        if (text === 'Player 2') throw new Error('A fault in the filter');
        return false;
      },
    });
    expect((await knock(world, code)).outcome).toBe('in');
    await time.run(3000);
    expect(await devices[1].act(pick(1))).toBeNull();
    expect(world.errors.splice(0)).not.toHaveLength(0);
  });

  test('if a link throws once, and the view that it missed still arrives', async () => {
    const { world, time, network, devices } = await playing(2);
    const stop = network.watch('view', () => {
      stop();
      throw new Error('A fault in the link');
    });
    expect(await devices[1].act(pick(1))).toBeNull();
    await time.run(500);
    expect([pickOf(devices[1]), world.errors.splice(0).length]).toEqual([1, 1]);
  });
});
