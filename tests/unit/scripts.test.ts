// What the alphabets, directions and keyboards of our languages need.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import opentype from 'opentype.js';
import { afterEach, describe, expect, test } from 'vitest';
import { fontFaces, lettersIn } from '../../scripts/fonts.js';
import { translationCode } from '../../scripts/vite-messages.js';
import { readSyncCode } from '../../src/features/sync/exchange/code';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { unshouted } from '../../src/words/roster/name';
import { readCode } from '../../src/room/code';
import { caseless, lowerWords, wordsOf } from '../../src/text/fold';
import { stillJoined } from '../../src/text/joining';
import { LANGUAGE_CODES, preferredLanguage } from '../../src/text/languages';
import { defineArea } from '../../src/ui/base/areas';
import { commaList, formatNumber, formatPercent } from '../../src/ui/base/format';
import { keyOf } from '../../src/ui/base/keys';
import { language } from '../../src/ui/base/language';
import { book } from './phrases';

afterEach(() => void (language.value = 'en'));

describe('fonts', () => {
  /** opentype.js reads the WOFF twin of a WOFF2 file. */
  function open(url) {
    const file = url.startsWith('.')
      ? resolve('src/ui/styles', url)
      : createRequire(import.meta.url).resolve(url.replace('.woff2', '.woff'));
    return opentype.parse(new Uint8Array(readFileSync(file)).buffer);
  }
  const faces = fontFaces().map((face) => ({ ...face, font: open(face.url) }));
  const tokens = readFileSync('src/ui/styles/tokens.css', 'utf8');

  function lacking(letters, token, wantsBold) {
    const stack = new RegExp(`${token}:([^;]*)`).exec(tokens)[1];
    const hasBold = (family) => faces.some((face) => face.family === family && face.isBold);
    const used = faces.filter(
      ({ family, isBold }) =>
        stack.includes(`'${family}'`) && isBold === (wantsBold && hasBold(family)),
    );
    const has = (letter) =>
      used.some(
        ({ range, font }) => (range?.test(letter) ?? true) && font.charToGlyphIndex(letter),
      );
    return letters.filter((letter) => !has(letter));
  }

  /** Players type the letters that no message happens to have. */
  const ALPHABETS = {
    tr: 'çğıöşüÇĞİÖŞÜ',
    uk: 'абвгґдеєжзиіїйклмнопрстуфхцчшщьюяАБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ',
    ar: 'ءآأؤإئابةتثجحخدذرزسشصضطظعغفقكلمنهوىي،؛؟',
  };

  test.each(LANGUAGE_CODES)('have every letter of %s', (code) => {
    const letters = [...new Set([...lettersIn(code), ...(ALPHABETS[code] ?? '')])];
    expect(lacking(letters, '--font-family', false)).toEqual([]);
    expect(lacking(letters, '--font-family', true)).toEqual([]);
    expect(lacking(letters, '--font-clear', true)).toEqual([]);
  });

  test('all have a space, without which Chrome loses isolated names', () =>
    expect(faces.filter(({ font }) => !font.charToGlyphIndex(' ')).map(({ url }) => url)).toEqual(
      [],
    ));

  test('are found to lack Greek', () =>
    expect(lacking(['a', 'λ'], '--font-family', false)).toEqual(['λ']));
});

test.each([
  [['pl', 'uk-UA', 'en'], 'uk'],
  [['TR'], 'tr'],
  [['en-US', 'de'], 'en'],
  [['fry', 'arn'], 'en'],
  [undefined, 'en'],
])('a browser in %j gets %s', (tags, code) => expect(preferredLanguage(tags)).toBe(code));

describe('direction', () => {
  const message = '{kind, select, won {{name} 1} other {}}';
  const translation = new Function(`return ${translationCode({ message }, () => message)}`)();
  const t = defineArea({ en: translation, ar: translation });

  test.each([
    ['en', 'Ann', 'Ann 1'],
    ['en', 'ليلى', '\u2068ليلى\u2069 1'],
    ['ar', 'ليلى', 'ليلى 1'],
    ['ar', 'السور 2', 'السور 2 1'],
    ['ar', 'Ann!', '\u2068Ann!\u2069 1'],
    ['ar', '+3', '\u2068+3\u2069 1'],
  ])('in %s, a message keeps %s to itself and still chooses by its id', (code, name, shown) => {
    language.value = code;
    expect(t.message({ kind: 'won', name })).toBe(shown);
  });

  test('a list keeps its items in order', () => {
    language.value = 'ar';
    expect(commaList(['Ann', 'Bo'])).toBe('\u2068Ann\u2069، \u2068Bo\u2069');
  });

  test('Arabic letters join across the edges of marked pieces, if they join at all', () => {
    expect(stillJoined(['كِ', 'تا', 'ب'])).toEqual(['كِ\u200d', '\u200dتا', 'ب']);
    expect(stillJoined(['bo', 'ok'])).toEqual(['bo', 'ok']);
  });
});

test('numbers are in the language’s style, with the digits of codes and scores', () => {
  language.value = 'tr';
  expect([formatNumber(1234.5), formatPercent(0.5)]).toEqual(['1.234,5', '%50']);
  language.value = 'ar';
  expect(formatNumber(42)).toBe('42');
});

describe('case and spelling', () => {
  test.each([
    ['IŞIK', 'ışık'],
    ['İNCİ', 'inci'],
    ['IRIS', 'iris'],
  ])('%s is %s', (upper, lower) => {
    expect(caseless(upper)).toBe(caseless(lower));
    expect(wordsOf(upper)).toEqual(wordsOf(lower));
  });

  test('a roster’s capitals are lowered the Turkish way where they are Turkish', () => {
    expect(unshouted({ first: 'IŞIL', last: 'ÇELİK' })).toEqual({ first: 'Işıl', last: 'Çelik' });
    expect(unshouted({ first: 'EMRE', last: 'YILMAZ' }, true).last).toBe('Yılmaz');
    expect(unshouted({ first: 'IRIS', last: 'O’NEILL' })).toEqual({
      first: 'Iris',
      last: 'O’Neill',
    });
  });

  test.each([
    ['IŞIK', 'ışık'],
    ['Işık', 'ışık'],
    ['İNEK', 'inek'],
    ['ارنب', 'أَرْنَب'],
    ['القطه', 'قطة'],
    ['مستشفي', 'مستشفى'],
    ['نجم بحر', 'نجم البحر'],
  ])('the guess %s is right for %s', (guess, name) =>
    expect(judge(guess, { names: [name], synonyms: [] }, book)).toBe('right'),
  );

  test('a word with İ stays one word', () =>
    expect(lowerWords('İki İnek')).toEqual(['iki', 'inek']));

  test.each([
    ['قِطَّة', 'قطه'],
    ['أرنب', 'ارنب'],
    ['مقهى', 'مقهي'],
    ['мʼяч', 'м’яч'],
  ])('a title with %s is one with %s', (one, other) =>
    expect(wordsOf(one)).toEqual(wordsOf(other)),
  );
});

describe('keyboards', () => {
  test.each([
    ['çdfh', 'CDFH'],
    ['\u200fK٣٤۷\u200e', 'K347'],
    ['ؤيب٩', 'CDF9'],
    ['скмх', 'CKMX'],
    ['жжжж', null],
  ])('the code %s is %s', (typed, code) => expect(readCode(typed)).toBe(code));

  test('a code for syncing is read likewise', () => expect(readSyncCode('çк٣ ٤٧٩')).toBe('CK3479'));

  test.each([
    ['і', 'KeyS', 's'],
    ['ı', 'KeyI', 'i'],
    ['&', 'Digit1', '1'],
    ['Z', 'KeyY', 'z'],
    ['Enter', 'Enter', 'enter'],
  ])('the key %s at %s is %s', (key, code, name) => expect(keyOf({ key, code })).toBe(name));
});
