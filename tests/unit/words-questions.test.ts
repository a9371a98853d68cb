import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { listDeck, studyDeck, vocabularyDeck } from '../../src/words/deck';
import { lookUp, nextQuestion, questionAbout } from '../../src/words/questions';
import { loadVocabulary } from '../../src/words/vocabulary';
import { PARTS_OF_SPEECH, plainWord, WORD_LANGUAGES, WORD_LEVELS } from '../../src/words/word';

const concepts = await loadVocabulary();
const byId = new Map(concepts.map((concept) => [concept.id, concept]));
const PAIRS = WORD_LANGUAGES.flatMap((from) =>
  WORD_LANGUAGES.filter((to) => to !== from).map((to) => [from, to]),
);
const deckOf = (from, to, filter = {}) =>
  vocabularyDeck({ from, to: [to], levels: WORD_LEVELS, parts: PARTS_OF_SPEECH, ...filter });
const bare = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-zœß]/g, '');
const numbered = (count) => Array.from({ length: count }, (_, n) => [`term ${n}`, `answer ${n}`]);
const answersOf = (deck, { choices }) => choices.map((index) => deck.entries[index].word.answer);

function play(deck, count, missed = () => 0, wish = {}) {
  const random = Random.from('play');
  const history = [];
  while (history.length < count) {
    const { word } = nextQuestion(deck, history, random, wish);
    history.push({ word, misses: missed(word) });
  }
  return history.map(({ word }) => word);
}

test('every row is complete, and clashes hold in both directions', () => {
  expect(byId.size).toBe(concepts.length);
  const broken = concepts.filter(
    ({ id, part, level, text, gender, clashes }) =>
      !PARTS_OF_SPEECH.includes(part) ||
      !WORD_LEVELS.includes(level) ||
      WORD_LANGUAGES.some((code) => !text[code] || !/^[mfnps/-]*$/.test(gender[code])) ||
      [...clashes].some((other) => !byId.get(other)?.clashes.has(id)),
  );
  expect(broken).toEqual([]);
});

test('the everyday words are there', () => {
  const english = concepts.map(({ text }) => text.en);
  expect(english).toEqual(
    expect.arrayContaining('bird tree sun mouse boy girl hair leg blue sit'.split(' ')),
  );
});

test.each(PAIRS)('every row gives a fair question from %s to %s', async (from, to) => {
  const deck = await deckOf(from, to);
  const differing = concepts.filter(({ text }) => bare(text[from]) !== bare(text[to]));
  expect(deck.askable.map(({ word }) => word.concept)).toEqual(differing.map(({ id }) => id));

  const pairKey = (prompt, answer) => `${prompt}\t${answer}`.toLowerCase();
  const defensible = new Set(
    concepts.flatMap(({ id, text, clashes }) =>
      [id, ...clashes].map((other) => pairKey(text[from], byId.get(other).text[to])),
    ),
  );
  const random = Random.from(from + to);
  const positions = [0, 0, 0, 0];
  const unfair = deck.askable.filter((entry) => {
    const { choices } = questionAbout(entry, random);
    const rows = choices.map((index) => byId.get(deck.entries[index].word.concept));
    const asked = byId.get(entry.word.concept);
    positions[rows.indexOf(asked)]++;
    return (
      new Set(rows.map(({ text }) => text[to].toLowerCase())).size !== 4 ||
      rows.filter(({ text }) => defensible.has(pairKey(asked.text[from], text[to]))).length !== 1 ||
      rows.some(({ part, level }) => part !== asked.part || level !== asked.level) ||
      rows.some(({ clashes }) => rows.some(({ id }) => clashes.has(id))) ||
      rows.some(({ text }) => bare(text[to]) === bare(asked.text[from]))
    );
  });
  expect(unfair.map(({ word }) => word)).toEqual([]);

  // Chi-squared with three degrees of freedom exceeds 21.1 once in 10,000 fair runs.
  const even = deck.askable.length / 4;
  expect(positions.reduce((sum, seen) => sum + (seen - even) ** 2 / even, 0)).toBeLessThan(21.1);
});

test('the level and parts of speech limit what is asked', async () => {
  const deck = await deckOf('fr', 'it', { levels: ['B1'], parts: ['verb'] });
  const kinds = deck.askable.map(({ word }) => `${word.level} ${word.part}`);
  expect(new Set(kinds)).toEqual(new Set(['B1 verb']));
});

describe('repeats', () => {
  test('a prompt with two meanings returns only after all other prompts', async () => {
    const deck = await deckOf('de', 'en', { levels: ['A1'], parts: ['adjective'] });
    const prompts = new Set(deck.askable.map(({ promptKey }) => promptKey));
    expect(prompts.size).toBeLessThan(deck.askable.length);
    const asked = play(deck, prompts.size).map((index) => deck.entries[index].promptKey);
    expect(new Set(asked)).toEqual(prompts);
  });

  test('a list is used up before a word returns, missed ones first, never twice running', () => {
    const asked = play(listDeck(numbered(10)), 200, (word) => Number(word === 3 || word === 7));
    for (let lap = 0; lap < 200; lap += 10) {
      expect(new Set(asked.slice(lap, lap + 10)).size).toBe(10);
      if (lap > 10) expect(asked.slice(lap, lap + 2).sort()).toEqual([3, 7]);
    }
    expect(asked.filter((word, at) => word === asked[at - 1])).toEqual([]);
  });
});

describe('own lists', () => {
  const random = Random.from('lists');

  test('another meaning of the term is never a wrong choice', () => {
    const deck = listDeck([['bank', 'Ufer'], ['Bank', 'Geldhaus'], ...numbered(3)]);
    expect(answersOf(deck, questionAbout(deck.entries[0], random)).sort()).toEqual([
      'Ufer',
      ...numbered(3).map(([, answer]) => answer),
    ]);
  });

  test('accents tell choices apart, and case does not', () => {
    const deck = listDeck([
      ['he', 'él'],
      ['the', 'el'],
      ['yes', 'sí'],
      ['if', 'si'],
      ['IF', 'SI'],
    ]);
    expect(deck.askable).toHaveLength(4);
    expect(answersOf(deck, questionAbout(deck.entries[0], random))).toHaveLength(4);
  });

  test('words that give themselves away, or lack three wrong choices, are not asked', () => {
    const deck = listDeck([
      ['café', 'Cafe'],
      ['x', 'a'],
      ['x', 'b'],
      ['か', 'が'],
    ]);
    expect(deck.askable.map(({ word }) => word.prompt)).toEqual(['か']);
  });

  test('a short list gives as many choices as it has', () => {
    expect(nextQuestion(listDeck(numbered(6)), [], random, { choices: 8 }).choices).toHaveLength(6);
  });
});

test('a review asks list words with their own decoys, and built-in ones in their pair', async () => {
  const { word: tree } = (await deckOf('es', 'de')).askable.find(
    ({ word }) => word.concept === 'tree.n',
  );
  const deck = await studyDeck([
    { ...tree, decoys: [] },
    { ...plainWord('uno', 'one'), decoys: ['two', 'three', 'four'] },
  ]);
  const [builtIn, own] = deck.askable.map((entry) => questionAbout(entry, Random.from(1)));
  expect(deck.askable).toHaveLength(2);
  expect(answersOf(deck, own).sort()).toEqual(['four', 'one', 'three', 'two']);
  const choices = answersOf(deck, builtIn);
  expect(choices[lookUp(deck, { prompt: 'árbol', to: 'de', choices })]).toBe('Baum');
});
