import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { importList } from '../../src/words/import';

const PAIRS = [
  ['key', 'der Schlüssel'],
  ['foot', 'der Fuß'],
  ['small, little', 'klein'],
  ['T-shirt', 'das T-Shirt'],
  ['to open', 'öffnen'],
  ['girl', 'das Mädchen'],
];
const lines = (format, pairs = PAIRS) =>
  pairs.map(([term, translation], index) => format(term, translation, index)).join('\n');
const joined = (mark, pairs?) => lines((term, translation) => term + mark + translation, pairs);
const CSV = lines(
  (term, translation) => `${term.includes(',') ? `"${term}"` : term},${translation}`,
);
const TSV = joined('\t');

const reading = async (input, choices?) => (await importList(input, choices)).reading;
const reasons = async (input, choices?) =>
  (await reading(input, choices)).skipped.map(({ line, reason }) => [line, reason]);

describe('reads without asking', async () => {
  test.each(
    Object.entries({
      CSV: CSV,
      'CSV with a header': `English,German\n${CSV}\n`,
      'a longer header': `English word,Translation (German)\n${CSV}`,
      'a reversed header': `Meaning\tWord\n${lines((a, b) => `${b}\t${a}`)}`,
      'a title and notes above the header': `Animals;\nClass;7b\n;\nEnglisch;Deutsch\n${joined(';')}`,
      'a title without a header': `My words for Monday\n\n${TSV}`,
      'a title that holds the separator': `Unit 4 - Around town\n${joined(' - ')}`,
      'section headings': `Unit 1: Home\n${joined(' = ', PAIRS.slice(0, 3))}\n\nUnit 2: Town\n${joined(' = ', PAIRS.slice(3))}`,
      'a repeated header': `Term;Definition\n${joined(';', PAIRS.slice(0, 3))}\nTerm;Definition\n${joined(';', PAIRS.slice(3))}`,
      "Excel's sep line": `sep=;\r\n${joined(';')}`,
      'old Mac line ends': TSV.replaceAll('\n', '\r'),
      'a comma that nobody quoted': joined(','),
      'spaces before quotes': lines((a, b) => `"${a}", "${b}" `),
      'lines wrapped in quotes': lines((a, b) => `"${a};${b}"`),
      'a line break within quotes': CSV.replace('der Fuß', '"der\r\nFuß\n"'),
      'empty and numbered columns': lines((a, b, i) => `;${i + 1};${a};;${b};;`),
      'named extra columns': `Nr.;Unit;Englisch;Beispiel;Deutsch\n${lines((a, b, i) => `${i};U${i};${a};Say ${a}.;${b}`)}`,
      'a column that repeats itself': lines((a, b) => `Unit 4\t${a}\t${b}\tnoun`),
      'a unit named on the first row alone': lines((a, b, i) => `${i ? '' : 'Unit 4'};${a};${b}`),
      'a code fence around Anki lines': `\`\`\`tsv\n#separator:tab\n#html:false\n${TSV}\n\`\`\``,
      'a separator that is no longer the declared one': `#separator:tab;\n${joined(';')}`,
      'terminal colours': TSV.replace('klein', '\x1b[32mklein\x1b[0m'),
      'numbered headings': `Column1,Column2\n${CSV}`,
      'a worksheet head': `Name: Anna\nTopic: School\n${joined(' - ')}`,
      'a note on one row': TSV.replace('klein', 'klein\tadjective'),
      "a translator's export": lines((a, b) => `English,German,"${a}",${b}`),
      'a Markdown table': `| English | German |\n|---|:--|\n${lines((a, b) => `| ${a} | ${b} |`)}`,
      'a list laid sideways': [0, 1]
        .map((side) => PAIRS.map((pair) => pair[side]).join('\t'))
        .join('\n'),
      'Quizlet on one line': TSV.replaceAll('\n', ';'),
      'Quizlet with blank lines': joined(' - ').replaceAll('\n', '\n\n'),
      'numbered lines': lines((a, b, i) => `${i + 1}. ${a} – ${b}`),
      bullets: lines((a, b, i) => `${i % 2 ? '•' : '-'} ${a} - ${b}`),
      'a numbered list from a word processor': lines((a, b, i) => `${i + 1}.\t${a} – ${b}`),
      'a lettered list under a title': `Week 3\n${lines((a, b, i) => `${'abcdef'[i]})\t${a} = ${b}`)}`,
      'bullets with tabs': lines((a, b) => `•\t${a} - ${b}`),
      "Word's own bullets": lines((a, b, i) => `\uf0b7${i % 3 ? '\t' : ' '}${a} - ${b}`),
      'bullets before two columns': lines((a, b) => `•\t${a}\t${b}`),
      'columns lined up with tabs': lines((a, b) => a + '\t'.repeat(4 - (a.length >> 2)) + b),
      'one tab too many': TSV.replace('foot\t', 'foot\t\t'),
      'another mark on each line': lines(
        (a, b, i) => a + [' - ', ' = ', ': ', ' – ', '\t', ' -> '][i] + b,
      ),
      'tabs and one dash': TSV.replace('open\t', 'open - '),
      'careless spaces': lines(
        (a, b, i) => a + [' - ', '- ', ' -', '  -  ', ' - ', '\u00a0-\u00a0'][i] + b,
      ),
      'columns of spaces': lines((a, b) => a.padEnd(20) + b),
      'decomposed accents': TSV.normalize('NFD'),
      Anki: `#separator:Semicolon\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\n${lines(
        (a, b, i) =>
          `"g#${i}";Basic;${a}<img src="${i}.png">;"<div class=""x"">${b.replace(' ', '&nbsp;').replace('ü', '&uuml;').replace('ß', '&#xDF;')}</div>[sound:${i}.mp3]";t${i}`,
      )}`,
      'UTF-8 with a mark': Buffer.from(`\ufeff${CSV}`),
      'UTF-16, big-endian': Buffer.from(`\ufeff${TSV}`, 'utf16le').swap16(),
      'UTF-16': Buffer.from(`\ufeff${TSV}`, 'utf16le'),
      ...Object.fromEntries(
        ['\t', ';', ' | ', ' - ', '—', '=', ' => ', ' → ', ': ', ':', ' / ', ' ..... '].map(
          (mark) => [`"${mark}" between the words`, joined(mark)],
        ),
      ),
    }),
  )('%s', async (_, input) => {
    expect(await importList(input)).toMatchObject({
      problem: null,
      reading: { rows: PAIRS, questions: [] },
    });
  });

  test.each([
    [['English', 'Englisch']],
    [['word', 'Wort']],
    [['"hi" he said', '"hallo", sagte er']],
    [['#hashtag', 'Hashtag']],
    [['1. Mai', 'May Day']],
    [['a < b', 'a > b']],
  ])('keeps %j as the first pair', async (pair) =>
    expect((await reading(`${pair.join('\t')}\n${TSV}`)).rows).toEqual([pair, ...PAIRS]),
  );

  test.each([
    [';', (a, b) => [`${a}, ${a}s`, b]],
    [',', (a, b) => [a.replace(',', ''), `${b}; noch eins`]],
    [' - ', (a, b) => [a, `${b}; noch eins (so - oder so)`]],
  ])('"%s" between words with punctuation on every line', async (mark, make) => {
    const pairs = PAIRS.map(([a, b]) => make(a, b));
    expect(await reading(joined(mark, pairs))).toMatchObject({ rows: pairs, questions: [] });
  });

  test('keeps words that only look like a header', async () => {
    const pairs = [['it', 'es'], ['he', 'er'], ['term', 'expression'], ...PAIRS];
    expect((await reading(joined(';', pairs))).rows).toEqual(pairs);
  });

  test('keeps numbers that are the words', async () => {
    expect((await reading('1,eins\n2,zwei\n3,drei\n4,vier')).rows[3]).toEqual(['4', 'vier']);
    expect((await reading('1.\tfirst\n2.\tsecond\n3.\tthird\n4.\tfourth')).rows[3]).toEqual([
      '4.',
      'fourth',
    ]);
  });
});

describe('asks', async () => {
  test('when two separators fit', async () => {
    const text = lines((a, b) => `${a};to ${a} - ${b}`);
    expect((await reading(text)).questions).toEqual(['separator']);
    expect(await reading(text, { separator: 'typed' })).toMatchObject({
      questions: [],
      rows: { 0: ['key;to key', 'der Schlüssel'] },
    });
  });

  test('about a handout with two pairs on a line', async () => {
    const cells = joined(' - ').split('\n');
    const text = [0, 2, 4].map((index) => `${cells[index]}\t\t${cells[index + 1]}`).join('\n');
    expect(await reading(text)).toMatchObject({ questions: ['separator'], rows: PAIRS });
    expect((await reading(text, { separator: 'tab' })).rows[0]).toEqual(cells.slice(0, 2));
  });

  test('which of three columns of words to take', async () => {
    const text = lines((a, b, i) => `${a};${b};mot ${i}`);
    expect(await reading(text)).toMatchObject({ questions: ['columns'], rows: PAIRS });
    expect(await reading(text, { columns: [2, 0] })).toMatchObject({
      questions: [],
      rows: { 0: ['mot 0', 'key'] },
    });
  });

  test('about a first row that may be a header', async () => {
    const text = `English;Plattdüütsch\n${joined(';')}`;
    expect((await reading(text)).questions).toEqual(['header']);
    expect(await reading(text, { header: true })).toMatchObject({ questions: [], rows: PAIRS });
  });

  test('about HTML that the file does not announce', async () => {
    const text = lines((a, b) => `${a}\t<b>${b}</b>`);
    expect(await reading(text)).toMatchObject({ questions: ['markup'], rows: PAIRS });
    expect((await reading(text, { markup: false })).rows[0][1]).toBe('<b>der Schlüssel</b>');
  });

  test('about words on alternating lines', async () => {
    const pairs = PAIRS.filter(([term]) => !term.includes(','));
    expect(await reading(joined('\n', pairs))).toMatchObject({
      questions: ['separator'],
      rows: pairs,
    });
  });
});

describe('skipped rows', async () => {
  const text = `Week 3\nTerm,Translation\n${CSV}\n\nlonely\nhalf,\n,halb\nkey,der Schlüssel\nbig,large,groß\n"open,offen\ndoor,T\ufffdr\nlong,${'x'.repeat(301)}\n# later\nlast,letzte`;

  test('are listed by line with their reason', async () => {
    expect(await reasons(text)).toEqual([
      [1, 'title'],
      [2, 'header'],
      [10, 'no-separator'],
      [11, 'no-translation'],
      [12, 'no-term'],
      [13, 'duplicate'],
      [14, 'extra-separator'],
      [15, 'open-quote'],
      [16, 'garbled'],
      [17, 'too-long'],
      [18, 'comment'],
    ]);
    expect(await reading(text)).toMatchObject({
      rows: [...PAIRS, ['last', 'letzte']],
      title: 'Week 3',
      emptyLines: 1,
    });
  });

  test('can be kept', async () => {
    const { id, draft, canKeep } = (await reading(text)).skipped.find(({ line }) => line === 14);
    expect(canKeep).toBe(true);
    expect((await reading(text, { edits: { [id]: draft } })).rows).toContainEqual(['big', 'large']);
  });

  test('two stray quotes swallow nothing between them', async () => {
    expect((await reading(`"quote\tZitat\n${TSV}\ninch\t1"`)).rows).toEqual([
      ...PAIRS,
      ['inch', '1"'],
    ]);
  });

  test('every line is a row, skipped or empty, whatever it holds', async () => {
    const piece = fc.constantFrom(
      'a',
      'Tür',
      'b c',
      ',',
      ';',
      '\t',
      ' - ',
      '=',
      '#',
      ' ',
      'English',
      'Term',
      '<b>',
      '1.',
    );
    const line = fc.array(piece, { maxLength: 6 }).map((pieces) => pieces.join(''));
    const property = fc.asyncProperty(fc.array(line, { maxLength: 12 }), async (more) => {
      const { rows, skipped, emptyLines, used } = await reading([...more, TSV].join('\n'), {
        wrapped: false,
        markup: false,
      });
      expect(used.separator).not.toBe('lines');
      expect(rows.length + skipped.length + emptyLines).toBe(more.length + PAIRS.length);
    });
    await fc.assert(property, { seed: 8, numRuns: 400 });
  });
});

describe('refuses', async () => {
  const many = (count) =>
    Array.from({ length: count }, (_, index) => `w${index},t${index}`).join('\n');
  const bytes = (text) => Buffer.from(text, 'latin1');

  test.each([
    ['empty', ' \n,,\n'],
    ['too-few-answers', 'a,eins\nb,zwei\nc,drei'],
    ['too-many-rows', many(20_001)],
    ['too-many-rows', many(300_000)],
    ['too-many-rows', 'a {=b}\n'.repeat(20_001)],
    ['too-large', 'ä'.repeat(2_500_001)],
    ['too-large', new Uint8Array(5_000_001)],
    ['workbook', bytes('PK\x03\x04....xl/workbook.xml')],
    ['workbook', bytes('\xd0\xcf\x11\xe0\xa1\xb1')],
    ['anki-package', bytes('PK\x03\x04....collection.anki21b')],
    ['document', bytes('PK\x03\x04....word/document.xml')],
    ['document', bytes('{\\rtf1 key - Schl\\u252ssel}')],
    ['binary', bytes('\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01\x08')],
  ])('%s (%#)', async (problem, input) => expect((await importList(input)).problem).toBe(problem));

  test('but not 20,000 rows under a header', async () => {
    expect((await reading(`Term,Translation\n${many(20_000)}`)).rows).toHaveLength(20_000);
  });

  test('or reads any bytes, and never throws', async () => {
    const property = fc.asyncProperty(fc.uint8Array({ maxLength: 200 }), async (input) => {
      const { problem, reading } = await importList(input);
      expect(problem !== null || reading.rows.length >= 4).toBe(true);
    });
    await fc.assert(property, { seed: 8, numRuns: 300 });
  });
});
