import { createHash } from 'node:crypto';
import { describe, expect, test } from 'vitest';
import { studyDeck, vocabularyDeck } from '../../src/words/deck';
import { FIRST_EDITION_SIZE, loadVocabulary } from '../../src/words/vocabulary';
import { PARTS_OF_SPEECH, plainWord, WORD_LEVELS } from '../../src/words/word';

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

  test('in a deck of several languages', async () => {
    const deck = await vocabularyDeck({
      from: 'en',
      to: ['de', 'es'],
      levels: WORD_LEVELS,
      parts: PARTS_OF_SPEECH,
    });
    expect(names(deck, 2 * FIRST_EDITION_SIZE)).toEqual([...firstIds, ...firstIds]);
    expect(deck.entries.every((entry, place) => entry.index === place)).toBe(true);
  });

  test('in a review of built-in and own words', async () => {
    const deck = await studyDeck([
      { ...plainWord('cat', 'Katze'), concept: 'cat.n', from: 'en', to: 'de', decoys: [] },
      { ...plainWord('un', 'a'), decoys: ['b', 'c', 'd'] },
    ]);
    expect(names(deck, FIRST_EDITION_SIZE + 4)).toEqual([...firstIds, 'a', 'b', 'c', 'd']);
  });
});
