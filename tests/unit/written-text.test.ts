// What people write stays on its own line, and turns nothing around.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { fragmentFor, readFragment } from '../../src/features/gallery/link';
import { pack, unpack } from '../../src/features/lists/sharing/packing';
import { cleanLine, cleanName } from '../../src/room/model/names';
import { tidy } from '../../src/text/tidy';
import { ProgressSchema, SharedListSchema } from '../../src/words/lists/homework';
import { cleanCell } from '../../src/words/import/clean';
import { blob } from './pictures';

const range = (from, count) =>
  String.fromCodePoint(...Array.from({ length: count }, (_, at) => from + at));
const marksIn = (text) => text.match(/\p{M}/gu)?.length ?? 0;

const REAL_WRITING = {
  Vietnamese: 'Nguyễn Thị Huệ, người ở Đà Nẵng',
  Thai: 'น้ำที่นี่ กี่ปุ๊บ สิทธิ์',
  Hindi: 'ज़िंदगी हूँ फ़्रेंच ज़ूँ क्\u200dष',
  Arabic: 'بِسْمِ ٱللَّٰهِ ٱلرَّحْمَٰنِ مُحَمَّدٌ',
  Persian: 'می\u200cخواهم',
  Hebrew: 'בְּרֵאשִׁ֖ית הַשָּׁמַ֖יִם שָּֽׁ֑',
  Tibetan: 'བསྒྲུབས་ ཧཱུྃ',
  Burmese: 'မြွှေ့ လျှို့ဝှက်',
  Khmer: 'ស្ត្រី ប៉ុន្តែ',
  Sinhala: 'ශ්\u200dරී',
  Yoruba: 'ẹ̀kọ́',
  phonetics: 'ɛ̃́ t͡ʃ',
  emoji: '👨‍👩‍👧‍👦 ❤️‍🔥 🏳️‍🌈 👍🏽 1️⃣ 🇩🇪 🏴\u{e0067}\u{e0062}\u{e0073}\u{e0063}\u{e0074}\u{e007f}',
};

test.each(Object.entries(REAL_WRITING))('%s stays whole', (_, text) => {
  for (const form of ['NFC', 'NFD']) expect(tidy(text.normalize(form))).toBe(text.normalize());
});

test.each([
  ['accents', `x${range(0x300, 60)}`, 2],
  ['accents with invisible things between', `x${[...range(0x300, 20)].join('\u200d')}`, 1],
  ['accents with controls between', `x${[...range(0x300, 20)].join('\u202e\0')}`, 2],
  ['rings', `x${'\u0489\u20dd'.repeat(20)}`, 2],
  ['one Thai tone', `ก${'\u0e49'.repeat(50)}`, 1],
  ['all Thai tones', `ก${range(0xe47, 8).repeat(5)}`, 3],
  ['Arabic vowels', `ب${range(0x64b, 20)}`, 5],
])('a stack of %s is cut down', (_, text, most) => expect(marksIn(tidy(text))).toBe(most));

test('tidying again changes nothing', () => {
  const unit = fc.constantFrom(...`ae ก\u0e49\u05b0\u200d\u202e\n\u0323${range(0x300, 5)}`);
  const holds = (text) => tidy(tidy(text)) === tidy(text);
  fc.assert(fc.property(fc.string({ unit, size: 'medium' }), holds), { seed: 1, numRuns: 2000 });
});

const UNRULY = `\u202eab\u2067c\u200f x${'\u0350'.repeat(20)}`;
const TIDIED = 'abc x\u0350';

test('names, chat and imported words are tidied', () => {
  for (const clean of [cleanName, cleanLine, cleanCell]) expect(clean(UNRULY)).toBe(TIDIED);
});

test('so is all that arrives by link', () => {
  const fragment = fragmentFor({ picture: blob(20, 'c'), title: UNRULY });
  expect(readFragment(fragment).title).toBe(TIDIED);

  const list = (text) => ({
    id: 'a',
    name: text,
    languages: [null, null],
    edition: 1,
    rows: [[text, text, text]],
  });
  expect(unpack(SharedListSchema, pack(list(UNRULY)))).toEqual(list(TIDIED));
  expect(unpack(SharedListSchema, pack(list('\u202e')))).toBe('damaged');

  const progress = (text) => ({
    list: 'a',
    listName: text,
    name: text,
    total: 1,
    known: 0,
    learning: 1,
    hard: [text],
  });
  expect(unpack(ProgressSchema, pack(progress(UNRULY)))).toEqual(progress(TIDIED));
});
