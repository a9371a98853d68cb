import { readFileSync } from 'node:fs';
import { deflateSync } from 'fflate';
import decodeQr from 'qr/decode.js';
import { encode } from 'uqr';
import { describe, expect, test } from 'vitest';
import { fnvHash } from '../../src/engine';
import { listToReteach, missedWords, scoreOf } from '../../src/words/reports/gradebook';
import { sheetOf } from '../../src/words/reports/sheet';
import { SharedListSchema } from '../../src/words/lists/homework';
import { MAX_SCANNED_LENGTH, pack, unpack } from '../../src/features/lists/sharing/packing';
import { MAX_LIST_ROWS } from '../../src/words/list';
import { plainWord } from '../../src/words/word';

const listOf = (rows) => ({
  id: '3735928559-4027445261',
  name: 'Unit 4: around the house',
  languages: ['en', 'de'],
  edition: 1798190000000,
  rows,
});
const open = (data) => unpack(SharedListSchema, data);

describe('a shared list', () => {
  const list = listOf([
    ['spoon', 'der Löffel'],
    ['=1+1', '<b>二</b> 🙂', 'three'],
  ]);

  test('comes out as it went in', () => expect(open(pack(list))).toEqual(list));

  test('is damaged if it is cut off anywhere, or has any character changed', () => {
    const data = pack(list);
    // The last character has bits to spare.
    const places = Array.from({ length: data.length - 2 }, (_, at) => at + 1);
    const changed = (at) => data.slice(0, at) + (data[at] === 'A' ? 'B' : 'A') + data.slice(at + 1);
    const outcomes = places.flatMap((at) => [open(data.slice(0, at)), open(changed(at))]);
    expect(new Set([open(''), ...outcomes])).toEqual(new Set(['damaged']));
    expect(open(`3${data.slice(1)}`)).toBe('newer');
  });

  test('is refused past the limits, without being unpacked to its end', () => {
    const rows = Array.from({ length: MAX_LIST_ROWS + 1 }, (_, n) => [`a${n}`, 'b']);
    expect(open(pack(listOf(rows)))).toBe('too-large');
    // Whoever read on would find it cut off.
    const body = deflateSync(new Uint8Array(12_000_000), { level: 1 }).slice(0, -20);
    const check = Buffer.alloc(4);
    check.writeUInt32BE(fnvHash(body));
    expect(open(`1${Buffer.concat([check, body]).toString('base64url')}`)).toBe('too-large');
  });

  test('of 40 ordinary words scans at the size that a small projector gives it', () => {
    const [header, ...words] = readFileSync('src/words/data/vocabulary.tsv', 'utf8')
      .split('\n')
      .map((line) => line.split('\t'));
    const rows = words
      .filter((_, at) => at % 37 === 0)
      .slice(0, 40)
      .map((cells) => [cells[header.indexOf('en')], `das ${cells[header.indexOf('de')]}`]);
    const link = `https://school.example/pixel-parlor/#/list/${pack(listOf(rows))}`;
    expect([rows.length, link.length <= MAX_SCANNED_LENGTH]).toEqual([40, true]);
    const { size, data: modules } = encode(link, { border: 3 });
    const side = Math.floor(768 * 0.78);
    const moduleAt = (pixel) => Math.floor((pixel * size) / side);
    const data = new Uint8Array(side * side * 4).map((_, at) =>
      at % 4 < 3 && modules[moduleAt(Math.floor(at / 4 / side))][moduleAt((at >> 2) % side)]
        ? 0
        : 255,
    );
    expect(side / size).toBeGreaterThan(5);
    expect(decodeQr({ width: side, height: side, data })).toBe(link);
  });
});

describe('a sheet', () => {
  const [cat, dog] = [plainWord('cat', 'Katze'), plainWord('dog', 'Hund')];
  const asked = (word, ...answers) => ({
    word,
    typed: true,
    answers: answers.map(([outcome, seats, given = null]) => ({
      outcome,
      seats,
      given,
      nearMiss: null,
    })),
  });
  const played = sheetOf(
    [
      asked(cat, ['wrong', [1, 9], 'Kaze'], ['absent', [2]], ['team-wrong', [3]]),
      asked(dog, ['right', [1, 4]], ['silent', [3]]),
      asked(cat, ['right', [1]]),
    ],
    [
      { seat: 1, name: 'Ada', pupil: 'ada' },
      { seat: 2, name: 'Bo', pupil: 'bo' },
      { seat: 3, name: 'Guest', pupil: null },
      { seat: 4, name: 'Bo', pupil: 'bo' },
    ],
  );
  const sheet = { ...played, rulings: [] };

  test('counts first tries, and charges nobody for absence or a team-mate', () => {
    expect(sheet.lines.map((line) => [line.name, line.marks, scoreOf(sheet, line)])).toEqual([
      ['Ada', 'wr,r', { right: 1, asked: 2 }],
      ['Bo', 'a,r', { right: 1, asked: 1 }],
      ['Guest', 'W,s', { right: 0, asked: 1 }],
    ]);
    expect(
      missedWords([sheet]).map(({ word, asked, given }) => [word.prompt, asked, [...given]]),
    ).toEqual([
      ['cat', 1, [['Kaze', 1]]],
      ['dog', 3, []],
    ]);
  });

  test('gives a list that can be played, even of one word, the way round that its source has it', () => {
    const source = {
      languages: ['de', 'en'],
      rows: [
        ['Katze', 'cat'],
        ['Hund', 'dog'],
      ],
    };
    expect(listToReteach([cat], [cat, dog], [source])).toEqual({
      languages: ['de', 'en'],
      rows: [['Katze', 'cat', 'dog']],
    });
  });
});
