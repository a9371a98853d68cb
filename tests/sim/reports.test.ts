// A match's report reaches the device that opened the room, and no other.
import { describe, expect, test } from 'vitest';
import { classroom, playWord, wrongIn } from './class-setup';
import { allPlay, lobby, mode, overhear, pick, wireTap } from './room-setup';

const SECRET = 'for the opener';

/** A room of the example mode, which reports whatever the test puts in `source.entries`. */
async function reporting(people, options = {}) {
  const source = { entries: [{ text: SECRET }] };
  const modes = [{ ...mode, report: () => source.entries }];
  const room = await lobby(people, { modes, ...options });
  const [opener, ...others] = room.devices;
  const reached = wireTap(room.network, SECRET);
  const hadDeliveries = new Set();
  for (const other of others)
    other.watch((session) =>
      session.subscribe(({ deliveries }) => deliveries.length > 0 && hadDeliveries.add(other)),
    );
  const leaked = () => others.filter((one, at) => hadDeliveries.has(one) || reached(others)[at]);
  return { ...room, opener, others, source, leaked };
}

async function playMatchBy(device, time) {
  expect(await device.command({ type: 'start' })).toBeNull();
  await time.run(2000);
  expect(await device.command({ type: 'end-match' })).toBeNull();
  await time.run(2000);
}

const FINAL = [{ isFinal: true, entries: [{ text: SECRET }] }];

describe('a report goes to the opener alone', () => {
  test('on a big screen, not to the phone that runs the games', async () => {
    const { time, opener, others, leaked } = await reporting(4, { screen: true });
    expect(opener.state.room.remote).toBe(others[0].state.me);
    await playMatchBy(others[0], time);
    expect(opener.state.deliveries).toMatchObject(FINAL);
    const { id } = opener.state.deliveries[0];
    expect([await others[0].command({ type: 'filed', id }), leaked()]).toEqual(['not-owner', []]);
  });

  test.each([false, true])('after it has passed the room on (big screen: %s)', async (screen) => {
    const { time, opener, others, leaked } = await reporting(4, { screen });
    await opener.command({ type: 'pass-ownership', to: others[1].state.me });
    await playMatchBy(others[1], time);
    expect(opener.state.deliveries).toMatchObject(FINAL);
    const filed = { type: 'filed', id: opener.state.deliveries[0].id };
    expect([await others[1].command(filed), await opener.command(filed), leaked()]).toEqual([
      'not-owner',
      null,
      [],
    ]);
    expect([opener, ...others].map(({ state }) => state.isOpener)).toEqual([
      true,
      false,
      false,
      false,
    ]);
  });

  test('and waits for it through two changes of host, until it is filed', async () => {
    const { world, time, opener, others, leaked } = await reporting(5, { screen: true });
    await time.run(2000);
    opener.crash();
    await time.run(6000);
    await time.until(allPlay(others));
    const [standIn] = world.hosts;
    expect(standIn.state.room.owner).toBe(standIn.state.me);
    await playMatchBy(standIn, time);
    standIn.crash();
    await time.run(10_000);

    const lettersAfterReload = async () => {
      opener.reload();
      await time.run(8000);
      expect(opener.isIn).toBe(true);
      return opener.state.deliveries;
    };
    expect(await lettersAfterReload()).toMatchObject(FINAL);
    const [{ id }] = await lettersAfterReload();
    await opener.command({ type: 'filed', id });
    expect(await lettersAfterReload()).toEqual([]);
    expect(leaked()).toEqual([]);
  });

  test('and to nobody once it has left', async () => {
    const { world, time, opener, others, leaked } = await reporting(4, { screen: true });
    await time.run(2000);
    await time.result(opener.session.leave());
    await time.run(4000);
    await time.until(allPlay(others));
    const [heir] = world.hosts;
    expect(heir.inside.host.room.owner).toBe(heir.state.me);
    await playMatchBy(heir, time);
    expect([leaked(), heir.disk.get(`${heir.state.code} checkpoint`).letters]).toEqual([[], []]);
  });

  test('and not to a device that is given its seat', async () => {
    const { world, time, opener, others, leaked } = await reporting(5);
    await time.run(2000);
    opener.crash();
    await time.run(12_000);
    const [standIn] = world.hosts;
    const heir = others.find((other) => other !== standIn);
    expect(await standIn.command({ type: 'give-seat', seat: 0, to: heir.state.me })).toBeNull();
    await time.run(2000);
    expect([heir.state.me, heir.state.room.owner]).toEqual([0, 0]);
    await playMatchBy(heir, time);
    expect(leaked()).toEqual([]);
  });
});

test('only new and changed entries are sent, and the opener never sees a part of a change', async () => {
  const { time, network, opener, others, source } = await reporting(4);
  await time.run(2000);
  opener.crash();
  await time.run(8000);
  opener.reopen();
  await time.until(allPlay([opener, ...others]));
  const seen = [];
  opener.session.subscribe(({ deliveries }) => deliveries[0] && seen.push(deliveries[0].entries));
  const heard = overhear(network, opener);
  const reports = [Array.from({ length: 50 }, (_, n) => ({ n }))];
  reports.push([...reports[0].with(3, { n: -3 }), { n: 50 }]);
  reports.push(reports[1].map((entry, at) => (at < 30 ? { ...entry, isOverruled: true } : entry)));
  reports.push(reports[2].slice(0, -1));

  const sent = [];
  for (const [at, entries] of reports.entries()) {
    const before = heard('delivery').length;
    source.entries = entries;
    await (at === 0 ? opener.command({ type: 'start' }) : others[at - 1].act(pick(at)));
    await time.run(2000);
    expect(opener.state.deliveries[0].entries).toEqual(entries);
    const parts = heard('delivery').slice(before);
    sent.push(parts.flatMap(({ changes }) => changes).length);
  }
  expect(sent).toEqual([50, 2, 30, 0]);
  for (const entries of seen) expect(reports).toContainEqual(entries);
});

test('a class’s report grows through reloads, and none is dropped before it is stored', async () => {
  const room = await classroom();
  const { time, teacher, pupils } = room;
  await teacher.command({ type: 'start' });
  await playWord(room, 'first slip');
  teacher.reload();
  await time.run(8000);
  await playWord(room, 'second slip');
  expect(teacher.state.deliveries.map(wrongIn)).toEqual([['first slip', 'second slip']]);
  expect(teacher.state.deliveries[0].head).toMatchObject({ classId: '7b', label: 'Week 3' });
  expect(teacher.state.deliveries[0].head.people[0]).toEqual({
    seat: 1,
    name: 'Ada',
    pupil: 'ada',
  });

  for (let games = 0; games < 13; games++) {
    await teacher.command({ type: 'end-match' });
    await teacher.command({ type: 'start' });
    await playWord(room);
  }
  await teacher.command({ type: 'end-match' });
  for (const pupil of pupils) await time.result(pupil.session.leave());
  await time.result(teacher.session.leave());
  teacher.reopen();
  await time.run(2000);
  expect(teacher.state.deliveries.filter(({ isFinal }) => isFinal)).toHaveLength(14);
});
