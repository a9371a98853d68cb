// Plays typed answers under the default settings. ANSWER_CASES names another file in the same form.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { mode } from '../../src/modes/words/word-lesson/rules';
import { runToPhase, startMatch } from './table';

const file = process.env.ANSWER_CASES ?? 'tests/fixtures/answer-cases.json';
const { cases } = JSON.parse(readFileSync(file, 'utf8'));

test.each(cases)('$kind: $typed for $answer should $should', async (one) => {
  const { prompt, answer, language = null, typed, otherRows = [], builtIn } = one;
  const match = await startMatch(mode, {
    settings: { answers: 'type', ...(builtIn && { from: builtIn[0], to: builtIn[1] }) },
    attachment: builtIn
      ? null
      : { rows: [[prompt, answer], ...otherRows], languages: [null, language] },
  });
  runToPhase(match, 'question');
  const word = match.content.entries.findIndex(
    (entry) =>
      [entry.word.prompt, entry.prompt].includes(prompt) &&
      [entry.word.answer, entry.answer].includes(answer),
  );
  expect(word, 'the row is not in the deck').not.toBe(-1);
  match.state = { ...match.state, question: { word, choices: [] } };
  expect(match.act(0, { type: 'write', text: typed })).toBeNull();
  runToPhase(match, 'reveal');
  expect(match.view(0).reveal.marks).toBe({ pass: 'r', fail: 'w' }[one.should]);
});
