import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { playerRows, wordRows } from '../../src/features/classroom/reports/tables';
import { BOT_LEVELS, Match } from '../../src/engine';
import { addressed } from '../../src/engine/tables';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { OPENS_AFTER_MS, mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as lesson, RETURN_MS } from '../../src/modes/words/word-lesson/rules';
import { mode as solo } from '../../src/modes/words/word-solo/rules';
import { mode as teams } from '../../src/modes/words/word-teams/rules';
import { ReportSchema } from '../../src/words/reports/report';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, runUntil, startMatch } from './table';
import { answer, listOf, places, playWord, rightChoice, scores } from './words-table';
import { savedReport, startWords, toNextWord, wait, wordsReported } from './words-table';

const OWNER = { isOwner: true };
const PARTY = [quiz, race, chain, elimination, coop, lesson, teams];
const each = (modes) => test.each(modes.map((mode) => [mode.id, mode]));
const NEXT = { type: 'next' };

const outcomesOf = (match, seat) =>
  wordsReported(match).flatMap(
    ({ answers }) => answers.find(({ seats }) => seats.includes(seat))?.outcome ?? [],
  );

function arrive(match, seat) {
  match.setPresence(seat, 'here');
  return match.seatLatecomer(seat);
}

const tableOf = (match, seat) => match.state.tables.find(({ seats }) => seats.includes(seat));
const atTable = (match, seat, action, table = match.view(seat).table) =>
  match.act(seat, { type: 'table', ...addressed(table, action) });

/** Answers at the seat's table, from the hand that holds that card, and waits for the next word. */
function pickAt(match, seat, offset = 0) {
  const state = () => tableOf(match, seat).state;
  runUntil(match, () => state().phase === 'question');
  const choice = (rightChoice({ state: state() }) + offset) % 4;
  const picker = state().own.holders?.[choice] ?? seat;
  expect(atTable(match, picker, { type: 'answer', choice })).toBeNull();
  if (match.view(seat).table?.view.alone) atTable(match, seat, NEXT);
  return picker;
}

test('every word game has the same keys for its pace', () => {
  for (const { settings } of [...PARTY, solo])
    expect(Object.keys(settings)).toEqual(
      expect.arrayContaining(['seconds', 'revealSeconds', 'ownerPaced']),
    );
});

describe('Lesson', () => {
  test('asks every word of a list once, whatever the answers', async () => {
    const match = await startWords(lesson, { people: 2, attachment: listOf(25) });
    while (match.state.phase !== 'results') playWord(match, 'rw');
    const asked = wordsReported(match).map(({ word }) => word.prompt);
    expect(asked.toSorted()).toEqual(
      listOf(25)
        .rows.map(([term]) => term)
        .toSorted(),
    );
    expect(scores(match)).toEqual([25, 0]);
  });

  test('keeps a pupil who leaves, as absent', async () => {
    const match = await startWords(lesson, { people: 2, settings: { questions: 3 } });
    playWord(match, 'wr');
    match.setPresence(1, 'left');
    for (const plan of ['w', 'w']) playWord(match, plan);
    expect(outcomesOf(match, 1)).toEqual(['right', 'absent', 'absent']);
    expect(places(match)).toEqual([2, 1]);
    expect(match.view(1).results.own).toMatchObject({ right: 1, asked: 1 });
  });

  describe('at each pupil’s own pace', () => {
    async function atDesks(people) {
      const options = { people, attachment: listOf(4), settings: { selfPaced: true } };
      const match = await startMatch(lesson, options);
      runToPhase(match, 'tables');
      wait(match, 1);
      return match;
    }

    test('a missed word comes round again, up to three times, and scores no more', async () => {
      const match = await atDesks(2);
      const seen = match.view(1).table;
      for (const offset of [1, 0, 1, 0, 0, 1, 1]) pickAt(match, 0, offset);
      const words = wordsReported(match).map(({ word }) => word.prompt);
      expect(words.slice(4)).toEqual([words[0], words[2], words[2]]);
      expect(match.view(null).own).toMatchObject({
        progress: [{ done: 4 }, { done: 0 }],
        answers: 4,
        right: 2,
      });
      wait(match, 200_000);
      expect(atTable(match, 0, { type: 'answer', choice: 0 }, seen).reason).toBe('not-seated');
      expect(atTable(match, 1, { type: 'answer', choice: 0 }, seen)).toBeNull();
    });

    test('a latecomer gets all the words, and the last to finish ends it', async () => {
      const match = await atDesks(1);
      pickAt(match, 0);
      expect(arrive(match, 7)).toBe(true);
      for (const seat of [0, 0, 0, 7, 7, 7]) pickAt(match, seat);
      expect(match.state.phase).toBe('tables');
      pickAt(match, 7);
      expect([match.state.phase, scores(match)]).toEqual(['results', [4, 4]]);
    });

    test('a dropped phone is waited for a little, and is absent for the rest', async () => {
      const match = await atDesks(2);
      for (const seat of [1, 0, 0, 0, 0]) pickAt(match, seat);
      wait(match, 100_000);
      match.setPresence(1, 'away');
      wait(match, RETURN_MS - 1);
      expect(match.state.phase).toBe('tables');
      wait(match, 1);
      expect(outcomesOf(match, 1)).toEqual(['right', 'absent', 'absent', 'absent']);
    });
  });
});

describe('Team Race', () => {
  const sizes = (match) => match.view(null).own.teams.map(({ seats }) => seats.length);
  const rights = (match) => match.view(null).own.standings.map(({ team, right }) => [team, right]);
  async function racing(people, settings) {
    const match = await startMatch(teams, { people, settings });
    runToPhase(match, 'tables');
    return [match, ...match.state.own.teams];
  }

  test('has two teams of at least two, and from six players on three or four in each', async () => {
    for (const people of [4, 5, 6, 7, 9, 10, 13, 30, 99, 100]) {
      const all = sizes(await startMatch(teams, { people }));
      expect(all.reduce((a, b) => a + b)).toBe(people);
      expect(all.length).toBeGreaterThan(1);
      expect(all.filter((size) => size > 4 || size < (people < 6 ? 2 : 3))).toEqual([]);
    }
  });

  test('lets players choose within even sizes, and deals out the rest', async () => {
    const match = await startMatch(teams, { people: 10, settings: { teams: 'chosen' } });
    const join = (seat, team) => match.act(seat, { type: 'team', team })?.reason;
    for (const seat of [0, 1, 2, 3, 4, 5, 6]) expect(join(seat, seat >> 2)).toBeUndefined();
    expect([join(7, 0), join(7, 1), join(0, 1), join(7, 3)]).toEqual([
      ...Array(2).fill('team-full'),
      undefined,
      'malformed',
    ]);
    match.act(0, NEXT, OWNER);
    expect(match.state.own.teams[1]).toEqual([4, 5, 6, 0]);
    expect(sizes(match)).toEqual([3, 4, 3]);
  });

  test('is won by the first team at the target', async () => {
    const [match, [a], [b]] = await racing(6, { target: 2 });
    for (const seat of [a, b, b, a]) {
      pickAt(match, seat);
      wait(match, 100);
    }
    wait(match, 4000);
    expect(match.state.phase).toBe('results');
    const [first, second] = match.state.own.teams.map((team) => team.map((s) => places(match)[s]));
    expect([first, second]).toEqual([Array(3).fill(4), Array(3).fill(1)]);
  });

  test('sets a team back for its last life, and puts none out', async () => {
    const [match, [a]] = await racing(4, { lives: 1, seconds: 60 });
    for (const offset of [0, 0, 0, 1]) pickAt(match, a, offset);
    wait(match, 4000);
    expect(match.view(a).table.view.own).toMatchObject({ right: 1, lives: 1 });
    expect(rights(match)[0]).toEqual([0, 1]);
  });

  test('deals a team’s cards again when a phone drops, and no other’s', async () => {
    const [match, [a, gone], [b]] = await racing(6);
    wait(match, 3000);
    const other = match.view(b).table;
    match.setPresence(gone, 'away');
    expect(match.view(a).table.view.own.holders).not.toContain(gone);
    expect(match.view(b).table).toEqual(other);
    pickAt(match, a, 1);
    expect(outcomesOf(match, gone)).toEqual(['absent']);
  });

  test('goes on at the owner’s call, for all teams that have answered', async () => {
    const [match, [a], [b]] = await racing(4, { ownerPaced: true });
    pickAt(match, a);
    expect(match.view(null).own).toMatchObject({ waiting: 1, racing: 2 });
    expect(atTable(match, a, NEXT).reason).toBe('not-owner');
    match.act(99, NEXT, OWNER);
    expect([a, b].map((seat) => match.view(seat).table.view.number)).toEqual([2, 1]);
  });

  test('takes a latecomer into the smallest team', async () => {
    const [match, , [b]] = await racing(5, { seconds: 60 });
    pickAt(match, b);
    arrive(match, 9);
    wait(match, 4000);
    expect(sizes(match)).toEqual([3, 3]);
    expect(match.view(9).table.view.own.holders).toContain(9);
  });

  test('a card reaches its holder alone', async () => {
    const [match] = await racing(4);
    wait(match, 3000);
    const holder = match.state.tables[0].state.own.holders[0];
    await expectSecretKept(teams, match, {
      change: (state) => void state.tables[0].state.question.choices[0]++,
      hiddenFrom: [0, 1, 2, 3, null].filter((seat) => seat !== holder),
      knownTo: [holder],
    });
  });
});

each([race, lesson])('a latecomer answers the open word of %s', async (_, mode) => {
  const match = await startWords(mode, { people: 2 });
  playWord(match, 'rr');
  expect(arrive(match, 2)).toBe(true);
  playWord(match, 'rwr');
  expect(scores(match)).toEqual([2, 1, 1]);
  expect(outcomesOf(match, 2)).toEqual(['right']);
  match.finish();
  expect(arrive(match, 3)).toBe(false);
});

describe('a dropped phone', () => {
  each([race, elimination, lesson, quiz])('misses no word of %s', async (_, mode) => {
    const match = await startWords(mode, { people: 3 });
    match.setPresence(2, 'away');
    wait(match, 2000);
    match.setPresence(2, 'here');
    runToPhase(match, 'reveal');
    match.finish();
    expect([1, 2].map((seat) => outcomesOf(match, seat))).toEqual([['silent'], ['absent']]);
    expect(match.view(2).results.missed).toEqual([]);
    expect(match.record(2).answers).toEqual([]);
  });

  test('stays in Elimination Round, also when its loss is noticed only in the reveal', async () => {
    const match = await startWords(elimination, { people: 3 });
    answer(match, 0);
    runToPhase(match, 'reveal');
    wait(match, 3000);
    match.setPresence(2, 'away');
    toNextWord(match);
    expect(match.view(null).players.map(({ out }) => out)).toEqual([false, true, false]);
    expect(outcomesOf(match, 2)).toEqual(['absent']);
  });

  test('is waited for three words by the last survivor, and outlasts nobody', async () => {
    const match = await startWords(elimination, { people: 3 });
    match.setPresence(2, 'away');
    for (const plan of ['rr', 'rr', 'rw']) playWord(match, plan);
    expect(places(match)).toEqual([1, 2, 3]);
  });

  test('is passed over by the chain, and gets its turn when it is back', async () => {
    const match = await startWords(chain, { people: 3 });
    const turn = () => match.view(null).own.turn;
    const gone = turn();
    match.setPresence(gone, 'away');
    const turns = [];
    for (let words = 0; words < 5; words++) {
      toNextWord(match);
      turns.push(turn());
      answer(match, turn());
      if (words === 2) match.setPresence(gone, 'here');
    }
    expect(turns.map((seat) => seat === gone)).toEqual([false, false, false, false, true]);
  });

  test('costs no point after the buzz', async () => {
    const match = await startWords(quiz);
    wait(match, OPENS_AFTER_MS);
    match.act(0, { type: 'buzz' });
    runToPhase(match, 'answering');
    match.setPresence(0, 'away');
    runToPhase(match, 'reveal');
    expect(scores(match)).toEqual([0, 0]);
  });

  test('costs a team no life while nobody is there', async () => {
    const match = await startWords(coop);
    for (const seat of [0, 1]) match.setPresence(seat, 'away');
    runToPhase(match, 'reveal');
    expect(match.view(0).own.lives).toBe(3);
  });
});

test('the cooperative export charges a wrong pick to its picker alone', async () => {
  const match = await startWords(coop, { people: 4, attachment: listOf(6) });
  const picker = match.state.own.holders[(rightChoice(match) + 1) % 4];
  answer(match, picker, 1);
  match.finish();
  const wrong = playerRows(savedReport(match)).map((row) => row[4]);
  expect(wrong.slice(1)).toEqual([0, 1, 2, 3].map((seat) => Number(seat === picker)));
  expect(wordRows(savedReport(match))[1].slice(2)).toEqual([
    0,
    1,
    0,
    'ABCD'[picker],
    '',
    'Translation',
  ]);
  expect(match.view((picker + 1) % 4).results.missed).toHaveLength(1);
});

describe('an anonymous game', () => {
  const settings = { anonymous: true };
  const twinOf = (match) => new Match(match.mode, match.snapshot(), match.content);

  each([race, elimination, lesson])(
    'of %s tells how many, and on the wire not who',
    async (_, mode) => {
      const match = await startWords(mode, { people: 4, settings });
      const twin = twinOf(match);
      [0, 0, 0, 1].forEach((offset, seat) => answer(match, seat, offset));
      [0, 0, 1, 0].forEach((offset, seat) => answer(twin, seat, offset));
      expect(match.view(null).reveal.counts.toSorted()).toEqual([0, 0, 1, 3]);
      const seats = { hiddenFrom: [0, 1, null], knownTo: [2, 3] };
      await expectSecretKept(mode, match, { change: () => twin.state, ...seats, forMs: 6000 });
    },
  );

  test('of the quiz does not name who buzzed', async () => {
    const match = await startWords(quiz, { people: 3, settings });
    const twin = twinOf(match);
    [match, twin].forEach((own, seat) => {
      wait(own, OPENS_AFTER_MS);
      own.act(seat, { type: 'buzz' });
      runToPhase(own, 'answering');
      answer(own, seat, 1);
    });
    const seats = { hiddenFrom: [2, null], knownTo: [0, 1] };
    await expectSecretKept(quiz, match, { change: () => twin.state, ...seats });
  });

  test('of Chain Link does not say whose turn it is', async () => {
    const match = await startWords(chain, { people: 3, settings });
    const [first, second, third] = match.state.own.order;
    const change = (state) => void (state.own.order = [second, first, third]);
    await expectSecretKept(chain, match, { change, hiddenFrom: [third, null], knownTo: [first] });
  });

  test('of a team does not say who picked, or who held that card', async () => {
    const match = await startWords(coop, { people: 4, settings });
    const twin = twinOf(match);
    const wrong = (rightChoice(match) + 1) % 4;
    const { holders } = match.state.own;
    const [picker, other] = [holders[wrong], holders[rightChoice(match)]];
    const swapped = holders.map((seat) =>
      seat === picker ? other : seat === other ? picker : seat,
    );
    twin.state = { ...twin.state, own: { ...twin.state.own, holders: swapped } };
    answer(match, picker, 1);
    answer(twin, other, 1);
    const hiddenFrom = [0, 1, 2, 3, null].filter((seat) => seat !== picker && seat !== other);
    await expectSecretKept(coop, match, { change: () => twin.state, hiddenFrom });
  });

  test('names only the head of its ranking, and tells each their own place', async () => {
    const match = await startWords(race, { people: 5, settings });
    playWord(match, 'rrrww');
    match.finish();
    for (const ranking of [match.view(null).results.ranking, match.result().ranking])
      expect(ranking.map(({ seat }) => seat)).toEqual([0, 1]);
    expect(match.view(4).results.own.place).toBe(5);
    expect(playerRows(savedReport(match)).map(([place]) => place)).toEqual([
      'Place',
      1,
      2,
      3,
      4,
      5,
    ]);
  });
});

describe('finishing now', () => {
  each([...PARTY, solo])('takes %s to its results from any moment', async (_, mode) => {
    const bots = Array(Math.min(4, mode.seats.max)).fill('normal');
    const match = await startMatch(mode, { people: 0, bots });
    for (let moments = 0; moments < 15; moments++) {
      const twin = new Match(match.mode, match.snapshot(), match.content);
      expect(twin.finish()).toBe(true);
      expect([twin.view(0).phase, twin.result().ranking.length]).toEqual(['results', bots.length]);
      const { state } = twin;
      twin.finish();
      expect(twin.state).toBe(state);
      wait(match, 1700);
    }
  });

  test('counts the answers to the open word, and holds it against nobody else', async () => {
    const match = await startWords(elimination, { people: 3 });
    answer(match, 0);
    answer(match, 1, 1);
    match.finish();
    expect([0, 1, 2].map((seat) => outcomesOf(match, seat))).toEqual([['right'], ['wrong'], []]);
    expect(scores(match)).toEqual([1, 0, 0]);
  });
});

describe('the report', () => {
  test('says what was given, picked or typed', async () => {
    const attachment = listOf(4);
    const match = await startWords(race, { people: 3, attachment });
    const { word, choices } = match.state.question;
    const wrong = choices[(rightChoice(match) + 1) % 4];
    playWord(match, 'wrw');
    expect(match.report()).toMatchObject([
      {
        word: { prompt: `term ${word}` },
        typed: false,
        answers: [
          { seats: [0, 2], outcome: 'wrong', given: `answer ${wrong}` },
          { seats: [1], outcome: 'right', given: `answer ${word}` },
        ],
      },
    ]);
    const typed = await startWords(race, { attachment, settings: { answers: 'type' } });
    playWord(typed, '.w');
    expect(typed.report()[0].answers).toEqual([
      { seats: [0], outcome: 'silent', given: null, nearMiss: null },
      { seats: [1], outcome: 'wrong', given: 'no idea', nearMiss: null },
    ]);
  });

  test.each([
    ...PARTY.map((mode) => [mode.id, mode, {}]),
    ['own pace', lesson, { selfPaced: true }],
  ])(
    'of %s keeps all but its last entry, which therefore are not sent again',
    async (_, mode, own) => {
      const bots = Array.from({ length: 5 }, (_, seat) => BOT_LEVELS[seat % 3]);
      const settings = { ...own, target: 4, rounds: 4, questions: 4 };
      const match = await startMatch(mode, { people: 1, bots, settings });
      let before = [];
      runUntil(match, () => {
        if (match.state.phase === 'reveal') match.setPresence(0, 'away');
        const report = match.report();
        expect(before.slice(0, -1).every((entry, place) => entry === report[place])).toBe(true);
        before = report;
        return match.isOver;
      });
      expect(before.length).toBeGreaterThan(0);
      v.assert(ReportSchema, JSON.parse(JSON.stringify(before)));
    },
  );
});
