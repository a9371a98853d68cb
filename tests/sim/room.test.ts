import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { newNode } from './network';
import { knock, lobby, memberOf, mode, overhear, pick, pickOf, playing } from './room-setup';
import { World } from './world';

const duel = { ...mode, id: 'duel', seats: { min: 2, max: 2 } };

describe('a new room whose rules are still loading', () => {
  async function opening() {
    const world = new World([mode]);
    const owner = world.addDevice();
    const download = {};
    const rules = new Promise((arrive, fail) => Object.assign(download, { arrive, fail }));
    owner.platform.loadMode = () => rules;
    owner.create({ mode: mode.id, settings: { seconds: 33 } });
    await world.time.until(() => owner.isIn && owner.state.listing === 'listed');
    return { world, time: world.time, owner, download };
  }

  test('lets friends in, and carries out commands in their order once they are there', async () => {
    const { world, time, owner, download } = await opening();
    const { device: friend } = await knock(world, owner.state.code);
    const asked = [{ type: 'add-bot', level: 'easy' }, { type: 'start' }].map((command) =>
      owner.session.command(command),
    );
    await time.run(10_000);
    expect(friend.state.room).toMatchObject({ settings: null, seated: [0, 1], playing: false });

    download.arrive(mode);
    expect(await time.result(Promise.all(asked))).toEqual([null, null]);
    expect(friend.state.room).toMatchObject({ seated: [0, 1, 2], playing: true });
    expect(world.errors).toEqual([]);
  });

  test('shows its settings as soon as they are there', async () => {
    const { time, owner, download } = await opening();
    await time.run(5000);
    download.arrive(mode);
    await time.run(50);
    expect(owner.state.room.settings).toEqual({ seconds: 33 });
  });

  test('says so if they never come', async () => {
    const { time, owner, download } = await opening();
    download.fail(new Error('No network'));
    await time.run(50);
    expect(owner.state.status).toEqual({ is: 'out', reason: 'offline' });
  });
});

describe('joining', () => {
  test.each([1, 2, 4])(
    'welcomes a newcomer to %i as soon as their seat is safe',
    async (people) => {
      const { world, time, network, devices, code } = await lobby(people);
      await time.run(2000);
      const newcomer = world.addDevice();
      const told = overhear(network, newcomer);
      newcomer.join(code);
      await time.until(() => devices[0].state.room.members.length > people);
      // Two writes of 8 ms on a holder, and 5 ms each way to it.
      await time.run(50);
      expect(told('welcome')).toHaveLength(1);
    },
  );

  test('tells each failure apart within 15 s', async () => {
    const { world, network, devices, code } = await lobby(1);
    expect((await knock(world, 'XXXX')).outcome).toBe('no-room');
    devices[0].sleep();
    expect((await knock(world, code)).outcome).toBe('unreachable');
    network.stopBroker();
    expect((await knock(world, code)).outcome).toBe('broker-down');
  });

  test('keeps trying while the host is in another app, but not for ever', async () => {
    const { world, time, devices, code } = await lobby(1);
    devices[0].sleep();
    const { device: friend } = await knock(world, code);
    const { device: lost } = await knock(world, 'XXXX');
    await time.run(80_000);
    devices[0].wake();
    await time.until(() => friend.isIn, 15_000);
    await time.run(40_000);
    expect(lost.state.status).toEqual({ is: 'out', reason: 'no-room' });
  });

  test('a clash of codes at creation draws a new code', async () => {
    const [first, second] = [new World([mode], 7), new World([mode], 7)];
    const [{ state }] = await first.openRoom(1);
    await second.time.result(
      second.network.for(newNode(second.time)).register(state.code, 'other', { link() {} }),
    );
    const [owner] = await second.openRoom(2);
    expect(owner.state.code).not.toBe(state.code);
  });

  test('a lock keeps newcomers out and lets members back', async () => {
    const { world, time, devices, code } = await lobby(2);
    await devices[0].command({ type: 'lock', locked: true });
    expect((await knock(world, code)).outcome).toBe('locked');
    devices[1].reload();
    await time.until(() => devices[1].isIn);
    expect(devices[1].state.me).toBe(1);
  });

  test('wrong passwords are throttled for the room, whichever link they come by', async () => {
    const { world, time, devices, code } = await lobby(1);
    await devices[0].command({ type: 'password', password: 'Bär' });
    expect((await knock(world, code)).outcome).toBe('password-needed');
    const outcomes = [];
    for (let guess = 0; guess < 10; guess++)
      outcomes.push((await knock(world, code, { password: `${guess}` })).outcome);
    expect(outcomes).toEqual([...Array(8).fill('wrong-password'), 'throttled', 'throttled']);
    await time.run(5000);
    expect((await knock(world, code, { password: 'Bär'.normalize('NFD') })).outcome).toBe('in');
  });

  test('the 111th device finds the room full, and ten of the 110 watch', async () => {
    const { world, devices, code } = await lobby(110);
    expect((await knock(world, code)).outcome).toBe('full');
    expect(devices[0].state.room.seated).toHaveLength(100);
  });

  test('time asleep does not count against the two minutes', async () => {
    const { world, time } = await lobby(1);
    const { device } = await knock(world, 'XXXX');
    device.sleep();
    await time.run(600_000);
    device.wake();
    await time.run(100_000);
    expect(device.state.status.is).toBe('joining');
    await time.until(() => device.state.status.is === 'out', 20_000);
  });

  test('a host that checks its code keeps its registration, and so those who are connecting', async () => {
    const { time, network, devices } = await lobby(2);
    const [host, guest] = devices;
    const { register } = host.platform.network;
    let registrations = 0;
    host.platform.network.register = (...args) => (registrations++, register(...args));
    guest.crash();
    for (let count = 0; count < 10; count++) {
      host.session.nudge();
      await time.run(7000);
    }
    expect([registrations, network.holderOf(host.state.code)]).toEqual([0, host.node]);
  });
});

describe('the lobby', () => {
  test('only the owner runs the room, but anyone renames themselves', async () => {
    const {
      devices: [owner, guest],
    } = await lobby(2);
    for (const command of [
      { type: 'start' },
      { type: 'kick', seat: 0 },
      { type: 'rename', seat: 0, name: 'X' },
    ]) {
      expect(await guest.command(command)).toBe('not-owner');
    }
    expect(
      await guest.command({ type: 'rename', seat: 1, name: ` \u202e<b>${'é'.repeat(40)}` }),
    ).toBeNull();
    expect(memberOf(owner, guest).name).toBe(`<b>${'é'.repeat(29)}`);
    expect(await guest.command({ type: 'rename', seat: 1, name: ' \u200b\n' })).toBe('bad-name');
    for (const name of ['\u3164', '\u2800\u2800', '\u115f\u1160 \uffa0'])
      expect(await guest.command({ type: 'rename', seat: 1, name })).toBe('bad-name');
    expect(await guest.command({ type: 'rename', seat: 1, name: '⠁❤️' })).toBeNull();
    await owner.command({ type: 'pass-ownership', to: 1 });
    expect(await guest.command({ type: 'start' })).toBeNull();
  });

  test('refuses settings outside their range, and too few players', async () => {
    const {
      devices: [owner],
    } = await lobby(1);
    for (const settings of [{ seconds: 4 }, { seconds: 5.5 }, { seconds: '9' }, { toString: 1 }]) {
      expect(await owner.command({ type: 'settings', settings })).toBe('bad-settings');
    }
    expect(await owner.command({ type: 'mode', mode: 'chess' })).toBe('unknown-mode');
    expect(await owner.command({ type: 'start' })).toBe('too-few');
  });

  test('someone who is kicked stays out, even the host', async () => {
    const {
      time,
      devices: [host, second, third, fourth],
    } = await lobby(4);
    await host.command({ type: 'kick', seat: 3 });
    fourth.reload();
    await time.run(3000);
    expect(fourth.state.status).toEqual({ is: 'out', reason: 'removed' });

    await host.command({ type: 'pass-ownership', to: 2 });
    expect(await third.command({ type: 'kick', seat: 0 })).toBeNull();
    await time.run(1000);
    expect(host.state.status).toEqual({ is: 'out', reason: 'removed' });
    expect(second.state.role).toBe('host');
  });

  test('the owner can let someone back, into the seat that they had', async () => {
    const { time, devices } = await playing(3);
    const [owner, , guest] = devices;
    await guest.act(pick(5));
    await owner.command({ type: 'kick', seat: 2 });
    await time.until(() => guest.state.status.reason === 'removed', 2000);
    expect(owner.state.room.removed.map(({ id }) => id)).toEqual([2]);
    expect(await owner.command({ type: 'readmit', seat: 1 })).toBe('no-such-seat');
    expect(await owner.command({ type: 'readmit', seat: 2 })).toBeNull();
    guest.reopen();
    await time.until(() => guest.isIn, 2000);
    expect([guest.state.me, pickOf(guest), owner.state.room.removed]).toEqual([2, 5, []]);
  });

  test('two guests who leave at once do not take the majority with them', async () => {
    const { time, devices } = await lobby(3);
    await time.run(2000);
    await time.result(Promise.all(devices.slice(1).map(({ session }) => session.leave())));
    await time.run(20_000);
    expect(await devices[0].command({ type: 'add-bot', level: 'easy' })).toBeNull();
  });

  test('latecomers watch, then displace bots, and those who sat out go first', async () => {
    const {
      world,
      time,
      devices: [owner],
      code,
    } = await lobby(1, { modes: [duel] });
    await owner.command({ type: 'add-bot', level: 'easy' });
    await owner.command({ type: 'start' });
    const late = [(await knock(world, code)).device, (await knock(world, code)).device];
    expect(await late[0].act(pick(1))).toBe('not-seated');
    await owner.command({ type: 'end-match' });
    expect(owner.state.room.seated).toEqual([2, 3]);
    await owner.command({ type: 'start' });
    await owner.command({ type: 'end-match' });
    await time.run(100);
    expect(late[1].state.room.seated).toEqual([0, 2]);
  });

  test('the owner gives an away seat to a newcomer', async () => {
    const {
      world,
      time,
      devices: [owner, guest],
      code,
    } = await playing(3);
    await guest.act(pick(4));
    const { device: again } = await knock(world, code);
    expect(await owner.command({ type: 'give-seat', seat: 1, to: 3 })).toBe('not-away');
    guest.crash();
    await time.run(6000);
    expect(await owner.command({ type: 'give-seat', seat: 1, to: 3 })).toBeNull();
    await time.until(() => again.isIn && again.state.me === 1);
    expect(pickOf(again)).toBe(4);

    guest.reopen();
    await time.until(() => guest.isIn, 2000);
    expect(guest.state).toMatchObject({ loss: 'displaced', me: 3 });
    expect(memberOf(owner, guest).name).toBe(guest.name);
  });

  test('a paired guest keeps its link when it is given a seat', async () => {
    const { world, time, network, devices, code } = await playing(2);
    const [owner, guest] = devices;
    network.stopBroker();
    guest.crash();
    const paired = world.addDevice();
    const [hostEnd, link] = network.connect(owner.node, paired.node);
    owner.session.adopt(hostEnd, 'callee');
    paired.join(code, { link });
    await time.run(8000);
    expect(await owner.command({ type: 'give-seat', seat: 1, to: 2 })).toBeNull();
    expect(await paired.act(pick(3))).toBeNull();
    expect([paired.state.me, pickOf(paired)]).toEqual([1, 3]);
  });

  test('a list that is refused as too large is not sent again', async () => {
    const content = { attachment: v.string(), load: async () => null };
    const { time, network, devices } = await lobby(2, { modes: [{ ...mode, content }] });
    const [, guest] = devices;
    const attachment = { label: 'Long', data: 'x'.repeat(400_000) };
    expect(await guest.command({ type: 'attach', attachment })).toBe('too-large');
    let bytes = 0;
    network.tap = (from, _to, frame) => from === guest.node && (bytes += frame.length);
    for (const wire of network.wires) wire.dead = true;
    await time.run(10_000);
    expect(await guest.command({ type: 'rename', seat: 1, name: 'Back' })).toBeNull();
    expect(bytes).toBeLessThan(5000);
  });

  test('an attachment reaches the rules, survives a handover, and no guest can read it', async () => {
    const list = Array.from({ length: 20_000 }, (_, index) => `secret word ${index}`);
    const loaded = [];
    const content = { attachment: v.array(v.string()), load: async (_, data) => loaded.push(data) };
    const { time, network, devices } = await lobby(3, { modes: [{ ...mode, content }] });
    const attach = (data) =>
      devices[0].command({ type: 'attach', attachment: { label: 'Week 3', data } });
    let wire = '';
    network.tap = (_from, _to, frame) => (wire += Buffer.from(frame).toString('latin1'));
    expect(await attach([1])).toBe('bad-attachment');
    expect(await attach(list)).toBeNull();
    await devices[0].command({ type: 'start' });
    await time.run(5000);
    expect(wire).not.toContain('secret word');
    expect(wire.length).toBeLessThan(JSON.stringify(list).length * 1.2);
    await time.result(devices[0].session.leave());
    expect(loaded.filter(Boolean)).toEqual([list, list]);
  });

  test('a list and a choice outlast a game that has no use for them', async () => {
    const loaded = [];
    const content = { attachment: v.array(v.string()), load: async (_, data) => loaded.push(data) };
    const language = {
      kind: 'choice',
      options: ['de', 'fr'],
      default: 'de',
      inherits: true,
    };
    const quiz = { ...mode, content, settings: { ...mode.settings, language } };
    const modes = [quiz, { ...mode, id: 'between' }, { ...quiz, id: 'last' }];
    const [owner] = (await lobby(2, { modes })).devices;
    await owner.command({ type: 'attach', attachment: { label: 'Week 3', data: ['chat'] } });
    await owner.command({ type: 'settings', settings: { language: 'fr' } });
    await owner.command({ type: 'mode', mode: 'between' });
    expect(owner.state.room.attachedLabel).toBeNull();
    await owner.command({ type: 'mode', mode: 'last' });
    expect(owner.state.room).toMatchObject({
      attachedLabel: 'Week 3',
      settings: { language: 'fr' },
    });
    await owner.command({ type: 'start' });
    expect(loaded).toEqual([['chat']]);
  });
});

describe('a match', () => {
  test.each(['result', 'view', 'isOver', 'wakeAt'])(
    'whose %s throws ends, and the room goes on',
    async (name) => {
      const faulty = {
        ...mode,
        [name](state, ...rest) {
          if (state.picks[1].number) throw new Error('A fault in the rules');
          return mode[name](state, ...rest);
        },
      };
      const { world, time, devices } = await playing(3, { modes: [faulty] });
      await devices[1].act(pick(1));
      await time.until(() => !devices[2].state.room.playing, 2000);
      expect(devices[2].state.room.lastMatch.broken).toBe(true);
      expect(world.errors.splice(0)).not.toHaveLength(0);
      expect(await devices[0].command({ type: 'start' })).toBeNull();
    },
  );

  test('stands still while the owner pauses', async () => {
    const {
      time,
      devices: [owner, guest],
    } = await playing(2);
    await owner.command({ type: 'pause', paused: true });
    const before = guest.session.now();
    await time.run(700_000);
    expect(await guest.act(pick(1))).toBe('paused');
    expect(guest.session.now()).toBe(before);
    await owner.command({ type: 'pause', paused: false });
    expect(await guest.act(pick(1))).toBeNull();
  });

  test("shows the host's game time on a slow link", async () => {
    const {
      time,
      network,
      devices: [host, guest],
    } = await playing(2);
    network.delay = () => 150;
    await time.run(10_000);
    expect(Math.abs(guest.session.now() - host.session.now())).toBeLessThan(20);
  });

  test('does not call idle someone who has moved and waits for the others', async () => {
    const { time, devices } = await playing(2);
    const [owner, quick] = devices;
    const presence = () => memberOf(owner, quick).presence;
    quick.isAttended = false;
    await quick.act(pick(2));
    await time.run(58_000);
    await owner.act(pick(1));
    await time.run(3000);
    expect([owner.state.match.key, presence()]).toEqual(['reveal', 'here']);
  });

  test('does not call idle those who sat through a pause', async () => {
    const { time, devices } = await playing(2);
    const [owner, guest] = devices;
    guest.isAttended = false;
    await owner.command({ type: 'pause', paused: true });
    await time.run(90_000);
    await owner.command({ type: 'pause', paused: false });
    await owner.act(pick(1));
    await time.run(3000);
    expect(memberOf(owner, guest).presence).toBe('here');
    expect(owner.state.match.key).not.toBe('reveal');
  });

  test('is not held up by someone idle', async () => {
    const {
      time,
      devices: [owner, idler],
    } = await playing(2);
    idler.isAttended = false;
    await owner.act(pick(1));
    expect(await time.until(() => owner.state.match.key === 'reveal', 70_000)).toBeGreaterThan(
      55_000,
    );
  });
});

describe('a public room', () => {
  const options = {
    publicCode: 'quick-1',
    modes: [{ ...mode, publicStart: { min: 3, waitMs: 30_000 } }],
  };

  test('belongs to the first to come, starts by itself and then sends people on', async () => {
    const {
      world,
      time,
      devices: [host],
      code,
    } = await lobby(2, options);
    const rival = world.addDevice();
    rival.create({ mode: mode.id, publicCode: code });
    await time.run(40_000);
    expect(rival.state.status).toEqual({ is: 'out', reason: 'code-taken' });
    expect(await host.command({ type: 'kick', seat: 1 })).toBe('public-room');
    await knock(world, code);
    expect(await time.until(() => host.state.room.playing)).toBeGreaterThan(29_000);
    expect((await knock(world, code)).outcome).toBe('running');
  });

  test('warns the idle at four minutes and removes them at five', async () => {
    const {
      time,
      devices: [idler, active],
    } = await lobby(2, options);
    idler.isAttended = false;
    await time.run(241_000);
    expect(active.state.room.idleWarned).toEqual([0]);
    await time.run(61_000);
    expect(idler.state.status).toEqual({ is: 'out', reason: 'idle' });
    expect(active.state.role).toBe('host');
  });
});
