// What holds for all the jokes: scenes, Punchline's prompts and the mascot's lines.
import { describe, expect, test } from 'vitest';
import { readTable } from '../../scripts/message-files.js';
import { MAX_LINE_LENGTH } from '../../src/kit/writing';
import promptsEn from '../../src/modes/punchline/prompts/en.json';
import { SPRITES } from '../../src/pixels';
import { LANGUAGE_CODES } from '../../src/text/languages';
import { isRude } from '../../src/words/rude';
import { book } from './phrases';

const COUNT = /\{count,(?:[^{}]|\{.*?\})*\}/g;

/** Without ICU's plurals and formats, so that a line is about as long as it is shown. */
const linesOf = ({ lines = {} }) =>
  Object.fromEntries(
    Object.entries(lines).flatMap(([topic, texts]) =>
      texts.map((text, index) => [`${topic}:${index}`, text.replace(COUNT, '9')]),
    ),
  );

const STOCKS = [
  {
    name: 'scenes',
    tableIn: (code) => readTable('src/pixels/phrases', code).scenes ?? {},
    least: 620,
    longest: MAX_LINE_LENGTH,
  },
  {
    name: 'prompts',
    tableIn: (code) => readTable('src/modes/punchline/prompts', code),
    least: 420,
    longest: 100,
  },
  {
    name: 'stock answers',
    tableIn: (code) => readTable('src/modes/punchline/answers', code),
    least: 140,
    longest: MAX_LINE_LENGTH,
  },
  {
    name: 'mascot lines',
    tableIn: (code) => linesOf(readTable('src/features/party/show/messages', code)),
    least: 200,
    longest: 100,
  },
];

/** The pairs that share three quarters of their longer words. */
function nearDuplicates(texts) {
  const words = texts.map(
    (text) =>
      new Set(
        text
          .replace(/\{\w+\}/g, '')
          .toLowerCase()
          .match(/\p{L}{4,}/gu) ?? [text],
      ),
  );
  const holders = new Map();
  return texts.flatMap((text, at) => {
    const shared = new Map();
    for (const word of words[at]) {
      const earlier = holders.get(word) ?? [];
      for (const was of earlier) shared.set(was, (shared.get(was) ?? 0) + 1);
      holders.set(word, [...earlier, at]);
    }
    return [...shared].flatMap(([was, count]) =>
      count / (words[at].size + words[was].size - count) >= 3 / 4 ? [[texts[was], text]] : [],
    );
  });
}

describe.each(STOCKS)('the $name', ({ tableIn, least, longest }) => {
  test.each(LANGUAGE_CODES)('in %s are many, short, clean and all different', (code) => {
    const texts = Object.values(tableIn(code));
    expect(texts.length).toBeGreaterThanOrEqual(least);
    expect(texts.filter((text) => text.length > longest || isRude(text))).toEqual([]);
    expect(nearDuplicates(texts)).toEqual([]);
  });
});

test('every sprite is the subject of four scenes', () => {
  const subjects = Object.keys(book.en.scenes).map((id) => id.split(/[+/^#]/)[0]);
  const isRare = ({ id }) => subjects.filter((subject) => subject === id).length < 4;
  expect(SPRITES.filter(isRare).map(({ id }) => id)).toEqual([]);
});

test.each(LANGUAGE_CODES)('no ending gives a scene in %s away', (language) => {
  const endings = Object.values(STOCKS[0].tableIn(language)).map((text) =>
    text.split(' ').slice(-2).join(' '),
  );
  const isCommon = (ending) =>
    endings.filter((other) => other === ending).length > endings.length / 100;
  expect(endings.filter(isCommon)).toEqual([]);
});

describe('prompts about players', () => {
  const named = (table) => Object.values(table).filter((text) => text.includes('{'));

  test('are about a fifth, and name a second player only beside a first', () => {
    expect(named(promptsEn).length / Object.keys(promptsEn).length).toBeCloseTo(0.2, 1);
    const blanks = named(promptsEn).map((text) => text.match(/\{.*?\}/g).join(''));
    expect(new Set(blanks)).toEqual(new Set(['{name}', '{name}{other}']));
  });

  test('need neither the gender nor another case of a name', () => {
    const inflects = /\b(he|she|him|his|her)\b|\}[’']|\b(of|to|for|with|from|by|about|at) \{/i;
    expect(named(promptsEn).filter((text) => inflects.test(text))).toEqual([]);
  });
});
