import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { parseWords, wordsOfList } from '../../src/modes/pixel-guesser/custom-words';
import { judgeBot } from '../../src/modes/pixel-guesser/guessing';
import { masksOf } from '../../src/modes/pixel-guesser/hints';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { offerWords } from '../../src/modes/pixel-guesser/offers';
import { LIBRARY, withTranslations, namesOf } from '../../src/modes/pixel-guesser/words';
import { distance } from '../../src/text/distance';
import { wordingsIn } from '../../src/pixels/phrasebook';
import { builtInWord } from '../../src/pixels/words';
import { book, english } from './phrases';

const wordNamed = (text) =>
  LIBRARY.find(({ name }) => english(name) === text) ?? { name: { text }, synonyms: [] };
const allNamesOf = (word) => [namesOf(word, book).names, namesOf(word, book).synonyms].flat();
const verdictOn = (guess, word) => judge(guess, namesOf(word, book), book);
const verdictOnBot = (guess, word) => judgeBot(guess.name, word, book);

describe('a guess', () => {
  test.each([
    [
      'bear',
      'right',
      ['bear', 'Bär', 'baer', 'bar', 'BÄR', 'Ba\u0308r', ' der Bär! ', 'a teddy', 'bears', 'Bären'],
    ],
    ['bear', 'close', ['beer', 'ber', 'baar', 'polar bear']],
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
    ['bear', 'right', ['einen Bär', 'den Teddy']],
    ['frog', 'close', ['big froq', 'a frgo on a leaf', 'dog (frog)', 'dog/frog']],
    ['elephant', 'close', ['bigelefant', 'babyelephent']],
    ['ice cream', 'close', ['big ice creem cone']],
    ['el gato', 'right', ['gato', 'el gato']],
    ['der Baum, -¨e', 'right', ['Baum']],
    ['der Baum, -¨e', 'wrong', ['e', 'der']],
    ['to swim', 'right', ['swim']],
    ['pirate (person)', 'right', ['pirate']],
    ['pirate (person)', 'wrong', ['person']],
    ['AC/DC', 'right', ['acdc', 'AC DC']],
    ['AC/DC', 'wrong', ['AC']],
    ['قَمَر', 'right', ['قمر']],
    ['שָׁלוֹם', 'right', ['שלום']],
    ['猫', 'close', ['黒猫']],
    ['猫', 'wrong', ['犬', 'x']],
    ['X', 'wrong', ['y', 'ox', 'taxi']],
    ['café', 'right', ['cafe']],
    ['the end', 'right', ['end', 'theend']],
    ['ねこ', 'right', ['ねこ。']],
    ['кошка', 'right', ['КОШКА']],
    ['кошка', 'wrong', ['собака']],
  ])('at "%s" is %s for %j', (answer, verdict, guesses) => {
    const verdicts = guesses.map((guess) => verdictOn(guess, wordNamed(answer)));
    expect(verdicts).toEqual(guesses.map(() => verdict));
  });

  test('can name every library word by each of its names', () => {
    for (const word of LIBRARY) {
      for (const name of allNamesOf(word)) {
        expect(verdictOn(name, word)).toBe('right');
      }
    }
  });
});

test("no bot's guess shows the answer in any language, for the whole library and as own words", () => {
  const pictured = LIBRARY.filter(({ name }) => builtInWord(name).sprite);
  const asOwn = pictured
    .flatMap(({ name }) => wordingsIn(book, name))
    .map((name) => withTranslations(parseWords(name).items[0], book));
  const answers = [...LIBRARY, ...asOwn];
  const guesses = pictured.map((word) => ({ ...word, wordings: wordingsIn(book, word.name) }));
  expect(guesses.map(({ wordings }) => wordings)).toContainEqual(['hourglass', 'Sanduhr']);
  // A measure of its own, since the rules' would agree with itself.
  const givesAway = (text, answer) =>
    distance(text, answer) <= 1 ||
    (answer.length > 2 &&
      (text.includes(answer) || text.split(' ').some((part) => distance(part, answer) <= 1)));
  const lower = (names) => names.map((name) => name.toLowerCase());
  let suspects = 0;
  for (const word of answers) {
    const names = lower(allNamesOf(word));
    for (const guess of guesses) {
      const shown = lower(guess.wordings);
      if (!shown.some((text) => names.some((name) => givesAway(text, name)))) continue;
      suspects++;
      expect(verdictOnBot(guess, word), `${shown} for ${names}`).not.toBe('wrong');
    }
  }
  expect(suspects).toBeGreaterThan(3 * pictured.length);
});

test("a bot's guess is kept back if it holds the word or is a part of it", () => {
  expect(verdictOnBot(wordNamed('hourglass'), wordNamed('clock'))).toBe('close');
  expect(verdictOnBot(wordNamed('clock'), wordNamed('hourglass'))).toBe('close');
  expect(verdictOnBot(wordNamed('cat'), wordNamed('hourglass'))).toBe('wrong');
});

describe('hints', () => {
  const text = (mask) => mask.map((character) => character ?? '_').join('');

  test('begin with the length in each language, and show the gaps between words', () => {
    const { en, de } = masksOf(wordNamed('ice cream').name, 0, 1, book);
    expect([text(en), text(de)]).toEqual(['___ _____', '___']);
  });

  test('leave out notes, and count a letter with its marks once', () => {
    const blanks = (name) => text(masksOf({ text: name }, 0, 1, book).en);
    expect(['pirate (person)', 'der Baum, -¨e', 'قَمَر'].map(blanks)).toEqual([
      '______',
      '___ ____',
      '___',
    ]);
  });

  test('only add letters, and always keep most of the word back', () => {
    for (const { name } of LIBRARY) {
      const masks = [0, 1, 2, 3].map((hints) => masksOf(name, hints, 7, book).de);
      masks.slice(1).forEach((mask, step) => {
        expect(text(mask)).toMatch(new RegExp(`^${text(masks[step]).replaceAll('_', '.')}$`));
      });
      const [atFirst, , , atLast] = masks.map((mask) => mask.filter((c) => c === null).length);
      if (atFirst > 2) expect(atLast).toBeLessThan(atFirst);
      expect(atLast).toBeGreaterThanOrEqual(atFirst * 0.6);
    }
  });
});

describe('custom words', () => {
  test('are read from lines and commas, without repeats, and bad ones are named', () => {
    const long = 'x'.repeat(41);
    const { items: words, unusable } = parseWords(
      `pirate,  Pirate\r\n\nmill / Mühle / windmill;???\n${long}`,
    );
    expect(words).toEqual([
      { name: { text: 'pirate' }, synonyms: [] },
      { name: { text: 'mill', translations: { de: 'Mühle' } }, synonyms: ['windmill'] },
    ]);
    expect(unusable).toEqual(['???', long]);
  });

  test.each([
    ['1. pirate\n2) ship', [['pirate'], ['ship']]],
    ['1. pirate, 2. ship', [['pirate'], ['ship']]],
    ['AC/DC, km/h, 1,000', [['AC/DC'], ['km/h'], ['1,000']]],
    ['bat (animal, not sport); T-shirt', [['bat (animal, not sport)'], ['T-shirt']]],
    ['der Baum, -¨e', [['der Baum, -¨e']]],
    ['windmill - Windmühle', [['windmill', 'Windmühle']]],
    ['windmill/Windmühle', [['windmill', 'Windmühle']]],
    ['couch, sofa\tSofa, Diwan', [['couch', 'Sofa', 'sofa', 'Diwan']]],
    [
      'cat - Katze, dog - Hund',
      [
        ['cat', 'Katze'],
        ['dog', 'Hund'],
      ],
    ],
  ])('%j is read as %j', (text, entries) => {
    expect(parseWords(text)).toEqual({
      items: entries.map(([text, de, ...synonyms]) => ({
        name: { text, ...(de && { translations: { de } }) },
        synonyms,
      })),
      unusable: [],
    });
  });

  test.each([
    [
      ['perro', 'dog, hound'],
      [null, null],
      ['perro', 'dog', 'hound'],
    ],
    [
      ['el gato', 'the cat'],
      [null, null],
      ['gato', 'cat'],
    ],
    [['der Baum, -¨e', 'tree'], [null, null], ['Baum']],
    [
      ['het huis', 'a casa'],
      ['nl', 'pt'],
      ['huis', 'het huis', 'casa'],
    ],
    [['rio (a large natural stream of running water)', 'river'], [null, null], ['rio']],
  ])('the saved row %j in %j is named by %j', (row, languages, guesses) => {
    const [word] = wordsOfList([row], languages).items;
    for (const guess of guesses) expect(verdictOn(guess, word)).toBe('right');
  });

  test('are offered alone or among ours, and drawn ones wait until the rest are used', () => {
    const { items } = parseWords('aa, bb, cc, dd');
    const random = Random.from(1);
    const englishName = ({ name }) => english(name);
    const offer = (alone, drawn, later = []) =>
      offerWords(
        items,
        { customOnly: alone, theme: 'animals', difficulty: 'mixed' },
        { artist: 0, later, offered: [], drawn, englishName },
        { random, deal: (pool) => [random.pick(pool)] },
      ).map(englishName);
    expect(offer(true, ['aa']).sort()).toEqual(['bb', 'cc', 'dd']);
    expect(offer(true, ['aa', 'bb', 'cc'])).toEqual(['dd']);
    expect(offer(true, ['aa', 'bb', 'cc', 'dd'])).toHaveLength(3);
    expect(offer(true, [], [1, 2, 3])).toHaveLength(1);
    const counts = Array.from(
      { length: 30 },
      () => offer(false, []).filter((n) => n.length === 2).length,
    );
    expect(new Set(counts)).toEqual(new Set([1, 2]));
  });
});
