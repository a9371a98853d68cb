import { describe, expect, test } from 'vitest';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { BUZZ_WINDOW_MS, OPENS_AFTER_MS, mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { mode as teams } from '../../src/modes/words/word-teams/rules';
import { MAX_CREDITED_DELAY_MS } from '../../src/room/peers/connection';
import { runToPhase } from '../unit/table';
import { answer, EVERY_KIND, startWords, wait } from '../unit/words-table';
import { playMatch } from './play';
import { expectSecretKept } from './secrets';
import { World } from './world';

describe('the buzzer, with a guest 150 ms away from the host', () => {
  /** Each presses that long after the buzzer has opened on their own device. */
  async function duel(reactions) {
    const world = new World([quiz]);
    const { time, network } = world;
    network.delay = () => 150;
    const devices = await world.openRoom(2);
    await devices[0].command({ type: 'start' });
    const pressedAt = [];
    devices.forEach(({ session }, seat) => {
      const stop = session.subscribe(({ match }) => {
        if (match?.view.phase !== 'buzzer') return;
        stop();
        time.after(OPENS_AFTER_MS + reactions[seat], () => {
          pressedAt[seat] = time.now();
          void session.act({ type: 'buzz' });
        });
      });
    });
    await time.until(() => devices.every(({ state }) => state.match?.view.phase === 'answering'));
    expect(world.errors).toEqual([]);
    return {
      ...devices[1].state.match.view.own.turn,
      hostPressedFirst: pressedAt[0] < pressedAt[1],
    };
  }

  test('the guest’s quicker reaction wins, though the host pressed first', async () => {
    expect(await duel([300, 280])).toEqual({ seat: 1, ms: 280, hostPressedFirst: true });
  });

  test('the host’s quicker reaction wins too', async () => {
    expect(await duel([300, 320])).toMatchObject({ seat: 0, ms: 300 });
  });

  test('buzzes are collected for as long as a link is credited', () => {
    expect(BUZZ_WINDOW_MS).toBe(MAX_CREDITED_DELAY_MS);
  });
});

test.each([
  ['a lesson', lesson, { questions: 5, anonymous: true }],
  ['a lesson at its own pace', lesson, { questions: 5, selfPaced: true }],
  ['a team race', teams, { target: 4, teams: 'chosen' }],
])('a class of 30 plays %s through faults', async (_, mode, settings) => {
  const { ranking, actions } = await playMatch(mode, {
    players: 30,
    seed: 3,
    settings,
    faults: true,
  });
  expect(ranking.length).toBeGreaterThan(0);
  expect(actions).toBeGreaterThan(30);
});

test.each([
  ['a lesson', lesson, { ask: 'mixed' }],
  ['the quiz show', quiz, { rounds: 6, answers: 'type' }],
  ['the cooperative game', coop, { target: 6 }],
])('a room plays every kind of question in %s through faults', async (_, mode, settings) => {
  const options = { players: 3, seed: 5, settings, attachment: EVERY_KIND, faults: true };
  expect((await playMatch(mode, options)).actions).toBeGreaterThan(5);
});

describe('secrets', () => {
  // Two rows that read the same from outside, so that only the answer differs between the runs.
  const rows = [
    ['word', 'a'],
    ['word', 'b'],
    ['x', 'c'],
    ['y', 'd'],
    ['z', 'e'],
  ];
  const attachment = { rows };
  const everyone = [0, 1, 2, null];

  async function ambiguous(mode) {
    const match = await startWords(mode, { people: 3, attachment });
    match.state = { ...match.state, question: { word: 0, choices: [2, 0, 1, 3] } };
    return match;
  }
  const swapAnswer = (state) => void (state.question.word = 1);

  test.each([race, chain, elimination, coop, lesson].map((mode) => [mode.id, mode]))(
    'nobody in %s is told which choice is right',
    async (_, mode) => {
      const match = await ambiguous(mode);
      await expectSecretKept(mode, match, { attachment, change: swapAnswer, hiddenFrom: everyone });
    },
  );

  test('the reveal tells everyone', async () => {
    const match = await ambiguous(race);
    const options = { attachment, change: swapAnswer, hiddenFrom: everyone, forMs: 11_000 };
    await expect(expectSecretKept(race, match, options)).rejects.toThrow('The secret reached');
  });

  test('the quiz keeps its choices until the buzz, and its answer after it', async () => {
    const match = await ambiguous(quiz);
    const change = (state) => void (state.question.choices = [4, 3, 2, 0]);
    await expectSecretKept(quiz, match, { attachment, change, hiddenFrom: everyone });
    wait(match, OPENS_AFTER_MS);
    match.act(0, { type: 'buzz' });
    runToPhase(match, 'answering');
    await expectSecretKept(quiz, match, { attachment, change: swapAnswer, hiddenFrom: everyone });
  });

  test('an answer reaches nobody else before the reveal', async () => {
    const match = await ambiguous(elimination);
    answer(match, 0);
    const change = (state) => void (state.answers[0].given = 3);
    const seats = { hiddenFrom: [1, 2, null], knownTo: [0] };
    await expectSecretKept(elimination, match, { attachment, change, ...seats });
  });

  test('a typed answer reaches nobody else, even at the reveal', async () => {
    const match = await startWords(race, { people: 3, attachment, settings: { answers: 'type' } });
    answer(match, 0, 1);
    const change = (state) => void (state.answers[0].given = 'something rude');
    const seats = { hiddenFrom: [1, 2, null], knownTo: [0] };
    await expectSecretKept(race, match, { attachment, change, ...seats, forMs: 22_000 });
  });

  test('a card reaches only its holder', async () => {
    const match = await ambiguous(coop);
    const holder = match.state.own.holders[0];
    const change = (state) => void (state.question.choices[0] = 4);
    const hiddenFrom = everyone.filter((seat) => seat !== holder);
    await expectSecretKept(coop, match, { attachment, change, hiddenFrom, knownTo: [holder] });
  });
});
