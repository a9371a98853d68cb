import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { OPENS_AFTER_MS, mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { mode as teams } from '../../src/modes/words/word-teams/rules';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, runUntil, startMatch } from './table';
import { answer, places, rightChoice, toNextWord, wait } from './words-table';

const each = (modes) => test.each(modes.map((mode) => [mode.id, mode]));
const TOGETHER = [lesson, race, elimination];
const TYPED = { settings: { answers: 'type' }, attachment: { rows: [['bicycle', 'Fahrrad']] } };

/** At the first word, for which four people have 10 s, and `seat` half as much again. */
async function withExtraTime(mode, seat, { settings, ...options } = {}) {
  const match = await startMatch(mode, {
    people: 4,
    settings: { answers: 'pick', ...settings },
    ...options,
  });
  match.extraTime = { factors: seat === null ? {} : { [seat]: 1.5 }, most: 1.5 };
  if (mode === teams) runUntil(match, () => match.view(0).table?.view.question);
  else toNextWord(match);
  return match;
}

const timeOn = ({ startedAt, endsAt }) => endsAt - startedAt;
const timesOf = (match) => [0, 1, 2, 3, null].map((seat) => timeOn(match.view(seat)));
const write = (match, seat, text) => match.act(seat, { type: 'write', text });

/** Every view of seat 0 and of the big screen, with its time, until the results. */
function watch(match, moves) {
  const [seen, start] = [[], match.now];
  for (let ms = 0; match.state.phase !== 'reveal'; ms += 100) {
    match.advance(start + ms);
    moves[ms]?.();
    seen.push([match.view(0), match.view(null, true)]);
  }
  match.finish();
  return [...seen, match.view(0), match.view(null, true), match.result()];
}

describe('where all answer at once', () => {
  each(TOGETHER)('%s gives each their own time', async (_, mode) => {
    const match = await withExtraTime(mode, 1);
    expect(timesOf(match)).toEqual([10_000, 15_000, 10_000, 10_000, 10_000]);
    wait(match, 10_000);
    expect(answer(match, 0).reason).toBe('late');
    wait(match, 4999);
    expect(answer(match, 1)).toBeNull();
    wait(match, 1);
    expect(match.view(null).reveal.marks).toMatch(/^[^r]r[^r]{2}$/);
  });

  test('an answer counts by the share of one’s own time, and none as the usual time', async () => {
    const match = await withExtraTime(race, 1);
    wait(match, 5000);
    answer(match, 0);
    wait(match, 1000);
    answer(match, 1);
    runToPhase(match, 'reveal');
    match.finish();
    expect(places(match)).toEqual([2, 1, 3, 3]);
    const times = match.view(null).results.ranking.map(({ timeMs }) => timeMs);
    expect(times).toEqual([4000, 5000, 10_000, 10_000]);
  });

  test('a near miss at the last moment leaves more time for the second try too', async () => {
    const match = await withExtraTime(lesson, 1, TYPED);
    wait(match, 29_900);
    write(match, 1, 'Farhrad');
    wait(match, 8900);
    expect(write(match, 1, 'Fahrrad')).toBeNull();
  });

  test('a latecomer has their time for the word that is open', async () => {
    const match = await withExtraTime(lesson, null);
    match.extraTime = { factors: { 4: 1.5 }, most: 1.5 };
    match.setPresence(4, 'here');
    match.seatLatecomer(4);
    expect(timeOn(match.view(4))).toBe(15_000);
  });

  each(TOGETHER)('%s shows the others no difference between late and early', async (_, mode) => {
    // Seat 1 answers after the usual time, or seat 1 answers first and an absent pupil has the extra time.
    const [late, early] = [await withExtraTime(mode, 1), await withExtraTime(mode, null)];
    expect(watch(late, { 9000: () => answer(late, 2), 12_000: () => answer(late, 1) })).toEqual(
      watch(early, { 8000: () => answer(early, 1), 9000: () => answer(early, 2) }),
    );
  });

  test('the end of a word does not tell how late a near miss came', async () => {
    const late = await withExtraTime(lesson, 1, TYPED);
    const early = await withExtraTime(lesson, null, TYPED);
    expect(watch(late, { 28_500: () => write(late, 1, 'Farhrad') })).toEqual(
      watch(early, { 19_000: () => write(early, 1, 'Farhrad') }),
    );
  });

  test('an anonymous game counts the answers, and marks no lane', async () => {
    const match = await withExtraTime(race, 1, { settings: { anonymous: true } });
    answer(match, 1);
    expect(match.view(0)).toMatchObject({ answerCount: 1, answered: [] });
  });

  each(TOGETHER)('%s keeps it off the wire while a late answer comes', async (_, mode) => {
    const match = await withExtraTime(mode, 1);
    const choice = rightChoice(match);
    wait(match, 10_500);
    await expectSecretKept(mode, match, {
      change(state) {
        const twin = new Match(mode, { ...match.snapshot(), state }, match.content);
        state.extraTime.factors = { 2: 1.5 };
        answer(twin, 2);
        return twin.state;
      },
      hiddenFrom: [0, 3, null],
      knownTo: [1, 2],
      play: async (devices) => void (await devices[1].act({ type: 'answer', choice })),
    });
  });
});

describe('the quiz’s buzzer', () => {
  const buzz = (match, seat) => () => match.act(seat, { type: 'buzz' });

  test('goes to a later press that is quicker for its pupil', async () => {
    const match = await withExtraTime(quiz, 1);
    wait(match, OPENS_AFTER_MS + 3000);
    buzz(match, 0)();
    wait(match, 1200);
    buzz(match, 1)();
    runToPhase(match, 'answering');
    expect(match.view(null).own.turn).toEqual({ seat: 1, ms: 2800 });
  });

  test('looks to the others as if that press had been as quick as it counts', async () => {
    const [late, early] = [await withExtraTime(quiz, 1), await withExtraTime(quiz, 2)];
    expect(watch(late, { 4000: buzz(late, 1), 6000: () => answer(late, 1) })).toEqual(
      watch(early, { 3000: buzz(early, 1), 6000: () => answer(early, 1) }),
    );
  });
});

describe('in turns and in teams', () => {
  each([chain, coop, teams])('%s gives everyone the longest time', async (_, mode) => {
    const match = await withExtraTime(mode, 1);
    const views = [0, 1, 2, 3].map((seat) => match.view(seat).table?.view ?? match.view(seat));
    expect(views.map(timeOn)).toEqual([15_000, 15_000, 15_000, 15_000]);
  });

  test('the time that a turn was seen to take breaks no tie', async () => {
    const match = await withExtraTime(chain, 1);
    for (let turn = 0; turn < 4; turn++) {
      wait(match, 1000 * (turn + 1));
      answer(match, match.view(null).own.turn);
      toNextWord(match);
    }
    match.finish();
    expect(places(match)).toEqual([1, 1, 1, 1]);
  });
});
