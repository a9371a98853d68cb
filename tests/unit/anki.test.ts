import { unzipSync, zipSync } from 'fflate';
import initSqlJs from 'sql.js';
import { describe, expect, test } from 'vitest';
import { isAnkiPackage, joinRows, swapColumns } from '../../src/words/import';
import { readNotes } from '../../src/words/import/anki/database';
import { openPackage } from '../../src/words/import/anki/package';
import { readCards, wantedBy } from '../../src/words/import/anki/reading';
import { contentsOf, select } from '../../src/words/import/anki/select';
import { MAX_NOTES, MAX_PACKAGE_BYTES, problemOf } from '../../src/words/import/anki/types';
import { MAX_LIST_ROWS } from '../../src/words/list';
import {
  ankiDatabase,
  ankiPackage,
  BASIC,
  CLOZE,
  FORMATS,
  SHARED,
  zstd,
  zstdZeros,
  type Note,
} from './anki-package';

const sql = await initSqlJs();
const notesOf = async (bytes: Uint8Array) =>
  readNotes(sql, await (await openPackage(new Blob([bytes]))).readDatabase());
const problemWith = (bytes: Uint8Array) => notesOf(bytes).then(() => 'none', problemOf);

/** A file's name stands in for its id, and one named "lost" is not in the package. */
const lookUp = ({ name }) => (name.includes('lost') ? { fault: 'media-missing' } : { id: name });
const photo = (file: string) => ({ kind: 'photo', file });

async function read(notes: Note[], choices = {}, format?: string) {
  const contents = contentsOf(await notesOf(await ankiPackage(notes, { format })));
  const selection = select(contents, choices);
  const { reading, problem } = readCards(selection, choices, lookUp);
  const remarks = [
    ...(reading?.places ?? []).flatMap(({ line, note }) => (note ? [[line, note]] : [])),
    ...(reading?.skipped ?? []).map(({ line, reason }) => [line, `skipped: ${reason}`]),
  ];
  return { ...reading, reading, contents, selection, problem, remarks };
}
const basic = (...pairs: string[][]) => pairs.map((fields) => ({ fields }));
const cloze = (...texts: string[]) => texts.map((text) => ({ type: CLOZE, fields: [text, ''] }));
const ofType = (type, ...notes: string[][]) => {
  const whole = { name: 'Own', ...type };
  return notes.map((fields) => ({ type: whole, fields }));
};

describe.each(FORMATS)('the format %s', (format) => {
  const notes = [
    { fields: ['spoon', 'der <b>L&ouml;ffel</b>'], deck: 'German::Unit 10' },
    { fields: ['Der {{c1::Hund}} bellt.', 'a dog'], type: CLOZE, deck: 'German::Unit 2::Gaps' },
    { fields: ['fork', 'die Gabel'], deck: 'German::Unit 2', borrowedBy: 'Cramming' },
    { fields: ['cat', 'le chat'], deck: 'German and more' },
  ];

  test('gives its notes, and not the one that asks for an update', async () => {
    expect((await read(notes, {}, format)).rows).toEqual([
      ['spoon', 'der Löffel'],
      ['Der ___ bellt.', 'Hund'],
      ['fork', 'die Gabel'],
      ['cat', 'le chat'],
    ]);
  });

  test('has decks, each with its subdecks', async () => {
    const { contents, places, title } = await read(notes, { deck: 'German::Unit 2' }, format);
    expect([...contents.decks].map(([name, { length }]) => [name, length])).toEqual([
      ['German', 3],
      ['German::Unit 2', 2],
      ['German::Unit 2::Gaps', 1],
      ['German::Unit 10', 1],
      ['German and more', 1],
    ]);
    expect(places.map(({ line }) => line)).toEqual([2, 3]);
    expect(title).toBe('German – Unit 2');
  });

  test('gives a file by its name, however that is written, up to a size', async () => {
    const [door, large] = [Buffer.from('a door'), Buffer.alloc(300_000, 'large')];
    const media = { 'large 100%.mp3': large, ['die Tür.jpg'.normalize('NFD')]: door };
    const { readMedia } = await openPackage(
      new Blob([await ankiPackage(notes, { format, media })]),
    );
    const text = async (name) => Buffer.from(await readMedia(name, 1e6)).toString();
    expect(await text('die Tür.jpg')).toBe('a door');
    expect(await text('die%20T%C3%BCr.jpg')).toBe('a door');
    expect(await text(`data:image/png;base64,${door.toString('base64')}`)).toBe('a door');
    expect(await text('large 100%.mp3')).toBe(large.toString());
    expect(await readMedia('https://example.com/100%.jpg', 1e6)).toBeUndefined();
    expect(await readMedia('large 100%.mp3', 1000).catch(problemOf)).toBe('too-large');
  });

  test('is refused when it is cut short, or has no notes', async () => {
    const whole = await ankiPackage(notes, { format });
    for (const length of [0, 3, 100, whole.length >> 1, whole.length - 30])
      expect(await problemWith(whole.subarray(0, length))).toBe('damaged');
    expect(await problemWith(await ankiPackage([], { format }))).toBe('no-notes');
  });
});

describe('the sides', () => {
  const shared = ['Hund', 'Katze', 'Pferd', 'Maus'].map((word, at) => ({
    type: SHARED,
    fields: [
      String(at + 1),
      `Da ist ${word}.`,
      `[sound:example${at}.mp3]`,
      ['dog', 'cat', 'horse', 'mouse'][at],
      `/${word}/`,
      word,
      `[sound:${at}.mp3]`,
      at === 0 ? '<img src="dog.jpg">' : '',
    ],
  }));

  test('of a shared deck are those of its card, with their sounds and pictures', async () => {
    const { rows, languages, questions, selection } = await read(shared);
    expect(rows.slice(0, 2)).toEqual([
      [
        { text: 'Hund', sound: '0.mp3' },
        { text: 'dog', picture: photo('dog.jpg') },
      ],
      [{ text: 'Katze', sound: '1.mp3' }, 'cat'],
    ]);
    expect([languages, questions]).toEqual([['de', 'en'], []]);
    expect(wantedBy(selection.cards)).toHaveLength(5);
  });

  test('can be chosen for one type of note, and leave the others alone', async () => {
    const layouts = { 0: { sides: [1, 5], extras: { 2: 0, 6: 1, 7: null } } };
    const { rows, languages } = await read([shared[0], ...basic(['pot', 'Topf'])], { layouts });
    expect(rows).toEqual([
      [
        { text: 'Da ist Hund.', sound: 'example0.mp3' },
        { text: 'Hund', sound: '0.mp3' },
      ],
      ['pot', 'Topf'],
    ]);
    expect(languages).toEqual([null, null]);
  });

  test.each([
    ['the template turns them', '{{B}}', '{{FrontSide}}{{A}}', ['a', 'b'], ['b', 'a'], false],
    ['one is typed', '{{B}}{{type:C}}', '{{A}}{{type:C}}', ['a', 'b', 'c'], ['b', 'c'], false],
    ['one is a hint', '{{hint:A}}{{B}}', '{{A}}{{C}}', ['a', 'b', 'c'], ['b', 'c'], false],
    ['one has readings', '{{furigana:A}}', '{{B}}', ['お 茶[ちゃ]', 'tea'], ['お茶', 'tea'], false],
    ['the back has two', '{{A}}', '{{C}}<br>{{B}}', ['a', 'b', 'c'], ['a', 'c'], true],
    ['two share a line', '{{A}}', '{{C}} {{B}}', ['a', 'b', 'c'], ['a', 'c b'], true],
    ['one of those is spoken', '{{A}} {{B}}', '{{C}}', ['a', '/ə/', 'c'], ['a', 'c'], false],
    ['a script draws them', '<script>{{C}}</script>', '', ['1', 'b', 'c'], ['b', 'c'], true],
  ])('where %s', async (_, front, back, fields, row, isAsked) => {
    const type = { fields: ['A', 'B', 'C'], front, back };
    const { rows, questions } = await read(ofType(type, fields));
    expect([rows, questions]).toEqual([[row], isAsked ? ['columns'] : []]);
  });

  test('keep the article that stands before a noun, unless it is left out', async () => {
    const front = '<div>{{#Article}}<i>{{Article}}</i>&nbsp;{{/Article}}{{Noun}}</div>';
    const type = { fields: ['Noun', 'Article', 'English'], front, back: '{{English}}' };
    const notes = ofType(type, ['Hund', 'der', 'dog'], ['Eltern', '', 'parents']);
    expect((await read(notes)).rows.map(([term]) => term)).toEqual(['der Hund', 'Eltern']);
    const layouts = { 0: { sides: [0, 2], extras: {}, joined: { 1: null } } };
    expect((await read(notes, { layouts })).rows[0]).toEqual(['Hund', 'dog']);
  });

  test('stay in their language where a picture keeps them from being swapped', async () => {
    const type = { fields: ['English', 'German'], front: '{{English}}', back: '{{German}}' };
    const pictured = ['<img src=dog.jpg>', 'Hund'];
    const all = await read(ofType(type, pictured), { columns: [1, 0] });
    expect([all.rows[0][1], all.languages]).toEqual(['Hund', ['en', 'de']]);
    const one = await read(ofType(type, pictured, ['cat', 'Katze'], ['cow', 'Kuh']), {
      columns: [1, 0],
    });
    expect([one.remarks, one.languages]).toEqual([[[1, 'skipped: other-language']], ['de', 'en']]);
  });

  test('take a sound on the back by its name, and ask if that does not tell', async () => {
    const withSound = (name: string) =>
      read(
        ofType(
          { fields: ['Word', 'Meaning', name], front: '{{Word}}', back: `{{Meaning}}{{${name}}}` },
          ['Hund', 'dog', '[sound:a.mp3]'],
        ),
      );
    const [named, unnamed] = [await withSound('Word_Audio'), await withSound('Audio')];
    expect([named.rows[0][0].sound, named.questions]).toEqual(['a.mp3', []]);
    expect([unnamed.rows[0][1].sound, unnamed.questions]).toEqual(['a.mp3', ['columns']]);
  });

  test('are turned where the back is only a picture', async () => {
    const { rows } = await read(basic(['Hund', '<img src=dog.jpg>'], ['cat', 'Katze']));
    expect(rows).toEqual([
      [{ text: '', picture: photo('dog.jpg') }, 'Hund'],
      ['cat', 'Katze'],
    ]);
    const type = { fields: ['German', 'Audio', 'B'], front: '{{German}}{{Audio}}', back: '{{B}}' };
    const all = await read(ofType(type, ['Hund', '[sound:a.mp3]', '<img src=dog.jpg>']));
    expect(all.rows).toEqual([
      [
        { text: '', picture: photo('dog.jpg') },
        { text: 'Hund', sound: 'a.mp3' },
      ],
    ]);
    expect(all.languages).toEqual([null, 'de']);
  });

  test('keep their media when rows are retyped, joined and swapped', async () => {
    const notes = basic(['dog<img src=a.jpg>', 'Hund[sound:a.mp3]'], ['', 'bellt']);
    const { reading } = await read(notes);
    const edits = joinRows(reading, reading.skipped[0], 'bellt', 'above');
    expect((await read(notes, swapColumns(reading, edits))).rows).toEqual([
      [
        { text: 'Hund bellt', sound: 'a.mp3' },
        { text: 'dog', picture: photo('a.jpg') },
      ],
    ]);
  });
});

test('a cloze note gives a row for each number, and hides what is in the gap', async () => {
  const { rows } = await read(
    cloze(
      'Er {{c2::geht::gehen}} zur&nbsp;{{c1::<b>Schule</b>::(Ort)}}.',
      'Der {{c1::Hund[sound:hund.mp3]}} bellt.<img src="yard.jpg">',
    ),
  );
  expect(rows).toEqual([
    ['Er geht zur ___ (Ort).', 'Schule'],
    ['Er ___ (gehen) zur Schule.', 'geht'],
    [
      { text: 'Der ___ bellt.', picture: photo('yard.jpg') },
      { text: 'Hund', sound: 'hund.mp3' },
    ],
  ]);
});

test('every note that is not taken whole is listed with the reason', async () => {
  const occlusion = { ...CLOZE, front: '{{cloze:Text}}<div id="image-occlusion-container">' };
  const { remarks, rows } = await read([
    ...basic(
      ['<script>alert(1)</script><style>b{}</style>&lt;b&gt;', 'bold'],
      ['[sound:sign.mp4]', 'Hund'],
      ['cat [sound:sign.mp4]', 'Katze'],
      ['<img src="https://example.com/lost.jpg">', 'Pferd'],
      ['mouse[sound:lost.mp3]', 'Maus'],
      ['<img src=a.jpg><img src=b.jpg>', 'Vogel'],
      ['long', 'x'.repeat(301)],
      ['<img src=c.jpg>', '[sound:c.mp3]'],
      ['square', '\\(x^2\\)'],
      ['&lt;b&gt;', 'bold'],
    ),
    ...cloze('No gap.', `${'word '.repeat(500)}{{c1::late}}`, 'A {{c1::<img src=d.jpg>}}'),
    { type: occlusion, fields: ['{{c1::image-occlusion:rect:left=.1}}', '<img src=e.jpg>'] },
    ...basic([`${'<b></b>'.repeat(200_000)}huge`, 'riesig']),
  ]);
  expect(rows[0]).toEqual(['<b>', 'bold']);
  expect(remarks).toEqual([
    [3, 'video'],
    [5, 'media-missing'],
    [6, 'more-media'],
    [9, 'formula'],
    [2, 'skipped: video'],
    [4, 'skipped: media-missing'],
    [7, 'skipped: too-long'],
    [8, 'skipped: no-translation'],
    [10, 'skipped: duplicate'],
    [11, 'skipped: no-translation'],
    [12, 'skipped: too-long'],
    [13, 'skipped: no-translation'],
    [14, 'skipped: occlusion'],
    [15, 'skipped: too-long'],
  ]);
});

describe('a package', () => {
  const notes = basic(['spoon', 'Löffel']);
  const withDatabase = (bytes: Uint8Array) =>
    ankiPackage(notes, { entries: { 'collection.anki21b': bytes } });

  test('is known under another name, and a workbook is none', async () => {
    const isOne = (zip) => isAnkiPackage('words.zip', Buffer.from(zip).toString('utf8', 0, 200));
    expect(isOne(await ankiPackage(notes))).toBe(true);
    expect(isOne(zipSync({ 'xl/workbook.xml': Buffer.of(1) }))).toBe(false);
  });

  test('is read only where it is needed', async () => {
    const media = { 'film.mp4': Buffer.alloc(5e6) };
    const blob = new Blob([await ankiPackage(notes, { media })]);
    let bytesRead = 0;
    const slice = (start, end) => ((bytesRead += end - start), blob.slice(start, end));
    await (await openPackage({ size: blob.size, slice })).readDatabase();
    expect(bytesRead).toBeLessThan(200_000);
    const huge = openPackage({ size: MAX_PACKAGE_BYTES + 1, slice });
    expect(await huge.catch(problemOf)).toBe('too-large');
  });

  test('with Zip64 records is read', async () => {
    const zip = await ankiPackage(notes);
    const end = zip.subarray(-22);
    const records = Buffer.alloc(56 + 20);
    records.writeUInt32LE(0x06064b50, 0);
    records.writeUInt32LE(end.readUInt16LE(10), 32);
    records.writeUInt32LE(end.readUInt32LE(12), 40);
    records.writeUInt32LE(end.readUInt32LE(16), 48);
    records.writeUInt32LE(0x07064b50, 56);
    records.writeUInt32LE(zip.length - 22, 64);
    end.fill(0xff, 8, 20);
    expect(await notesOf(Buffer.concat([zip.subarray(0, -22), records, end]))).toHaveLength(1);
  });

  test('that unpacks to gigabytes is refused', async () => {
    expect(await problemWith(await withDatabase(zstdZeros(5e9)))).toBe('too-large');
    const wideWindow = Buffer.concat([zstd(Buffer.of(1)), zstdZeros(1e6, 28)]);
    expect(await problemWith(await withDatabase(wideWindow))).toBe('too-large');

    const zip = Buffer.from(zipSync({ 'collection.anki2': Buffer.alloc(2e7) }));
    const sizeAt = zip.lastIndexOf('PK\x01\x02') + 24;
    zip.writeUInt32LE(3e9, sizeAt);
    expect(await problemWith(zip)).toBe('too-large');
    zip.writeUInt32LE(1000, sizeAt);
    expect(await problemWith(zip)).toBe('damaged');
  });

  test('with one wrong letter, or a damaged database, is refused', async () => {
    const zip = await ankiPackage(notes);
    zip.write('spool', zip.indexOf('spoon'));
    expect(await problemWith(zip)).toBe('damaged');

    const many = Array.from({ length: 2000 }, (_, n) => ({ fields: [`word ${n}`, `Wort ${n}`] }));
    const database = Buffer.from(await ankiDatabase(many));
    const page = database.indexOf('word 1000') & -4096;
    // A page that claims fewer rows than it has gives no error when it is read.
    const fewerRows = Buffer.from(database);
    fewerRows.writeUInt16BE(5, page + 3);
    for (const bytes of [fewerRows, database.subarray(0, page), Buffer.from('no database')])
      expect(await problemWith(await withDatabase(zstd(bytes)))).toBe('damaged');
    const { media } = unzipSync(await ankiPackage(notes));
    expect(await problemWith(zipSync({ media }))).toBe('damaged');
  });

  test('with too many notes is refused, and with too many rows needs a deck chosen', async () => {
    const database = new sql.Database(await ankiDatabase(notes, 'anki2'));
    database.run(`WITH RECURSIVE n(id) AS (SELECT 1 UNION SELECT id + 1 FROM n LIMIT ${MAX_NOTES})
      INSERT INTO notes SELECT id, 0, 'a' FROM n`);
    const zip = zipSync({ 'collection.anki2': database.export() }, { level: 0 });
    expect(await problemWith(zip)).toBe('too-large');

    const type = { id: 0, ...BASIC };
    const contents = contentsOf(
      Array.from({ length: MAX_LIST_ROWS + 1 }, (_, n) => ({
        number: n + 1,
        type,
        fields: [`word ${n}`, `Wort ${n}`],
        decks: [n < 5 ? 'Small' : 'Large'],
      })),
    );
    const importOf = (choices) => readCards(select(contents, choices), choices, lookUp);
    expect(importOf({}).problem).toBe('too-many-rows');
    expect(importOf({ deck: 'Small' }).reading.rows).toHaveLength(5);
  });
});
