// Only the teacher's device hosts a class, and pupils' phones store nothing about each other.
import { describe, expect, test } from 'vitest';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { mode as example } from '../../src/modes/lone-number/mode';
import { mode as zombies } from '../../src/modes/zombie-pixel/mode';
import { readRoomFixture } from '../fixtures';
import { classroom, NAMES, pickName, playWord, rightText, wrongIn } from './class-setup';
import { playMatch } from './play';
import { allPlay, frameOf, knock } from './room-setup';
import { shortSettings } from './short-settings';
import { World } from './world';

/** Each takes the teacher's device away, and returns what brings it back. */
const ABSENCES = {
  sleeps({ teacher }) {
    teacher.sleep();
    return () => teacher.wake();
  },
  crashes({ teacher }) {
    teacher.crash();
    return () => teacher.reopen();
  },
  'closes its page'({ teacher }) {
    teacher.closePage();
    return () => teacher.reopen();
  },
  leaves({ teacher }) {
    void teacher.session.leave();
    return () => teacher.reopen();
  },
  'goes offline'({ teacher }) {
    teacher.site.offline = true;
    return () => (teacher.site.offline = false);
  },
  'is cut off but reaches the broker'({ teacher, network }) {
    teacher.site.side = 1;
    network.brokerSides = [0, 1];
    return () => (teacher.site.side = 0);
  },
};
const HOWS = Object.keys(ABSENCES);

const slotsOf = ({ disk }) => [...disk.keys()].map((key) => key.split(' ')[1]).sort();
const write = (pupil, text = rightText(pupil)) => pupil.session.act({ type: 'write', text });
const outcomesIn = ({ answers }) =>
  Object.fromEntries(answers.flatMap(({ seats, outcome }) => seats.map((seat) => [seat, outcome])));
const firstWord = ({ teacher }) => outcomesIn(teacher.state.deliveries[0].entries[0]);

function msLeft({ teacher }) {
  const { mode, state, now } = teacher.inside.host.match;
  return mode.wakeAt(state) - now;
}

async function asking(settings = {}) {
  const room = await classroom({ seconds: 20, ...settings });
  await room.teacher.command({ type: 'start' });
  await room.time.until(() => room.pupils.every(({ state }) => state.match?.view.question));
  return room;
}

function isolatePupils({ network, teacher }) {
  const { reaches } = network;
  network.reaches = (a, b) => [a.site, b.site].includes(teacher.site) && reaches(a, b);
}

describe.each(HOWS)('while the teacher’s device %s', (how) => {
  test.each([5000, 40_000, 300_000])('for %i ms, the lesson waits and goes on', async (awayMs) => {
    const room = await asking();
    const { world, time, teacher, pupils } = room;
    isolatePupils(room);
    const offers = new Set();
    for (const pupil of pupils)
      pupil.session.subscribe(({ role, carryOn }) => offers.add(`${role} ${carryOn}`));
    expect(await time.result(write(pupils[0]))).toBeNull();
    const { key } = teacher.state.match;
    const leftMs = msLeft(room);

    const comeBack = ABSENCES[how](room);
    await time.run(awayMs);
    expect(pupils.map(({ state }) => state.status.is)).toEqual(pupils.map(() => 'reconnecting'));
    for (const pupil of pupils) pupil.session.carryOn();
    await time.run(100);
    comeBack();
    await time.until(allPlay([teacher, ...pupils]), 25_000);
    expect([world.hosts, [...offers], teacher.state.match.key]).toEqual([
      [teacher],
      ['guest null'],
      key,
    ]);

    // All but the moments in which the question was still on their screens is left.
    expect(leftMs - msLeft(room)).toBeLessThan(1600);
    for (const pupil of pupils.slice(1)) expect(await time.result(write(pupil))).toBeNull();
    await time.run(2500);
    expect(firstWord(room)).toEqual({ 1: 'right', 2: 'right', 3: 'right', 4: 'right' });
  });

  test('no deadline passes, and answers that were on their way count', async () => {
    const room = await asking({ seconds: 5 });
    const { time, teacher, pupils } = room;
    await time.run(msLeft(room) - 300);
    const comeBack = ABSENCES[how](room);
    await time.run(100);
    for (const pupil of pupils) void write(pupil);
    await time.run(30_000);
    comeBack();
    await time.until(() => teacher.state.deliveries.length > 0, 30_000);
    expect(firstWord(room)).toEqual({ 1: 'right', 2: 'right', 3: 'right', 4: 'right' });
  });

  test('one phone is enough to go on, and the sleepers are absent', async () => {
    const room = await asking({ seconds: 5 });
    const { world, time, teacher, pupils, code } = room;
    await time.run(msLeft(room) - 2000);
    const comeBack = ABSENCES[how](room);
    for (const pupil of pupils.slice(1)) pupil.sleep();
    await time.run(20_000);
    comeBack();
    await time.until(allPlay([teacher, pupils[0]]), 25_000);
    await time.result(write(pupils[0]));
    await time.until(() => teacher.state.deliveries.length > 0);
    expect(firstWord(room)).toEqual({ 1: 'right', 2: 'absent', 3: 'absent', 4: 'absent' });

    const { device: late, outcome } = await knock(world, code);
    expect([outcome, await late.command(pickName('fuckface'))]).toEqual(['in', null]);
    await time.until(() => teacher.state.room.seated.length === 5, 3000);
  });
});

describe('with every phone asleep', () => {
  test('the lobby works and lets a latecomer in, also after a reload', async () => {
    const { world, time, teacher, pupils, code } = await classroom();
    for (const pupil of pupils) pupil.sleep();
    teacher.reload();
    await time.run(1500);
    expect([teacher.isPlaying, (await knock(world, code)).outcome]).toEqual([true, 'in']);
    expect(await teacher.command({ type: 'lock', locked: true })).toBeNull();
  });

  test('no word goes by, and a latecomer is enough to go on', async () => {
    const { world, time, teacher, pupils, code } = await asking();
    const { key } = teacher.state.match;
    for (const pupil of pupils) pupil.sleep();
    await time.run(200_000);
    expect([teacher.state.room.pause, teacher.state.match.key]).toEqual(['gathering', key]);
    const { device: late } = await knock(world, code);
    await late.command(pickName('fuckface'));
    await time.until(() => late.isPlaying && late.state.room.seated.includes(5), 8000);
  });

  test('the teacher can finish, and the results are not covered', async () => {
    const room = await asking();
    const { time, teacher, pupils } = room;
    await playWord(room);
    for (const pupil of pupils) pupil.sleep();
    await time.run(10_000);
    expect(await teacher.command({ type: 'finish' })).toBeNull();
    await time.run(1000);
    expect([!!teacher.state.match.ending, teacher.state.room.pause]).toEqual([true, null]);
  });
});

test.each([5, 300])('on links of %i ms a lesson never pauses, and keeps its time', async (ms) => {
  const { time, network, teacher } = await asking({ seconds: 3 });
  network.delay = () => ms;
  const pauses = new Set();
  teacher.session.subscribe(({ room }) => pauses.add(room.pause));
  const lag = () => time.now() - teacher.inside.host.match.now;
  const before = lag();
  await time.until(() => teacher.state.match.ending);
  expect([...pauses]).toEqual([null]);
  expect(lag() - before).toBeLessThan(2 * ms + 100);
});

test('the teacher stays in charge, and only they can go on without saving', async () => {
  const { time, network, teacher, pupils } = await asking();
  expect([
    await teacher.command({ type: 'pass-ownership', to: 1 }),
    await teacher.command({ type: 'leave' }),
  ]).toEqual(['owner-stays', 'owner-stays']);
  teacher.savesFail = true;
  await time.until(() => teacher.state.carryOn);
  network.endOf(pupils[0].node, teacher.node).send(frameOf({ t: 'carry-on' }));
  await time.run(20_000);
  expect([teacher, pupils[0]].map(({ state }) => [state.role, state.room.pause])).toEqual([
    ['host', 'unsaved'],
    ['guest', 'unsaved'],
  ]);
  expect(pupils[0].state.carryOn).toBeNull();
  teacher.session.carryOn();
  await time.until(allPlay([teacher, ...pupils]), 5000);

  teacher.savesFail = false;
  await time.run(3000);
  teacher.reload();
  await time.run(1000);
  await time.until(allPlay([teacher, ...pupils]), 10_000);
});

test('a laptop that reloads while it cannot save goes on when it can', async () => {
  const { time, teacher, pupils } = await asking();
  teacher.savesFail = true;
  teacher.reload();
  await time.run(5000);
  teacher.savesFail = false;
  await time.until(allPlay([teacher, ...pupils]), 10_000);
  expect(await time.result(write(pupils[0]))).toBeNull();
});

describe.each([lesson, example, zombies])('a class that plays $id', (mode) => {
  test.each([1, 2, 3, 4])('loses nothing to random faults, seed %i', async (seed) => {
    const options = { players: 3 + (seed % 4), seed, settings: shortSettings(mode), faults: true };
    expect((await playMatch(mode, { ...options, inClass: true })).takeovers).toBe(0);
  });
});

describe('a pupil’s phone', () => {
  test('is sent no copy, has one link, and never writes anything but its ticket', async () => {
    const room = await asking();
    const { time, network, teacher, pupils, code } = room;
    const kinds = new Set();
    network.tap = (_from, _to, frame) =>
      kinds.add(frame[0] === 0 ? JSON.parse(Buffer.from(frame.subarray(1))).t : frame[0]);
    pupils[1].reload();
    await time.run(3000);
    await playWord(room, 'a slip');
    await teacher.command({ type: 'finish' });
    await time.run(3000);
    expect(kinds).toContain('welcome');
    for (const kind of kinds) expect(kind).toMatch(/^(?!term|signal|held|bequest)[a-z]/);
    for (const pupil of pupils) {
      expect([slotsOf(pupil), pupil.inside.links]).toEqual([['ticket'], 1]);
      const ticket = pupil.disk.get(`${code} ticket`);
      expect(ticket).toMatchObject({ pledges: [], shares: [], outline: { mode: lesson.id } });
      expect(JSON.stringify(ticket)).not.toMatch(new RegExp(NAMES.join('|')));
    }
  });

  test('that reloads while the teacher is away waits for its own seat, however long', async () => {
    const { time, teacher, pupils } = await asking();
    teacher.crash();
    pupils[2].reload();
    await time.run(600_000);
    expect(pupils[2].state).toMatchObject({
      status: { is: 'joining', isReturning: true },
      policy: { hosts: 'opener' },
      carryOn: null,
    });
    teacher.reopen();
    await time.until(allPlay(pupils), 20_000);
    expect(pupils[2].state.me).toBe(3);
  });
});

describe('a class as the last release stored it', () => {
  function reopen(name) {
    const { code, disks } = readRoomFixture(name);
    const world = new World([lesson]);
    const [teacher, ...pupils] = disks.map((slots) =>
      Object.assign(world.addDevice(), { disk: new Map(slots) }),
    );
    return { world, time: world.time, teacher, pupils, code };
  }

  test('goes on from the teacher’s disk without its voters', async () => {
    const { world, time, teacher, pupils, code } = reopen('2-class');
    teacher.join(code, { screen: true });
    pupils[2].join(code);
    await time.until(allPlay([teacher, pupils[2]]), 12_000);
    expect(teacher.state.room.attachedLabel).toBe('Week 3');
    expect(teacher.state.deliveries.map(wrongIn)).toEqual([['Bos slip']]);
    expect([pupils[2].state.me, world.errors]).toEqual([3, []]);
  });

  test('is not hosted by the phone that stood in, and opens for the teacher', async () => {
    const { world, time, teacher, pupils, code } = reopen('2-class-stand-in');
    expect([pupils[0], teacher].map((one) => slotsOf(one).includes('checkpoint'))).toEqual([
      true,
      false,
    ]);
    for (const pupil of pupils) pupil.join(code);
    await time.run(30_000);
    expect(world.hosts).toEqual([]);
    for (const pupil of pupils)
      expect(slotsOf(pupil).filter((slot) => !slot.startsWith('attachment'))).toEqual(['ticket']);

    teacher.join(code, { screen: true });
    await time.until(allPlay([teacher, ...pupils]), 20_000);
    expect(pupils.map(({ state }) => state.me)).toEqual([1, 2, 3]);
    expect(teacher.state.room).toMatchObject({ host: 0, lastMatch: { broken: true } });
    expect(await teacher.command({ type: 'start' })).toBeNull();
    expect(world.errors).toEqual([]);
  });
});
