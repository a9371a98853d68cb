import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { ownPrompts, parsePrompts, promptSources } from '../../src/kit/prompts';

const dealt = (written, pasted = [], { seed = 1, writePrompts = true } = {}) =>
  ownPrompts(
    { writePrompts },
    {
      now: 0,
      presence: () => 'here',
      spectators: () => [],
      random: Random.from(seed),
      content: { pasted },
      contributions: () => written.map(([seat, text]) => ({ seat, text })),
    },
  );

test('a pasted list loses its numbers, bullets and repeats, and keeps its commas', () => {
  const text = '1. a cat, asleep\r\n\n2) AC/DC\n- 3 pigs\n•  Oma\t tanzt\nA CAT, asleep\n3.14 pies';
  expect(parsePrompts(text)).toEqual({
    items: ['a cat, asleep', 'AC/DC', '3 pigs', 'Oma tanzt', '3.14 pies'],
    unusable: [],
  });
});

test('a line that is too long or says nothing is named, not cut', () => {
  const [fits, long] = ['🐈'.repeat(80), 'a'.repeat(81)];
  expect(parsePrompts(`${fits}\n${long}\n?!`)).toEqual({ items: [fits], unusable: [long, '?!'] });
});

test('everyone has a prompt used before anyone has a second, and the pasted ones follow', () => {
  const written = [...'abcde']
    .map((text) => [0, text])
    .concat([
      [1, 'f'],
      [2, 'g'],
    ]);
  for (let seed = 0; seed < 20; seed++) {
    const authors = dealt(written, ['pasted', 'A'], { seed }).map(({ author }) => author);
    expect(authors.slice(0, 3).sort()).toEqual([0, 1, 2]);
    expect(authors.slice(3)).toEqual([0, 0, 0, 0, null]);
  }
});

test('written prompts rest while their setting is off', () => {
  const prompts = dealt([[0, 'mine']], ['pasted'], { writePrompts: false });
  expect(prompts).toEqual([{ text: 'pasted', author: null }]);
});

test('a word list is not taken for prompts', async () => {
  const { attachment, load } = promptSources.content;
  expect(v.is(attachment, { prompts: ['cat'] })).toBe(true);
  for (const other of [{ rows: [['cat', 'Katze']] }, [['cat', 'Katze']], [{ name: {} }], []])
    expect(v.is(attachment, other)).toBe(false);
  expect((await load({}, null)).pasted).toEqual([]);
});
