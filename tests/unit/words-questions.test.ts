import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { listDeck, practiceDeck, vocabularyDeck } from '../../src/words/decks/deck';
import { leftOutRows } from '../../src/words/decks/left-out';
import { lookUp, nextWord, questionAbout } from '../../src/words/decks/questions';
import { TOPICS } from '../../src/words/decks/topics';
import { loadVocabulary } from '../../src/words/decks/vocabulary';
import { PARTS_OF_SPEECH, plainWord, WORD_LANGUAGES, WORD_LEVELS } from '../../src/words/word';
import { guess, PAIRS } from '../bench/guessers';

const concepts = await loadVocabulary();
const byId = new Map(concepts.map((concept) => [concept.id, concept]));
const deckOf = (from, to, filter = {}) =>
  vocabularyDeck({ from, to: [to], levels: WORD_LEVELS, parts: PARTS_OF_SPEECH, ...filter });
const bare = (text) =>
  text
    .toLowerCase()
    .normalize('NFD')
    .replace(/[^a-zœß]/g, '');
const deckOfRows = (rows, more = {}) => listDeck({ rows, ...more });
const numbered = (count) => Array.from({ length: count }, (_, n) => [`term ${n}`, `answer ${n}`]);
const answersOf = (deck, { choices }) => choices.map((index) => deck.entries[index].answer);

function play(deck, count, missed = () => 0, wish = {}) {
  const random = Random.from('play');
  const history = [];
  while (history.length < count) {
    const { word } = questionAbout(nextWord(deck, history, random, wish?.level), random, wish);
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

test.each(PAIRS)('a row gives a fair question from %s to %s', async (from, to) => {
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
  // Each pair takes its own tenth of the rows, to keep the test quick.
  const sample = random.shuffled(deck.askable).slice(0, deck.askable.length / 10);
  const unfair = sample.filter((entry) => {
    const { choices } = questionAbout(entry, random);
    if (choices.length === 0) return false;
    const rows = choices.map((index) => byId.get(deck.entries[index].word.concept));
    const asked = byId.get(entry.word.concept);
    positions[rows.indexOf(asked)]++;
    return (
      new Set(rows.map(({ text }) => text[to].toLowerCase())).size !== 4 ||
      rows.filter(({ text }) => defensible.has(pairKey(asked.text[from], text[to]))).length !== 1 ||
      rows.some(
        ({ part, level }) =>
          part !== asked.part ||
          Math.abs(WORD_LEVELS.indexOf(level) - WORD_LEVELS.indexOf(asked.level)) > 1,
      ) ||
      rows.some(({ clashes }) => rows.some(({ id }) => clashes.has(id))) ||
      rows.some(({ text }) => bare(text[to]) === bare(asked.text[from]))
    );
  });
  expect(unfair.map(({ word }) => word)).toEqual([]);

  // Chi-squared with three degrees of freedom exceeds 21.1 once in 10,000 fair runs.
  const even = positions.reduce((a, b) => a + b) / 4;
  expect(positions.reduce((sum, seen) => sum + (seen - even) ** 2 / even, 0)).toBeLessThan(21.1);
});

test.each([
  ['en', 'es', 'A1'],
  ['en', 'es', 'B2'],
  ['es', 'it', 'A2'],
])('spelling alone scores at most 35%% from %s to %s at %s', async (from, to, level) => {
  const { shares, typed } = await guess(from, to, level, 2);
  expect(Math.max(...Object.values(shares))).toBeLessThanOrEqual(0.35);
  expect(typed).toBeLessThan(0.7);
});

test.each(TOPICS)('the topic %s has words at every level', async (topic) => {
  for (const level of ['A1', 'B2']) {
    const { askable } = await deckOf('en', 'de', { levels: [level], topic });
    expect(askable.length).toBeGreaterThanOrEqual(10);
    expect(askable.filter(({ word }) => byId.get(word.concept).topic !== topic)).toEqual([]);
  }
});

test('with a topic chosen, the right answer is not the only one of it', async () => {
  const deck = await deckOf('de', 'fr', { levels: ['A1'], parts: ['noun'], topic: 'animals' });
  const random = Random.from('topic');
  const choices = deck.askable.flatMap((entry) => questionAbout(entry, random).choices);
  expect(new Set(choices.map((index) => deck.entries[index].topic))).toEqual(new Set(['animals']));
});

test('a word with several senses is asked with its hint', async () => {
  const { askable } = await deckOf('en', 'de');
  expect(askable.find(({ prompt }) => prompt === 'letter').hint).not.toBe('');
});

test('the level and parts of speech limit what is asked', async () => {
  const deck = await deckOf('fr', 'it', { levels: ['B1'], parts: ['verb'] });
  const kinds = deck.askable.map(({ word }) => `${word.level} ${word.part}`);
  expect(new Set(kinds)).toEqual(new Set(['B1 verb']));
});

describe('repeats', () => {
  test('a prompt with two meanings returns only after all other prompts', async () => {
    const deck = await deckOf('de', 'en', { levels: ['A1'], parts: ['adjective'] });
    const prompts = new Set(deck.askable.map(({ word }) => word.prompt));
    expect(prompts.size).toBeLessThan(deck.askable.length);
    const asked = play(deck, prompts.size).map((index) => deck.entries[index].word.prompt);
    expect(new Set(asked)).toEqual(prompts);
  });

  test('a list is used up before a word returns, missed ones first, never twice running', () => {
    const asked = play(deckOfRows(numbered(10)), 200, (word) => Number(word === 3 || word === 7));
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
    const deck = deckOfRows([['bank', 'Ufer'], ['Bank', 'Geldhaus'], ...numbered(3)]);
    expect(answersOf(deck, questionAbout(deck.entries[0], random)).sort()).toEqual([
      'Ufer',
      ...numbered(3).map(([, answer]) => answer),
    ]);
  });

  test('accents tell choices apart, and case does not', () => {
    const deck = deckOfRows([
      ['he', 'él'],
      ['the', 'el'],
      ['yes', 'sí'],
      ['if', 'si'],
      ['IF', 'SI'],
    ]);
    expect(deck.askable).toHaveLength(4);
    expect(answersOf(deck, questionAbout(deck.entries[0], random))).toHaveLength(4);
  });

  /** The choices of many questions about each word. */
  const everyChoices = (deck) =>
    deck.askable.flatMap((entry) =>
      Array.from({ length: 20 }, () => ({
        entry,
        choices: answersOf(deck, questionAbout(entry, random)),
      })),
    );

  test('answers that share a sense never stand together', () => {
    const others = ['buy', 'paint', 'sing', 'dance'].map((verb, n) => [`x${n}`, `to ${verb}`]);
    const deck = deckOfRows([
      ['beginnen', 'to begin, to start'],
      ['anfangen', 'to start'],
      ...others,
    ]);
    const asked = everyChoices(deck).filter(({ choices }) => choices.length > 0);
    expect(asked.length).toBeGreaterThanOrEqual(100);
    for (const { choices } of asked) {
      expect(choices).toHaveLength(4);
      expect(choices.filter((text) => text.includes('to start')).length).toBeLessThan(2);
    }
  });

  test('wrong choices have the answer’s form', () => {
    const forms = [
      ['the cat', 'the dog', 'a house', 'the tree'],
      ['to run', 'to sing', 'to eat', 'to see'],
      ['red', 'slow', 'often', 'under'],
      ['How are you?', 'I am cold.', 'See you soon!', 'Where is it?'],
      ['кот', 'дом', 'лес', 'мир'],
    ];
    const deck = deckOfRows(forms.flat().map((answer, n) => [`${n}`, answer]));
    for (const { entry, choices } of everyChoices(deck)) {
      expect(choices.toSorted()).toEqual(
        forms.find((form) => form.includes(entry.answer)).toSorted(),
      );
    }
  });

  test('neither side of a row shows the other', () => {
    const rows = [['le violon', 'violon (m): fiddle'], ...numbered(4)];
    const shown = (direction) => deckOfRows(rows, { direction }).askable[0];
    expect(shown('forwards')).toMatchObject({ prompt: 'le violon', answer: 'fiddle' });
    expect(shown('backwards')).toMatchObject({ prompt: 'fiddle', answer: 'le violon' });
  });

  test('a lookalike, or a word without three wrong choices, is typed', () => {
    const choicesFor = (rows) => questionAbout(deckOfRows(rows).askable[0], random).choices;
    expect(choicesFor([['garden', 'der Garten'], ...numbered(4)])).toEqual([]);
    expect(
      choicesFor([
        ['x', 'a'],
        ['x', 'b'],
        ['y', 'c'],
        ['z', 'd'],
      ]),
    ).toEqual([]);
  });

  test('the rows that are left out are named, with the reason', () => {
    const rows = [
      ['café', 'Cafe'],
      ['garden', 'Garten'],
      ['か', 'が'],
      ...numbered(3),
      ['term 0', 'answer 0'],
    ];
    const always = { repeated: [rows[3]], 'same-spelling': [rows[0]], 'no-wrong-choices': [] };
    expect(leftOutRows({ rows }, false)).toEqual({ ...always, lookalike: [] });
    expect(leftOutRows({ rows }, true)).toEqual({ ...always, lookalike: [rows[1]] });
    expect(leftOutRows({ rows: numbered(3) }, true)['no-wrong-choices']).toHaveLength(3);
  });

  test('asked both ways, every row comes once before any is turned round', () => {
    const deck = deckOfRows(numbered(6), { direction: 'mixed', languages: ['la', 'en'] });
    const asked = play(deck, 12).map((index) => deck.entries[index]);
    expect(new Set(asked.slice(0, 6).map(({ row }) => row)).size).toBe(6);
    expect(
      asked.filter(({ word }) => word.to === 'la' && word.answer.startsWith('term')),
    ).toHaveLength(6);
  });

  test('a short list gives as many choices as it has', () => {
    expect(
      questionAbout(deckOfRows(numbered(6)).askable[0], random, { choices: 8 }).choices,
    ).toHaveLength(6);
  });
});

test('a review asks list words with their own decoys, and built-in ones in their pair', async () => {
  const { word: tree } = (await deckOf('es', 'de')).askable.find(
    ({ word }) => word.concept === 'tree.n',
  );
  const deck = await practiceDeck([
    { ...tree, decoys: [] },
    { ...plainWord('uno', 'one'), decoys: ['two', 'three', 'four'] },
  ]);
  const [builtIn, own] = deck.askable.map((entry) => questionAbout(entry, Random.from(1)));
  expect(deck.askable).toHaveLength(2);
  expect(answersOf(deck, own).sort()).toEqual(['four', 'one', 'three', 'two']);
  const choices = answersOf(deck, builtIn);
  expect(lookUp(deck, { prompt: 'el árbol', hint: '', to: 'de', choices })).toBe('der Baum');
});
