// GIFT, Aiken, quizzes in tables, and Anki's gaps.
import { describe, expect, test } from 'vitest';
import { importList, swapColumns } from '../../src/words/import';
import { workbook } from './workbook';

const read = async (input, choices?, name?) => (await importList(input, choices, name)).reading;
const reasons = ({ skipped }) => skipped.map(({ line, reason }) => `${line} ${reason}`);

const QUIZ = [
  ['Which planet is red?', 'Mars', 'Venus', 'Earth'],
  ['Which one has rings?', 'Saturn', 'Mercury', 'Pluto'],
  ['Which is the largest?', 'Jupiter', 'Neptune', 'Uranus'],
];
/** Each question with its right answer in another place. */
const ASKED = QUIZ.map(([question, right, ...wrong], place) => ({
  question,
  right,
  place,
  letter: 'ABC'[place],
  options: wrong.toSpliced(place, 0, right),
}));

describe('GIFT', () => {
  test.each([
    ['::T\\:1:: Red? {~Venus#no =Mars#yes ####Rust}', ['Red?', 'Mars', 'Venus']],
    ['Translate: 1 + 1 = ? {=two ~2:0}', ['Translate: 1 + 1 = ?', 'two', '2:0']],
    ['What is \\{\\}? {=a \\= set ~C\\#}', ['What is {}?', 'a = set', 'C#']],
    ['Der {=Hund ~Hahn} bellt.', ['Der ___ bellt.', 'Hund', 'Hahn']],
    ['Das ist ein {=Hund}.', ['Das ist ein ___.', 'Hund']],
    ['{=Ich ~Du} bin da.', ['___ bin da.', 'Ich', 'Du']],
    ['Zwei Hund{=e ~er} bellen.', ['Zwei Hund___ bellen.', 'e', 'er']],
    ['Der _____ bellt. {=Hund} // easy', ['Der ___ bellt.', 'Hund']],
    ['car {=Auto =Wagen =%50%Karre}', ['car', 'Auto / Wagen']],
    ['::1:: table {Tisch}', ['table', 'Tisch']],
    ['Ice floats. {TRUE#no#yes}', ['Ice floats.', 'True', 'False']],
    ['Lead floats.{F}', ['Lead floats.', 'False', 'True']],
    ['Legs of a spider? {#8}', ['Legs of a spider?', '8']],
    ['Legs of an ant? {#\n=%50%5:0\n=6:0\n}', ['Legs of an ant?', '6']],
    [
      '[html]<p>Is <b>this</b><br>bold?</p>{=<p>a &amp; b</p>~no}',
      ['Is this bold?', 'a & b', 'no'],
    ],
    ['Which is true? {=a<b ~b<a}', ['Which is true?', 'a<b', 'b<a']],
    ['What does <b> do? {=<b> ~<br>}', ['What does <b> do?', '<b>', '<br>']],
    ['Is <b>this</b> bold? {=yes ~no}', ['Is this bold?', 'yes', 'no']],
    ['Der {1:SHORTANSWER:=Hund} bellt.', ['Der ___ bellt.', 'Hund']],
    ['Der {:MC:Hahn~=Hund} bellt.', ['Der ___ bellt.', 'Hund', 'Hahn']],
    ['It has {1:NUMERICAL:=8:0} legs.', ['It has ___ legs.', '8']],
    ['::1:: Red? {Venus =Mars ~Earth}', ['Red?', 'Mars', 'Venus', 'Earth']],
    ['Red? {=Mars =*#Anything}', ['Red?', 'Mars']],
    ['[markdown]Is **this** bold? {=yes ~*no*}', ['Is this bold?', 'yes', 'no']],
    ['Red?\n{\n\n// a remark\n=Mars\n\n~Venus\n\n}', ['Red?', 'Mars', 'Venus']],
  ])('%j', async (text, row) =>
    expect(await read(text)).toMatchObject({ rows: [row], questions: [] }),
  );

  test('without empty lines, and with Windows’s line ends', async () => {
    const lines = QUIZ.map(([question, right, a, b]) => `${question} {=${right} ~${a} ~${b}}`);
    expect((await read(Buffer.from(`\ufeff${lines.join('\r\n')}`))).rows).toEqual(QUIZ);
  });

  test('accounts for every question that it cannot ask as it is', async () => {
    const questions = [
      '$CATEGORY: sky',
      'Read this first.',
      'Describe Mars. {}',
      'Broken {=a ~b',
      '{=Two} and {=more} gaps',
      'Planets? {~%50%Mars ~%50%Venus ~%-100%Moon}',
      'Pi? {#3.14:0.01}',
      '[html]<img src\\="a.png">Which? {=Io ~Europa}',
      'Match. {=noon -> 12\\:00 =midnight -> 0:00 = -> 6:00}',
    ];
    const reading = await read(questions.join('\n\n'));
    expect(reasons(reading)).toEqual([
      '1 comment',
      '3 prose',
      '5 no-right-answer',
      '7 bad-question',
      '9 bad-question',
      '17 prose',
    ]);
    expect(reading.rows.map((row, at) => [...row, reading.places[at].note])).toEqual([
      ['Planets?', 'Mars', 'Moon', 'several-right'],
      ['Pi?', '3.14', 'several-right'],
      ['Which?', 'Io', 'Europa', 'lost-media'],
      ['noon', '12:00', undefined],
      ['midnight', '0:00', undefined],
    ]);
  });

  test('is not what a dictionary’s genders are, and can be turned off', async () => {
    expect((await read('cat;Katze {F}\ndog;Hund {M}')).rows[0]).toEqual(['cat', 'Katze {F}']);
    expect(await read('cat;Katze {F}\ncow;Kuh {F}', { quiz: false })).toMatchObject({
      rows: { 1: ['cow', 'Kuh {F}'] },
      used: { quiz: false },
    });
  });
});

describe('Aiken', () => {
  const lettered = (options, mark = (letter) => `${letter}. `, between = '\n') =>
    options.map((option, at) => mark('ABC'[at], at) + option).join(between);
  test.each(
    Object.entries({
      'with full stops and no empty lines': (q) =>
        `${q.question}\n${lettered(q.options)}\nANSWER: ${q.letter}`,
      'numbered, in lower case and German': (q) =>
        `${q.place + 1}. ${q.question}\n${lettered(q.options, (l) => `${l.toLowerCase()}) `)}\nLösung: ${q.letter.toLowerCase()}\n`,
      'with empty lines everywhere': (q) =>
        `${q.question}\n\n${lettered(q.options, undefined, '\n\n')}\n\nAnswer:${q.letter}\n`,
      'with the answers on one line': (q) =>
        `${q.question}\n${lettered(q.options, (l) => `${l}) `, ' ')}\nANSWER: ${q.letter}\n`,
      'with the answer repeated': (q) =>
        `${q.question}\n${lettered(q.options)}\nCorrect answer: ${q.letter}) ${q.right}\n`,
      'with the answer spelled out': (q) =>
        `${q.question}\n${lettered(q.options)}\nAnswer: ${q.right}\nBecause it is.\n`,
      'with colons, in Dutch': (q) =>
        `${q.question}\n${lettered(q.options, (l) => `${l}: `)}\nANTWOORD: ${q.letter}`,
      'with Cyrillic letters': (q) =>
        `${q.question}\n${lettered(q.options, (_, at) => `${'АБВ'[at]} - `)}\nОТВЕТ ${'АБВ'[q.place]}`,
      'with a star': (q) =>
        `${q.question}\n${lettered(q.options, (l, at) => `${at === q.place ? '*' : ''}${l}.\t`)}\n`,
      'as a chatbot writes it': (q) =>
        `**${q.place + 1}. ${q.question}**\n${lettered(q.options)}\n✅ The correct answer is ${q.letter}\n`,
      'with a tick': (q) =>
        `${q.question}\n${lettered(q.options.with(q.place, q.right + [' *', ' ✓', ' (correct)'][q.place]))}\n`,
      'with points, and a letter missing': (q) =>
        `${q.question}\n${lettered(q.options, (_, at) => `${'ABD'[at]}) `)}\nANSWER: ${'ABD'[q.place]}\nPOINT: 1`,
      'in Markdown': (q) =>
        `## ${q.question}\n${lettered(q.options, (l) => `- ${l}) `)}\n\n**Answer:** ${q.letter}\n`,
      'in bold Markdown': (q) =>
        `**${q.question}**\n${lettered(q.options, (l) => `- ${l}) `)}\n\n**Answer:** ${q.letter}\n`,
    }),
  )('%s', async (_, write) =>
    expect(await read(ASKED.map(write).join('\n'))).toMatchObject({ rows: QUIZ, questions: [] }),
  );

  test('in a column of a workbook', async () => {
    const lines = ASKED.map((q) => `${q.question}\n${lettered(q.options)}\nANSWER: ${q.letter}`);
    const file = workbook({ A: lines.flatMap((text) => text.split('\n').map((line) => [line])) });
    expect((await read(file)).rows).toEqual(QUIZ);
  });

  test('names a question whose key is missing or wrong, and keeps the next', async () => {
    const reading = await read(
      'Space\n\nOne?\nA) a\nB) b\n\nTwo?\nA) a\nB) b\nANSWER: E\nA. Lincoln was\nwhat?\nA) a long\nman\nB) tall\nC) short\nANSWER: A, B',
    );
    expect(reasons(reading)).toEqual(['1 title', '3 no-right-answer', '7 no-right-answer']);
    expect(reading).toMatchObject({
      title: 'Space',
      rows: [['A. Lincoln was what?', 'a long man', 'short']],
      places: [{ note: 'several-right' }],
    });
  });

  test('gives no question the key of another, and points out what it joins', async () => {
    const reading = await read(
      'One?\nA) a\nB) b\n\nTwo? A) c B) d\nANSWER: A\n\nThree?\nA) e\nB) f\nHint: barks\nANSWER: A',
    );
    expect(reasons(reading)).toEqual(['1 no-right-answer', '5 prose', '6 prose']);
    expect(reading.places).toMatchObject([{ line: 8, note: 'wrapped' }]);
  });

  test('without any keys says so, and makes up none', async () =>
    expect(reasons(await read('One?\na) x\nb) y\n\nTwo?\na) x\nb) z'))).toEqual([
      '1 no-right-answer',
      '5 no-right-answer',
    ]));

  test('is not what a lettered list is', async () =>
    expect((await read('Pets\na) dog - Hund\nb) cat - Katze\nc) cow - Kuh')).rows).toHaveLength(3));
});

describe('a quiz in a table', () => {
  const table = (head, row) =>
    [...(head ? [head] : []), ...ASKED.map((q) => row(q).join(';'))].join('\n');
  const lettered = (q) => [q.question, ...q.options, q.letter];
  const numbered = (q) => [q.question, ...q.options, 20, q.place + 1];
  test.each([
    ['Frage;Antwort A;Antwort B;Antwort C;Kreuz bei', lettered, []],
    ['Frage;Erstens;Zweitens;Drittens;Lösung', lettered, []],
    ['Frage;Erstens;Zweitens;Drittens;Lösung', (q) => [q.question, ...q.options, q.right], []],
    ['Question;Option 1;Option 2;Option 3;Seconds;Which', numbered, ['quiz']],
    [
      'Nr;Frage;Schlüssel;A;B;C',
      (q) => [q.place + 1, q.question, `${q.letter})`, ...q.options],
      [],
    ],
    ['Kysymys;Eka;Toka;Kolmas;Oikea', lettered, ['quiz']],
    ['Frage;A;B;C', (q) => [q.question, ...q.options.with(q.place, `*${q.right}`)], ['columns']],
    ['', lettered, ['quiz']],
    ['', numbered, ['quiz']],
    ['', (q) => QUIZ[q.place], ['columns']],
    ['Question;Answer;Option 1;Option 2', (q) => QUIZ[q.place], ['columns']],
    ['Question;Answer;Other;Another', (q) => QUIZ[q.place], ['columns']],
    ['Question;Answer 1;Answer 2;Answer 3', (q) => QUIZ[q.place], ['columns']],
  ])('under "%s" (%#)', async (head, row, questions) =>
    expect(await read(table(head, row))).toMatchObject({ rows: QUIZ, questions }),
  );

  test('without question marks asks, and becomes one by a choice', async () => {
    const text = table('', numbered).replaceAll('?', '');
    expect(await read(text)).toMatchObject({ questions: ['columns'], used: { quiz: false } });
    expect((await read(text, { quiz: true })).rows[1]).toEqual(
      QUIZ[1].with(0, 'Which one has rings'),
    );
  });

  test('asks whether a key is a place or an answer, where both would do', async () => {
    const text = 'Question,Option 1,Option 2,Option 3,Answer\n1+2?,3,2,1,3\n0+1?,3,2,1,1';
    expect((await read(text)).questions).toEqual(['keyIsPlace']);
    expect(await read(text, { keyIsPlace: false })).toMatchObject({
      rows: [
        ['1+2?', '3', '2', '1'],
        ['0+1?', '1', '3', '2'],
      ],
      questions: [],
    });
  });

  test('loses its wrong answers when it is turned round', async () => {
    for (const text of [table('', lettered), table('', (q) => QUIZ[q.place])]) {
      const { rows } = await read(text, swapColumns(await read(text)));
      expect(rows[0]).toEqual(['Mars', 'Which planet is red?']);
    }
  });

  test.each(['', 'Nomen;Artikel\n', 'Wort;Artikel\n'])('of articles, under %j', async (head) => {
    const rows = ['Tisch der', 'Lampe die', 'Bett das', 'Stuhl der'].map((row) => row.split(' '));
    expect(await importList(head + rows.map((row) => row.join(';')).join('\n'))).toMatchObject({
      problem: null,
      reading: { rows },
    });
  });
});

describe('Anki’s text export', () => {
  test.each([
    ['Ich {{c1::bin}} müde.', [['Ich ___ müde.', 'bin']]],
    ['Wenn es {{c1::regnet::regnen}}, gehe ich.', [['Wenn es ___ (regnen), gehe ich.', 'regnet']]],
    ['Er {{c1::steht}} früh {{c1::auf}}.\t\t', [['Er ___ früh ___.', 'steht … auf']]],
    [
      '{{c2::Rom}} liegt in {{c1::Latium}}.;;',
      [
        ['Rom liegt in ___.', 'Latium'],
        ['___ liegt in Latium.', 'Rom'],
      ],
    ],
    ['#separator:tab\n#html:true\nIch<br>{{c1::<b>bin</b>}}&nbsp;da.\t', [['Ich ___ da.', 'bin']]],
  ])('%j', async (text, rows) => expect(await read(text)).toMatchObject({ rows, questions: [] }));

  test('with both kinds of note, and gaps that can be filled in instead', async () => {
    const text =
      '#separator:tab\n#html:true\n#guid column:1\n#notetype column:2\n#tags column:5\nx1\tBasic\tmüde\ttired\ta1\nx2\tCloze\tIch {{c1::bin}} da.\tI am here.\t\nx3\tCloze\tDu {{c1::bist}} da.\t\ta1';
    expect(await read(text)).toMatchObject({
      rows: [
        ['müde', 'tired'],
        ['Ich ___ da.', 'bin'],
        ['Du ___ da.', 'bist'],
      ],
      places: [{ note: undefined }, { note: 'more-text' }, { note: undefined }],
    });
    expect((await read(text, { gaps: false })).rows[1]).toEqual(['Ich bin da.', 'I am here.']);
  });

  test.each([
    ['<div>Bank</div><div>Ufer</div><div><br></div>', 'Bank; Ufer'],
    ['<ul><li>Bank</li><li>Ufer</li></ul>', 'Bank; Ufer'],
    ['Bank,<br />Ufer<br>[sound:a.mp3]', 'Bank, Ufer'],
    ['Da ist<br>das Ufer.', 'Da ist das Ufer.'],
    ['Ufer<br>(am Fluss)', 'Ufer (am Fluss)'],
  ])('the lines of %j', async (field, shown) =>
    expect((await read(`#html:true\nbank\t${field}`)).rows).toEqual([['bank', shown]]),
  );
});

test.each([
  [['Mars', 'A and C', 'Venus', 'Moon'], 'shifted-letters'],
  [['Mars', 'Venus', 'A and B', 'Moon'], undefined],
  [['Mars', 'Moon', 'Venus', 'A and C'], undefined],
])('points out the letters of %j if moving a choice shifts them', async (options, note) => {
  const right = options.findIndex((option) => option.includes('and'));
  const files = [
    `Planets?\n${options.map((text, at) => `${'ABCD'[at]}. ${text}`).join('\n')}\nANSWER: ${'ABCD'[right]}`,
    `::Q:: Planets? {${options.map((text, at) => (at === right ? '=' : '~') + text).join(' ')}}`,
    `Question,A,B,C,D,Correct\nPlanets?,${options},${'ABCD'[right]}`,
  ];
  for (const file of files) {
    const { rows, places } = await read(file);
    expect([rows[0][1], places[0].note]).toEqual([options[right], note]);
  }
});
