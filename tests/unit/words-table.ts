import { sheetOf } from '../../src/words/reports/sheet';
import { runToPhase, runUntil, startMatch } from './table';

export const listOf = (count) => ({
  rows: Array.from({ length: count }, (_, n) => [`term ${n}`, `answer ${n}`]),
});

export const emoji = (emoji, text = '') => ({ text, picture: { kind: 'emoji', emoji } });

/** Its first six rows are a question of each kind, in the order of `QUESTION_KINDS`. */
export const EVERY_KIND = {
  languages: ['de', 'en'],
  inOrder: true,
  rows: [
    ['der Baum', 'tree'],
    [emoji('🦉'), 'owl'],
    [{ text: '', sound: 'a'.repeat(32) }, 'bell'],
    ['Der ___ bellt.', 'Hund', 'Fisch', 'Tisch'],
    ['bellt / der / Hund / laut', 'Der Hund bellt laut.'],
    ['Was ist eine Frucht?', 'Birne', 'Brot', 'None of the above'],
    ['der Löffel', 'spoon'],
  ],
};

/** Runs on to the next open question, or to the results. */
export const toNextWord = (match) =>
  runUntil(match, () => ['question', 'buzzer', 'results'].includes(match.state.phase));

/** With choices for every word, unless the settings say otherwise. */
export async function startWords(mode, options = {}) {
  const match = await startMatch(mode, {
    ...options,
    settings: { answers: 'pick', ...options.settings },
  });
  toNextWord(match);
  return match;
}

export const wait = (match, ms) => match.advance(match.now + ms);

export const rightChoice = ({ state: { question } }) => question.choices.indexOf(question.word);

/** `offset` 0 is the right answer, and 1 to 3 are wrong ones. It is typed where it must be. */
export function answer(match, seat, offset = 0) {
  const { word, choices } = match.state.question;
  if (choices.length > 0) {
    return match.act(seat, {
      type: 'answer',
      choice: (rightChoice(match) + offset) % choices.length,
    });
  }
  return match.act(seat, {
    type: 'write',
    text: offset ? 'no idea' : match.content.entries[word].answer,
  });
}

/** Plays one word. `plan` has a letter for each seat: right, wrong, or a dot for no answer. */
export function playWord(match, plan) {
  [...plan].forEach((letter, seat) => {
    if (letter === '.') return;
    wait(match, 100);
    answer(match, seat, Number(letter === 'w'));
  });
  runToPhase(match, 'reveal');
  toNextWord(match);
}

/** Each seat's place, by seat. */
export const places = (match) =>
  match
    .result()
    .ranking.toSorted((a, b) => a.seat - b.seat)
    .map(({ place }) => place);

export const scores = (match) => match.view(null).players.map(({ score }) => score);

/** A match's report as its owner's device would store it. People are named A, B, C and so on. */
export function savedReport(match, rulings = []) {
  const people = match.seats
    .filter(({ bot }) => !bot)
    .map(({ id }) => ({ seat: id, name: String.fromCharCode(65 + id), pupil: null }));
  const facts = { id: 'match', at: 0, classId: null, mode: match.mode.id, listName: 'List' };
  return { ...facts, rulings, ...sheetOf(match.report(), people) };
}

/** The report's entries for words, without its ranking. */
export const wordsReported = (match) => match.report().filter(({ word }) => word);
