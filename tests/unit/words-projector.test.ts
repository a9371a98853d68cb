// A lesson on the projector alone.
import { expect, test } from 'vitest';
import { mode } from '../../src/modes/words/word-lesson/projector/rules';
import { listOf, startWords, wait } from './words-table';

const start = (settings = {}) => startWords(mode, { people: 1, settings, attachment: listOf(4) });
const act = (match, ...types) => types.map((type) => match.act(0, { type })?.reason ?? null);
const point = (match, team, isGiven = true) => match.act(0, { type: 'point', team, isGiven });
const scores = (match) => match.view(0).own.teams.map(({ score }) => score);
const again = (match) => match.view(0).results.missed.map(({ cue }) => cue.prompt);

/** Shows the answer, does that, and goes on. Returns the word. */
function playWord(match, atReveal = () => {}) {
  const { prompt } = match.view(0).question;
  act(match, 'pass');
  atReveal();
  act(match, 'next');
  return prompt;
}

test('waits for the teacher at every step, and tells no answer before it is shown', async () => {
  const match = await start();
  wait(match, 86_400_000);
  expect(match.view(0)).toMatchObject({ phase: 'question', number: 1, solution: null });
  act(match, 'pass');
  wait(match, 86_400_000);
  const { phase, question, solution } = match.view(0);
  expect([phase, solution.answer]).toEqual(['reveal', question.prompt.replace('term', 'answer')]);
});

test('goes back step by step, also from the results, and keeps the points', async () => {
  const match = await start();
  const first = match.view(0).question;
  playWord(match, () => point(match, 1));
  act(match, 'finish');
  const steps = [1, 2, 3].map(() => (act(match, 'back'), match.view(0)));
  expect(steps.map(({ phase }) => phase)).toEqual(['reveal', 'question', 'question']);
  expect(steps.map(({ question }) => question)).toEqual([first, first, first]);
  expect(scores(match)).toEqual([0, 1]);
});

test('gives points to the teams that there are, and takes back none that was not given', async () => {
  const match = await start({ teams: 3 });
  for (const team of [0, 2, 2]) point(match, team);
  for (const team of [1, 2]) point(match, team, false);
  expect([point(match, 3)?.reason, scores(match)]).toEqual(['malformed', [1, 0, 1]]);
});

test('ends with the words that earned no point, or that the teacher marked', async () => {
  const match = await start();
  const mark = (isAgain) => match.act(0, { type: 'mark', isAgain });
  const takenBack = playWord(match, () => point(match, 0));
  playWord(match, () => [point(match, 1), point(match, 0, false)]);
  playWord(match, () => mark(false));
  const marked = playWord(match, () => [point(match, 1), mark(true)]);
  expect(again(match)).toEqual([takenBack, marked]);

  act(match, 'repeat');
  expect([playWord(match, () => point(match, 0)), playWord(match)]).toEqual([takenBack, marked]);
  point(match, 0);
  expect([again(match), scores(match)]).toEqual([[marked], [2, 2]]);
});

test('without teams, lists only what the teacher marked', async () => {
  const match = await start({ teams: 0 });
  playWord(match);
  const marked = playWord(match, () => match.act(0, { type: 'mark', isAgain: true }));
  act(match, 'finish');
  expect(again(match)).toEqual([marked]);
});

test('gives the teacher’s device nothing to keep', async () => {
  const match = await start();
  playWord(match);
  act(match, 'finish');
  expect([again(match).length, match.record(0), match.isOnLastScreen]).toEqual([1, null, false]);
});
