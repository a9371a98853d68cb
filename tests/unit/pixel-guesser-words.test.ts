import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { parseWords, wordsOfList } from '../../src/modes/pixel-guesser/custom-words';
import { masksOf } from '../../src/modes/pixel-guesser/hints';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { LIBRARY, offerWords } from '../../src/modes/pixel-guesser/words';

const wordNamed = (en) =>
  LIBRARY.find(({ name }) => name.en === en) ?? { name: { en, de: en }, synonyms: [] };

describe('a guess', () => {
  test.each([
    ['bear', 'right', ['bear', 'Bär', 'baer', 'bar', 'BÄR', 'Ba\u0308r', ' der Bär! ', 'a teddy']],
    ['bear', 'close', ['beer', 'bears', 'ber', 'baar', 'polar bear']],
    ['bear', 'wrong', ['be', 'boot', 'the']],
    ['ice cream', 'right', ['icecream', 'Ice-Cream', 'das Eis', 'ｉｃｅ ｃｒｅａｍ']],
    ['football', 'right', ['Fußball', 'FUSSBALL']],
    ['house', 'close', ['hosue', 'mouse']],
    ['snowman', 'wrong', ['snow', 'man', 'snuwmen']],
    ['elephant', 'close', ['elepant', 'alephent']],
    ['elephant', 'wrong', ['olaphent']],
    ['dice', 'right', ['die', 'die Würfel']],
    ['fried egg', 'close', ['ein rohes Ei']],
    ['fried egg', 'wrong', ['Stein']],
    ['café', 'right', ['cafe']],
    ['the end', 'right', ['end', 'theend']],
    ['ねこ', 'right', ['ねこ。']],
    ['кошка', 'right', ['КОШКА']],
    ['кошка', 'wrong', ['собака']],
  ])('at "%s" is %s for %j', (answer, verdict, guesses) => {
    const verdicts = guesses.map((guess) => judge(guess, wordNamed(answer)));
    expect(verdicts).toEqual(guesses.map(() => verdict));
  });

  test('can name every library word by each of its names', () => {
    for (const word of LIBRARY) {
      for (const name of [word.name.en, word.name.de, ...word.synonyms]) {
        expect(judge(name, word)).toBe('right');
      }
    }
  });
});

describe('hints', () => {
  const text = (mask) => mask.map((character) => character ?? '_').join('');

  test('begin with the length in each language, and show the gaps between words', () => {
    const { en, de } = masksOf(wordNamed('ice cream').name, 0, 1);
    expect([text(en), text(de)]).toEqual(['___ _____', '___']);
  });

  test('only add letters, and always keep most of the word back', () => {
    for (const { name } of LIBRARY) {
      const masks = [0, 1, 2, 3].map((hints) => masksOf(name, hints, 7).de);
      masks.slice(1).forEach((mask, step) => {
        expect(text(mask)).toMatch(new RegExp(`^${text(masks[step]).replaceAll('_', '.')}$`));
      });
      const [atFirst, , , atLast] = masks.map((mask) => mask.filter((c) => c === null).length);
      expect(atLast).toBeLessThan(atFirst);
      expect(atLast).toBeGreaterThanOrEqual(atFirst * 0.6);
    }
  });
});

describe('custom words', () => {
  test('are read from lines and commas, without repeats, and bad ones are named', () => {
    const long = 'x'.repeat(41);
    const { words, unusable } = parseWords(
      `pirate,  Pirate\r\n\nmill / Mühle / windmill;???\n${long}`,
    );
    expect(words).toEqual([
      { name: { en: 'pirate', de: 'pirate' }, synonyms: [] },
      { name: { en: 'mill', de: 'Mühle' }, synonyms: ['windmill'] },
    ]);
    expect(unusable).toEqual(['???', long]);
  });

  test("from a saved list accept the term's translations", () => {
    const [word] = wordsOfList([['perro', 'dog, hound']]).words;
    expect(word).toEqual({ name: { en: 'perro', de: 'perro' }, synonyms: ['dog', 'hound'] });
  });

  test('are offered alone or among ours, and drawn ones wait until the rest are used', () => {
    const { words } = parseWords('aa, bb, cc, dd');
    const random = Random.from(1);
    const offer = (alone, used) =>
      offerWords(words, alone, used, random).map(({ name }) => name.en);
    expect(offer(true, ['aa']).sort()).toEqual(['bb', 'cc', 'dd']);
    expect(offer(true, ['aa', 'bb', 'cc'])).toEqual(['dd']);
    expect(offer(true, ['aa', 'bb', 'cc', 'dd'])).toHaveLength(3);
    const counts = Array.from(
      { length: 30 },
      () => offer(false, []).filter((n) => n.length === 2).length,
    );
    expect(new Set(counts)).toEqual(new Set([1, 2]));
  });
});
