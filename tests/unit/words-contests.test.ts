import { describe, expect, test } from 'vitest';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { runToPhase } from './table';
import { answer, places, playWord, startWords, toNextWord, wait } from './words-table';

const timeGiven = ({ state }) => state.endsAt - state.startedAt;
const stillIn = (match) => match.view(null).players.flatMap(({ seat, out }) => (out ? [] : [seat]));

describe('Race to the Top', () => {
  test('the first to 20 wins', async () => {
    const match = await startWords(race);
    playWord(match, 'wr');
    for (let word = 0; word < 18; word++) playWord(match, 'rr');
    expect(match.result()).toBeNull();
    playWord(match, 'rr');
    expect(places(match)).toEqual([2, 1]);
  });

  test('reaching the top together goes to the lower total time, not the last answer', async () => {
    const match = await startWords(race, { settings: { target: 2 } });
    answer(match, 1);
    wait(match, 900);
    answer(match, 0);
    toNextWord(match);
    playWord(match, 'rr');
    expect(places(match)).toEqual([2, 1]);
  });

  test('it ends after 60 words, and an exact tie is shared', async () => {
    const match = await startWords(race, { people: 3 });
    playWord(match, '..r');
    runToPhase(match, 'results');
    expect(match.view(0).number).toBe(60);
    expect(places(match)).toEqual([2, 2, 1]);
  });

  test('leaving forfeits a lead, but not a win', async () => {
    for (const [target, expected] of [
      [2, [2, 1]],
      [1, [1, 2]],
    ]) {
      const match = await startWords(race, { settings: { target } });
      answer(match, 0);
      answer(match, 1, 1);
      match.setPresence(0, 'left');
      runToPhase(match, 'results');
      expect(places(match)).toEqual(expected);
    }
  });
});

describe('Chain Link', () => {
  const turn = (match) => match.view(null).own.turn;
  function takeTurn(match, offset = 0, ms = 100) {
    const seat = turn(match);
    wait(match, ms);
    answer(match, seat, offset);
    toNextWord(match);
    return seat;
  }

  test('turns go round, pass over those who are out, and the last player wins', async () => {
    const match = await startWords(chain, { people: 3 });
    const [a, b, c] = match.view(null).own.order;
    expect(answer(match, b).reason).toBe('not-your-turn');
    expect([0, 1, 0, 0].map((offset) => takeTurn(match, offset))).toEqual([a, b, c, a]);
    expect(turn(match)).toBe(c);
    runToPhase(match, 'results');
    expect(match.result().ranking.map(({ seat }) => seat)).toEqual([a, c, b]);
  });

  test('every lap is shorter, and after 20 the quicker wins', async () => {
    const match = await startWords(chain);
    const times = [];
    while (!match.result()) {
      times.push(timeGiven(match));
      takeTurn(match, 0, turn(match) === 1 ? 100 : 200);
    }
    expect(times).toHaveLength(40);
    expect(times.slice(0, 2)).toEqual([10_000, 10_000]);
    expect(times.slice(2).every((ms, at) => ms < times[at])).toBe(true);
    expect(places(match)).toEqual([2, 1]);
  });

  test('a setting ends the game on the first mistake', async () => {
    const match = await startWords(chain, { people: 3, settings: { firstMistakeEnds: true } });
    const [a, b] = [takeTurn(match), takeTurn(match, 1)];
    expect([places(match)[a], places(match)[b]]).toEqual([1, 3]);
  });

  test('an idle player keeps their turn, and one who leaves loses it at once', async () => {
    const match = await startWords(chain, { people: 3 });
    match.setPresence(turn(match), 'idle');
    expect(match.view(null).phase).toBe('question');
    match.setPresence(turn(match), 'left');
    expect(match.view(null).phase).toBe('reveal');
    toNextWord(match);
    expect(stillIn(match)).toHaveLength(2);
  });
});

describe('Elimination Round', () => {
  test('wrong and late answers go out, and those who lasted longer rank higher', async () => {
    const match = await startWords(elimination, { people: 4 });
    playWord(match, 'w.rr');
    expect(answer(match, 0).reason).toBe('not-your-turn');
    playWord(match, '..wr');
    expect(places(match)).toEqual([3, 4, 2, 1]);
  });

  test('when all are wrong nobody leaves, and the third time running the quicker wins', async () => {
    const match = await startWords(elimination, { people: 3 });
    for (const plan of ['www', 'ww.', 'wrr', '.ww', '.ww']) playWord(match, plan);
    expect([stillIn(match), match.result()]).toEqual([[1, 2], null]);
    playWord(match, '.ww');
    expect(places(match)).toEqual([3, 1, 2]);
  });

  test('words get harder and time shorter until the 20th round ends it', async () => {
    const match = await startWords(elimination, { settings: { level: 'A2' } });
    const [levels, times] = [[], []];
    while (!match.result()) {
      levels.push(match.view(0).question.level);
      times.push(timeGiven(match));
      playWord(match, 'rr');
    }
    expect(levels).toEqual(['A2', 'A2', 'A2', 'B1', 'B1', 'B1', ...Array(14).fill('B2')]);
    expect(times.slice(1).every((ms, at) => ms < times[at])).toBe(true);
    expect(places(match)).toEqual([1, 2]);
  });

  test('a player who has left is not saved by everyone being wrong', async () => {
    const match = await startWords(elimination);
    match.setPresence(0, 'left');
    playWord(match, '.w');
    expect(places(match)).toEqual([2, 1]);
  });
});
