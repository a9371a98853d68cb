import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { readSnapshot, upgradePhrases } from '../../src/engine';
import { loadScenes } from '../../src/kit/prompts/built-in';
import { mode as battle } from '../../src/modes/pixel-battle/mode';
import { mode as guesser } from '../../src/modes/pixel-guesser/mode';
import { masksOf } from '../../src/modes/pixel-guesser/hints';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { namesOf } from '../../src/modes/pixel-guesser/words';
import { PREFIXES, promptPhrase, SPRITES, SUFFIXES } from '../../src/pixels';
import { findId, loadPhrasebook, spritePhrase, wordingIn } from '../../src/pixels/phrasebook';
import { language } from '../../src/ui';
import { wordingOf } from '../../src/ui/phrases';
import { book, english, german } from './phrases';

const fr = {
  grammar: { prompt: '{subject} {prefix} {suffix}' },
  sprites: {
    cat: { name: 'chat', gender: 'm', synonyms: ['minou'] },
    house: { name: 'maison', gender: 'f' },
  },
  prefixes: { green: { m: 'vert', f: 'verte' } },
};
const withFrench = { ...book, fr };
const french = (phrase) => wordingIn(withFrench, phrase, 'fr');
const prompt = (prefix, subject, suffix = null) => promptPhrase({ prefix, subject, suffix });

describe('the data files', () => {
  test('name every sprite, prefix and suffix in English', () => {
    expect(Object.keys(book.en.sprites)).toEqual(SPRITES.map(({ id }) => id));
    expect(Object.keys(book.en.prefixes)).toEqual(PREFIXES);
    expect(Object.keys(book.en.suffixes)).toEqual(SUFFIXES);
  });

  test.each(Object.keys(book))('of %s have no id that English lacks', (code) => {
    for (const [table, entries] of Object.entries(book[code]))
      expect(Object.keys(book.en[table])).toEqual(expect.arrayContaining(Object.keys(entries)));
  });

  test('load for the languages that are asked for, and always in English', async () => {
    expect(Object.keys(await loadPhrasebook([]))).toEqual(['en']);
    expect(Object.keys(await loadPhrasebook(['xx', 'de']))).toEqual(['en', 'de']);
  });

  test('word a phrase in the language on the screen', () => {
    const wordings = ['de', 'en'].map((code) => {
      language.value = code;
      return wordingOf(spritePhrase('cat'));
    });
    expect(wordings).toEqual(['Katze', 'cat']);
  });
});

describe('a new language', () => {
  test('has its own order of words and its own genders', () => {
    const prompts = [prompt('green', 'cat'), prompt('green', 'house')];
    expect(prompts.map(french)).toEqual(['chat vert', 'maison verte']);
  });

  test('gets the whole phrase in English if it lacks a part', () => {
    const phrases = [prompt('red', 'cat'), prompt(null, 'cat', 'on-fire'), spritePhrase('dog')];
    expect(phrases.map(french)).toEqual(['red cat', 'cat on fire', 'dog']);
  });

  test('can be guessed in, and gets blanks of its own', () => {
    const cat = { name: spritePhrase('cat'), synonyms: [] };
    for (const guess of ['chat', 'minou', 'Katze'])
      expect(judge(guess, namesOf(cat, withFrench), withFrench)).toBe('right');
    expect(masksOf(cat.name, 0, 1, withFrench).fr).toHaveLength(4);
  });
});

test('an unknown id is shown as it is, and an inherited name finds nothing', () => {
  for (const id of ['scene:from-the-future', 'scene:constructor', 'sprite:constructor', 'odd'])
    expect(german({ id })).toBe(id);
  expect(wordingIn(book, { text: 'a', translations: {} }, 'constructor')).toBe('a');
});

describe('a pair that an earlier release stored', () => {
  test.each([
    ['green house', 'grünes Haus', 'maison verte'],
    ['cat', 'Katze', 'chat'],
    ['cat on holiday', 'Katze im Urlaub', 'cat on holiday'],
    ['windmill', 'Windmühle', 'windmill'],
    ['cat', 'cat', 'cat'],
  ])('as %s and %s keeps both, and is %s in a new language', (en, de, inFrench) => {
    const phrase = upgradePhrases({ en, de });
    expect([english, german, french].map((word) => word(phrase))).toEqual([en, de, inFrench]);
  });

  test('is recognised for every kind of built-in phrase', async () => {
    const content = await loadScenes({ writingLanguage: 'de' });
    const phrases = [
      { id: 'title:royale-copy' },
      prompt('tiny', 'christmas-tree', 'on-the-moon'),
      ...SPRITES.map(({ id }) => spritePhrase(id)),
      ...content.scenes.map(({ text }) => text),
    ];
    expect(phrases.map((phrase) => ({ id: findId(book, english(phrase)) }))).toEqual(phrases);
  });

  test("among the owner's words for Pixel Guesser still loads", async () => {
    const stored = [{ name: { en: 'mill', de: 'Mühle' }, synonyms: ['windmill'] }];
    expect((await guesser.content.load({}, stored)).custom).toEqual([
      { name: { text: 'mill', translations: { de: 'Mühle' } }, synonyms: ['windmill'] },
    ]);
  });
});

test('a prompt that Pixel Battle saved as positions keeps its meaning', () => {
  const [saved] = JSON.parse(
    readFileSync('tests/fixtures/drawing-matches.with-pairs.json', 'utf8'),
  );
  expect(german(readSnapshot(battle, saved).state.prompt)).toBe('gruselige Tulpe im Weltall');
  // The last of each list at that version, which anything inserted before it would move.
  expect([PREFIXES[33], SPRITES[145].id, SUFFIXES[31]]).toEqual([
    'spiky',
    'treasure-chest',
    'upside-down',
  ]);
});
