import { expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { wrongChoices } from '../../src/words/decks/choices';
import { vocabularyDeck } from '../../src/words/decks/deck';
import { askedAs } from '../../src/words/decks/kinds';
import { conceptById } from '../../src/words/decks/vocabulary';
import { PARTS_OF_SPEECH, WORD_LANGUAGES, WORD_LEVELS } from '../../src/words/word';
import { startWords } from './words-table';

test.each(WORD_LANGUAGES)('in %s, no wrong choice is a name for the picture', async (to) => {
  const all = { levels: WORD_LEVELS, parts: PARTS_OF_SPEECH };
  const { askable } = await vocabularyDeck({ ...all, from: to, to: [to], ask: 'picture' });
  const random = Random.from(1);
  const faulty = askable.filter((entry) => {
    const names = conceptById(entry.word.concept).alsoPictured.map(
      (id) => conceptById(id).text[to],
    );
    const wrong = wrongChoices(askedAs(entry, 'picture'), 7, random);
    return wrong.length < 3 || wrong.some(({ word }) => names.includes(word.answer));
  });
  expect(askable.length).toBeGreaterThan(300);
  expect(faulty.map(({ word }) => word.concept)).toEqual([]);
});

test('another name for the picture is neither right nor wrong, and costs no try', async () => {
  const settings = { from: 'de', to: 'de', ask: 'picture', answers: 'type', level: 'A1' };
  const match = await startWords(lesson, { people: 2, settings });
  const word = match.content.entries.findIndex((entry) => entry.word.concept === 'dog.n');
  match.state = { ...match.state, question: { ...match.state.question, word } };
  const write = (seat, text) => match.act(seat, { type: 'write', text })?.reason;

  expect([write(0, 'das Tier'), write(0, 'Welpe')]).toEqual(['other-name', 'other-name']);
  write(0, 'der Hund');
  write(1, 'die Katze');
  expect(match.state.answers.map(({ grade, first }) => [grade, first])).toEqual([
    ['right', undefined],
    ['wrong', undefined],
  ]);
});
