import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { vocabularyDeck } from '../../src/words/decks/deck';
import { TOPICS } from '../../src/words/decks/topics';
import { FIRST_EDITION_SIZE, loadVocabulary } from '../../src/words/decks/vocabulary';
import { PARTS_OF_SPEECH, WORD_LEVELS } from '../../src/words/word';

const concepts = await loadVocabulary();

describe('a match saved with version 1.0 names the same words', () => {
  const firstIds = concepts.slice(0, FIRST_EDITION_SIZE).map(({ id }) => id);
  const names = (deck, count) =>
    deck.entries.slice(0, count).map(({ word }) => word.concept ?? word.answer);

  test('its concepts keep their ids and their order', () => {
    const digest = createHash('sha256')
      .update(firstIds.join('\n') + '\n')
      .digest('hex');
    expect(digest).toBe('778b94977ec4bd0fed9b80c73a69b98e2759042c0b2b634fea8839a9c2aeea44');
  });

  test('in a deck', async () => {
    const deck = await vocabularyDeck({
      from: 'en',
      to: ['de'],
      levels: WORD_LEVELS,
      parts: PARTS_OF_SPEECH,
    });
    expect(names(deck, FIRST_EDITION_SIZE)).toEqual(firstIds);
    expect(deck.entries.every((entry, place) => entry.index === place)).toBe(true);
  });
});

const byId = new Map(concepts.map((concept) => [concept.id, concept]));
const idsOf = (test) => concepts.filter(test).map(({ id }) => id);

test.each([
  ['stove.n', 'fr', 'poêle', 'm'],
  ['pan.n', 'fr', 'poêle', 'f'],
  ['home.n', 'de', 'Zuhause', 'n'],
  ['prince.n', 'de', 'Prinz', 'm'],
  ['bag.n', 'it', 'borsa', 'f'],
  ['color.n', 'es', 'color', 'm'],
  ['county.n', 'fr', 'comté', 'm'],
  ['handkerchief.n', 'de', 'Taschentuch', 'n'],
  ['pound.n', 'it', 'sterlina', 'f'],
])("%s in %s is the schoolbook's %s", (id, language, text, gender) => {
  expect(byId.get(id)).toMatchObject({
    text: { [language]: text },
    gender: { [language]: gender },
  });
});

test('a spoon is learned before pollution', () => {
  expect(['spoon.n', 'pollution.n'].map((id) => byId.get(id).level)).toEqual(['A1', 'A2']);
});

test('every noun has a gender, so that it can have an article', () => {
  const isGender = (text, language) =>
    /^[mfn](\/[mfn])?(-p)?$/.test(text) || (language === 'de' && text === 'p');
  const lacksOne = ({ gender }) =>
    ['de', 'es', 'fr', 'it'].some((code) => !isGender(gender[code], code));
  expect(idsOf((concept) => concept.part === 'noun' && lacksOne(concept))).toEqual([]);
});

test('synonyms clash, and so do rows that share a word in any language', () => {
  expect(byId.get('true.adj').clashes).toContain('correct.adj');
  const firstWith = new Map();
  const missed = concepts.flatMap(({ id, part, text, clashes }) =>
    Object.entries(text).flatMap(([language, word]) => {
      const key = `${part} ${language} ${word.toLowerCase()}`;
      if (!firstWith.has(key)) firstWith.set(key, id);
      return firstWith.get(key) === id || clashes.has(firstWith.get(key)) ? [] : [`${id}: ${key}`];
    }),
  );
  expect(missed).toEqual([]);
});

test('each sense of an English word has a hint', () => {
  const sameWord = (a, b) => a !== b && a.part === b.part && a.text.en === b.text.en;
  const added = concepts.slice(FIRST_EDITION_SIZE);
  const senses = concepts
    .filter((concept) => added.some((other) => sameWord(concept, other)))
    .flatMap((concept) => [concept, ...added.filter((other) => sameWord(concept, other))]);
  expect(senses.map(({ text }) => text.en)).toEqual(
    expect.arrayContaining(['letter', 'present', 'match']),
  );
  expect(senses.filter(({ hint }) => !hint.en).map(({ id }) => id)).toEqual([]);
});

test('every topic has enough words at A1 and A2 for three rounds, and no row has another', () => {
  const size = (topic) => idsOf((concept) => concept.topic === topic && concept.level < 'B').length;
  expect(TOPICS.filter((topic) => size(topic) < 30)).toEqual([]);
  expect(idsOf(({ topic }) => topic !== null && !TOPICS.includes(topic))).toEqual([]);
});

describe('the pictures', () => {
  const pictured = concepts.filter(({ picture }) => picture);

  test('each serves one concept, and its other names are concepts', () => {
    expect(new Set(pictured.map(({ picture }) => JSON.stringify(picture))).size).toBe(
      pictured.length,
    );
    const strays = pictured.flatMap(({ id, alsoPictured }) =>
      alsoPictured.filter((other) => other === id || !byId.has(other)),
    );
    expect(strays).toEqual([]);
  });

  test('an emoji is one whole emoji and no flag, so no sprite’s id is misspelt', () => {
    const isFit = (emoji) => /^[\p{RGI_Emoji}--\p{RGI_Emoji_Flag_Sequence}]$/v.test(emoji);
    expect(idsOf(({ picture }) => picture?.kind === 'emoji' && !isFit(picture.emoji))).toEqual([]);
  });

  test('a number is shown in digits', () => {
    const rows = byId.get('two_hundred.num').picture.pixels.match(/.{16}/g).slice(5, 10);
    expect(rows.map((row) => row.replaceAll('4', '#').replaceAll('1', ' ').trim())).toEqual([
      '### ### ###',
      '# # # # #',
      '### # # # #',
      '#   # # # #',
      '### ### ###',
    ]);
  });
});
