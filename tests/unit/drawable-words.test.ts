import { expect, test } from 'vitest';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { MAX_WORD_LENGTH, namesOf, wordWithId } from '../../src/modes/pixel-guesser/words';
import { SPRITES } from '../../src/pixels';
import { wordingIn } from '../../src/pixels/phrasebook';
import { DIFFICULTIES, THEMES, WORDS } from '../../src/pixels/words';
import { wordsOf } from '../../src/text/fold';
import { isRude } from '../../src/words/rude';
import { book } from './phrases';

const keyOf = ({ id }) => id.split(':')[1];
const answersTo = ({ id }) => namesOf(wordWithId(id), book);
const NAMES = WORDS.flatMap((word) =>
  [...new Set(Object.values(answersTo(word)).flat())].map((text) => ({ word, text })),
);

/** Each of these really does name both things, so a fair judge takes it for either. */
const HOMONYMS = [
  'ballon: balloon hot-air-balloon',
  'balloon: balloon hot-air-balloon',
  'birne: light-bulb pear',
  'boot: boot sailboat',
  'bow: bow-and-arrow ribbon',
  'brunnen: fountain well',
  'compass: compass pair-of-compasses',
  'cup: cup trophy',
  'feuerwehr: fire-engine firefighter',
  'hahn: chicken tap',
  'kamin: chimney fireplace',
  'karte: map playing-card',
  'kessel: cauldron kettle',
  'kette: chain necklace',
  'laterne: lantern street-lamp',
  'maus: computer-mouse mouse',
  'mouse: computer-mouse mouse',
  'mütze: bobble-hat cap',
  'nagel: fingernail nail',
  'nail: fingernail nail',
  'notebook: laptop notebook',
  'pool: billiards swimming-pool',
  'rad: bicycle wheel',
  'schloss: castle padlock',
  'strauß: bouquet ostrich',
  'torch: flaming-torch flashlight',
  'uhr: clock watch',
  'windrad: pinwheel wind-turbine',
];

test('every word is in one pack, and is named in English and German', () => {
  expect(WORDS.length - SPRITES.length).toBeGreaterThanOrEqual(820);
  for (const { words, sprites, themes } of [book.en, book.de]) {
    expect(Object.keys({ ...words, ...sprites }).sort()).toEqual(WORDS.map(keyOf).sort());
    expect(Object.keys(themes)).toEqual(THEMES);
  }
});

test.each(THEMES)('%s has 40 words, and some of each difficulty', (theme) => {
  const pack = WORDS.filter((word) => word.theme === theme);
  expect(pack.length).toBeGreaterThanOrEqual(40);
  for (const level of DIFFICULTIES)
    expect(pack.filter(({ difficulty }) => difficulty === level).length).toBeGreaterThan(7);
});

test.each(Object.keys(book))('no two words are shown alike in %s', (language) => {
  const shown = WORDS.map(({ id }) => wordingIn(book, { id }, language).toLowerCase());
  expect(shown.filter((name, index) => shown.indexOf(name) !== index)).toEqual([]);
});

test('no name is rude, empty or too long', () => {
  const isBad = (text) => !text || text.length > MAX_WORD_LENGTH || isRude(text);
  expect(NAMES.map(({ text }) => text).filter(isBad)).toEqual([]);
});

test('no name or synonym is right for another word, in any language or as a typo', () => {
  // Judging all pairs would take minutes. Suspect are names that are alike without a letter or an article.
  const alike = new Map();
  for (const name of NAMES) {
    const parts = wordsOf(name.text);
    const letters = parts.join('');
    const shorter = [...letters].map((_, at) => letters.slice(0, at) + letters.slice(at + 1));
    for (const key of new Set([letters, parts.slice(1).join('') || letters, ...shorter]))
      alike.set(key, [...(alike.get(key) ?? []), name]);
  }
  const suspects = [...alike.values()].flatMap((names) =>
    names.flatMap((guess) =>
      names.flatMap((other) => (other.word === guess.word ? [] : { guess, other })),
    ),
  );
  expect(suspects.length).toBeGreaterThan(1000);
  const clashes = suspects
    .filter(
      ({ guess, other }) => judge(guess.text, { names: [other.text], synonyms: [] }) === 'right',
    )
    .map(
      ({ guess, other }) =>
        `${guess.text}: ${[guess.word, other.word].map(keyOf).sort().join(' ')}`,
    );
  expect([...new Set(clashes.map((clash) => clash.toLowerCase()))].sort()).toEqual(HOMONYMS);
});
