// Devices with a database each, which exchange their records.
import * as fake from 'fake-indexeddb';
import fc from 'fast-check';
import { afterAll, afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { plainWord, wordKey } from '../../src/words/word';
import { backupOfFormat, storedRecords } from '../fixtures';

for (const [name, value] of Object.entries(fake)) if (/^IDB/.test(name)) vi.stubGlobal(name, value);

let now;
beforeEach(() => {
  now = 1_800_000_000_000;
  vi.spyOn(Date, 'now').mockImplementation(() => ++now);
});
afterEach(() => vi.restoreAllMocks());
// Test files share their modules and globals.
afterAll(() => {
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** `stored` is what an earlier release left in its database. */
async function openDevice(stored = []) {
  vi.resetModules();
  vi.stubGlobal('indexedDB', new fake.IDBFactory());
  const app = {
    ...(await import('../../src/storage/exchange/backup')),
    ...(await import('../../src/features/classroom/shelves/classes')),
    ...(await import('../../src/storage/database')),
    ...(await import('../../src/storage/exchange')),
    ...(await import('../../src/storage/gallery')),
    ...(await import('../../src/storage/lists')),
    ...(await import('../../src/features/classroom/shelves/reports')),
    ...(await import('../../src/storage/word-progress')),
    ...(await import('../../src/features/lists/sharing/lists')),
  };
  await app.transact('readwrite', (store) =>
    Promise.all(stored.map(({ shelf, key, ...record }) => store.put(record, [shelf, key]))),
  );
  const copies = async () =>
    JSON.parse(
      JSON.stringify(await app.readCopies(app.travellingShelves().map(({ name }) => name))),
    );
  return {
    ...app,
    copies,
    take: async (other, options?) => app.mergeCopies(await other.copies(), options),
    prints: async () => (await copies()).map(app.fingerprint).sort(),
    disk: () =>
      app.transact('readonly', async (store) =>
        JSON.stringify([await store.getAllKeys(), await store.getAll()]),
      ),
    rows: async (id = 'l') => (await app.lists.value(id))?.rows.map((row) => row.join('=')),
    roster: async () =>
      (await app.loadClasses()).flatMap(({ roster }) => roster.map(({ name }) => name)),
    study: (row, strength = 2) =>
      app.wordCards.update(keyOf(row), (old) => ({
        ...latest('word-cards').value,
        word: { ...plainWord(...row.split('=')), decoys: [] },
        strength,
        reviewedAt: Date.now(),
        reps: (old?.reps ?? 0) + 1,
      })),
    known: async (id = 'l') =>
      app
        .knownRows(await app.lists.value(id), await app.readCards())
        .filter(({ knowledge }) => knowledge === 'known')
        .map(({ row }) => row.join('=')),
  };
}

const latest = (name) => storedRecords().findLast(({ shelf }) => shelf === name);
const first = (name) => storedRecords().find(({ shelf }) => shelf === name);
const keyOf = (row) => wordKey(plainWord(...row.split('=')));
const listOf = (rows, more = {}) => ({
  id: 'l',
  name: 'Kitchen',
  languages: [null, null],
  rows: rows.map((row) => row.split('=')),
  ...more,
});
const withValue = (record, change) => ({ ...record, value: { ...record.value, ...change } });

const PUPILS = [
  { id: 'pupil-a', name: 'Ada' },
  { id: 'pupil-z', name: 'Zoltan' },
];

/** A class, and a report and homework of each pupil, as the last release stored them. */
const schoolRecords = (match = 'm1') => [
  { ...withValue(first('classes'), { id: 'class-1', roster: PUPILS }), key: 'class-1' },
  {
    ...withValue(first('word-reports'), {
      id: match,
      classId: 'class-1',
      lines: PUPILS.map(({ id, name }) => ({
        ...first('word-reports').value.lines[0],
        pupil: id,
        name,
      })),
    }),
    key: match,
  },
  ...PUPILS.map(({ id, name }) => ({
    ...withValue(first('hand-ins'), {
      classId: 'class-1',
      pupil: id,
      progress: { ...first('hand-ins').value.progress, list: match, name },
    }),
    key: `class-1/${id}/${match}`,
  })),
];

describe('an older copy', () => {
  test('takes nothing from later work', async () => {
    const device = await openDevice();
    await device.saveList(listOf(['a=1', 'b=2']));
    await device.study('a=1', 0);
    const older = await device.copies();
    now -= 1e9;
    await device.saveList(listOf(['a=1', 'c=3']));
    await device.study('a=1');
    const before = await device.disk();
    expect(await device.mergeCopies(older)).toMatchObject({ added: 0, changed: 0, deleted: 0 });
    expect(await device.disk()).toBe(before);
  });

  test('from the last release loses nothing of later work from that release', async () => {
    const [of] = schoolRecords();
    const [list, card] = [first('lists'), first('word-cards')];
    const later = [
      withValue(of, {
        name: '8',
        roster: [
          { id: 'pupil-a', name: 'A' },
          { id: 'new', name: 'Nia' },
        ],
      }),
      withValue(list, { name: 'K', rows: [['cup', 'die Tasse']], savedAt: list.value.savedAt + 1 }),
      withValue(card, { reviewedAt: card.value.reviewedAt + 1 }),
    ];
    const device = await openDevice(later);
    const text = JSON.stringify({ ...backupOfFormat(1), records: [of, list, card] });
    await device.mergeCopies((await device.readBackup(new Blob([text]), new Map())).records);
    expect((await device.roster()).sort()).toEqual(['A', 'Nia', 'Zoltan']);
    expect((await device.loadClasses())[0].name).toBe('8');
    expect(await device.lists.value(list.key)).toMatchObject({
      name: 'K',
      rows: [...list.value.rows, ['cup', 'die Tasse']],
    });
    expect((await device.wordCards.value(card.key)).reviewedAt).toBe(later[2].value.reviewedAt);
  });

  test('does not bring back a podium that the last release deleted', async () => {
    const podium = latest('podiums');
    const device = await openDevice([
      { ...first('gallery-deleted'), key: `podiums/${podium.key}` },
    ]);
    await device.keepPodium(podium.value);
    await device.mergeCopies([podium]);
    expect(await device.podiumShelf.list()).toEqual([]);
    expect(await device.disk()).not.toContain('gallery-deleted');
  });
});

describe('two devices', () => {
  test('have the same fingerprints once they have merged, and not before', async () => {
    const released = storedRecords().filter(({ shelf }) =>
      /^(lists|word-|classes|gallery$)/.test(shelf),
    );
    const [home, school] = [await openDevice(released), await openDevice()];
    await school.take(home);
    expect(await school.prints()).toEqual(await home.prints());
    await home.saveList(listOf(['a=1', 'b=2']));
    await school.take(home);
    await home.saveList(listOf(['a=X', 'b=2']));
    await school.saveList(listOf(['a=Y', 'c=3']));
    expect(await school.prints()).not.toEqual(await home.prints());
    expect(await home.take(school)).toMatchObject({
      changed: 1,
      details: [{ items: { twice: [expect.any(String)] } }],
    });
    expect(await school.take(home)).toMatchObject({
      changed: 1,
      details: [{ items: { twice: [expect.any(String)] } }],
    });
    expect(await home.rows()).toEqual(['a=Y', 'a=X', 'c=3']);
    expect(await school.prints()).toEqual(await home.prints());
    expect(await home.take(school)).toMatchObject({ changed: 0, details: [] });
  });

  test('follow the latest review of a word, and keep it for a list that only one has', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    await home.saveList(listOf(['a=1', 'b=2']));
    await school.saveList(listOf(['a=1', 'b=2'], { id: 'other' }));
    await school.study('a=1', 0);
    await home.study('a=1');
    await home.study('b=2', 0);
    await school.study('b=2');
    await home.take(school);
    expect(await home.known()).toEqual(['a=1', 'b=2']);
    const third = await openDevice();
    await third.saveList(listOf(['a=1'], { id: 'short-lived' }));
    await third.study('a=1');
    await third.removeList('short-lived');
    await home.take(third);
    expect(await home.known()).toEqual(['a=1', 'b=2']);
  });

  test('drop the cards of a list that the other deleted, and start afresh if it is made again', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    await home.saveList(listOf(['a=1']));
    await school.take(home);
    await school.study('a=1');
    await home.removeList('l');
    expect(await school.take(home)).toMatchObject({ deleted: 1 });
    expect(await school.wordCards.value(keyOf('a=1'))).toMatchObject({ isDropped: true });
    await school.saveList(listOf(['a=1']));
    expect(await school.known()).toEqual([]);
  });

  test('keep progress that the other has started afresh', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    await home.saveList(listOf(['a=1']));
    await home.study('a=1');
    await school.saveList(listOf(['a=1'], { id: 'own' }));
    await school.take(home);
    await home.removeList('l');
    await home.saveList(listOf(['a=1'], { id: 'again' }));
    await school.take(home);
    expect(await school.known('own')).toEqual(['a=1']);
  });

  test('keep the later review of a row that the other has corrected', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    await home.saveList(listOf(['a=one', 'b=tow']));
    await home.study('a=one', 0);
    await school.take(home);
    await school.saveList(listOf(['b=two'], { id: 'own' }));
    await school.study('a=one');
    await school.study('b=two');
    await home.study('b=tow');
    await home.saveList(listOf(['a=one / uno', 'b=two']));
    expect(await school.take(home)).toMatchObject({ isFollowedUp: true });
    expect(await school.known()).toEqual(['a=one / uno', 'b=two']);
  });

  test('need no second round for a list whose change moves no progress', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    await home.saveList(listOf(['a=1']));
    await home.study('a=1');
    await school.take(home);
    await home.saveList(listOf(['a=1', 'b=2']));
    expect(await school.take(home)).toMatchObject({ changed: 1, isFollowedUp: false });
  });

  test('add up a pupil’s name, short name and extra time, and name who is there twice', async () => {
    const [home, school] = [await openDevice(schoolRecords()), await openDevice(schoolRecords())];
    const edit = (device, change, id) =>
      device.schoolClasses.update('class-1', (old) => ({
        ...old,
        roster: [{ ...old.roster[0], ...change }, old.roster[1], { id, name: 'Dilan' }],
      }));
    await edit(school, { name: 'Ada Meier' }, 'new-at-school');
    await edit(home, { shortName: 'Adi', extraTime: 1.5 }, 'new-at-home');
    const { details } = await school.take(home);
    expect(details).toMatchObject([{ items: { added: [], twice: ['Dilan'] } }]);
    const [{ roster }] = await school.loadClasses();
    expect(roster[0]).toEqual({
      id: 'pupil-a',
      name: 'Ada Meier',
      shortName: 'Adi',
      extraTime: 1.5,
    });
  });

  test('name what is deleted, and what comes back', async () => {
    const [home, school] = [await openDevice(schoolRecords()), await openDevice(schoolRecords())];
    for (const id of ['Gone', 'Back']) await home.saveList(listOf(['a=1'], { id, name: id }));
    await school.take(home);
    await home.removeList('Gone');
    await home.erasePupil('pupil-z');
    await home.setDirection('Back', 'mixed');
    await school.removeList('Back');
    const { details } = await school.take(home);
    expect(details.map(({ name, kind, items }) => [items?.deleted ?? name, kind])).toEqual(
      expect.arrayContaining([
        ['Gone', 'deleted'],
        ['Back', 'back'],
        [['Zoltan'], 'changed'],
      ]),
    );
  });

  test('name a row that the last release corrected, and that its backup brings back', async () => {
    const stored = (rows, savedAt) => [
      { shelf: 'lists', key: 'l', version: 2, value: listOf(rows, { savedAt }) },
    ];
    const device = await openDevice(stored(['a=mended', 'b=2'], 2));
    const { details } = await device.mergeCopies(stored(['a=typo', 'b=2'], 1));
    expect(details).toMatchObject([{ items: { added: [], twice: ['a'] } }]);
  });

  test('keep a picture as both own and favourite', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    const { picture, title } = latest('gallery').value;
    await home.keepOwnPicture({ picture, title });
    await school.setFavourite({ picture, title }, true);
    await home.take(school);
    expect(await home.galleryShelf.value(picture)).toMatchObject({ mine: true, favourite: true });
  });

  test('count what they cannot read, and merge the rest', async () => {
    const list = first('lists');
    const device = await openDevice([{ ...list, key: 'ahead', version: 99 }]);
    const report = await device.mergeCopies([
      list,
      { ...list, key: 'ahead' },
      { ...list, version: 99 },
      { ...list, shelf: 'chess' },
      { ...list, value: 7 },
      { ...list, history: [{ clock: 'late' }] },
      first('gallery-deleted'),
    ]);
    expect(report).toMatchObject({ added: 1, newer: 3, unreadable: 3 });
    expect(await device.lists.get('ahead')).toEqual({ status: 'newer' });
  });
});

describe('an erasure', () => {
  test.each([
    ['pupil', 'pupil-z', ['Ada'], 2],
    ['class', 'class-1', [], 0],
  ])('of a %s holds against batches in any order', async (_, id, left, count) => {
    const home = await openDevice(schoolRecords());
    expect(await home.eraseForGood(id)).toBe(true);
    expect(await home.disk()).not.toContain('Zoltan');
    const school = await openDevice(schoolRecords('only-there'));
    await school.schoolClasses.update('class-1', (of) => ({
      ...of,
      roster: of.roster.with(1, { id: 'pupil-z', name: 'Zoltan B.' }),
    }));
    const copies = [...(await home.copies()), ...(await school.copies())];
    await home.take(school);
    const orders = fc.shuffledSubarray(copies, { minLength: copies.length });
    for (const order of fc.sample(orders, { seed: 28, numRuns: 6 })) {
      const device = await openDevice();
      for (const copy of order) await device.mergeCopies([copy]);
      expect(await device.disk()).not.toContain('Zoltan');
      expect(await device.prints()).toEqual(await home.prints());
    }
    expect(await home.roster()).toEqual(left);
    expect(await home.loadReports('class-1')).toHaveLength(count);
    expect(await home.loadHandIns('class-1')).toHaveLength(count);
  });

  test('holds against a page that still shows the pupil', async () => {
    const device = await openDevice(schoolRecords());
    const stale = await device.schoolClasses.value('class-1');
    await device.erasePupil('pupil-z');
    await device.schoolClasses.put('class-1', { ...stale, name: '8b' });
    expect(await device.disk()).not.toContain('Zoltan');
  });

  test('that fails half way says so, and can be done again', async () => {
    const device = await openDevice(schoolRecords());
    const before = await device.disk();
    const failing = vi.spyOn(fake.IDBObjectStore.prototype, 'delete').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    expect(await device.erasePupil('pupil-z')).toBe(false);
    failing.mockRestore();
    expect(await device.disk()).toBe(before);
    expect(await device.erasePupil('pupil-z')).toBe(true);
  });
});

describe('restoring', () => {
  test('brings back a list and a row, but not the mistake in a corrected row', async () => {
    const device = await openDevice();
    await device.saveList(listOf(['a=typo', 'b=2', 'c=3']));
    await device.saveList(listOf(['z=9'], { id: 'gone' }));
    await device.study('z=9');
    const older = await device.copies();
    await device.saveList(listOf(['a=1', 'c=3', 'd=4']));
    await device.removeList('gone');
    expect((await device.previewCopies(older)).shelves.lists.restorable).toBe(2);
    await device.mergeCopies(older, { restore: ['lists'] });
    await device.mergeCopies(older);
    expect(await device.rows()).toEqual(['a=1', 'b=2', 'c=3', 'd=4']);
    expect(await device.known('gone')).toEqual(['z=9']);
  });

  test.each(['pupil-z', 'class-1'])('brings back %s once, on every device', async (id) => {
    const [home, school] = [await openDevice(schoolRecords()), await openDevice()];
    await home.eraseForGood(id);
    await school.take(home);
    const restore = ['classes', 'word-reports', 'hand-ins'];
    await home.mergeCopies(schoolRecords(), { restore });
    await home.mergeCopies(schoolRecords(), { restore });
    await home.take(school);
    await school.take(home);
    const [of] = await school.loadClasses();
    const ids = of.roster.map((pupil) => pupil.id);
    expect(await school.roster()).toEqual(['Ada', 'Zoltan']);
    expect((await school.loadReports(of.id))[0].lines.map(({ pupil }) => pupil)).toEqual(ids);
    expect((await school.loadHandIns(of.id)).map(({ pupil }) => pupil).sort()).toEqual(ids);
  });
});

describe('a class’s reports', () => {
  const [, report] = schoolRecords();
  const other = { ...withValue(report, { id: 'm2', classId: 'class-2' }), key: 'm2' };
  const idsOf = async (device, classId) => (await device.loadReports(classId)).map(({ id }) => id);

  test('are found without reading those of another class twice', async () => {
    const others = ['m2', 'm3', 'm4'].map((key) => ({ ...other, key }));
    const device = await openDevice([report, ...others]);
    expect(await idsOf(device, null)).toEqual([]);
    const reads = ['get', 'getAll'].map((name) => vi.spyOn(fake.IDBObjectStore.prototype, name));
    expect(await idsOf(device, 'class-1')).toEqual(['m1']);
    expect(reads.flatMap(({ mock }) => mock.calls)).toEqual([[['word-reports', 'm1']]]);
  });

  test('include one that was stored since, or that a merge has moved there', async () => {
    const device = await openDevice([other]);
    expect(await idsOf(device, 'class-1')).toEqual([]);
    await device.transact('readwrite', (store) => store.put(report, ['word-reports', 'm1']));
    expect(await idsOf(device, 'class-1')).toEqual(['m1']);
    await device.eraseForGood('class-2');
    await device.mergeCopies([other], { restore: ['word-reports'] });
    expect(await idsOf(device, 'class-2r')).toEqual(['m2']);
  });
});

describe('undoing a merge', () => {
  async function merged() {
    const [home, school] = [await openDevice(schoolRecords()), await openDevice(schoolRecords())];
    await school.erasePupil('pupil-z');
    await school.saveList(listOf(['a=1']));
    const [before, copies] = [await home.disk(), await school.copies()];
    const preview = await home.previewCopies(copies);
    expect(await home.disk()).toBe(before);
    const { report, undo } = await home.mergeUndoably(copies);
    expect(report).toEqual(preview);
    expect(report).toMatchObject({ added: 1, changed: 2, deleted: 1 });
    return { home, before, undo };
  }

  test('leaves the device as it was', async () => {
    const { home, before, undo } = await merged();
    expect(await undo()).toBe(0);
    expect(await home.disk()).toBe(before);
  });

  test('leaves classes whole once one of their records has changed', async () => {
    const [home, school] = [await openDevice(), await openDevice(schoolRecords())];
    for (const id of ['l', 'spare']) await school.saveList(listOf(['a=1'], { id }));
    await school.schoolClasses.update('class-1', (old) => ({ ...old, lists: ['l'] }));
    const { undo } = await home.mergeUndoably(await school.copies());
    await home.reports.update('m1', (old) => ({ ...old, listName: 'Renamed' }));
    expect(await undo()).toBe(5);
    expect(await home.roster()).toEqual(['Ada', 'Zoltan']);
    expect((await home.loadLists()).map(({ id }) => id)).toEqual(['l']);
  });

  test('is not offered for one that changed nothing', async () => {
    const { home } = await merged();
    expect((await home.mergeUndoably(await home.copies())).undo).toBeNull();
  });

  test('spares later work and later erasures', async () => {
    const { home, undo } = await merged();
    await home.saveList(listOf(['a=1', 'b=2']));
    await home.eraseClass('class-1');
    await undo();
    expect(await home.rows()).toEqual(['a=1', 'b=2']);
    expect(await home.disk()).not.toMatch(/Ada|Zoltan/);
  });
});

describe('a corrected link', () => {
  const link = (rows, edition, more?) => listOf(rows, { edition, ...more });

  test('keeps the pupil’s own rows and direction, and takes every correction', async () => {
    const pupil = await openDevice();
    await pupil.keepList(link(['a=typo', 'b=2', 'c=3', 'd=4'], 1));
    await pupil.saveList(listOf(['a=typo', 'b=2', 'own=0', 'c=mine', 'd=4']));
    await pupil.setDirection('l', 'mixed');
    expect((await pupil.compareList(link(['a=typo', 'b=2', 'c=3', 'd=4'], 1))).relation).toBe(
      'same',
    );
    const kept = await pupil.keepList(link(['a=1', 'b=2', 'c=theirs', 'e=5'], 2));
    expect(kept).toEqual({ id: 'l', keptTwice: 1 });
    expect(await pupil.rows()).toEqual(['a=1', 'b=2', 'own=0', 'c=theirs', 'c=mine', 'e=5']);
    expect(await pupil.lists.value('l')).toMatchObject({ direction: 'mixed', edition: 2 });
  });

  test('takes a direction that alone has changed, also from the last release', async () => {
    const pupil = await openDevice();
    await pupil.keepList(link(['a=1'], 1));
    await pupil.keepList(link(['a=1'], 1, { direction: 'backwards' }));
    expect((await pupil.lists.value('l')).direction).toBe('backwards');
  });

  test('corrects a list that the last release kept, and leaves the pupil’s rows', async () => {
    const value = link(['a=typo', 'b=2', 'own=0'], 1, { savedAt: 5 });
    const pupil = await openDevice([{ shelf: 'lists', key: 'l', version: 2, value }]);
    expect((await pupil.compareList(link(['a=typo', 'b=2'], 1))).relation).toBe('same');
    await pupil.keepList(link(['a=1', 'b=2'], 2, { direction: 'mixed' }));
    expect(await pupil.rows()).toEqual(['a=1', 'b=2', 'own=0']);
    expect((await pupil.lists.value('l')).direction).toBe('mixed');
  });

  test('has a later edition after an edit of a given list, and after a merge', async () => {
    const [home, school] = [await openDevice(), await openDevice()];
    const edition = async () => home.sharedFormOf(await home.lists.value('l')).edition;
    await home.keepList(link(['a=1'], 7));
    expect(await edition()).toBe(7);
    await school.take(home);
    await school.saveList(listOf(['a=1', 'b=2']));
    await home.saveList(listOf(['a=mended']));
    const edited = await edition();
    await home.take(school);
    expect(7 < edited && edited < (await edition())).toBe(true);
  });

  test('has a later edition after every change, even if the clock goes back', async () => {
    const teacher = await openDevice();
    const editions = [];
    for (const change of [
      () => teacher.saveList(listOf(['a=1'])),
      () => teacher.setDirection('l', 'mixed'),
      () => teacher.saveList(listOf(['a=2'])),
    ]) {
      now -= 1e6;
      await change();
      editions.push(teacher.editionOf(await teacher.lists.value('l')));
    }
    expect(editions[0] < editions[1] && editions[1] < editions[2]).toBe(true);
  });
});

describe('while storage fails', () => {
  const fail = (method) =>
    vi.spyOn(fake.IDBObjectStore.prototype, method).mockImplementation(() => {
      throw new DOMException('Connection lost', 'UnknownError');
    });

  test('a report is not acknowledged, and is filed when it works again', async () => {
    const device = await openDevice(schoolRecords());
    const { storeDeliveries } =
      await import('../../src/features/classroom/reports/store-deliveries');
    const { pack } = await import('../../src/features/lists/sharing/packing');
    const progress = { ...first('hand-ins').value.progress, list: 'new' };
    const head = { kind: 'homework', classId: 'class-1', pupil: 'pupil-a' };
    const deliveries = [{ id: 'x', head, entries: [pack(progress)], isFinal: true }];
    const session = { state: { deliveries }, command: vi.fn() };
    const failing = fail('get');
    await storeDeliveries(session);
    expect(session.command).not.toHaveBeenCalled();
    failing.mockRestore();
    await storeDeliveries(session);
    expect(session.command).toHaveBeenCalledOnce();
    expect(await device.loadHandIns('class-1')).toHaveLength(3);
  });

  test('no card is dropped for want of the other lists', async () => {
    const device = await openDevice();
    await device.saveList(listOf(['a=1']));
    await device.study('a=1');
    await device.transact('readwrite', (store) =>
      store.put({ version: 2, value: listOf(['a=1'], { id: 'b', savedAt: 1 }) }, ['lists', 'b']),
    );
    const { getAllKeys } = fake.IDBObjectStore.prototype;
    fail('getAllKeys').mockImplementation(function (range, count) {
      if (range.lower[0] === 'lists') throw new DOMException('Connection lost', 'UnknownError');
      return getAllKeys.call(this, range, count);
    });
    await device.removeList('l');
    expect(await device.wordCards.value(keyOf('a=1'))).not.toHaveProperty('isDropped');
  });

  test('an edit waits in memory, and is then merged with another tab’s', async () => {
    const [other, tab] = [await openDevice(), await openDevice()];
    await other.saveList(listOf(['a=1']));
    await tab.take(other);
    const failing = fail('put');
    expect(await tab.saveList(listOf(['a=1', 'b=2']))).toBe(false);
    failing.mockRestore();
    await other.saveList(listOf(['a=1', 'c=3']));
    const [{ shelf, key, ...record }] = await other.copies();
    await tab.transact('readwrite', (store) => store.put(record, [shelf, key]));
    await tab.study('a=1');
    expect(await tab.disk()).toContain('[["a","1"],["b","2"],["c","3"]]');
  });
});

test('a picture from when titles were pairs merges with a copy that has changed since', async () => {
  const old = first('gallery');
  const [changed, untouched] = [await openDevice([old]), await openDevice([old])];
  await changed.setFavourite(await changed.galleryShelf.value(old.key), false);
  await changed.take(untouched);
  await untouched.take(changed);
  expect(await untouched.galleryShelf.value(old.key)).toEqual({
    ...old.value,
    title: { text: 'cat', translations: { de: 'Katze' } },
    favourite: false,
  });
  expect(await untouched.prints()).toEqual(await changed.prints());
});
