// Encodings, workbooks, quizzes, our own export, and what a person does in the preview.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tidy } from '../../src/text/tidy';
import { findEarlierList, importList, joinRows, swapColumns } from '../../src/words/import';
import { listToCsv } from '../../src/words/import/export';
import { workbook } from './workbook';

const PAIRS = [
  ['key', 'der Schlüssel'],
  ['foot', 'der Fuß'],
  ['to open', 'öffnen'],
  ['girl', 'das Mädchen'],
];
const csv = (rows, mark = ';') => rows.map((row) => row.join(mark)).join('\r\n');
const read = async (input, choices?) => (await importList(input, choices)).reading;

describe('encodings', () => {
  function encoded(text, encoding) {
    const table = new TextDecoder(encoding).decode(
      Uint8Array.from({ length: 256 }, (_, byte) => byte),
    );
    return Uint8Array.from(text, (letter) => table.indexOf(letter));
  }

  test('Windows text is read, named, and asked about', async () => {
    const bytes = encoded(csv(PAIRS), 'windows-1252');
    expect(await importList(bytes)).toMatchObject({
      encoding: 'windows-1252',
      reading: { rows: PAIRS, questions: ['encoding'] },
    });
    expect((await read(bytes, { encoding: 'windows-1252' })).questions).toEqual([]);
  });

  test.each([
    ['macintosh', PAIRS],
    [
      'windows-1251',
      [
        ['key', 'ключ'],
        ['foot', 'нога'],
        ['girl', 'девочка'],
      ],
    ],
    [
      'windows-1250',
      [
        ['book', 'książka'],
        ['part', 'część'],
      ],
    ],
  ])('%s is asked about, and can be chosen', async (encoding, rows) => {
    const bytes = encoded(csv(rows), encoding);
    expect((await read(bytes)).questions).toContain('encoding');
    expect(await read(bytes, { encoding })).toMatchObject({ rows, questions: [] });
  });

  test.each(['e', 'é'])('a short UTF-8 list with %s asks nothing', async (letter) => {
    const rows = [
      ['the station', 'la gare'],
      ['the nation', 'la nation'],
      ['the entrance', `l'entr${letter}e`],
      ['the other', "l'autre"],
    ];
    expect(await importList(Buffer.from(csv(rows)))).toMatchObject({
      encoding: 'utf-8',
      reading: { rows, questions: [] },
    });
  });

  test('UTF-16 without a mark is refused until it is chosen', async () => {
    const bytes = Buffer.from(csv(PAIRS), 'utf16le');
    expect(await importList(bytes)).toMatchObject({
      problem: 'binary',
      encoding: expect.any(String),
    });
    expect((await read(bytes, { encoding: 'utf-16le' })).rows).toEqual(PAIRS);
  });

  test('letters that an earlier save spoilt are not taken for words', async () => {
    const { skipped } = await read(Buffer.from(csv(PAIRS)).toString('latin1').replace('\x9f', 'Ÿ'));
    expect(skipped.map(({ reason }) => reason)).toEqual(PAIRS.map(() => 'garbled'));
  });
});

describe('a workbook', () => {
  test('gives its words, title and languages', async () => {
    const rows = [
      ['Week 3'],
      [],
      [null, 'Nr.', 'Englisch', 'Deutsch'],
      ...PAIRS.map((pair, n) => [null, n + 1, ...pair]),
    ];
    expect(await read(workbook({ Words: rows, Empty: [] }))).toMatchObject({
      rows: PAIRS,
      title: 'Week 3',
      languages: ['en', 'de'],
      questions: [],
      places: { 0: { line: 4 } },
    });
  });

  test('with several sheets asks, and can take all', async () => {
    const file = workbook({
      About: [['Learn these']],
      One: [['English', 'German'], ...PAIRS],
      Two: [
        ['German', 'English'],
        ['Hut', 'hat'],
      ],
    });
    expect(await read(file)).toMatchObject({
      rows: PAIRS,
      questions: ['sheet'],
      sheets: ['About', 'One', 'Two'],
    });
    expect(await read(file, { sheet: 'all' })).toMatchObject({
      rows: [...PAIRS, ['hat', 'Hut']],
      questions: [],
    });
  });

  test('with typed lines in one column', async () => {
    expect((await read(workbook({ A: PAIRS.map((pair) => [pair.join(' - ')]) }))).rows).toEqual(
      PAIRS,
    );
  });

  test('notes what the spreadsheet made of a time, a date and "true"', async () => {
    const { rows, places } = await read(
      workbook({
        A: [
          [{ days: 7.25 / 24 }, 'early'],
          [{ days: 45413 }, 'May Day'],
          [true, 'wahr'],
          [12, 'zwölf'],
        ],
      }),
    );
    expect(rows.map(([term]) => term)).toEqual(['7:15', '2024-05-01', 'true', '12']);
    expect(places.map(({ note }) => note)).toEqual([
      'converted',
      'converted',
      'converted',
      undefined,
    ]);
  });

  test('is refused if it is too large unpacked, cut short, or empty', async () => {
    const large = workbook({ A: [['a'.repeat(5_000_001), 'b']] });
    expect(large.length).toBeLessThan(20_000);
    const files = [large, workbook({ A: PAIRS }).subarray(0, 600), workbook({ A: [] })];
    const results = await Promise.all(files.map((file) => importList(file)));
    expect(results.map(({ problem }) => problem)).toEqual(['too-large', 'workbook', 'empty']);
  });
});

describe('a quiz', () => {
  const QUIZ = [
    ['Capital of Peru?', 'Lima', 'Quito', 'La Paz', 'Bogotá'],
    ['2 + 2', '4', '3', '2'],
    ['Ice floats', 'True', 'False'],
  ];
  const options = [
    ['Quito', 'Lima', 'La Paz', 'Bogotá'],
    ['3', '2', '4', ''],
    ['True', 'False', '', ''],
  ];
  const body = (keys) => QUIZ.map(([question], n) => [question, ...options[n], 20, keys[n]]);
  const numbered = (rows) =>
    [...rows, ...Array(40).fill(Array(7).fill(''))].map((row, n) => [n + 1, ...row]);
  const PLAIN = [
    'Question',
    'Option A',
    'Option B',
    'Option C',
    'Option D',
    'Seconds',
    'Correct answer',
  ];

  test.each(
    Object.entries({
      ...Object.fromEntries(
        [',', ';'].map((mark) => [
          `Blooket's, with ${mark}`,
          csv(
            [
              ['"Blooket\nImport Template"', '', ''],
              [
                'Question #',
                'Question Text',
                'Answer 1',
                'Answer 2',
                '"Answer 3\n(Optional)"',
                '"Answer 4\n(Optional)"',
                '"Time Limit (sec)\n(Max: 300 seconds)"',
                '"Correct Answer(s)\n(Only include Answer #)"',
              ],
              ...numbered(body([2, 3, 1])),
            ],
            mark,
          ),
        ]),
      ),
      "Kahoot's": workbook({
        Sheet1: [
          [],
          [null, 'Quiz template'],
          [null, 'Some lines of advice.'],
          [],
          [],
          [],
          [],
          [
            null,
            'Question - max 120 characters',
            ...[1, 2, 3, 4].map((n) => `Answer ${n} - max 75 characters`),
            'Time limit (sec)',
            'Correct answer(s) - choose at least one',
          ],
          ...numbered(body([2, 3, 1])),
        ],
      }),
      'with letters': csv([PLAIN, ...body('BCA')]),
      'counted from 0': csv([PLAIN, ...body('120')]),
      'with the answer spelled out': csv([PLAIN, ...body(['Lima', '4', 'true'])]),
      'with columns of wrong answers': csv(
        [
          [
            'Question',
            'Correct Answer',
            'Incorrect Answer 1',
            'Incorrect Answer 2',
            'Incorrect Answer 3',
          ],
          ...QUIZ,
        ],
        ',',
      ),
    }),
  )('%s', async (_, file) => {
    expect(await importList(file)).toMatchObject({
      problem: null,
      reading: { rows: QUIZ, questions: [], title: null },
    });
  });

  test('follows the headings where its columns were moved, and asks where none is the question', async () => {
    const moved = await read(csv([PLAIN, ...body('BCA')].map((row) => row.toReversed())));
    expect(moved).toMatchObject({ rows: QUIZ, questions: [] });
    expect((await read(csv([PLAIN.with(0, 'Item'), ...body('BCA')]))).questions).toEqual([
      'columns',
    ]);
  });

  test('never offers a second right answer as wrong, and names a row without any', async () => {
    expect(await read(csv([PLAIN, ...body(['2,1', '9', '1'])]))).toMatchObject({
      rows: [['Capital of Peru?', 'Lima', 'La Paz', 'Bogotá'], QUIZ[2]],
      places: { 0: { note: 'several-right' } },
      skipped: { 1: { line: 3, reason: 'no-right-answer' } },
    });
  });
});

describe('our own export', () => {
  test('of a plain list has the two columns of version 1.0', () => {
    const list = { rows: [['=a', 'b']], languages: [null, null] };
    expect(listToCsv(list, 'en')).toBe(`\ufeff"Term","Translation"\r\n"'=a","b"\r\n`);
    expect(listToCsv(list, 'de')).toBe(`\ufeff"Begriff","Übersetzung"\r\n"'=a","b"\r\n`);
  });

  test('always imports to the same list', async () => {
    const piece = fc.constantFrom(
      ...'a|Tür|1. |2. Mai|Term|Translation|Unit 4|# |"|,|, |;| - |=|="7"|\'|<b>|&amp;|{{c1::x}}|**|T?r|\ufffd|Ã¼|\u200f|[sound:a]|語|#N/A'.split(
        '|',
      ),
    );
    const cell = fc
      .array(piece, { minLength: 1, maxLength: 4 })
      .map((pieces) => tidy(pieces.join('')))
      .filter(Boolean);
    const tag = fc.constantFrom(null, 'de', 'pt-BR');
    const list = fc.record({
      rows: fc.array(
        fc.oneof(fc.tuple(cell, cell), fc.array(cell, { minLength: 2, maxLength: 9 })),
        { minLength: 1 },
      ),
      languages: fc.tuple(tag, tag),
    });
    const property = fc.asyncProperty(
      list,
      fc.constantFrom('en', 'de'),
      async ({ rows, languages }, language) => {
        const file = Buffer.from(listToCsv({ rows, languages }, language));
        expect(await read(file)).toMatchObject({ rows, languages, questions: [] });
      },
    );
    await fc.assert(property, { seed: 20, numRuns: 300 });
  });

  test('keeps its wrong answers and languages when a spreadsheet saves it again', async () => {
    const list = {
      rows: PAIRS.with(1, ['foot', 'der Fuß', 'die Hand']),
      languages: ['en', 'de-CH'],
    };
    const again = listToCsv(list, 'de').replaceAll('"', '').replaceAll(',', ';');
    expect(await read(again)).toMatchObject({ ...list, questions: [] });
  });
});

describe('in the preview', () => {
  test('any separators can be typed', async () => {
    const text = PAIRS.map((pair) => pair.join(' means ')).join(' NEXT ');
    expect(
      (await read(text, { separator: 'own', ownSeparator: 'means', rowSeparator: 'NEXT' })).rows,
    ).toEqual(PAIRS);
  });

  test('a line joins the row above or below', async () => {
    const text = 'key - der\nSchlüssel\nto\nopen - öffnen\nfoot - der Fuß\ngirl - das Mädchen';
    const reading = await read(text);
    const [second, third] = reading.skipped;
    const edits = {
      ...joinRows(reading, second, second.draft[0], 'above'),
      ...joinRows(reading, third, third.draft[0], 'below'),
    };
    expect((await read(text, { edits })).rows.slice(0, 2)).toEqual([PAIRS[0], PAIRS[2]]);
    expect(joinRows(reading, reading.places[0], 'x', 'above')).toBeNull();
  });

  test('edits hold when lines are added above and the columns are swapped', async () => {
    const reading = await read(csv(PAIRS));
    const edits = {
      [reading.places[0].id]: ['lock', 'das Schloss'],
      [reading.places[1].id]: 'removed',
    };
    const { rows } = await read(`hat;der Hut\n${csv(PAIRS)}`, swapColumns(reading, edits));
    expect(rows.slice(0, 3)).toEqual([
      ['der Hut', 'hat'],
      ['das Schloss', 'lock'],
      ['öffnen', 'to open'],
    ]);
  });
});

describe('importing a list again', () => {
  const saved = { id: 'first', name: 'Week 3', languages: ['en-GB', null], rows: PAIRS };
  const other = { ...saved, id: 'other', name: 'Week 2', rows: [['hat', 'der Hut']] };
  const find = (name, rows, languages = [null, null]) =>
    findEarlierList({ name, languages, rows }, [other, saved]);

  test('updates the list with the same words, keeping its id and name', () => {
    const rows = [
      ...PAIRS.slice(0, 2),
      ['to open', 'aufmachen'],
      ['boy', 'der Junge'],
      ['man', 'der Mann'],
    ];
    expect(find('words (1)', rows, ['en', 'de'])).toEqual({
      list: { ...saved, languages: ['en-GB', 'de'], rows },
      added: 2,
      changed: 1,
      removed: 1,
    });
  });

  test('or the one with the same name', () =>
    expect(find('week 3', [['a', 'b']])).toMatchObject({
      list: { id: 'first' },
      added: 1,
      removed: 4,
    }));

  test('turns the words the way they were saved', () =>
    expect(
      find(
        'Week 3',
        PAIRS.map((pair) => pair.toReversed()),
      ).list.rows,
    ).toEqual(PAIRS));

  test('leaves an unrelated list alone', () =>
    expect(find('Week 4', [PAIRS[0], ['a', 'b']])).toBeNull());
});
