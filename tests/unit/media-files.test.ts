// Photos and recordings on a device, and on their ways to another.
import * as fake from 'fake-indexeddb';
import fc from 'fast-check';
import { afterAll, afterEach, describe, expect, test, vi } from 'vitest';
import { Random } from '../../src/engine';
import { idOfFile } from '../../src/words/file-id';
import { leftOutOfCsv, listToCsv } from '../../src/words/import/export';
import { findEarlierList } from '../../src/words/import/update';
import { cellOf, mediaOf, textOf, withText } from '../../src/words/list';
import { askedWords } from '../../src/words/lists/list-words';
import { MAX_PHOTO_BYTES } from '../../src/words/media';
import { wordKey } from '../../src/words/word';
import { storedRecords } from '../fixtures';

for (const [name, value] of Object.entries(fake)) if (/^IDB/.test(name)) vi.stubGlobal(name, value);
vi.doMock('../../src/features/backup/file/device', () => ({ loadFormats: async () => {} }));
afterEach(() => vi.restoreAllMocks());
// Test files share their modules and globals.
afterAll(() => {
  vi.doUnmock('../../src/features/backup/file/device');
  vi.unstubAllGlobals();
  vi.resetModules();
});

/** A new page, on a new device or on the `disk` of another page. `tabs` are the others that are open. */
async function openPage(disk = new fake.IDBFactory(), tabs = 0) {
  vi.resetModules();
  vi.stubGlobal('indexedDB', disk);
  let held = [];
  const locks = {
    request: async (name, _, hold) => ((held = Array(1 + tabs).fill({ name })), hold()),
    query: async () => ({ held }),
  };
  vi.stubGlobal('navigator', { locks });
  const app = {
    ...(await import('../../src/storage/database')),
    ...(await import('../../src/storage/exchange')),
    ...(await import('../../src/storage/exchange/backup')),
    ...(await import('../../src/storage/files')),
    ...(await import('../../src/storage/lists')),
    ...(await import('../../src/storage/word-progress')),
    ...(await import('../../src/features/classroom/homework/progress')),
    ...(await import('../../src/features/lists/sharing/list-link')),
    ...(await import('../../src/features/lists/sharing/lists')),
    ...(await import('../../src/features/lists/sharing/lists-file')),
    ...(await import('../../src/features/sync/exchange/records')),
    ...(await import('../../src/features/sync/exchange/transfer')),
  };
  await app.storedFileIds();
  const list = () => app.lists.value('l');
  const copies = async () => structuredClone(await app.readCopies(['lists', 'word-cards']));
  return {
    ...app,
    list,
    copies,
    reopen: (otherTabs = 0) => openPage(disk, otherTabs),
    rows: async () => (await list()).rows,
    ids: async () => [...(await app.storedFileIds())].sort(),
    put: (address, record) => app.transact('readwrite', (store) => store.put(record, address)),
    take: async (other) => app.mergeCopies(await other.copies()),
    async save(rows, files = [], more = {}) {
      expect(await app.storeFiles(files)).toBe(true);
      await app.saveList({ id: 'l', name: 'Zoo', languages: ['en', 'de'], rows, ...more });
    },
    async study(at, strength = 2) {
      const [word] = askedWords(await list(), (await list()).rows[at]);
      const card = storedRecords().findLast(({ shelf }) => shelf === 'word-cards').value;
      await app.wordCards.put(wordKey(word), { ...card, strength, word: { ...word, decoys: [] } });
    },
    link: async (length = 60_000) => app.packList(await list(), length),
    async open({ data }) {
      const link = app.unpackList(data);
      const { relation } = await app.compareList(link.list, link.files.keys());
      await app.keepList(link.list, link.files);
      return relation;
    },
    async takeFileOf(other) {
      const { file } = await other.writeListsFile([other.sharedFormOf(await other.list())]);
      const { lists, files } = await app.readListsFile(file);
      await app.addFiles(files.read());
      await app.keepList(lists[0]);
    },
    backup: async () => (await app.writeBackup((await app.makeBackup({})).backup)).file,
  };
}

function fileOf(type, start, length, seed) {
  const random = Random.from(seed);
  const bytes = Uint8Array.from({ length }, () => random.int(0, 255));
  bytes.set(Buffer.from(start, 'latin1'));
  return { type, bytes, id: idOfFile(bytes) };
}
const photo = (seed, length = 500) => fileOf('image/jpeg', '\xff\xd8\xff', length, seed);
const recording = (seed, length = 500) => fileOf('audio/mpeg', 'ID3', length, seed);
const showing = (text, { id }) => ({ text, picture: { kind: 'photo', file: id } });
const saying = (text, { id }) => ({ text, sound: id });
const idsOf = (...files) => files.map(({ id }) => id).sort();

const [dog, cat, bark] = [photo('dog'), photo('cat'), recording('bark')];
const ZOO = [
  [showing('dog', dog), saying('Hund', bark)],
  [showing('', cat), 'Katze'],
  ['cow', 'Kuh'],
];
async function withZoo() {
  const page = await openPage();
  await page.save(ZOO, [dog, cat, bark]);
  return page;
}

describe('storing', () => {
  test('keeps each file once, and tells how far it is', async () => {
    const page = await openPage();
    const photos = Array.from({ length: 70 }, (_, at) => photo(at));
    const heard = [];
    await page.storeFiles([...photos, photos[0]], (done, total) => heard.push(`${done}/${total}`));
    expect(heard).toEqual(['32/71', '64/71', '71/71']);
    expect(await page.ids()).toEqual(idsOf(...photos));
    expect((await page.readFile(photos[69].id)).bytes).toEqual(photos[69].bytes);
  });

  test.each([
    ['of another type than it says', { ...bark, type: 'image/png' }],
    ['too large', photo(1, MAX_PHOTO_BYTES + 1)],
  ])('refuses a file that is %s', async (_, file) => {
    const page = await openPage();
    expect([await page.storeFiles([dog, file]), await page.ids()]).toEqual([false, []]);
  });

  test('on a full disk takes back what it has added, and nothing else', async () => {
    const page = await withZoo();
    const { put } = fake.IDBObjectStore.prototype;
    let room = 40;
    vi.spyOn(fake.IDBObjectStore.prototype, 'put').mockImplementation(function (...args) {
      if (--room < 0) throw new DOMException('', 'QuotaExceededError');
      return put.apply(this, args);
    });
    const photos = Array.from({ length: 50 }, (_, at) => photo(at));
    expect(await page.storeFiles([dog, ...photos])).toBe(false);
    expect(await page.ids()).toEqual(idsOf(dog, cat, bark));
  });

  test('counts stored and unstored files towards the limit of a list', async () => {
    const page = await withZoo();
    const large = { type: 'audio/mpeg', bytes: new Uint8Array(1_000_000) };
    const unstored = new Map(Array.from({ length: 300 }, (_, at) => [`${at}`, large]));
    const rows = [...unstored.keys()].map((id) => [saying(id, { id }), 'x']);
    expect(await page.isWithinFileLimit(rows, unstored)).toBe(true);
    expect(await page.isWithinFileLimit([...rows, ZOO[1]], unstored)).toBe(false);
  });
});

describe('a file that no list names', () => {
  async function withoutDog() {
    const page = await withZoo();
    await page.study(0);
    await page.save(ZOO.slice(1));
    return page;
  }

  test('stays for this page and beside another tab, and goes with the next page alone', async () => {
    const page = await withoutDog();
    expect(await page.ids()).toEqual(idsOf(dog, cat, bark));
    expect(await (await page.reopen(1)).ids()).toEqual(idsOf(dog, cat, bark));
    expect(await (await page.reopen()).ids()).toEqual(idsOf(cat));
  });

  test.each([
    ['a saved match', ['alone-attachments', 'x'], { version: 1, value: { rows: ZOO } }],
    ['a report', ['word-reports', 'x'], { version: 2, value: { words: ZOO[0] } }],
    ['a damaged list', ['lists', 'x'], JSON.stringify(ZOO).slice(0, -20)],
    ['a newer list', ['lists', 'x'], { version: 99, value: 'packed' }],
    ['a sealed list', ['rooms', 'play/ABC/attachment-1'], { version: 1, value: {} }],
  ])('stays for %s', async (_, address, record) => {
    const page = await withoutDog();
    await page.put(address, record);
    expect(await (await page.reopen()).ids()).toEqual(idsOf(dog, cat, bark));
  });
});

describe('a backup', () => {
  test('has the files that its records name, however its JSON is laid out', async () => {
    const page = await withZoo();
    await page.storeFiles([photo('unused')]);
    const text = await (await page.backup()).text();
    const data = JSON.parse(text);
    for (const layout of [text, JSON.stringify(data), JSON.stringify(data, null, 2)]) {
      const other = await openPage();
      const { files, records } = await other.readBackup(new Blob([layout]), new Map());
      await other.addFiles(files.read());
      await other.mergeCopies(records);
      expect([await other.rows(), await other.ids()]).toEqual([ZOO, idsOf(dog, cat, bark)]);
    }
  });

  test('is read across the pieces in which it is written', async () => {
    const page = await openPage();
    const sounds = Array.from({ length: 7 }, (_, at) => recording(at, 1_000_000));
    await page.save(
      sounds.map((sound) => [saying('ü', sound), 'x']),
      sounds,
    );
    const { files } = await page.readBackup(await page.backup(), new Map());
    expect([...files.sizes.keys()].sort()).toEqual(idsOf(...sounds));
  });

  test.each([
    ['other bytes', (text) => text.replace(/("data":".{20})./, '$1+')],
    ['another type', (text) => text.replace('image/jpeg', 'image/png')],
    ['a page for a type', (text) => text.replace('image/jpeg', 'text/html')],
    ['its end cut off', (text) => text.slice(0, text.lastIndexOf('\n'))],
  ])('is damaged with %s', async (_, spoil) => {
    const page = await withZoo();
    const file = new Blob([spoil(await (await page.backup()).text())]);
    expect((await page.readBackup(file, new Map())).problem).toBe('damaged');
  });

  test('leaves out and counts a file that is damaged on disk', async () => {
    const page = await withZoo();
    await page.put(['files', dog.id], page.recordOfFile(cat));
    const { file, leftOut } = await page.writeBackup((await page.makeBackup({})).backup);
    expect([leftOut, (await page.readBackup(file, new Map())).files.sizes.size]).toEqual([1, 2]);
  });
});

describe('a sync', () => {
  /** Gives how many files went either way, and the first page's outcome. */
  async function sync(...pages) {
    const pipes = [
      new TransformStream({}, {}, { highWaterMark: 99 }),
      new TransformStream({}, {}, { highWaterMark: 99 }),
    ];
    let sent = 0;
    const [outcome] = await Promise.all(
      pages.map(async (page, at) => {
        const [out, into] = [pipes[at].writable.getWriter(), pipes[1 - at].readable.getReader()];
        const wire = {
          send(message) {
            sent += message.copies?.filter(({ shelf }) => shelf === 'files').length ?? 0;
            void out.write(JSON.parse(JSON.stringify(message)));
          },
          next: async () => (await into.read()).value,
        };
        return page.transfer(wire, await page.loadRecords(), false, () => {});
      }),
    );
    return { sent, ...outcome };
  }

  test('sends once what the other device lacks and needs', async () => {
    const [home, school] = [await withZoo(), await openPage()];
    await home.storeFiles([photo('unused')]);
    await school.storeFiles([dog]);
    expect((await sync(home, school)).sent).toBe(2);
    expect([await school.rows(), await school.ids()]).toEqual([ZOO, idsOf(dog, cat, bark)]);
    expect((await sync(home, school)).sent).toBe(0);
  });

  test('brings the files of a list that came without them, and counts a damaged one', async () => {
    const [home, school] = [await withZoo(), await openPage()];
    await school.take(home);
    await home.put(['files', dog.id], home.recordOfFile(cat));
    expect((await sync(home, school)).leftOut).toBe(1);
    expect(await school.ids()).toEqual(idsOf(cat, bark));
  });
});

describe('two devices that change one row', () => {
  const OTHER = ['cow', 'Kuh'];
  async function merged(start, here, there) {
    const [home, school] = [await openPage(), await openPage()];
    await home.save([start, OTHER]);
    await school.take(home);
    await home.save([here, OTHER]);
    await school.save([there, OTHER]);
    const { details } = await home.take(school);
    await school.take(home);
    expect(await school.rows()).toEqual(await home.rows());
    return { home, school, twice: details.flatMap(({ items }) => items.twice) };
  }
  const pictured = showing('dog', dog);

  test.each([
    ['adds a picture', ['dog', 'Hunt'], [pictured, 'Hunt'], ['dog', 'Hund'], [pictured, 'Hund']],
    ['removes one', [pictured, 'Hunt'], ['dog', 'Hunt'], [pictured, 'Hund'], ['dog', 'Hund']],
    [
      'replaces one that is all the term',
      [showing('', cat), 'Hunt'],
      [showing('', dog), 'Hunt'],
      [showing('', cat), 'Hund'],
      [showing('', dog), 'Hund'],
    ],
    [
      'adds a recording',
      ['dog', 'Hund'],
      ['dog', saying('Hund', bark)],
      [pictured, 'Hund'],
      ZOO[0],
    ],
  ])('get one row with both changes if one %s', async (_, start, here, there, expected) => {
    const { home, twice } = await merged(start, here, there);
    expect([await home.rows(), twice]).toEqual([[expected, OTHER], []]);
  });

  test.each([
    ['each gave it another picture', [showing('dog', cat), 'Hund']],
    ['one turned it round', ['Hund', 'dog']],
  ])('keep both if %s', async (_, there) => {
    const { home, twice } = await merged(['dog', 'Hund'], [pictured, 'Hund'], there);
    expect(await home.rows()).toEqual(expect.arrayContaining([[pictured, 'Hund'], there]));
    expect(twice).toHaveLength(1);
  });

  test('end with every change, however often they meet, if each keeps to its own part', async () => {
    const { lists } = await openPage();
    const { merge, valueIn, write } = await import('../../src/storage/shelf/history');
    const idOf = (step) => `${step}`.padStart(32, '0');
    const edits = [
      ([term, translation], step) => [term, withText(translation, `Hund ${step}`)],
      ([term, translation], step) => [showing(textOf(term), { id: idOf(step) }), translation],
      ([term, translation], step) => [
        term,
        cellOf(textOf(translation), { ...mediaOf(translation), sound: idOf(step) }),
      ],
    ];
    const steps = fc.array(fc.constantFrom(0, 1, 'meet'), { maxLength: 20, size: 'max' });
    // A sync goes both ways, and backups may always go the same way.
    const takers = fc.constantFrom([0, 1], [0], [1]);
    const property = fc.property(steps, takers, (all, taking) => {
      let expected = ['dog', 'Hund'];
      const start = write(lists, [], { id: 'l', savedAt: 0, rows: [expected, OTHER] }, 'first');
      const histories = [start, start];
      for (const [step, at] of all.entries()) {
        if (at === 'meet') {
          for (const taker of taking) histories[taker] = merge(...histories);
          continue;
        }
        const edit = (row) => edits[at && 1 + (step % 2)](row, step);
        const list = valueIn(lists, histories[at]);
        const rows = list.rows.with(0, edit(list.rows[0]));
        histories[at] = write(lists, histories[at], { ...list, rows }, `device ${at}`);
        expected = edit(expected);
      }
      expect(valueIn(lists, merge(...histories)).rows).toEqual([expected, OTHER]);
    });
    fc.assert(property, { numRuns: 1000, seed: 1 });
  });

  test('go on from the one row, and an old copy changes nothing', async () => {
    const { home, school } = await merged(['dog', 'Hunt'], [pictured, 'Hunt'], ['dog', 'Hund']);
    const old = await home.copies();
    await home.save([[pictured, 'der Hund'], OTHER]);
    await school.save([[pictured, 'Hund'], OTHER, ['ox', 'Ochse']]);
    await school.take(home);
    await school.mergeCopies(old);
    expect(await school.rows()).toEqual([[pictured, 'der Hund'], OTHER, ['ox', 'Ochse']]);
  });
});

describe('progress', () => {
  test('stays when a row gains or changes a picture, and its card shows the new one', async () => {
    const page = await openPage();
    await page.save([['dog', 'Hund'], ZOO[1]]);
    await page.study(0);
    await page.study(1);
    await page.save([ZOO[0], [showing('', dog), 'Katze']]);
    expect(page.progressOn(await page.list(), await page.readCards(), new Set()).known).toBe(2);
    const cards = [...(await page.readCards()).values()].filter(({ isDropped }) => !isDropped);
    expect(cards.map(({ word }) => word.promptMedia.picture.file)).toEqual([dog.id, dog.id]);
  });

  test('names a hard row without a term by its answer', async () => {
    const page = await withZoo();
    await page.study(1, 0);
    expect((await page.readProgress([await page.list()]))[0].hard).toEqual(['Katze']);
  });
});

describe('a link', () => {
  const large = [1, 2, 3, 4].map((seed) => photo(seed, 60_000));
  const emoji = { text: '', picture: { kind: 'emoji', emoji: '🐄' } };
  const ROWS = [
    [showing('horse', large[0]), 'Pferd'],
    [showing('', large[1]), 'Ziege'],
    [showing('Which bird is this?', large[2]), 'Amsel'],
    [showing('Name the tree', large[3]), 'Eiche', 'Buche'],
    [emoji, 'Kuh'],
    ZOO[1],
  ];
  async function teacherAndPupil() {
    const [teacher, pupil] = [await openPage(), await openPage()];
    await teacher.save(ROWS, [...large, cat]);
    return [teacher, pupil];
  }

  test('of a plain list has format 1 and no new field', async () => {
    const page = await openPage();
    await page.save([['cow', 'Kuh']], [], { inOrder: false });
    const { data } = await page.link();
    expect([data[0], Object.keys(page.unpackList(data).list)]).toEqual([
      '1',
      ['id', 'name', 'languages', 'edition', 'rows'],
    ]);
  });

  test('carries what is small, and no row that needs what is not', async () => {
    const [teacher, pupil] = await teacherAndPupil();
    const link = await teacher.link();
    expect(link).toMatchObject({ carried: 1, filesLeft: 4, rowsLeft: 3 });
    expect(link.data[0]).toBe('2');
    await pupil.open(link);
    expect(await pupil.rows()).toEqual([['horse', 'Pferd'], [emoji, 'Kuh'], ZOO[1]]);
    expect(await pupil.ids()).toEqual([cat.id]);
    expect([await pupil.open(link), await teacher.open(link)]).toEqual(['same', 'same']);
  });

  test('fills up to its length and no further', async () => {
    const page = await openPage();
    const photos = Array.from({ length: 60 }, (_, at) => photo(at, 1000));
    await page.save(
      photos.map((one, at) => [showing(`${at}`, one), 'x']),
      photos,
    );
    const { length } = (await page.link()).data;
    expect([length > 50_000, length <= 60_000]).toEqual([true, true]);
  });

  test('is damaged if a file is not the one that it says', async () => {
    const page = await withZoo();
    const { pack } = await import('../../src/features/lists/sharing/packing');
    const files = [{ id: dog.id, ...page.encodeFile(cat) }];
    expect(page.unpackList(pack({ ...page.sharedFormOf(await page.list()), files }))).toBe(
      'damaged',
    );
  });

  test('is completed by the file, and a later one corrects without erasing', async () => {
    const [teacher, pupil] = await teacherAndPupil();
    await pupil.open(await teacher.link());
    await pupil.takeFileOf(teacher);
    expect(await pupil.rows()).toEqual(ROWS);

    const replacement = photo(5, 60_000);
    const corrected = ROWS.with(1, [ROWS[1][0], 'die Ziege']).with(5, ['cat', 'Katze']);
    await teacher.save(corrected.with(0, [showing('horse', replacement), 'Pferd']), [replacement]);
    expect(await pupil.open(await teacher.link())).toBe('correction');
    expect(await pupil.rows()).toEqual(corrected);
  });

  test('that a classmate passes on without the photos erases none', async () => {
    const [teacher, pupil] = await teacherAndPupil();
    const classmate = await openPage();
    await pupil.takeFileOf(teacher);
    await teacher.save([...ROWS, ['ox', 'Ochse']]);
    await classmate.open(await teacher.link());
    await pupil.open(await classmate.link());
    expect(await pupil.rows()).toEqual([...ROWS, ['ox', 'Ochse']]);
  });

  test('corrects a word to which the pupil has added a picture, and sets the order', async () => {
    const [teacher, pupil] = [await openPage(), await openPage()];
    await teacher.save([['dog', 'Hunt']], [], { inOrder: true });
    await pupil.open(await teacher.link());
    expect((await pupil.list()).inOrder).toBe(true);
    await pupil.save([[showing('dog', dog), 'Hunt']], [dog]);
    await teacher.save([['dog', 'Hund']], [], { inOrder: false });
    await pupil.open(await teacher.link());
    expect(await pupil.list()).toMatchObject({
      rows: [[showing('dog', dog), 'Hund']],
      inOrder: false,
    });
  });
});

describe('a list that is updated from text', () => {
  const zoo = (rows) => ({ name: 'Zoo', languages: [null, null], rows });
  const updated = (old, fresh) => findEarlierList(zoo(fresh), [zoo(old)]);

  test('is unchanged by the text that it exports, which says what it leaves out', () => {
    expect(listToCsv(zoo(ZOO), 'en')).toContain('"dog","Hund"\r\n"","Katze"\r\n');
    expect(leftOutOfCsv(ZOO)).toEqual({ pictures: 2, recordings: 1, terms: 1 });
    const update = updated(ZOO, [['dog', 'Hund'], ZOO[2]]);
    expect(update).toMatchObject({ list: { rows: ZOO }, added: 0, changed: 0, removed: 0 });
  });

  test('keeps the picture of a corrected row, but not the recording of another word', () => {
    const { list } = updated(ZOO, [
      ['dog', 'Köter'],
      ['cat', 'Katze'],
    ]);
    expect(list.rows).toEqual([
      [showing('dog', dog), 'Köter'],
      [showing('cat', cat), 'Katze'],
    ]);
  });

  test('gives no picture to a new row that only shares its article', () => {
    const fresh = [
      ['Tisch', 'der'],
      ['Stuhl', 'der'],
    ];
    expect(updated([fresh[0], [showing('Hund', dog), 'der']], fresh).list.rows).toEqual(fresh);
  });
});
