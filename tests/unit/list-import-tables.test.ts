// Tables that are not simply two columns, lines that slip, and what a workbook shows.
import { describe, expect, test } from 'vitest';
import { normalised } from '../../src/text/normal';
import { importList, openSource } from '../../src/words/import';
import { listToCsv } from '../../src/words/import/export';
import { readRoster } from '../../src/words/roster/read';
import { tablesOf } from '../../src/words/roster/table';
import { workbook } from './workbook';

const read = async (input, choices?) => (await importList(input, choices)).reading;
const cells = (text) => text.split('|').map((row) => row.split(';'));
const lines = (text) => text.replaceAll('|', '\n');
const WORDS = cells('sol;sun|luna;moon|nube;cloud|lluvia;rain|nieve;snow|viento;wind');

describe('tables side by side', () => {
  const APART = 'sol;sun;;lluvia;rain|luna;moon;;nieve;snow|nube;cloud;;viento;wind';
  test.each([
    [`Spanish;English;Spanish;English|${APART.replaceAll(';;', ';')}`, []],
    [`Sky;;;Weather;|Palabra;Inglés;;Palabra;Inglés|${APART}`, []],
    [
      'Spanish;English;;English;Spanish|sol;sun;;rain;lluvia|luna;moon;;snow;nieve|nube;cloud;;wind;viento',
      [],
    ],
    [
      'Nr;ES;EN;Nr;ES;EN;Nr;ES;EN|1;sol;sun;3;nube;cloud;5;nieve;snow|2;luna;moon;4;lluvia;rain;6;viento;wind',
      [],
    ],
    [`Spanish;English;Spanish;English;Notes|${APART.replaceAll(';;', ';')};rare`, []],
    [`Spanish;English;;|${APART.replaceAll(';;', ';')}`, ['tables']],
    [APART, ['tables']],
    ['sol;sun;nieve;snow|luna;moon;viento;wind|nube;cloud;;|lluvia;rain;;', ['tables']],
    ['sol;sun;viento;wind|luna;moon;;|nube;cloud;;|lluvia;rain;;|nieve;snow;;', ['tables']],
  ])('%s', async (text, questions) => {
    for (const file of [
      lines(text),
      lines(text).replaceAll(';', '\t'),
      workbook({ A: cells(text) }),
    ])
      expect(await read(file)).toMatchObject({ rows: WORDS, questions });
  });

  test('that nothing tells apart ask, and are stacked by a choice', async () => {
    const text = lines(APART.replaceAll(';;', ';'));
    expect((await read(text)).questions).toEqual(['columns']);
    expect(await read(text, { tables: 2 })).toMatchObject({ rows: WORDS, questions: [] });
  });

  test('are not what notes beside a table are', async () =>
    expect(await read(lines(`Spanish;English;;Example;Notes|${APART}`))).toMatchObject({
      rows: WORDS.slice(0, 3),
      questions: [],
    }));
});

describe('a translator’s saved phrases', () => {
  const saved = (from, to, write = (row) => row) =>
    WORDS.map(([a, b], at) => write(at % 4 ? [from, to, a, b] : [to, from, b, a]).join(',')).join(
      '\n',
    );
  test.each([
    [saved('Spanisch', 'Englisch').replace('Spanisch', 'spanish'), ['es', 'en']],
    [saved('es', 'en', ([from, to, a, b]) => [from, a, to, b]), ['es', 'en']],
    [`From,To,Text,Result\n${saved('Spanish (Mexico)', 'English')}`, ['es', 'en']],
    [saved('Asturian', 'English'), [null, 'en']],
  ])('all run the way that most do (%#)', async (text, languages) =>
    expect(await read(text)).toMatchObject({
      rows: WORDS,
      languages,
      questions: [],
      places: { 0: { note: 'turned' }, 1: { note: undefined } },
    }),
  );

  test('leave out a third language, which can be kept', async () =>
    expect(await read(`${saved('Spanish', 'English')}\nFrench,English,ciel,sky`)).toMatchObject({
      rows: WORDS,
      skipped: [{ reason: 'other-language', draft: ['ciel', 'sky'], canKeep: true }],
    }));

  test('are not what our export is, saved again', async () => {
    const list = { rows: WORDS.with(1, ['luna', 'moon', 'star']), languages: ['es', 'en'] };
    expect(await read(listToCsv(list, 'en').replaceAll('"', ''))).toMatchObject(list);
  });
});

describe('a translation in brackets', () => {
  const FORMS = [
    ['go (went)', 'gehen (ging)'],
    ['see (saw)', 'sehen (sah)'],
    ['eat (ate)', 'essen (aß)'],
  ];
  const cards = FORMS.map((pair) => pair.join('\n'));

  test('is asked about without bullets, since two lines may be one pair', async () => {
    expect((await read(cards.join('\n'))).questions).toEqual(['separator']);
    expect((await read(cards.join('\n'), { separator: 'lines' })).rows).toEqual(FORMS);
    expect(await read(cards.join('\n\n'))).toMatchObject({ rows: FORMS, questions: ['separator'] });
    const dashed = cards.join('\n\n').replaceAll('(', '- ').replaceAll(')', '');
    expect((await read(dashed)).questions).toEqual(['separator']);
  });

  test('may be in braces', async () =>
    expect((await read(WORDS.map(([a, b]) => `${a} {${b}}`).join('\n'))).rows).toEqual(WORDS));

  test.each([
    (a, b) => `• ${a} [${b}]`,
    (a, b, n) => `${n + 1}. ${a}(${b}),`,
    (a, b) => `* **${a}** （${b}）`,
  ])('is read (%#)', async (write) =>
    expect(await read(WORDS.map((pair, n) => write(...pair, n)).join('\n'))).toMatchObject({
      rows: WORDS,
      questions: [],
    }),
  );

  test('is the last of several, and may hold more', async () =>
    expect(
      (await read(lines('sol (m) (sun)|luna (moon (of a planet))|nube (cloud, mist)|nieve (snow)')))
        .rows,
    ).toEqual(cells('sol (m);sun|luna;moon (of a planet)|nube;cloud, mist|nieve;snow')));

  test.each([
    'arco-iris (rainbow)|medio-día (noon)|sol (sun)|sur-este (south-east)',
    'arco-iris (rainbow), medio-día (noon)|sol (sun), sur-este (south-east)',
  ])('is not divided at hyphens: %s', async (text) =>
    expect((await read(lines(text))).rows).toEqual(
      cells('arco-iris;rainbow|medio-día;noon|sol;sun|sur-este;south-east'),
    ),
  );

  test('is not what a remark is', async () => {
    expect(
      (await read(lines('sol - sun (n)|luna - moon (big)|nube - cloud (grey)'))).rows[0],
    ).toEqual(['sol', 'sun (n)']);
    expect((await read(lines('sol (m)|sun|luna (f)|moon|nube (f)|cloud'))).rows[0]).toEqual([
      'sol (m)',
      'sun',
    ]);
  });
});

test.each([
  ['Infinitive;Past simple;Past participle;German', []],
  ['Base;2nd;3rd;Meaning', ['header', 'columns']],
])('a verb’s forms under "%s" are passed over', async (head, questions) => {
  const text = lines(`${head}|go;went;gone;gehen|put;put;put;legen|buy;bought;bought;kaufen`);
  expect((await read(text)).questions).toEqual(questions);
  expect((await read(text, { header: true })).rows).toEqual(cells('go;gehen|put;legen|buy;kaufen'));
});

describe('a line too many between pairs', () => {
  const GREEK = cells('ήλιος;sun|φεγγάρι;moon|σύννεφο;cloud|βροχή;rain|χιόνι;snow|αέρας;wind');
  test.each([
    [GREEK.flat().toSpliced(4, 0, 'check this'), GREEK],
    [GREEK.flat().toSpliced(2, 0, 'σημείωση').toSpliced(9, 0, 'hard'), GREEK],
    [['Unit 4', ...GREEK.flat()], GREEK],
    [GREEK.flat().toSpliced(3, 1), GREEK.toSpliced(1, 1)],
    [WORDS.flatMap(([a, b]) => [`Q: ${a}`, `A: ${b}`]).toSpliced(10, 0, 'check this'), WORDS],
  ])('is set aside where scripts or labels take turns (%#)', async (written, rows) =>
    expect((await read(written.join('\n'))).rows).toEqual(rows),
  );

  test('is asked about in one script, and leaving it out mends all that follows', async () => {
    const text = WORDS.flat().toSpliced(2, 0, 'moon').join('\n');
    const { questions, places } = await read(text);
    expect(questions).toEqual(['separator']);
    expect(await read(text, { edits: { [places[1].lines[0].id]: 'removed' } })).toMatchObject({
      rows: WORDS,
      skipped: [{ line: 3, reason: 'removed' }],
    });
  });
});

describe('merged cells', () => {
  const ROWS = cells('banco;bank|banco;bench|sol;sun|luna;moon');
  test.each([
    '<tr><td rowspan=2>banco<td>bank<tr><td>bench<tr><td>sol<td>sun<tr><td>luna<td>moon',
    '<tr><th>Spanish<th>Level<th>English<tr><td rowspan=2>banco<td rowspan=0>A1<td>bank<tr><td>bench<tr><td>sol<td>sun<tr><td>luna<td>moon',
    '<tr><td rowspan=9 colspan=2>All<td>banco<td>bank<tr><td>banco<td>bench</table><table><tr><td colspan=2>All<td>sol<td>sun<tr><td colspan=2>All<td>luna<td>moon',
  ])('count for each of their rows (%#)', async (html) =>
    expect(await read(`<table>${html}</table>`)).toMatchObject({ rows: ROWS, questions: [] }),
  );

  test('a cell of several lines is pointed out', async () =>
    expect(
      (
        await read('<table><tr><td>banco<td>bank<br>bench<tr><td><p>sol</p><td>sun<br></table>')
      ).places.map(({ note }) => note),
    ).toEqual(['wrapped', undefined]));

  test('in a workbook too', async () => {
    const merge = '</sheetData><mergeCells><mergeCell ref="A1:A2"/></mergeCells>';
    const file = changed(ROWS.with(1, [null, 'bench']), SHEET, '</sheetData>', merge);
    expect((await read(file)).rows).toEqual(ROWS);
  });
});

const SHEET = 'xl/worksheets/sheet0.xml';
const changed = (rows, path, from, to) =>
  workbook({ A: rows }, (files) => ({ ...files, [path]: files[path].replace(from, to) }));

describe('a workbook', () => {
  test.each([
    [0.5, 9, '50%'],
    [0.07, '0.0\\ %', '7.0 %'],
    [7, '000', '007'],
    [2.5, '#,##0.00\\ [$€-407];[Red]\\-#,##0.00', '2.50 €'],
    [3, '"No. "0" (days)"', 'No. 3 (days)'],
    [0.1 + 0.2, 0, '0.3'],
    [1500, 3, '1,500', 'converted'],
    [0.5, 12, '0.5', 'converted'],
    [0.25, '[h]:mm', '6:00', 'converted'],
  ])('shows %d in the format %j as %s', async (value, format, shown, note = undefined) => {
    const { rows, places } = await read(workbook({ A: [...WORDS, ['tanto', { value, format }]] }));
    expect([rows.at(-1)[1], places.at(-1).note]).toEqual([shown, note]);
  });

  test('points out a date among a quiz’s answers', async () => {
    const head = ['Question', 'Answer 1', 'Answer 2', 'Correct answer'];
    const { places } = await read(workbook({ A: [head, ['When?', { days: 45_000 }, 'never', 1]] }));
    expect(places).toMatchObject([{ note: 'converted' }]);
  });

  test('with a chart sheet is read', async () => {
    const file = workbook({ Chart: [], Words: WORDS }, ({ [SHEET]: _, ...files }) => ({
      ...files,
      'xl/chartsheets/sheet0.xml': '<chartsheet/>',
      'xl/_rels/workbook.xml.rels': files['xl/_rels/workbook.xml.rels'].replace(
        'worksheet" Target="worksheets',
        'chartsheet" Target="chartsheets',
      ),
    }));
    expect(await read(file)).toMatchObject({ rows: WORDS, questions: [] });
  });

  test('has texts in runs, in the cell itself, and from formulas', async () => {
    const row =
      '<x:row><x:c t="inlineStr"><x:is><x:r><x:t>雨</x:t></x:r><x:r><x:t>雲</x:t></x:r><x:rPh><x:t>あまぐも</x:t></x:rPh></x:is></x:c><x:c t="str"><x:f>B3</x:f><x:v>rain &amp; cloud</x:v></x:c></x:row>';
    const { rows } = await read(changed(WORDS, SHEET, '</sheetData>', `${row}</sheetData>`));
    expect(rows).toEqual([...WORDS, ['雨雲', 'rain & cloud']]);
  });

  test('with a cell in its far corner gives its list or its class', async () => {
    const stray = '<row r="1048576"><c r="XFD1048576"><v>1</v></c></row></sheetData>';
    expect(await read(changed(WORDS, SHEET, '</sheetData>', stray))).toMatchObject({
      rows: WORDS,
      skipped: [{ line: 1048576, text: '1' }],
    });
    const source = await openSource(
      changed(cells('Ada;Meier|Tim;Koch'), SHEET, '</sheetData>', stray),
    );
    expect(readRoster(tablesOf(source)[0]).entries.map(({ name }) => name.first)).toEqual([
      'Ada',
      'Tim',
    ]);
  });
});

describe('a small file that stands for a huge one', () => {
  test('is refused', async () => {
    const rows = [['a'.repeat(1_000_000)], ...Array(20).fill(['b'])];
    const gaps = Array.from({ length: 100 }, (_, n) => `{{c${n + 1}::a}}`).join('');
    const files = [changed(rows, SHEET, /<v>\d+/g, '<v>0'), `${gaps}\n`.repeat(300)];
    const results = await Promise.all(files.map((file) => importList(file)));
    expect(results.map(({ problem }) => problem)).toEqual(['too-large', 'too-many-rows']);
  });

  test('has the marks on a letter cut short before they are sorted', () =>
    expect(normalised(`a${'\u0301\u0316\uff9e'.repeat(1000)}b`, 'NFKD')).toHaveLength(32));
});
