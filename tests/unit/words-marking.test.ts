// Second tries, forgiven mistakes, and a person's last word: in the game, and in its report.
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { gameRows, playerRows, wordRows } from '../../src/features/classroom/reports/tables';
import { Match, withDefaults } from '../../src/engine';
import { addressed } from '../../src/engine/tables';
import { mode as chain } from '../../src/modes/words/chain-link/rules';
import { mode as elimination } from '../../src/modes/words/elimination/rules';
import { mode as race } from '../../src/modes/words/race-to-top/rules';
import { SECOND_TRY_MS } from '../../src/modes/words/shared/steps/extra-time';
import { OPENS_AFTER_MS, mode as quiz } from '../../src/modes/words/tv-quiz/rules';
import { withCorrections } from '../../src/modes/words/shared/ui/sources/corrected';
import { mode as coop } from '../../src/modes/words/word-coop/rules';
import { mode as lesson } from '../../src/modes/words/word-lesson/rules';
import { mode as solo } from '../../src/modes/words/word-solo/rules';
import { mode as teams } from '../../src/modes/words/word-teams/rules';
import { reports } from '../../src/features/classroom/shelves/reports';
import { openRecord } from '../../src/storage/shelf';
import { missedWords, scoreOfAll } from '../../src/words/reports/gradebook';
import { wordOfRow } from '../../src/words/lists/list-words';
import { withRuling } from '../../src/words/answers/rulings';
import { runToPhase, runUntil, startMatch } from './table';
import { answer, listOf, rightChoice, savedReport, scores } from './words-table';
import { startWords, toNextWord, wait } from './words-table';

const RIGHT = 'der Schlüssel';
const LIST = { rows: [['key', RIGHT]], languages: ['en', 'de'] };
const OWNER = { isOwner: true };
const TEACHER = 77;

const start = (mode, people, settings = {}) =>
  startWords(mode, { people, settings: { answers: 'type', ...settings }, attachment: LIST });
const write = (match, seat, text) => match.act(seat, { type: 'write', text });
const writeAll = (match, ...tries) =>
  tries.forEach((texts, seat) => [texts].flat().forEach((text) => write(match, seat, text)));
const rule = (match, text, isRight, seat = TEACHER) =>
  match.act(seat, { type: 'rule', text, isRight }, OWNER);
const marks = (match) => match.view(null).reveal.marks;

test.each([
  ['forgiving', 'rrfffw'],
  ['accents', 'rrfwww'],
  [undefined, 'rrwwww'],
  // Whoever changed any setting in the released version has its default stored.
  ['lenient', 'rrwwww'],
  ['strict', 'rwwwww'],
])('with "Forgive" at %s, six answers are marked %s', async (spelling, expected) => {
  const match = await start(race, 6, { spelling });
  writeAll(match, RIGHT, 'der schlüssel', 'der Schlussel', 'der Schlüsel', 'Schlüssel', 'Schloss');
  runToPhase(match, 'reveal');
  expect(marks(match)).toBe(expected);
  expect(match.view(3).reveal.judgement).toEqual({ verdict: 'slip', nearest: RIGHT });
  for (const view of [match.view(0), match.view(0, true), match.view(null)])
    expect(JSON.stringify(view)).not.toContain('Schloss');
});

describe('a near miss', () => {
  test('gets one more try, without the answer, and holds the word open', async () => {
    const match = await start(race, 2);
    writeAll(match, 'die Schlüssel', 'Schloss');
    expect(match.view(0)).toMatchObject({
      phase: 'question',
      mine: null,
      nearMiss: { text: 'die Schlüssel', verdict: 'article' },
    });
    expect(JSON.stringify(match.view(0))).not.toContain(RIGHT);
    expect(write(match, 1, RIGHT).reason).toBe('already-answered');
    expect(write(match, 0, 'die Schlüssel').reason).toBe('already-answered');
    write(match, 0, 'das Schlüssel');
    expect(marks(match)).toBe('ww');
  });

  test('at the bell still has time for it, except against the clock', async () => {
    for (const [mode, settings, left] of [
      [lesson, {}, SECOND_TRY_MS],
      [solo, { kind: 'timed' }, 500],
    ]) {
      const match = await start(mode, 1, settings);
      match.advance(match.state.endsAt - 500);
      write(match, 0, 'Schlüssel');
      expect(match.state.endsAt - match.now).toBe(left);
    }
  });

  test('that is mended keeps a player in a contest, and is due for review', async () => {
    const match = await start(elimination, 3);
    writeAll(match, ['Schlüssel', RIGHT], RIGHT, ['Schlüssel', '']);
    expect(match.view(null).players.map(({ out }) => out)).toEqual([false, false, true]);
    match.finish();
    expect(match.view(0).results.missed).toHaveLength(1);
  });

  test('is in the report with both tries, and the first counts there as on the projector', async () => {
    const match = await startWords(lesson, {
      people: 5,
      bots: ['hard'],
      settings: { answers: 'type' },
      attachment: LIST,
    });
    writeAll(match, RIGHT, ['Schlüssel', RIGHT], ['Schlüssel', 'Schloss'], 'der Schlüsel');
    runToPhase(match, 'results');
    const report = savedReport(match);
    expect(gameRows(report).map((row) => row.slice(6, 10))).toEqual([
      ['First try', 'Tries', 'Wrong answers given', 'Typed'],
      ['Right', 1, '', RIGHT],
      ['Wrong', 2, 'Schlüssel', `Schlüssel | ${RIGHT}`],
      ['Wrong', 2, 'Schlüssel | Schloss', 'Schlüssel | Schloss'],
      ['Wrong', 1, 'der Schlüsel', 'der Schlüsel'],
      ['No answer', 1, '', ''],
    ]);
    expect(scoreOfAll(report)).toEqual({ right: 1, asked: 5 });
    expect(match.view(null).own).toMatchObject({ right: 1, answers: 5 });
  });

  test('that is mended does not yet make a word known', async () => {
    const practice = [
      { word: { ...wordOfRow(LIST, LIST.rows[0], 'forwards'), decoys: [] }, strength: 1 },
    ];
    const match = await startWords(solo, {
      settings: { kind: 'study', answers: 'type' },
      attachment: { practice, list: LIST },
    });
    writeAll(match, ['Schlüssel', RIGHT]);
    expect(match.view(0).own).toMatchObject({ learned: 0, finished: false });
    expect(match.record(0).answers).toMatchObject([{ right: true, isSecondTry: true }]);
  });
});

describe('a ruling at the reveal', () => {
  test('is offered to the teacher alone, without names', async () => {
    const match = await start(lesson, 3);
    writeAll(match, 'Schloss', RIGHT, 'Schloss');
    expect(match.view(TEACHER, true).reveal.review.answers).toEqual([
      { text: 'Schloss', grade: 'wrong', count: 2 },
      { text: RIGHT, grade: 'right', count: 1 },
    ]);
    expect(match.view(TEACHER).reveal.review).toBeNull();
    expect(match.act(0, { type: 'rule', text: 'Schloss', isRight: true }).reason).toBe('not-owner');
  });

  test.each([race, elimination, lesson].map((mode) => [mode.id, mode]))(
    'leaves %s as if the answer had been right, and can be taken back',
    async (_, mode) => {
      const match = await start(mode, 4);
      const twin = new Match(match.mode, match.snapshot(), match.content);
      writeAll(match, 'Schloss', 'Schloss ', 'Tür');
      writeAll(twin, RIGHT, RIGHT, 'Tür');
      for (const one of [match, twin]) {
        runToPhase(one, 'reveal');
        one.setPresence(3, 'away');
      }
      const figures = ({ state: { players, own, log } }) => [
        players.map(({ awayFor: _, ...rest }) => rest),
        own,
        log[0].marks,
      ];
      const before = figures(match);
      rule(match, 'Schloss', true);
      expect(figures(match)).toEqual(figures(twin));
      expect(savedReport(match).lines.map((line) => line.marks)).toEqual(['r', 'r', 'w', 'a']);
      rule(match, 'Schloss', false);
      expect(marks(match)).toBe(before[2]);
      expect(scores(match)).toEqual([0, 0, 0, 0]);
    },
  );

  test('mends a chain, refunds the quiz, and gives a team its life back', async () => {
    const links = await start(chain, 2);
    write(links, links.state.own.order[0], 'Schloss');
    rule(links, 'Schloss', true);
    expect(links.state.own).toMatchObject({ links: 1, broken: false });

    const show = await start(quiz, 2);
    wait(show, OPENS_AFTER_MS);
    show.act(0, { type: 'buzz' });
    runToPhase(show, 'answering');
    write(show, 0, 'Schloss');
    runToPhase(show, 'reveal');
    rule(show, 'Schloss', true);
    expect(scores(show)).toEqual([1, 0]);

    const team = await startWords(coop, { attachment: listOf(4) });
    const wrong = (rightChoice(team) + 1) % 4;
    answer(team, team.state.own.holders[wrong], 1);
    rule(team, team.view(0).question.choices[wrong], true);
    expect(team.view(0)).toMatchObject({
      own: { right: 1, lives: 3 },
      reveal: { overruled: [wrong] },
    });
  });

  test('holds when the word comes again, and leaves a latecomer out of this one', async () => {
    const match = await start(race, 2);
    writeAll(match, 'Schloss', RIGHT);
    match.setPresence(5, 'here');
    match.seatLatecomer(5);
    match.act(TEACHER, { type: 'hold' }, OWNER);
    rule(match, 'Schloss', true);
    rule(match, RIGHT, false);
    wait(match, 60_000);
    expect(marks(match)).toBe('rw-');
    match.act(TEACHER, { type: 'next' }, OWNER);
    writeAll(match, 'Schloss', RIGHT);
    runToPhase(match, 'reveal');
    expect(scores(match)).toEqual([2, 0, 0]);
    toNextWord(match);
    expect(rule(match, 'Schloss', false).reason).toBe('late');
  });

  test('alone, gives a life and a streak back', async () => {
    const match = await start(solo, 1, { kind: 'marathon' });
    write(match, 0, 'Schloss');
    expect(match.view(0).own).toMatchObject({ lives: 2, streak: 0 });
    rule(match, 'Schloss', true, 0);
    expect(match.view(0).own).toMatchObject({ lives: 3, streak: 1, answered: 1 });
    expect(match.record(0).answers).toMatchObject([{ right: true }]);
  });

  test('is not for pupils at their own pace', async () => {
    const match = await startMatch(lesson, {
      people: 2,
      settings: { selfPaced: true, answers: 'type' },
      attachment: LIST,
    });
    runUntil(match, () => match.view(0).table?.view.phase === 'question');
    const atDesk = (action) =>
      match.act(0, { type: 'table', ...addressed(match.view(0).table, action) });
    const ruling = { type: 'rule', text: 'Schloss', isRight: true };
    atDesk({ type: 'write', text: 'Schloss' });
    expect([atDesk(ruling).reason, match.act(0, ruling).reason]).toEqual([
      'malformed',
      'not-owner',
    ]);
    expect(match.view(TEACHER, true).own.working).toMatchObject([
      { seat: 0, misses: 1 },
      { seat: 1, misses: 0 },
    ]);
    expect([0, null].map((seat) => match.view(seat).own.working)).toEqual([[], []]);
    match.act(0, ruling, OWNER);
    expect(scores(match)).toEqual([1, 0]);
  });
});

describe('a ruling in the report', () => {
  async function played() {
    const match = await start(lesson, 3, { spelling: 'accents' });
    writeAll(match, 'der Schlussel', ['Schlüssel', RIGHT], 'Schloss');
    match.finish();
    return match;
  }

  test('changes every figure', async () => {
    const match = await played();
    const rulings = [
      { word: 0, text: 'Schloss', isRight: true },
      { word: 0, text: 'der Schlussel', isRight: false },
    ].reduce(withRuling, []);
    const [before, after] = [savedReport(match), savedReport(match, rulings)];
    expect(gameRows(before)[1][6]).toBe('Small mistake, forgiven');
    expect(playerRows(after).map((row) => row.slice(1, 5))[1]).toEqual(['C', 1, 1, 0]);
    expect(wordRows(after)[1].slice(2, 6)).toEqual([1, 2, 0, 'A | B']);
    expect([...missedWords([after])[0].given.keys()]).toEqual(['der Schlussel', 'Schlüssel']);
  });

  const ruleLate = (match, text, isRight) =>
    match.act(
      TEACHER,
      { type: 'rule', text, isRight, word: { prompt: 'key', answer: RIGHT } },
      OWNER,
    );

  test('reaches the projector and the phones, leaves the report’s lines, and can be taken back', async () => {
    const match = await played();
    const figures = () => [
      scores(match),
      match.view(null).own.right,
      match.view(2).results.missed.length,
    ];
    const [before, { lines }] = [figures(), savedReport(match)];
    expect(ruleLate(match, 'Schloss', true)).toBeNull();
    ruleLate(match, 'Schlüssel', true);
    expect([before, figures()]).toEqual([
      [[1, 0, 0], 1, 1],
      [[1, 1, 1], 3, 0],
    ]);
    expect(savedReport(match).lines.map(({ marks }) => marks)).toEqual(
      lines.map(({ marks }) => marks),
    );
    ruleLate(match, 'Schloss', false);
    ruleLate(match, 'Schlüssel', false);
    expect(figures()).toEqual(before);
  });

  test('reaches pupils at their own pace, and holds when the word comes round again', async () => {
    const match = await startMatch(lesson, {
      people: 2,
      settings: { selfPaced: true, answers: 'type' },
      attachment: LIST,
    });
    runUntil(match, () => match.view(0).table?.view.phase === 'question');
    const atDesk = (action) =>
      match.act(0, { type: 'table', ...addressed(match.view(0).table, action) });
    atDesk({ type: 'write', text: 'Schloss' });
    ruleLate(match, 'Schloss', true);
    atDesk({ type: 'next' });
    atDesk({ type: 'write', text: 'Schloss' });
    expect(match.view(0).table.view.reveal.marks).toBe('r');
    expect([scores(match), match.view(null).own.right]).toEqual([[1, 0], 1]);
  });

  test('tells capitals apart', async () => {
    const match = await start(lesson, 2);
    writeAll(match, RIGHT, 'der schlüssel');
    runToPhase(match, 'reveal');
    ruleLate(match, 'der schlüssel', false);
    expect([marks(match), scores(match)]).toEqual(['rw', [1, 0]]);
    expect(match.view(1).reveal.judgement.isRejected).toBe(true);
  });

  test('is erased with the last pupil who gave its answer', async () => {
    const report = savedReport(await played(), [{ word: 0, text: 'Schloss', isRight: true }]);
    report.lines[2].pupil = 'cy';
    expect(JSON.stringify(reports.without(report, new Set(['cy'])))).not.toMatch(/schloss/i);
  });

  test('can be made on a report of the released version', () => {
    const [record] = JSON.parse(
      readFileSync('tests/fixtures/storage/word-reports.v1.json', 'utf8'),
    );
    const { value } = openRecord(reports, record);
    expect(gameRows(value)[1].slice(6, 9)).toEqual(['Wrong', 2, 'Lofel']);
    const rulings = [{ word: 0, text: 'Lofel', isRight: true }];
    expect(scoreOfAll({ ...value, rulings })).toEqual({ right: 1, asked: 1 });
  });
});

test('the projector’s hardest words leave the bots out', async () => {
  const match = await start(lesson, 2);
  writeAll(match, RIGHT, 'Schloss');
  match.finish();
  expect(match.view(null).results.missed).toHaveLength(1);
  match.state = { ...match.state, bots: [1] };
  expect(match.view(null).results.missed).toEqual([]);
});

test('a Lesson’s tables by player and by word count a word once, as the grid does', () => {
  const word = (answer) => ({ prompt: 'key', answer, from: null, to: null, typed: true });
  const line = { name: 'A', pupil: null, marks: 'wr', given: ['Schloss', RIGHT], standing: null };
  const report = { mode: 'word-lesson', words: [word(RIGHT)], lines: [line], rulings: [] } as never;
  expect([playerRows(report)[1].slice(3, 6), wordRows(report)[1].slice(2, 5)]).toEqual([
    [0, 1, 0],
    [0, 1, 0],
  ]);
  const later = { ...(report as object), words: [word(`${RIGHT} / Schloss`)] } as never;
  expect(missedWords([later, report])).toMatchObject([{ asked: 2 }]);
});

test('an anonymous Team Race shows every lane', async () => {
  const match = await startMatch(teams, {
    people: 0,
    bots: Array(24).fill('normal'),
    settings: { anonymous: true },
  });
  runUntil(match, () => match.state.order.length > 30);
  expect(match.view(null).own.standings).toHaveLength(6);
});

test.each(['classic', 'study'])(
  'a paused round of %s takes a correction of its list',
  async (kind) => {
    const list = { ...LIST, rows: [['key', 'der Schlüsel']] };
    const word = { ...wordOfRow(list, list.rows[0], 'forwards'), decoys: [] };
    const attachment = kind === 'study' ? { list, practice: [{ word, strength: 1 }] } : list;
    const settings = { kind, answers: 'type' };
    const paused = await startWords(solo, { settings, attachment });
    const today = [['door', 'die Tür'], ...LIST.rows];
    const content = await solo.content.load(
      withDefaults(solo.settings, settings),
      withCorrections(attachment, today),
    );
    const match = new Match(paused.mode, paused.snapshot(), content);
    write(match, 0, RIGHT);
    expect(marks(match)).toBe('r');
  },
);
