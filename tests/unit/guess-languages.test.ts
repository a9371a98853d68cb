// Guesses, titles and blanks in a room of several languages.
import { expect, test } from 'vitest';
import { judgeNaming, namesFor, wordsNamed } from '../../src/kit/writing/naming';
import { readPrompt } from '../../src/modes/pixel-battle/artist/reading';
import { isTruth, keyOf } from '../../src/modes/pixel-bluff/wording';
import { parseWords } from '../../src/modes/pixel-guesser/custom-words';
import { judgeBot } from '../../src/modes/pixel-guesser/guessing';
import { masksOf } from '../../src/modes/pixel-guesser/hints';
import { judge } from '../../src/modes/pixel-guesser/matching';
import { mode } from '../../src/modes/pixel-guesser/mode';
import { namesOf, withTranslations, wordWithId } from '../../src/modes/pixel-guesser/words';
import { wordingIn } from '../../src/pixels/phrasebook';
import { bookFor } from './phrases';
import { runToPhase, startMatch } from './table';

const wordOf = (book, name) => wordsNamed(name, book)[0].id;

test.each([
  [
    'es tr',
    'perro',
    ['perro', 'köpek', 'kopek', 'dog', 'los perros', 'köpekler'],
    ['chien', 'Hund'],
  ],
  ['es', 'moño', ['moño', 'moños'], ['mono', 'el mono', 'monos']],
  ['es', 'mono', ['mono', 'monos'], ['moño']],
  ['es', 'pañal', ['pañal'], ['panal']],
  ['es', 'sartén', ['sarten', 'sartenes', 'frying pan'], ['pan', 'panes']],
  ['es en', 'sartén', ['pan'], ['panes']],
  ['tr', 'kaş', ['kaş', 'KAŞ', 'kaşlar'], ['kas', 'kaslar']],
  ['it', 'bastone', ['bastoni'], ['cane', 'il cane']],
  ['it en', 'bastone', ['cane'], ['cani']],
  ['it', 'scimmia', ['monkey'], ['ape', 'l’ape']],
  ['uk', 'мавпа', ['мавпи'], ['мапа']],
  ['ar', 'سيارة', ['السيارة', 'سياره', 'السيارات'], ['طيارة']],
  ['ar', 'مستشفى', ['المستشفي'], []],
])('among %s, Guesser and Impostor agree on what names %s', async (codes, name, right, wrong) => {
  const book = await bookFor(...codes.split(' '));
  const id = wordOf(book, name);
  const guesses = [...right, ...wrong];
  expect(guesses.filter((text) => judge(text, namesFor(id, book), book) === 'right')).toEqual(
    right,
  );
  expect(guesses.filter((text) => judgeNaming(text, id, book).isRight)).toEqual(right);
});

test('neither a bot nor an own word takes an Italian dog for an English stick', async () => {
  const mixed = await bookFor('it', 'en');
  const stick = wordWithId(wordOf(mixed, 'bastone'));
  expect(judgeBot({ id: 'sprite:dog' }, stick, mixed)).toBe('close');
  const book = await bookFor('it');
  const own = namesOf(withTranslations(parseWords('bastone').items[0], book), book);
  expect(judge('cane', own, book)).toBe('wrong');
});

test('an own word’s second name is shown in the language chosen for it, and counts in all', async () => {
  const book = await bookFor('uk', 'en');
  const [word] = parseWords('Zipfel / corner', 'en').items;
  const { en, uk } = masksOf(parseWords('xyz / кінчик', 'uk').items[0].name, 0, 1, book);
  expect([en.length, uk.length]).toEqual([3, 6]);
  expect(wordingIn(book, word.name, 'en')).toBe('corner');
  for (const guess of ['Zipfel', 'corner'])
    expect(judge(guess, namesOf(word, await bookFor()), book)).toBe('right');
});

test('own words may be listed with Arabic’s commas and numbers', () => {
  const names = (text) => parseWords(text, 'ar').items.map(({ name }) => name);
  expect(names('١. قطة، كلب؛ بيت')).toEqual([{ text: 'قطة' }, { text: 'كلب' }, { text: 'بيت' }]);
  expect(names('cat/قطة')).toEqual([{ text: 'cat', translations: { ar: 'قطة' } }]);
});

test('a latecomer’s language has its blanks at once, and only then counts', async () => {
  const match = await startMatch(mode, { people: 2, languages: { 0: 'en', 1: 'es' } });
  const { artist } = match.view(null);
  match.act(artist, { type: 'choose', index: 0 });
  runToPhase(match, 'guessing');
  const text = wordingIn(await bookFor('uk'), match.view(artist).word, 'uk');
  const solvedAfterGuess = () => {
    match.act(1 - artist, { type: 'guess', text });
    return match.view(null).solved.length;
  };
  expect(Object.keys(match.view(null).masks)).toEqual(['en', 'es']);
  expect(solvedAfterGuess()).toBe(0);

  match.replaceContent(
    await mode.content.inLanguages(match.content, { 0: 'en', 1: 'es', 2: 'uk' }),
  );
  expect(match.view(null).masks.uk).toHaveLength(text.length);
  expect(solvedAfterGuess()).toBe(1);
});

test('Bluff sees through Arabic’s article and spellings', async () => {
  const book = await bookFor('ar');
  expect(isTruth('القطه في المستشفي', { text: 'قطة في مستشفى' }, book)).toBe(true);
  expect(isTruth('الكلب في المستشفي', { text: 'قطة في مستشفى' }, book)).toBe(false);
  expect(keyOf('الأرنب والكرة', book, 'ar')).toBe(keyOf('ارنب والكره', book, 'ar'));
});

test('to a bot, "die" is a dice unless somebody reads German', async () => {
  const subjectIn = async (code) => readPrompt({ text: 'die' }, await bookFor(code)).subject;
  expect([await subjectIn('en'), await subjectIn('de')]).toEqual(['dice', null]);
});
