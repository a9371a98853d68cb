// A teacher's room: its roster, its owner, and what only the teacher may read.
import { describe, expect, test } from 'vitest';
import { mode as example } from '../../src/modes/lone-number/mode';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { assign, classroom, NAMES, pickName, playWord } from './class-setup';
import { knock, memberOf, playing, wireTap } from './room-setup';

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

describe('closing the room', () => {
  test('sends the pupils home at once, and ends here when the report is stored', async () => {
    const room = await classroom();
    const { time, teacher, pupils } = room;
    await teacher.command({ type: 'start' });
    await playWord(room, 'zzz');
    const [sleeper, ...awake] = pupils;
    sleeper.sleep();
    expect(await awake[0].command({ type: 'close' })).toBe('not-owner');
    await teacher.command({ type: 'close' });
    await time.run(500);
    const endOf = ({ state, disk }) => [state.status.reason, [...disk.keys()]];
    expect(awake.map(endOf)).toEqual(awake.map(() => ['dismissed', []]));

    // A slow or failing disk loses no report, not even to a reload.
    await time.run(60_000);
    teacher.reload();
    sleeper.wake();
    await time.run(20_000);
    expect(endOf(sleeper)).toEqual(['dismissed', []]);
    expect(teacher.state.deliveries).toMatchObject([{ isFinal: true, entries: { length: 2 } }]);
    void teacher.session.command({ type: 'filed', id: teacher.state.deliveries[0].id });
    await time.run(500);
    expect(endOf(teacher)).toEqual(['dismissed', []]);
  });

  test('takes a moment when there is nothing to store', async () => {
    const { time, teacher } = await classroom();
    void teacher.session.command({ type: 'close' });
    await time.run(1500);
    expect([teacher.state.status.reason, teacher.disk.size]).toEqual(['dismissed', 0]);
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
  teacher.crash();
  await time.run(6000);
  teacher.reopen();
  await time.until(() => teacher.state.deliveries.length > 0);
  expect(teacher.state.deliveries).toMatchObject([
    { head: { pupil: 'di' }, entries: ['knows two'] },
  ]);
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
