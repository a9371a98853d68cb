import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { keyOf } from '../../src/modes/pixel-bluff/wording';
import { loadScenes } from '../../src/kit/prompts/built-in';
import { drawLine, spritesNamedIn } from '../../src/kit/bots/drawing';
import { lookAt } from '../../src/kit/bots/looking';
import { faultIn } from '../../src/kit/writing';
import { isValidPicture, SPRITES } from '../../src/pixels';
import { isRude } from '../../src/words/rude';
import { wordingIn } from '../../src/pixels/phrasebook';
import { book } from './phrases';

const content = await loadScenes({ writingLanguage: 'de' });
const { scenes } = content;
const botAt = (seed) => ({ content, level: 'normal', random: Random.from(seed) });

test.each(['en', 'de'])('there are 300 different scenes in %s that a room accepts', (language) => {
  const texts = scenes.map(({ text }) => wordingIn(book, text, language));
  expect(new Set(texts.map((text) => keyOf(text, book, language))).size).toBe(texts.length);
  expect(texts.length).toBeGreaterThanOrEqual(300);
  expect(texts.filter((text) => faultIn(text) || isRude(text))).toEqual([]);
});

test('a bot can draw every scene at both sizes', () => {
  const known = SPRITES.map(({ id }) => id);
  expect(scenes.flatMap(({ sprites }) => sprites).filter((id) => !known.includes(id))).toEqual([]);
  for (const side of [8, 16]) {
    const pictures = scenes.map(({ text }, seed) => drawLine(text, 'en', side, botAt(seed)));
    expect(pictures.every((one) => one.length === side * side && isValidPicture(one))).toBe(true);
  }
});

test.each([
  ['Two sharks eating ice cream', 'en', ['shark', 'ice-cream']],
  ['die Katzen fahren Bus', 'de', ['cat', 'bus']],
  ['ein Hund hat Durst', 'de', ['dog']],
  ['my mother-in-law', 'en', []],
])('“%s” in %s names %j', (text, language, ids) =>
  expect(spritesNamedIn(text, book, language).map(({ id }) => id)).toEqual(ids),
);

test("a bot draws both things in a person's line, and another bot sees them", () => {
  const impression = lookAt(drawLine({ text: 'Ein Pinguin jagt eine Banane' }, 'de', 16, botAt(1)));
  const seen = SPRITES.toSorted((a, b) => impression([b.id]) - impression([a.id])).slice(0, 2);
  expect(seen.map(({ id }) => id).sort()).toEqual(['banana', 'penguin']);
});
