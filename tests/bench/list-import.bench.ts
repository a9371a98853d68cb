// Processor time for each shape of file at a quarter, half and all of the limits.
import { importList } from '../../src/words/import';
import { MAX_LIST_BYTES, MAX_LIST_ROWS } from '../../src/words/list';
import { workbook } from '../unit/workbook';

const rows = (share, row) =>
  Array.from({ length: MAX_LIST_ROWS * share }, (_, index) => row(index)).join('\n');
const run = (share, piece) => piece.repeat(Math.floor((MAX_LIST_BYTES * share - 1) / piece.length));
const long = 'word '.repeat(22);

const SHAPES = {
  'Short CSV rows': (share) => rows(share, (n) => `word ${n},Wort ${n}`),
  'Long quoted rows': (share) => rows(share, (n) => `"${long}, ${n}","${long}""${n}"""`),
  'Typed lines': (share) => rows(share, (n) => `${long}${n} - ${long}${n}`),
  'Anki with HTML': (share) =>
    `#html:true\n${rows(share, (n) => `<b>${long}${n}</b>\tT&uuml;r ${n}[sound:${n}.mp3]`)}`,
  'Windows text': (share) =>
    Buffer.from(
      rows(share, (n) => `${long}${n};Tür ${long}${n}`),
      'latin1',
    ),
  'A workbook': (share) =>
    workbook({
      Words: rows(share, (n) => `word ${n},Wort ${n}`)
        .split('\n')
        .map((row) => row.split(',')),
    }),
  'A Markdown table': (share) =>
    `|Term|Meaning|\n|-|-|\n${rows(share, (n) => `|**${long}${n}**|T&uuml;r ${n}|`)}`,
  'Markdown cards': (share) => rows(share, (n) => `## ${long}${n}\n\n${long}${n}\n`),
  'An HTML table': (share) => `<table>${rows(share, (n) => `<tr><td>${long}${n}<td>Wort ${n}`)}`,
  'One card of wrapped lines': (share) =>
    `a\tb\nc\td\n${rows(share, (n) => (n % 3 ? long : `${n}\tb`))}`,
  'GIFT questions': (share) => rows(share, (n) => `::${n}:: ${long}${n}? {=a${n} ~b ~c}\n`),
  'Aiken questions': (share) => rows(share, (n) => `${long}${n}?\nA) a${n}\nB) b\nANSWER: A\n`),
  'One cell of combining marks': (share) => `a,b${run(share / 2 - 0.001, '\u0301\u0316')}`,
  'One cell of line breaks': (share) => `<table><tr><td>${run(share - 0.001, 'a<br>')}`,
  'Tags that never close': (share) => `<table>${run(share - 0.001, '<b>')}`,
  'One line of Markdown marks': (share) => `|-|\n${run(share - 0.001, '*a [')}`,
  'An open quote on every line': (share) => rows(share, (n) => `"${long}${n},${long}`),
  'One line of quotes': (share) => run(share, '"a'),
  'One cell of doubled quotes': (share) => `a,${run(share - 0.001, '"')}`,
  'One line of commas': (share) => run(share, 'a,'),
  'One line of open tags': (share) => `#html:true\n${run(share, '<b [sound:{{c1::')}`,
  'One line of apostrophes': (share) => run(share, "'"),
  'Line ends alone': (share) => `${run(share, '\n')}a`,
  'Too many rows': (share) => run(share, 'a,b\n'),
};

async function bestMs(file) {
  const bytes = Buffer.from(file);
  let best = Infinity;
  for (let round = 0; round < 2; round++) {
    const start = process.cpuUsage();
    if ((await importList(bytes)).problem === 'too-large')
      throw new Error('The file was never read');
    const { user, system } = process.cpuUsage(start);
    best = Math.min(best, (user + system) / 1000);
  }
  return best;
}

console.log('| File | Quarter | Half | Full | Full ÷ quarter |\n| --- | --- | --- | --- | --- |');
for (const [name, make] of Object.entries(SHAPES)) {
  const times = [];
  for (const share of [0.25, 0.5, 1]) times.push(await bestMs(make(share)));
  const cells = times.map((ms) => `${ms.toFixed(0)} ms`);
  console.log(`| ${name} | ${cells.join(' | ')} | ${(times[2] / times[0]).toFixed(1)} |`);
}
