// Lists as people publish them: several samples of each kind that is easy to misread.
import { describe, expect, test } from 'vitest';
import { importList } from '../../src/words/import';

const pairsOf = (text) => text.split(' | ').map((pair) => pair.split(' = '));
const BIRDS = pairsOf(
  'swan = der Schwan | crow = die Krähe | gull = die Möwe | barn owl = die Schleiereule | dove = die Taube',
);
const RUSSIAN = pairsOf(
  'мост = bridge | остановка = bus stop | улица = street | детская площадка = playground | рынок = market',
);
const CHINESE = pairsOf(
  '老师 = teacher | 朋友 = friend | 医生 = doctor | 女儿 = daughter | 学生 = student',
);
const JAPANESE = pairsOf(
  '山 = mountain | 電車 = train | 学校 = school | 切手 = stamp | 新聞 = newspaper',
);
const THAI = pairsOf('แมว = cat | หมา = dog | ปลา = fish | นก = bird | ช้าง = elephant');
const SENTENCES = pairsOf(
  "Oui, je viens. = Yes, I am coming. | S'il pleut, on rentre. = If it rains, we go home. | Merci, Paul ! = Thanks, Paul! | Où es-tu ? = Where are you? | Non, pas encore. = No, not yet.",
);
const TIMES = pairsOf(
  '6:00 = sechs Uhr | 6:15 = Viertel nach sechs | 13:30 = halb zwei | 17:45 = Viertel vor sechs | 0:00 = Mitternacht',
);

const each = (pairs, format, between = '\n') =>
  pairs.map(([a, b], index) => format(a, b, index)).join(between);
const joined = (pairs, mark) => each(pairs, (a, b) => a + mark + b);
const withMiddle = (pairs, middle, mark = '\t') =>
  each(pairs, (a, b, i) => [a, middle.split(',')[i], b].join(mark));
const table = (head, pairs) =>
  `| ${head} |\n${'|---'.repeat(head.split('|').length)}|\n${each(pairs, (a, b) => `| ${a} | ${b} |`)}\n`;
const swapped = (pairs) => pairs.map((pair) => pair.toReversed());
const [FIRST, REST] = [BIRDS.slice(0, 3), BIRDS.slice(3)];
const withTranslation = (index, text) => BIRDS.with(index, [BIRDS[index][0], text]);

/** By kind: a name, the text, its pairs if they are not BIRDS, and what is asked. */
const KINDS = {
  'a header in any script': [
    ['Chinese', `词语,释义\n${joined(CHINESE, ',')}`, CHINESE],
    ['unknown Chinese words', `第一栏,第二栏\n${joined(CHINESE, ',')}`, CHINESE],
    ['Japanese languages', `日本語\t英語\n${joined(JAPANESE, '\t')}`, JAPANESE],
    ['Russian', `Слово;Перевод\n${joined(RUSSIAN, ';')}`, RUSSIAN],
    ['Thai', `ศัพท์,แปลว่า\n${joined(THAI, ',')}`, THAI],
    ['Korean over Latin columns', `영어,독일어\n${joined(BIRDS, ',')}`],
    ['unknown Arabic over Latin columns', `العمود الأول,العمود الثاني\n${joined(BIRDS, ',')}`],
    ['Polish', `angielski;niemiecki\n${joined(BIRDS, ';')}`],
    ['unknown Latin words', `ord som lärs,betyder\n${joined(RUSSIAN, ',')}`, RUSSIAN, ['header']],
    [
      'none',
      `意思,meaning\n${joined(CHINESE, ',')}`,
      [['意思', 'meaning'], ...CHINESE],
      ['header'],
    ],
  ],
  'clock times': [',', ';', '\t', ' - ', ' = ', ': '].flatMap((mark) => [
    [`before "${mark}"`, joined(TIMES, mark), TIMES],
    [`after "${mark}"`, joined(swapped(TIMES), mark), swapped(TIMES)],
  ]),
  'cards that fold': [
    ['on one line', each(BIRDS, (a, b) => `<details><summary>${a}</summary>${b}</details>`)],
    [
      'spread out',
      `# Birds\n\nClick a word - then check.\n\n${each(BIRDS, (a, b) => `<details>\n  <summary><b>${a}</b></summary>\n\n  **${b}**\n\n</details>\n`)}`,
    ],
    [
      'with paragraphs',
      each(BIRDS, (a, b) => `<details open>\n<summary>\n${a}\n</summary>\n<p>${b}</p>\n</details>`),
    ],
    ['in a list', each(BIRDS, (a, b) => `- <details><summary>${a}</summary>${b}</details>`)],
    ['a definition list', `<dl>${each(BIRDS, (a, b) => `<dt>${a}<dd>${b}`)}</dl>`],
  ],
  'entities and tags': [
    [
      'in a table',
      table('English | German', BIRDS)
        .replace('ä', '&#228;')
        .replace('ö', '&ouml;')
        .replace('barn owl', '*barn&nbsp;owl*'),
    ],
    ['in a list', each(BIRDS, (a, b) => `- ${a} = ${b}`).replace('ä', '&auml;')],
    ['in CSV', joined(BIRDS, ',').replace('ö', '&#xF6;')],
    ['bold terms and links', each(BIRDS, (a, b) => `* **${a}**: [${b}](b.md)`)],
    [
      'a web page',
      `<!DOCTYPE html><title>x - y</title><style>td{a:b}</style><h1>Birds</h1><table><tr><th>English<th>German${each(BIRDS, (a, b) => `<tr>\n<td>${a}</td>\n<td><i>${b.replace(' ', '<br>')}</i></td></tr>`)}</table>`,
    ],
    ['a page of list items', `<ul>${each(BIRDS, (a, b) => `<li>${a} &ndash; ${b}</li>`, '')}</ul>`],
    [
      'text that only looks like marks',
      table('English | German', withTranslation(0, '<sich> Lehrer*in, Schüler*in')),
      withTranslation(0, '<sich> Lehrer*in, Schüler*in'),
    ],
    ['front matter', `---\ntitle: Birds\nlang: de\n---\n\n${table('English | German', BIRDS)}`],
  ],
  'cards under headings': [
    ['tight', each(BIRDS, (a, b) => `### ${a}\n${b}`)],
    [
      'in chapters, with rules',
      `# Birds\n## Water\n${each(FIRST, (a, b) => `### ${a}\n\n${b}\n\n---`)}\n## Land\n${each(REST, (a, b) => `### ${a}\n\n> ${b}\n`)}`,
    ],
    ['sentences', each(SENTENCES, (a, b) => `# ${a}\n\n${b}\n`), SENTENCES],
    [
      'with an example each',
      each(BIRDS, (a, b) => `## ${a}\n\n- ${b}\n- I see a ${a}.\n`),
      BIRDS,
      ['columns'],
    ],
    [
      'headings that only divide',
      `## Water\n${joined(BIRDS.slice(0, 2), ' - ')}\n## Air\n${joined(BIRDS.slice(2, 4), ' - ')}\n## Town\n${joined(BIRDS.slice(4), ' - ')}`,
    ],
  ],
  'notes with pictures': [
    [
      'Markdown pictures',
      `${joined(FIRST, ' - ')}\n![a swan - white](img/swan-1.png)\n${joined(REST, ' - ')}`,
    ],
    [
      'HTML pictures',
      `<img src="a.png" width="300">\n\n${each(BIRDS, (a, b, i) => `${i + 1}. ${a}: ${b}\n<img src="https://example.org/${i}.png" alt="x">`)}`,
    ],
    [
      'a picture in the line',
      `## Birds\n![](top.png)\n${each(BIRDS, (a, b) => `- ${a} = ${b} ![](x.png)`)}`,
    ],
    [
      'a picture in a paragraph',
      `${joined(FIRST, ' = ')}\n<p align="center"><img src="a.png"></p>\n${joined(REST, ' = ')}`,
    ],
  ],
  'one row with another separator': [
    [',', ';'],
    [';', ','],
    [';', ', '],
    ['\t', ','],
    [';', '\t'],
    [',', ' - '],
    [' - ', ';'],
    [',', '\t'],
  ].flatMap(([usual, odd]) =>
    [2, 4, ...(odd.includes(' ') ? [] : [0])].map((row) => [
      `"${odd}" in row ${row} among "${usual}"`,
      each(BIRDS, (a, b, i) => a + (i === row ? odd : usual) + b),
    ]),
  ),
  'one space between scripts': [
    ['on every line', joined(RUSSIAN, ' '), RUSSIAN],
    ['Latin first', joined(swapped(RUSSIAN), ' '), swapped(RUSSIAN)],
    ['after long words', each(RUSSIAN, (a, b) => `${a.padEnd(9)} ${b}`), RUSSIAN],
    ['among tabs', joined(THAI, '\t').replace('\tfish', ' fish'), THAI],
    ['Chinese', joined(CHINESE, ' '), CHINESE],
    ['Chinese with none', joined(CHINESE, ''), CHINESE],
    ['after a remark', joined(RUSSIAN, ' (сущ.) '), RUSSIAN.map(([a, b]) => [`${a} (сущ.)`, b])],
  ],
  'an own separator': [
    ...[
      '###',
      ' @@ ',
      '%%',
      '|||',
      '===',
      ':::',
      '#-#',
      '<sep>',
      ' $ ',
      '*',
      '~~',
      ';;',
      '>>>',
      '<->',
      '++',
      ' // ',
      '--->',
    ].map((mark) => [mark, joined(BIRDS, mark)]),
    ['between sentences', joined(SENTENCES, '%%%'), SENTENCES],
  ],
  'wrapped definitions': [
    [
      'of several lines',
      joined(withTranslation(1, 'die Krähe\nder Rabe, die Dohle\nNote: black'), '\t'),
      withTranslation(1, 'die Krähe der Rabe, die Dohle Note: black'),
      ['wrapped'],
    ],
    [
      'on every card',
      each(BIRDS, (a, b) => `${a}\t${b}\n(a bird)\nflies, sings`),
      BIRDS.map(([a, b]) => [a, `${b} (a bird) flies, sings`]),
      ['wrapped'],
    ],
    ['but not headings', `Water\n${joined(FIRST, '\t')}\nLand\n${joined(REST, '\t')}`],
  ],
  'quoted cells over several lines': [
    [
      'with commas and an empty line',
      joined(withTranslation(0, '"a, b,\n\nc, d,\n# e, f"'), ','),
      withTranslation(0, 'a, b, c, d, # e, f'),
    ],
    [
      'of thirty lines',
      joined(withTranslation(2, `"${'x;\r\n'.repeat(30)}"`), ';'),
      withTranslation(2, 'x; '.repeat(30).trim()),
    ],
    [
      'in every row',
      each(BIRDS, (a, b) => `"${a}","${b},\n""it"",\nthat"`),
      BIRDS.map(([a, b]) => [a, `${b}, "it", that`]),
    ],
    [
      'without spaces',
      joined(withTranslation(0, '"a,b\nc,d\ne,f"'), ','),
      withTranslation(0, 'a,b c,d e,f'),
    ],
  ],
  'a column of readings': [
    ['pinyin', withMiddle(CHINESE, 'lǎoshī,péngyou,yīshēng,nǚ’ér,xuésheng', ','), CHINESE],
    [
      'pinyin with numbers',
      withMiddle(CHINESE, 'lao3shi1,peng2you5,yi1sheng1,nv3er2,xue2sheng5'),
      CHINESE,
    ],
    ['kana', withMiddle(JAPANESE, 'やま,でんしゃ,がっこう,きって,しんぶん'), JAPANESE],
    ['romaji', withMiddle(JAPANESE, 'yama,densha,gakkō,kitte,shinbun', ';'), JAPANESE],
    [
      'kana and romaji',
      withMiddle(
        JAPANESE,
        'やま\tyama,でんしゃ\tdensha,がっこう\tgakkou,きって\tkitte,しんぶん\tshinbun',
      ),
      JAPANESE,
    ],
    ['phonetic script', withMiddle(BIRDS, '[swɒn],[krəʊ],[gʌl],[bɑːn aʊl],[dʌv]')],
    [
      'by its name',
      `Thai,Reading,English\n${withMiddle(THAI, 'maew,maa,plaa,nok,chaang', ',')}`,
      THAI,
    ],
    [
      'a transliteration',
      withMiddle(RUSSIAN, 'most,ostanovka,ulitsa,detskaya ploshchadka,rynok'),
      RUSSIAN,
      ['columns'],
    ],
  ],
  'a second table': [
    [
      'swapped',
      `${table('English | German', FIRST)}\nNow the other way: try it.\n\n${table('German | English', swapped(REST))}`,
    ],
    [
      'swapped, in other words',
      `${table('English | German', FIRST)}\n${table('Deutsch | Englisch', swapped(REST))}`,
    ],
    [
      'swapped, with unknown names',
      `${table('Ours | Theirs', FIRST)}\n${table('Theirs | Ours', swapped(REST))}`,
      BIRDS,
      ['header'],
    ],
    [
      'with another column',
      `${table('English | German', FIRST)}\n${table(
        '# | German | English',
        REST.map(([a, b]) => [`1 | ${b}`, a]),
      )}`,
    ],
    [
      'swapped in CSV',
      `English,German\n${joined(FIRST, ',')}\n\nGerman,English\n${joined(swapped(REST), ',')}`,
    ],
    [
      'with names that do not match',
      `${table('English | German', FIRST)}\n${table('A | B', REST)}`,
      BIRDS,
      ['columns'],
    ],
    [
      'and a list beside it',
      `${table('English | German', FIRST)}\n${each(REST, (a, b) => `- ${a} – ${b}`)}`,
    ],
  ],
  'sentences on lines of their own': [
    ['in blocks', each(SENTENCES, (a, b) => `${a}\n${b}`, '\n\n'), SENTENCES],
    [
      'under a title',
      `At the door\n\n${each(SENTENCES, (a, b) => `${a}\r\n${b}`, '\r\n\r\n')}`,
      SENTENCES,
    ],
    [
      'with a comma in each',
      each(BIRDS, (a, b) => `Look, a ${a}.\nSchau, ${b}.`, '\n\n'),
      BIRDS.map(([a, b]) => [`Look, a ${a}.`, `Schau, ${b}.`]),
    ],
    [
      'without full stops',
      joined(SENTENCES, '\n').replace(/ ?[.!?]/g, ''),
      SENTENCES.map((pair) => pair.map((text) => text.replace(/ ?[.!?]/, ''))),
      ['separator'],
    ],
    ['with labels', each(BIRDS, (a, b) => `**Q:** ${a}\n**A:** ${b}`, '\n\n')],
    ['without gaps', joined(SENTENCES, '\n'), SENTENCES, ['separator']],
  ],
};

describe.each(Object.entries(KINDS))('%s', (_, samples) => {
  test.each(
    samples.map(([name, text, rows = BIRDS, questions = []]) => [name, text, rows, questions]),
  )('%s', async (_, text, rows, questions) => {
    const { reading } = await importList(Buffer.from(text));
    expect({ rows: reading.rows, questions: reading.questions }).toEqual({ rows, questions });
  });
});

describe('no word changes in silence', () => {
  const read = async (text, choices?) => (await importList(text, choices)).reading;

  test.each([
    [
      'dates',
      '1. Mai = May Day | 24. Dezember = Christmas Eve | 3. Oktober = Unity Day | 6. Januar = Epiphany',
      [],
    ],
    [
      'days in a row',
      '1. Mai = el uno | 2. Mai = el dos | 3. Mai = el tres | 4. Mai = el cuatro',
      [],
    ],
    [
      'ordinals',
      '1. Reihe = first row | 2. Wahl = second choice | 3. Gang = third gear | 4. Akt = fourth act',
      ['numbering'],
    ],
    [
      'numbers out of order',
      '5. Sinfonie = Fate | 2. Liga = lower league | 7. Himmel = bliss | 1. Hilfe = aid',
      ['numbering'],
    ],
  ])('%s keep their numbers', async (_, text, questions) => {
    const rows = pairsOf(text);
    for (const written of [
      joined(rows, ','),
      joined(rows, ' - '),
      table('Deutsch | Englisch', rows),
      `## List\n![](a.png)\n${joined(rows, ' - ')}`,
    ]) {
      expect(await read(written)).toMatchObject({ rows, questions });
    }
  });

  test('row numbers go, say so, and can stay', async () => {
    const text = each(BIRDS, (a, b, i) => `${i + 1}. ${a} - ${b}`);
    expect(await read(text)).toMatchObject({ rows: BIRDS, used: { numbering: true } });
    expect((await read(text, { numbering: false })).rows[0][0]).toBe('1. swan');
  });

  test.each(['\t', ' - ', ','])(
    'the word in an Anki gap stays, with a note, beside %j',
    async (mark) => {
      const text = `#html:false\n${joined(withTranslation(0, 'der {{c1::Schwan::bird}}'), mark)}`;
      expect(await read(text)).toMatchObject({ rows: BIRDS, places: { 0: { note: 'cloze' } } });
      expect((await read(text, { markup: false })).rows[0][1]).toBe('der {{c1::Schwan::bird}}');
    },
  );

  test('a mended row and a dropped cell are noted', async () => {
    const { places } = await read(
      joined(BIRDS, ';').replace('crow;', 'crow,').replace('Möwe', 'Möwe;loud'),
    );
    expect(places.map(({ note }) => note)).toEqual([
      undefined,
      'other-separator',
      'more-text',
      undefined,
      undefined,
    ]);
  });

  test('text with thousands of open tags is read as it is written', async () => {
    const { rows } = await read(`<table>${'<b>'.repeat(3000)}\n${joined(BIRDS, ';')}`);
    expect(rows).toEqual(BIRDS);
  });

  test('a document accounts for what it leaves out, by line', async () => {
    const { skipped, places, title } = await read(
      `# Birds\n\nDue: Monday\n![](a.png)\n\n${table('English | German', BIRDS)}`,
    );
    expect(skipped.map(({ line, reason }) => `${line} ${reason}`)).toEqual([
      '1 title',
      '3 prose',
      '4 picture',
      '6 header',
    ]);
    expect([title, places[0].line]).toEqual(['Birds', 8]);
  });
});
