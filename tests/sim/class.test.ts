// A teacher's room: its roster, its owner, and what only the teacher may read.
import { describe, expect, onTestFinished, test } from 'vitest';
import { mode as example } from '../../src/modes/lone-number/mode';
import { mode as race } from '../../src/modes/words/race-to-top';
import { mode as lesson } from '../../src/modes/words/word-lesson';
import { allPlay, knock, lobby, memberOf, playing, wireTap } from './room-setup';
import { World } from './world';

const NAMES = ['Ada', 'Bo', 'Cy', 'Di', 'Fuckface'];
const roster = NAMES.map((name) => ({ id: name.toLowerCase(), name }));
const rows = Array.from({ length: 6 }, (_, n) => [`term ${n}`, `answer ${n}`]);
const pickName = (pupil) => ({ type: 'pick-name', pupil });
const assign = (device, pupil) => ({ type: 'assign', seat: device.state.me, pupil });

/** The first four pupils have picked their names. */
async function classroom(settings = {}) {
  const world = new World([lesson, race, example]);
  onTestFinished(() => expect(world.errors).toEqual([]));
  const [teacher, ...pupils] = await world.openRoom(5, {
    screen: true,
    settings: { answers: 'type', seconds: 60, revealSeconds: 1, ...settings },
    carriedSettings: { anonymous: true },
    class: { id: '7b', name: '7b', roster, lists: [] },
  });
  for (const [at, pupil] of pupils.entries()) await pupil.command(pickName(roster[at].id));
  await teacher.command({ type: 'attach', attachment: { label: 'Week 3', data: { rows } } });
  await world.time.run(2000);
  const { time, network } = world;
  return { world, time, network, teacher, pupils, code: teacher.state.code };
}

const rightText = ({ state }) => state.match.view.question.prompt.replace('term', 'answer');

/** Each types their text, or the right one. Ends when the word's reveal has. */
async function playWord({ time, pupils }, ...texts) {
  await time.until(() => pupils.every(({ state }) => state.match?.view.phase === 'question'));
  for (const [at, pupil] of pupils.entries())
    expect(await pupil.act({ type: 'write', text: texts[at] ?? rightText(pupil) })).toBeNull();
  await time.run(2500);
}

const wrongIn = ({ entries }) =>
  entries.map(({ answers }) => answers.find(({ outcome }) => outcome === 'wrong')?.given);

async function loseTeacher({ time, teacher, pupils }) {
  teacher.crash();
  await time.run(6000);
  await time.until(allPlay(pupils));
}

describe('the roster', () => {
  test('seats only those who have a name or were admitted, and names stay', async () => {
    const { world, teacher, pupils, code } = await classroom();
    const { device: visitor } = await knock(world, code);
    expect(teacher.state.room.seated).toEqual([1, 2, 3, 4]);
    expect(teacher.state.room.options).toMatchObject({
      chat: false,
      avatars: false,
      remote: false,
    });
    expect([
      await visitor.command(pickName('ada')),
      await visitor.command(assign(visitor, null)),
      await pupils[0].command(pickName('fuckface')),
      await pupils[0].command({ type: 'rename', seat: 1, name: 'Boss' }),
    ]).toEqual(['name-taken', 'not-owner', 'name-fixed', 'name-fixed']);

    await teacher.command({ type: 'start' });
    await world.time.run(1000);
    expect(teacher.state.room.seated).toEqual([1, 2, 3, 4]);
    await teacher.command(assign(visitor, null));
    await world.time.run(1000);
    expect(teacher.state.room.seated).toEqual([1, 2, 3, 4, 5]);
  });

  test('is put right by the teacher, and is not filtered', async () => {
    const { time, teacher, pupils } = await classroom();
    await teacher.command(assign(pupils[0], 'bo'));
    expect(await pupils[1].command(pickName('fuckface'))).toBeNull();
    await time.run(200);
    expect(pupils.slice(0, 2).map((pupil) => memberOf(teacher, pupil).name)).toEqual([
      'Bo',
      NAMES[4],
    ]);
  });

  test('gives a pupil on another phone their seat back', async () => {
    const { world, time, teacher, pupils, code } = await classroom();
    await teacher.command({ type: 'start' });
    pupils[3].crash();
    await time.run(6000);
    const { device: phone } = await knock(world, code);
    expect(await phone.command(pickName('di'))).toBe('name-taken');
    await teacher.command(assign(phone, 'di'));
    await time.run(500);
    expect([phone.state.me, memberOf(teacher, phone).pupil]).toEqual([4, 'di']);
  });
});

describe('the teacher', () => {
  test.each(['crashes', 'leaves'])('who %s stays in charge, and comes back', async (how) => {
    const { time, teacher, pupils, code } = await classroom();
    if (how === 'crashes') teacher.crash();
    else await time.result(teacher.session.leave());
    await time.run(130_000);
    expect(pupils.map(({ isPlaying, state }) => isPlaying && state.room.owner)).toEqual([
      0, 0, 0, 0,
    ]);
    for (const pupil of pupils) expect(await pupil.command({ type: 'start' })).toBe('not-owner');
    teacher.openPage();
    teacher.join(code, { screen: true });
    await time.until(() => teacher.isIn);
    expect(await teacher.command({ type: 'pass-ownership', to: 1 })).toBe('teacher-stays');
    expect(await teacher.command({ type: 'start' })).toBeNull();
  });

  test.each(['the teacher', 'a pupil'])('closes a room that %s hosts', async (host) => {
    const room = await classroom();
    const { time, teacher, pupils } = room;
    if (host === 'a pupil') {
      await loseTeacher(room);
      teacher.reopen();
      await time.until(() => teacher.isIn);
    }
    await teacher.command({ type: 'start' });
    await playWord(room, 'zzz');
    const sleeper = pupils.findLast(({ state }) => state.role === 'guest');
    sleeper.sleep();
    expect(await pupils[0].command({ type: 'close' })).toBe('not-owner');
    void teacher.session.command({ type: 'close' });
    await time.run(8000);
    const told = [teacher, ...pupils.filter((pupil) => pupil !== sleeper)];
    expect(told.map(({ state, disk }) => [state.status.reason, [...disk.keys()]])).toEqual(
      told.map(() => ['dismissed', []]),
    );
    expect(teacher.state.letters).toMatchObject([{ isFinal: true, entries: { length: 1 } }]);
    sleeper.wake();
    await time.run(30_000);
    expect([sleeper.isIn, sleeper.state.carryOn]).toEqual([false, null]);
  });
});

describe('a report', () => {
  test('grows on the teacher’s device alone, through a reload and a change of host', async () => {
    const room = await classroom();
    const { time, network, teacher, pupils } = room;
    const reached = wireTap(network, '"t":"letter"');
    await teacher.command({ type: 'options', options: { remote: true } });
    await teacher.command({ type: 'start' });
    await playWord(room, 'first slip');
    expect(teacher.state.letters.map(wrongIn)).toEqual([['first slip']]);
    teacher.reload();
    await time.run(5000);
    await playWord(room, 'second slip');
    expect(teacher.state.letters.map(wrongIn)).toEqual([['first slip', 'second slip']]);

    await loseTeacher(room);
    await playWord(room, 'third slip');
    expect(await pupils[0].command({ type: 'finish' })).toBeNull();
    await time.until(() => !pupils[0].state.room.playing, 120_000);
    expect(await pupils[0].command({ type: 'filed', id: 'any' })).toBe('not-owner');
    const host = pupils.find(({ state }) => state.role === 'host');
    await time.run(2000);
    host.crash();
    await time.run(10_000);

    teacher.reopen();
    await time.until(() => teacher.state.letters[0]?.isFinal);
    const [letter] = teacher.state.letters;
    expect([letter.isFinal, wrongIn(letter)]).toEqual([
      true,
      ['first slip', 'second slip', 'third slip'],
    ]);
    expect(letter.head).toMatchObject({ classId: '7b', label: 'Week 3' });
    expect(letter.head.people[0]).toEqual({ seat: 1, name: 'Ada', pupil: 'ada' });
    expect(reached([teacher, ...pupils])).toEqual([true, false, false, false, false]);
    expect(pupils.flatMap(({ state }) => state.letters)).toEqual([]);

    await teacher.command({ type: 'filed', id: letter.id });
    teacher.reload();
    await time.run(5000);
    expect([teacher.isIn, teacher.state.letters]).toEqual([true, []]);
  });

  test('outside a class does not go to someone who stands in', async () => {
    const { time, devices } = await lobby(4, { modes: [lesson], settings: { seconds: 3 } });
    await devices[0].command({ type: 'start' });
    await time.run(2000);
    devices[0].crash();
    await time.run(30_000);
    expect(devices[1].state.room.owner).not.toBe(0);
    expect(devices.slice(1).flatMap(({ state }) => state.letters)).toEqual([]);
    devices[0].reopen();
    await time.until(() => devices[0].state.letters.length > 0);
  });
});

test('finishing a paused game shows its results, and names nobody from the foot', async () => {
  const room = await classroom();
  const { time, teacher } = room;
  await teacher.command({ type: 'playlist', modes: [lesson.id, race.id] });
  await teacher.command({ type: 'start' });
  await teacher.command({ type: 'skip', what: 'intro' });
  await playWord(room, 'zzz', 'zzz');
  await teacher.command({ type: 'pause', paused: true });
  expect(await teacher.command({ type: 'finish' })).toBeNull();
  const { ranking } = teacher.state.match.ending;
  await time.until(() => !teacher.state.room.playing, 120_000);
  const { lastMatch, party } = teacher.state.room;
  const named = [...ranking, ...lastMatch.ranking, ...party.standings].map(({ seat }) => seat);
  expect(named.length).toBeGreaterThan(2);
  expect(named.filter((seat) => seat < 3)).toEqual([]);
});

test('a mode that cannot finish goes on', async () => {
  const [owner] = (await playing(2)).devices;
  expect([await owner.command({ type: 'finish' }), owner.state.room.playing]).toEqual([
    'late',
    true,
  ]);
});

test('pace and anonymity carry to every word game, also past another game and back', async () => {
  const { teacher } = await classroom();
  const settingsIn = async ({ id }) => {
    await teacher.command({ type: 'mode', mode: id });
    return teacher.state.room.settings;
  };
  await teacher.command({ type: 'settings', settings: { seconds: 25 } });
  expect((await settingsIn(example)).seconds).toBe(example.settings.seconds.default);
  expect(await settingsIn(race)).toMatchObject({ seconds: 25, anonymous: true });
  await teacher.command({ type: 'settings', settings: { seconds: 40, anonymous: false } });
  expect(await settingsIn(lesson)).toMatchObject({ seconds: 40, anonymous: false });
});

test('homework that is handed in waits for the teacher, and reaches no other pupil', async () => {
  const room = await classroom();
  const { time, network, teacher, pupils } = room;
  const handIn = (data) => pupils[3].command({ type: 'hand-in', topic: 'week 3', data });
  const reached = wireTap(network, 'knows two');
  await handIn('knows one');
  await handIn('knows two');
  expect(await handIn('x'.repeat(20_000))).toBe('too-large');
  await loseTeacher(room);
  teacher.reopen();
  await time.until(() => teacher.state.letters.length > 0);
  expect(teacher.state.letters).toMatchObject([{ head: { pupil: 'di' }, entries: ['knows two'] }]);
  expect(reached(pupils)).toEqual([false, false, false, false]);
});

test('a long handout reaches everyone, latecomers too, and only the owner can send one', async () => {
  const { world, time, teacher, pupils, code } = await classroom();
  const data = 'a list '.repeat(20_000);
  expect(await pupils[0].command({ type: 'hand-out', data: 'mine' })).toBe('not-owner');
  expect(await teacher.command({ type: 'hand-out', data })).toBeNull();
  const { device: late } = await knock(world, code);
  await time.until(() => [...pupils, late].every(({ state }) => state.handout?.data === data));
});
