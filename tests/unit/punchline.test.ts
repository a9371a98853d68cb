import { describe, expect, test } from 'vitest';
import { Match } from '../../src/engine';
import { faultIn } from '../../src/kit/writing';
import de from '../../src/modes/punchline/answers/de.json';
import en from '../../src/modes/punchline/answers/en.json';
import { mode } from '../../src/modes/punchline/mode';
import { PROMPT_ID } from '../../src/modes/punchline/state';
import { promptIn } from '../../src/modes/punchline/ui/words';
import { language } from '../../src/ui/base/language';
import { isRude } from '../../src/words/rude';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, runUntil, startMatch, strictly } from './table';

const OWNER = { isOwner: true };
const FAN = 99;
const write = (text, turn = 0) => ({ type: 'write', text, turn });
const stock = (turn = 0) => ({ type: 'stock', turn });
const vote = (entry) => ({ type: 'vote', entry });
const hide = (id) => ({ type: 'hide', kind: 'line', id, hidden: true });
const ownLine = (seat, turn) => write(`Line ${turn} of ${seat}`, turn);
const entriesOf = ({ state }) => state.bouts[state.current].entries;
const authorsOf = (match) => entriesOf(match).flatMap(({ authors }) => authors);
const scoreOf = (match, seat) => match.result().ranking.find((row) => row.seat === seat).score;

async function writing(people = 4, { settings = {}, ...options } = {}) {
  const match = await startMatch(mode, {
    people,
    settings: { rounds: '1', ...settings },
    ...options,
  });
  runToPhase(match, 'writing');
  return match;
}

/** `answerOf` gives null for an answer that is not to come. */
function answerAll(match, answerOf = ownLine) {
  const tasks = match.seats.flatMap(({ id }) =>
    match.view(id).prompts.map((_, turn) => [id, turn]),
  );
  for (const [seat, turn] of tasks) {
    const action = answerOf(seat, turn);
    if (action) expect(match.act(seat, action)).toBeNull();
  }
  return match;
}

async function voting(people = 4, answerOf = ownLine, options = {}) {
  const match = answerAll(await writing(people, options), answerOf);
  runToPhase(match, 'voting');
  return match;
}

function castVotes(match, entries) {
  match.awaited().forEach((seat, at) => match.act(seat, vote(entries[at])));
  return match.view(null).verdicts;
}

async function lastRound(people, answerOf = ownLine) {
  const match = await writing(people);
  runUntil(match, () => match.key.startsWith('writing:1'));
  return answerAll(match, answerOf);
}

describe('writing', () => {
  test.each([3, 4, 20])('each of %i players shares two prompts with two others', async (people) => {
    const { state, seats } = await writing(people);
    const pairs = state.tasks.map(({ answers }) => answers.map(({ seat }) => seat).sort());
    expect(new Set(pairs.map(String)).size).toBe(people);
    for (const { id } of seats) expect(pairs.filter((pair) => pair.includes(id))).toHaveLength(2);
    expect(new Set(state.tasks.map(({ prompt }) => prompt.text.id)).size).toBe(people);
  });

  test('a line that is sent twice does not answer the second prompt', async () => {
    const match = await writing();
    expect(match.act(0, write('once'))).toBeNull();
    expect(match.act(0, write('once')).reason).toBe('already-written');
    expect(match.act(0, stock(0)).reason).toBe('already-written');
    expect(match.act(0, stock(2)).reason).toBe('not-asked');
    expect(match.act(0, write('?!', 1)).reason).toBe('no-words');
    expect(match.view(0).written).toEqual(['once']);
    expect(mode.writing.inAction(write('once'))).toEqual(['once']);
  });

  test('own prompts come first and once, and ours fill up', async () => {
    const match = answerAll(await writing(3, { attachment: { prompts: ['A', 'B'] } }));
    runUntil(match, () => match.key.startsWith('writing:1'));
    const prompts = [...match.state.bouts, ...match.state.tasks].map(({ prompt }) => prompt.text);
    expect(prompts.flatMap(({ text }) => text ?? []).sort()).toEqual(['A', 'B']);
    expect(match.dealt).toEqual(prompts.flatMap(({ id }) => id ?? []));
  });

  test('a prompt is worded on the device, and names stay as they are', () => {
    const names = ['{other} $& <b>', 'Kim'];
    const screen = { view: { language: 'en' }, player: (id) => ({ id, name: names[id] }) };
    const worded = (text) => promptIn({ text, names: [0, 1] }, screen);
    expect(worded({ text: '{name} meets {other}' }).text).toBe('{other} $& <b> meets Kim');
    language.value = 'de';
    expect(worded({ id: 'punchline:moon-review' })).toEqual({
      text: expect.stringContaining('Mond'),
      language: 'de',
    });
    language.value = 'en';
  });
});

describe('stock answers', () => {
  test('are many, different, clean and short enough in both languages', () => {
    expect(Object.keys(de)).toEqual(Object.keys(en));
    for (const lines of [en, de].map(Object.values)) {
      expect(new Set(lines).size).toBeGreaterThanOrEqual(Math.max(120, lines.length));
      expect(lines.filter((line) => faultIn(line) || isRude(line))).toEqual([]);
    }
  });

  test('look like a typed line in the room’s language', async () => {
    const match = await voting(3, (_, turn) => stock(turn), {
      settings: { writingLanguage: 'de' },
    });
    const typed = match.snapshot();
    typed.state = structuredClone(typed.state);
    for (const entry of entriesOf(typed)) entry.line = { text: `${de[entry.line.id.slice(5)]}.` };
    const content = await mode.content.load({ writingLanguage: 'de' }, null);
    expect(new Match(strictly(mode), typed, content).view(null)).toEqual(match.view(null));
  });

  test('earn half', async () => {
    const match = await voting(4, (_, turn) => stock(turn));
    expect(castVotes(match, [0, 1])).toMatchObject(Array(2).fill({ points: 250, isHalved: true }));
  });

  test('stand in for a missing answer, whose author gets nothing', async () => {
    const match = await voting(4, (seat, turn) => (seat === 0 ? ownLine(seat, turn) : null));
    expect(match.state.bouts).toHaveLength(2);
    const house = entriesOf(match).findIndex(({ authors }) => authors.length === 0);
    match.act(1, vote(house));
    runToPhase(match, 'verdict');
    expect(match.view(null).verdicts[house]).toMatchObject({ authors: [], votes: 1, points: 0 });
  });
});

describe('a duel', () => {
  test('shares its points by votes, with a bonus for all of them', async () => {
    const pointsOf = async (votes) => castVotes(await voting(6), votes).map(({ points }) => points);
    expect(await pointsOf([0, 0, 0, 1])).toEqual([750, 250]);
    expect(await pointsOf([1, 1, 1, 1])).toEqual([0, 1250]);
  });

  test('takes no vote from its authors, and one from everybody else', async () => {
    const match = await voting();
    expect(match.act(authorsOf(match)[0], vote(1)).reason).toBe('not-asked');
    expect(match.act(FAN, vote(2)).reason).toBe('no-such-entry');
    expect(match.act(FAN, vote(0))).toBeNull();
    expect(match.act(FAN, vote(1)).reason).toBe('already-voted');
  });

  test('waits five seconds more for the audience, whose votes count', async () => {
    const match = await voting(3);
    for (const fan of [FAN, FAN + 1]) match.setPresence(fan, 'here');
    castVotes(match, [0]);
    match.advance(match.now + 4000);
    expect(match.act(FAN, vote(1))).toBeNull();
    match.advance(match.now + 1000);
    expect(match.view(null).verdicts.map(({ points }) => points)).toEqual([500, 500]);
  });

  test('of equal answers needs no vote, and its authors share', async () => {
    const same = (seat, turn) =>
      write(['Große Füße!', 'grosse füsse', 'GROSSE FÜSSE.'][seat], turn);
    const match = answerAll(await writing(3), same);
    runUntil(match, ({ state }) => state.phase !== 'telling');
    expect(match.view(null)).toMatchObject({ phase: 'verdict', verdicts: [{ points: 500 }] });
    expect(authorsOf(match)).toHaveLength(2);
  });

  test('loses what the owner hides, from every view and from the score', async () => {
    const match = await voting();
    const [line] = match.view(null).lines;
    const [author] = authorsOf(match);
    expect(match.act(1, hide(0)).reason).toBe('not-owner');
    castVotes(match, [0, 0]);
    for (const id of [0, PROMPT_ID]) expect(match.act(0, hide(id), OWNER)).toBeNull();
    expect(match.view(1)).toMatchObject({ prompt: null, lines: [null, expect.any(String)] });
    match.finish();
    expect(JSON.stringify(match.view(1))).not.toContain(line);
    expect(scoreOf(match, author)).toBe(0);
  });

  test('counts in an early finish only once it is judged', async () => {
    const match = await voting();
    const [winner] = authorsOf(match);
    castVotes(match, [0, 0]);
    runToPhase(match, 'voting');
    match.act(match.awaited()[0], vote(0));
    match.finish();
    expect(match.result().ranking.filter(({ score }) => score > 0)).toEqual([
      { seat: winner, place: 1, score: 1250 },
    ]);
  });

  test('leaves more time for lines that are read aloud, and for longer ones', async () => {
    const toldIn = async (text, readAloud) => {
      const match = await writing(3, { settings: { readAloud } });
      const { cues } = answerAll(match, (seat, turn) => write(text + 'abc'[seat], turn)).view(null);
      return cues[2] - cues[1];
    };
    expect(await toldIn('x'.repeat(79), true)).toBeGreaterThan(6000);
    expect(await toldIn('x'.repeat(79), false)).toBeLessThan(4000);
    expect(await toldIn('x', true)).toBeLessThan(1500);
  });
});

test('there is no vote on lines that are all hidden', async () => {
  const match = answerAll(await writing());
  for (const id of [0, 1]) expect(match.act(0, hide(id), OWNER)).toBeNull();
  runUntil(match, ({ state }) => state.phase !== 'telling');
  expect(match.state.phase).toBe('verdict');
});

describe('the last round', () => {
  test('is one ballot for six, on which nobody can pick their own', async () => {
    const match = await lastRound(6);
    runToPhase(match, 'voting');
    expect(match.view(0)).toMatchObject({ kind: 'final', lines: { length: 6 } });
    expect(match.act(0, vote(match.view(0).mine)).reason).toBe('own-entry');
  });

  test.each([7, 13, 20])('puts all %i answers to the vote, at most six at once', async (people) => {
    const match = await lastRound(people);
    const ballots = [];
    while (match.state.phase !== 'results') {
      runToPhase(match, 'voting');
      ballots.push(match.view(null).lines);
      match.act(FAN, vote(1));
      runUntil(match, ({ state }) => ['telling', 'results'].includes(state.phase));
    }
    const final = ballots.pop();
    expect(new Set(ballots.flat()).size).toBe(people);
    expect(Math.max(...ballots.map(({ length }) => length))).toBeLessThanOrEqual(6);
    expect(final.toSorted()).toEqual(ballots.map((lines) => lines[1]).sort());
  });

  test('has a final that fits when every heat is tied', async () => {
    const match = await lastRound(12);
    runUntil(match, () => match.view(null).kind === 'final');
    expect(match.view(null).lines).toHaveLength(6);
  });
});

describe('people', () => {
  test('who have left get no more prompts, and a latecomer gets the next', async () => {
    const match = await writing(4);
    match.setPresence(3, 'left');
    match.setPresence(FAN, 'here');
    expect(match.seatLatecomer(FAN)).toBe(false);
    runToPhase(match, 'countdown');
    expect(match.seatLatecomer(FAN)).toBe(true);
    runToPhase(match, 'writing');
    expect(match.view(null).asked).toEqual([0, 1, 2, FAN]);
  });

  test('who are too few to vote get the results', async () => {
    const match = await writing(3);
    match.setPresence(2, 'left');
    runToPhase(match, 'countdown');
    runUntil(match, ({ state }) => state.phase !== 'countdown');
    expect(match.view(null)).toMatchObject({ phase: 'results', tooFew: true });
  });
});

describe('secrets', () => {
  test('an answer reaches nobody while others write', async () => {
    const match = await writing();
    match.act(0, write('mine'));
    await expectSecretKept(mode, match, {
      change: ({ tasks }) => {
        tasks.flatMap(({ answers }) => answers).find(({ line }) => line).line.text = 'else';
      },
      hiddenFrom: [1, 2, 3, null],
      knownTo: [0],
    });
  });

  test.each(['telling', 'voting'])('the authors reach nobody while %s', async (phase) => {
    const match = answerAll(await writing(5));
    runToPhase(match, phase);
    const [author, rival] = authorsOf(match);
    const [other, ...voters] = [0, 1, 2, 3, 4].filter((seat) => !authorsOf(match).includes(seat));
    await expectSecretKept(mode, match, {
      change: (state) => void (entriesOf({ state })[0].authors = [other]),
      hiddenFrom: [rival, ...voters, null],
      knownTo: phase === 'voting' ? [author, other] : [],
    });
  });

  test('the author of a heat’s winner stays secret for the final', async () => {
    const match = await lastRound(8);
    runToPhase(match, 'voting');
    match.act(FAN, vote(0));
    runToPhase(match, 'verdict');
    await expectSecretKept(mode, match, {
      change: (state) => {
        const [winner, rival] = [0, 1].map((heat) => state.bouts[heat].entries[0]);
        [winner.authors, rival.authors] = [rival.authors, winner.authors];
      },
      hiddenFrom: [0, 1, 2, 3, 4, 5, 6, 7, null],
    });
  });
});
