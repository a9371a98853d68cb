// Several pupils at one device: their names, their homework, and their lines in the report.
import { describe, expect, test } from 'vitest';
import { gameRows, playerRows, pupilRows } from '../../src/features/classroom/reports/tables';
import { reports } from '../../src/features/classroom/shelves/reports';
import { sheetOf } from '../../src/words/reports/sheet';
import { assign, classroom, pickName, playWord, roster } from './class-setup';
import { knock, memberOf } from './room-setup';

const EVE = roster[4];

/** Ada and Bo share the first device, Cy and Di have their own, and the second has no name. */
async function sharing() {
  const room = await classroom();
  const [tablet, spare, cy, di] = room.pupils;
  expect(await room.teacher.command(assign(tablet, 'ada', 'bo'))).toBeNull();
  return { ...room, pupils: [tablet, cy, di], tablet, spare, cy, di };
}

const namesAt = ({ teacher }, ...devices) => devices.map((one) => memberOf(teacher, one).name);

async function finished({ teacher, time }) {
  await teacher.command({ type: 'finish' });
  await time.run(2000);
  const [{ head, entries }] = teacher.state.deliveries;
  const facts = { at: 0, classId: '7b', mode: head.mode, listName: head.label, rulings: [] };
  return { ...facts, ...sheetOf(entries, head.people) };
}
const marksIn = ({ lines }) => Object.fromEntries(lines.map(({ name, marks }) => [name, marks]));

describe('names', () => {
  test('are picked together, only if all are free, and outlast reloads', async () => {
    const room = await sharing();
    const { teacher, tablet, spare, di, time } = room;
    await teacher.command(assign(di, null));
    expect([
      await spare.command(pickName('di', 'bo')),
      await spare.command(pickName('di', 'nobody')),
      await spare.command(pickName('di', EVE.id, 'di')),
    ]).toEqual(['name-taken', 'no-such-seat', null]);
    for (const device of [tablet, teacher]) device.reload();
    await time.run(20_000);
    expect(namesAt(room, tablet, spare)).toEqual(['Ada & Bo', `Di & ${EVE.name}`]);
  });

  test('are added by pupils between games only, and taken off by the teacher alone', async () => {
    const room = await sharing();
    const { teacher, tablet, cy, time } = room;
    expect(await tablet.command(pickName('ada'))).toBe('name-fixed');
    expect(await cy.command(pickName('cy', EVE.id))).toBeNull();
    await teacher.command(assign(cy, 'cy'));
    await teacher.command({ type: 'start' });
    await time.run(500);
    expect(await cy.command(pickName('cy', EVE.id))).toBe('share-in-game');
  });

  test('leave a shared device one by one when the teacher gives them to another', async () => {
    const room = await sharing();
    const { teacher, tablet, spare } = room;
    await teacher.command(assign(spare, 'ada'));
    expect(namesAt(room, tablet, spare)).toEqual(['Bo', 'Ada']);
    expect(memberOf(teacher, tablet)).toMatchObject({ pupil: 'bo', sharers: [] });
  });

  test('that were taken while a device was removed stay with the new one', async () => {
    const room = await sharing();
    const { teacher, tablet, spare, time, code } = room;
    const seat = tablet.state.me;
    await teacher.command({ type: 'kick', seat });
    expect(await spare.command(pickName('bo'))).toBeNull();
    await teacher.command({ type: 'readmit', seat });
    tablet.join(code);
    await time.run(5000);
    expect(namesAt(room, tablet, spare)).toEqual(['Ada', 'Bo']);
  });
});

test('a shared device hands in no homework', async () => {
  const { teacher, tablet, time } = await sharing();
  const handIn = { type: 'hand-in', topic: 'week 3', data: 'knows two' };
  expect(await tablet.command(handIn)).toBe('device-shared');
  await time.run(2000);
  expect(teacher.state.deliveries).toEqual([]);
});

describe('the report', () => {
  test('gives each the answers, says with whom, and names nobody who is erased', async () => {
    const room = await sharing();
    await room.teacher.command({ type: 'start' });
    await playWord(room, 'zzz');
    await playWord(room, undefined, 'zzz');
    const report = await finished(room);
    expect(marksIn(report)).toEqual({ Ada: 'w,r', Bo: 'w,r', Cy: 'r,w', Di: 'r,r' });
    const sharers = (rows, name) =>
      Object.fromEntries(rows.map((row) => [row[name], row[rows[0].indexOf('Shared with')]]));
    const expected = { Ada: 'Bo', Bo: 'Ada', Cy: '', Di: '' };
    const records = roster.slice(0, 4).map((pupil) => ({
      ...pupil,
      scores: new Map([[report, { right: 1, asked: 2 }]]),
      homework: [],
    }));
    expect(sharers(gameRows(report), 3)).toEqual({ Name: 'Shared with', ...expected });
    expect(sharers(playerRows(report), 1)).toEqual({ Player: 'Shared with', ...expected });
    expect(sharers(pupilRows(records), 0)).toEqual({ Name: 'Shared with', ...expected });

    const left = reports.without(report, new Set(['ada']));
    expect(JSON.stringify(left)).not.toMatch(/ada/i);
    expect([marksIn(left).Bo, sharers(playerRows(left), 1).Bo]).toEqual(['w,r', 'an erased pupil']);
  });

  test('keeps the own answers of a pupil whose phone dies, and who then joins a neighbour', async () => {
    const room = await sharing();
    const { teacher, tablet, cy, di, time } = room;
    await teacher.command({ type: 'start' });
    await playWord(room, undefined, undefined, 'zzz');
    di.crash();
    await time.run(6000);
    await teacher.command(assign(tablet, 'ada', 'bo', 'di'));
    await playWord({ ...room, pupils: [tablet, cy] });
    di.reopen();
    await time.run(5000);
    expect(memberOf(teacher, di).pupil).toBeNull();
    expect(marksIn(await finished(room))).toEqual({ Ada: 'r,r', Bo: 'r,r', Cy: 'r,r', Di: 'w,ra' });
  });

  test.each([
    ['at once', false],
    ['after being taken off', true],
  ])('keeps the shared answers of a pupil who gets their own device %s', async (_, isTakenOff) => {
    const room = await sharing();
    const { teacher, tablet, spare, cy, di, time } = room;
    await teacher.command({ type: 'start' });
    await playWord(room);
    await playWord(room, 'zzz');
    if (isTakenOff) await teacher.command(assign(tablet, 'ada'));
    await teacher.command(assign(spare, 'bo'));
    await time.run(500);
    await playWord({ ...room, pupils: [tablet, spare, cy, di] }, 'zzz');
    teacher.reload();
    await time.run(20_000);
    const report = await finished(room);
    expect(marksIn(report)).toMatchObject({ Ada: 'r,w,w', Bo: 'r,w,r' });
    const rows = playerRows(report).map((row) => [...row.slice(0, 3), row.at(-1)]);
    expect(rows.slice(3)).toEqual([
      [3, 'Bo', 2, 'Ada'],
      [4, 'Ada', 1, 'Bo'],
    ]);
  });

  test('keeps the shared answers when all leave the device', async () => {
    const room = await sharing();
    const { world, teacher, spare, time, code } = room;
    await teacher.command({ type: 'start' });
    await playWord(room, 'zzz');
    const { device: next } = await knock(world, code);
    await teacher.command(assign(spare, 'bo'));
    await teacher.command(assign(next, 'ada'));
    await time.run(500);
    expect(marksIn(await finished(room))).toEqual({ Ada: 'w', Bo: 'w', Cy: 'r', Di: 'r' });
  });

  test('gives no answers to a name that was on a shared device by mistake', async () => {
    const room = await sharing();
    const { teacher, tablet, spare, time } = room;
    await teacher.command({ type: 'start' });
    await playWord(room, 'zzz');
    await teacher.command(assign(tablet, 'ada', EVE.id));
    await teacher.command(assign(spare, 'bo'));
    await teacher.command(assign(tablet, 'ada'));
    await time.run(500);
    const report = await finished(room);
    expect(marksIn(report)).toEqual({ Ada: 'w', Bo: '', Cy: 'r', Di: 'r' });
    expect(report.lines.filter(({ sharedSeats }) => sharedSeats)).toEqual([]);
  });

  test('follows pupils whose tablet dies to the next one', async () => {
    const room = await sharing();
    const { world, teacher, tablet, cy, di, time, code } = room;
    await teacher.command({ type: 'start' });
    await playWord(room, 'zzz');
    tablet.crash();
    await time.run(6000);
    const { device: next } = await knock(world, code);
    await teacher.command(assign(next, 'bo'));
    await time.run(500);
    await playWord({ ...room, pupils: [next, cy, di] });
    expect(marksIn(await finished(room))).toMatchObject({ Ada: 'w,r', Bo: 'w,r' });
  });
});
