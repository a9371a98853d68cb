import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { keyOf, languageOf } from '../../src/modes/pixel-bluff/wording';
import { findScene, loadScenes, scenesAbout } from '../../src/kit/prompts/built-in';
import { drawLine, spritesNamedIn } from '../../src/kit/bots/drawing';
import { lookAt } from '../../src/kit/bots/looking';
import { faultIn } from '../../src/kit/writing';
import { isValidPicture, SPRITES } from '../../src/pixels';
import { isRude } from '../../src/words/rude';
import { wordingIn } from '../../src/pixels/phrasebook';
import { book, english, german } from './phrases';

const content = await loadScenes();
const { scenes } = content;
const botAt = (seed) => ({ content, level: 'normal', random: Random.from(seed) });

test.each(['en', 'de'])('there are 300 different scenes in %s that a room accepts', (language) => {
  const texts = scenes.map(({ text }) => wordingIn(book, text, language));
  expect(new Set(texts.map((text) => keyOf(text, book))).size).toBe(texts.length);
  expect(texts.length).toBeGreaterThanOrEqual(300);
  expect(texts.filter((text) => faultIn(text) || isRude(text))).toEqual([]);
  expect(texts.filter((text) => (languageOf(text, book) ?? language) !== language)).toEqual([]);
});

test('a bot can draw every scene at both sizes', () => {
  const known = SPRITES.map(({ id }) => id);
  expect(scenes.flatMap(({ sprites }) => sprites).filter((id) => !known.includes(id))).toEqual([]);
  for (const side of [8, 16]) {
    const pictures = scenes.map(({ text }, seed) => drawLine(text, side, botAt(seed)));
    expect(pictures.every((one) => one.length === side * side && isValidPicture(one))).toBe(true);
  }
});

test.each([
  ['Two sharks eating ice cream', ['shark', 'ice-cream']],
  ['die Katzen fahren Bus', ['cat', 'bus']],
  ['ein Hund hat Durst', ['dog']],
  ['my mother-in-law', []],
])('“%s” names %j', (text, ids) =>
  expect(spritesNamedIn(text, book).map(({ id }) => id)).toEqual(ids),
);

test("a bot draws both things in a person's line, and another bot sees them", () => {
  const impression = lookAt(drawLine({ text: 'Ein Pinguin jagt eine Banane' }, 16, botAt(1)));
  const seen = SPRITES.toSorted((a, b) => impression([b.id]) - impression([a.id])).slice(0, 2);
  expect(seen.map(({ id }) => id).sort()).toEqual(['banana', 'penguin']);
});

test('the host finds the German of every line that a bot makes up', () => {
  const casts = SPRITES.flatMap(({ id }, at) => [[id], [id, SPRITES.at(-at).id]]);
  for (const [at, cast] of casts.entries()) {
    const madeUp = scenesAbout(cast, content);
    const { text } = madeUp[(at >> 1) % madeUp.length];
    expect(english(findScene(content, english(text)).text)).toBe(english(text));
    expect([english(text), german(text)].filter((line) => faultIn(line) || isRude(line))).toEqual(
      [],
    );
  }
});
