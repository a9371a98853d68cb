import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { illustrate } from '../../src/modes/pixel-battle/artist/illustrate';
import { PREFIX_LOOKS, SUFFIX_LOOKS } from '../../src/modes/pixel-battle/artist/looks';
import { readPrompt } from '../../src/modes/pixel-battle/artist/reading';
import {
  isValidPicture,
  PREFIXES,
  randomPrompt,
  SPRITES,
  SUFFIXES,
  PREFIX_COLOURS,
  promptPhrase,
} from '../../src/pixels';
import { shareOfVotes } from './battle-votes';
import { book, english } from './phrases';

const draw = (prompt, seed, side = 8, level = 'normal') =>
  illustrate(prompt, side, { level, random: Random.from(seed) });
const read = (text) => readPrompt({ text }, book);

test('bots can show every prefix and suffix', () => {
  const shown = PREFIXES.filter((id) => id in PREFIX_COLOURS || id in PREFIX_LOOKS);
  expect(shown).toEqual(PREFIXES);
  expect(Object.keys(SUFFIX_LOOKS)).toEqual(SUFFIXES);
});

test('five leaves with horns all differ, and each has a pair of white tips on top', () => {
  const prompt = read('leaf with horns');
  const leaves = [1, 2, 3, 4, 5].map((seed) => draw(prompt, seed));
  expect(new Set(leaves).size).toBe(5);
  for (const leaf of leaves) expect(leaf.slice(0, 24)).toMatch(/4[^4]+4/);
});

test.each([8, 16])(
  'every subject gives a valid picture of side %i, with any prefix and suffix',
  (side) => {
    const random = Random.from(side);
    for (let index = 0; index < 3 * SPRITES.length; index++) {
      const prompt = { ...randomPrompt(random), subject: SPRITES[index % SPRITES.length].id };
      const picture = draw(prompt, index, side, 'easy');
      expect(picture, english(promptPhrase(prompt))).toMatch(
        new RegExp(`^[0-9a-f]{${side * side}}$`),
      );
      expect(isValidPicture(picture), english(promptPhrase(prompt))).toBe(true);
    }
  },
);

test.each([
  ['My angry cats in space!', 'angry cat in space'],
  ['die müde Katze mit Hut', 'sleepy cat with a hat'],
  ['a Christmas tree', 'Christmas tree'],
  ['the moon', 'moon'],
])('a bot reads the own prompt "%s" as "%s"', (text, meaning) => {
  expect(english(promptPhrase(read(text)))).toBe(meaning);
});

test('a bot finds no subject in words that only begin like one', () => {
  expect(read('a catastrophe').subject).toBeNull();
  expect(read('a cat').subject).toBe('cat');
});

test.each([
  ['bot', 'stripes', 0.95],
  ['freehand', 'stripes', 0.95],
  ['freehand', 'scribble', 0.9],
  ['bot', 'another prompt', 0.7],
  ['freehand', 'a bot', 0.35],
])(
  "a %s picture of the prompt beats %s in more than %f of bots' votes",
  (attempt, rival, share) => {
    expect(shareOfVotes(attempt, rival, 100)).toBeGreaterThan(share);
  },
);
