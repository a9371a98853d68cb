import { describe, expect, test } from 'vitest';
import { Match, Random } from '../../src/engine';
import { drawRole } from '../../src/kit/roles';
import { colourOf } from '../../src/kit/turns';
import { judgeNaming } from '../../src/kit/writing/naming';
import { mode } from '../../src/modes/pixel-impostor/mode';
import { poolFor } from '../../src/modes/pixel-impostor/rounds';
import { loadPhrasebook } from '../../src/pixels/phrasebook';
import { wordById } from '../../src/pixels/words';
import { patternPath } from '../../src/ui/atoms/patterns';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, runUntil, startMatch } from './table';

const phrasebook = await loadPhrasebook(['de']);
const OWNER = { isOwner: true };
const changed = (match, change) =>
  new Match(mode, { ...match.snapshot(), state: { ...match.state, ...change } }, { phrasebook });

/** Seat 0 is the impostor and draws first, and the word is "penguin". */
async function start(phase, { people = 4, ...options } = {}) {
  const dealt = await startMatch(mode, { people, ...options });
  const match = changed(dealt, { impostor: 0, word: 'sprite:penguin', cast: dealt.state.players });
  runToPhase(match, phase);
  return match;
}
const paint = (match, seat, cells, isDone = true) =>
  match.act(seat, { type: 'paint', cells, isDone })?.reason;
const vote = (match, ...choices) =>
  choices.forEach((entry, seat) => expect(match.act(seat, { type: 'vote', entry })).toBeNull());
function verdictOf(match) {
  runToPhase(match, 'verdict');
  const { outcome, ranking } = match.view(null);
  return [outcome, ...ranking.toSorted((a, b) => a.seat - b.seat).map(({ gain }) => gain)];
}
const drawer = (match) => match.view(null).asked[0];
const msLeft = (match) => match.state.endsAt - match.now;

describe('drawing', () => {
  test('a turn takes a few free cells from the drawer alone', async () => {
    const match = await start('drawing');
    expect(paint(match, 1, [1])).toBe('not-asked');
    expect(paint(match, 0, [1, 2, 3, 4, 5, 6, 7, 8, 9])).toBe('no-ink');
    expect(paint(match, 0, [256])).toBe('malformed');
    paint(match, 0, [1, 2, 2]);
    expect(paint(match, 1, [1])).toBe('no-cells');
    paint(match, 1, [2, 3], false);
    runUntil(match, () => drawer(match) === 2);
    expect(match.view(null).strokes.map(({ cells }) => cells)).toEqual([[1, 2], [3], []]);
  });

  test('twelve draw twice each, with twelve colours and twelve patterns', async () => {
    const { state } = await start('talking', { people: 12 });
    expect(state.strokes.map(({ seat }) => seat)).toEqual([...state.cast, ...state.cast]);
    const patterns = state.cast.map((seat) => patternPath(colourOf(seat, state)));
    expect(new Set(patterns.filter(Boolean)).size).toBe(12);
  });

  test('a sleeper holds a turn up for 5 s, and has all their time on waking', async () => {
    const match = await start('drawing');
    match.setPresence(0, 'away');
    expect(msLeft(match)).toBe(5000);
    match.setPresence(0, 'here');
    expect(msLeft(match)).toBe(20_000);
    match.setPresence(1, 'away');
    match.setPresence(2, 'idle');
    paint(match, 0, [0]);
    expect(msLeft(match)).toBe(5000);
    runUntil(match, () => drawer(match) === 2);
    expect(msLeft(match)).toBe(20_000);
    runUntil(match, () => match.state.strokes.length === 7);
    expect([drawer(match), msLeft(match)]).toEqual([2, 5000]);
  });
});

describe('the vote', () => {
  test('an impostor who is not accused wins, and a right vote still scores', async () => {
    const match = await start('voting');
    expect(match.act(1, { type: 'vote', entry: 1 }).reason).toBe('own-entry');
    vote(match, 1, 0, 1, 1);
    expect(verdictOf(match)).toEqual(['escaped', 1500, 500, 0, 0]);
  });

  test.each([
    ['Pinguin', ['named', 1000, 500, 500, 0]],
    ['duck', ['caught', 0, 1000, 1000, 500]],
    [null, ['caught', 0, 1000, 1000, 500]],
  ])('a caught impostor guesses %s', async (text, verdict) => {
    const match = await start('voting');
    vote(match, 1, 0, 0, 2);
    runToPhase(match, 'guessing');
    expect(match.act(1, { type: 'write', text: 'penguin' }).reason).toBe('not-asked');
    if (text) match.act(0, { type: 'write', text });
    expect(verdictOf(match)).toEqual(verdict);
  });

  test.each([
    [[1, 0, 0, 0], 'caught'],
    [[1, 0, 0, 1], 'escaped'],
  ])('a tie is voted on once more: %j', async (second, outcome) => {
    const match = await start('voting');
    vote(match, 1, 0, 0, 1);
    runToPhase(match, 'voting');
    expect(match.act(0, { type: 'vote', entry: 2 }).reason).toBe('no-such-entry');
    vote(match, ...second);
    expect(verdictOf(match)[0]).toBe(outcome);
  });

  test('without votes nobody scores', async () =>
    expect(verdictOf(await start('voting'))).toEqual(['unvoted', 0, 0, 0, 0]));
});

test.each([
  ['rabbit', ['The Rabbit!', 'bunny', 'Hase', 'rabit', 'rabibt'], ['robot', 'rabbit or cat']],
  ['cat', ['cats', 'die Katze', 'Kazte'], ['car', 'bat', 'cat, dog', 'cat/dog', 'cat (dog)']],
  ['cookie', ['Keks', 'cokie'], ['cake']],
  ['dog', ['Hunde', 'einen Hund', 'puppies'], ['Puppe', 'Hand', 'dig']],
  ['tree', ['Bäume', 'Baeume', 'trees'], ['Raum']],
  ['fox', ['foxes', 'Füchse'], ['boxes']],
  ['planet', ['Planeten', 'plannet'], ['plane', 'a plane']],
  ['armchair', ['Sesel'], ['Kessel', 'ein Kessel']],
  ['dragon', ['Drachen'], []],
  ['cap', ['caps'], ['cape', 'capes']],
  ['tooth', ['teeth', 'Zähne'], []],
])('what names %s', (key, right, wrong) => {
  const { id } = wordById(`sprite:${key}`) ?? wordById(`word:${key}`);
  const names = (guess) => judgeNaming(guess, id, phrasebook).isRight;
  expect([...right, ...wrong].filter(names)).toEqual(right);
});

test('a slip does not count where it spells another word of the category', () => {
  const words = { ...phrasebook.en.sprites, cow: { name: 'moose' } };
  const book = { en: { ...phrasebook.en, sprites: words } };
  expect(judgeNaming('mouse', 'sprite:cow', book)).toEqual({
    isRight: false,
    said: { id: 'sprite:mouse' },
  });
  expect(judgeNaming('mooze', 'sprite:cow', book).isRight).toBe(true);
});

describe('coming and going', () => {
  test('an artist who leaves is skipped, and cannot be accused', async () => {
    const match = await start('drawing');
    paint(match, 0, [0]);
    match.setPresence(1, 'left');
    expect(drawer(match)).toBe(2);
    runToPhase(match, 'voting');
    expect(match.view(0).candidates).toEqual([0, 2, 3]);
  });

  test.each(['briefing', 'drawing', 'talking', 'voting'])(
    'an impostor leaves in %s, and the round is played again',
    async (phase) => {
      const match = await start(phase, { settings: { rounds: '1' } });
      match.setPresence(0, 'left');
      expect(match.state.phase).toBe('verdict');
      expect(verdictOf(match)).toEqual(['left', 0, 0, 0, 0]);
      runToPhase(match, 'briefing');
      expect([match.view(1).round, match.state.cast.toSorted()]).toEqual([1, [1, 2, 3]]);
    },
  );

  test('two cannot play on', async () => {
    const match = await start('drawing', { people: 3 });
    match.setPresence(2, 'left');
    match.advance(match.state.endsAt);
    expect(match.state.phase).toBe('results');
  });

  test('a latecomer plays from the next round, which a sleeper sits out', async () => {
    const match = await start('drawing', { settings: { rounds: '2' } });
    match.setPresence(7, 'here');
    match.setPresence(3, 'away');
    expect([match.seatLatecomer(7), match.view(7).secret]).toEqual([true, null]);
    runToPhase(match, 'briefing');
    expect(match.state.cast.toSorted()).toEqual([0, 1, 2, 7]);
    match.setPresence(8, 'here');
    expect(match.seatLatecomer(8)).toBe(false);
  });
});

test('what the owner hides reaches nobody, and is no highlight', async () => {
  const match = await start('drawing', { settings: { rounds: '1' } });
  const hide = (kind, hidden, origin = OWNER) =>
    match.act(1, { type: 'hide', kind, id: 0, hidden }, origin)?.reason;
  paint(match, 0, [17]);
  expect(hide('picture', true, {})).toBe('not-owner');
  hide('picture', true);
  expect(match.view(1).strokes[0].cells).toEqual([]);
  runToPhase(match, 'voting');
  vote(match, 1, 0, 0, 0);
  runToPhase(match, 'guessing');
  match.act(0, { type: 'write', text: 'something rude' });
  expect(match.view(2).guess).toEqual({ text: 'something rude' });
  hide('line', true);
  expect(JSON.stringify(match.view(2))).not.toContain('rude');
  runToPhase(match, 'results');
  expect([match.view(2).exhibits[0].picture, match.result().highlights]).toEqual([null, []]);
  hide('picture', false);
  expect(match.result().highlights).toMatchObject([{ seat: 0, title: { id: 'sprite:penguin' } }]);
});

test('whoever added to a picture keeps it, unless the owner hides it in time', async () => {
  const match = await start('drawing');
  paint(match, 0, [0]);
  paint(match, 1, [1]);
  runToPhase(match, 'verdict');
  expect(match.record(0)).toEqual([]);
  const hidden = changed(match, { hiddenIds: [0] });
  for (const one of [match, hidden]) runToPhase(one, 'briefing');
  const kept = [{ picture: '58'.padEnd(256, '0'), title: { id: 'sprite:penguin' } }];
  expect([0, 1, 2].map((seat) => match.record(seat))).toEqual([kept, kept, []]);
  expect(hidden.record(0)).toEqual([]);
  match.finish();
  expect(match.record(1)).toEqual(kept);
});

test('having been the impostor makes it less likely, and never rules it out', () => {
  const random = Random.from(1);
  const shareAfter = (earlier) =>
    Array.from({ length: 4000 }, () => drawRole([0, 1, 2], earlier, random)).filter(
      (seat) => seat === 0,
    ).length / 4000;
  [[], [0], [0, 0, 0, 0], [0, 1, 2]]
    .map(shareAfter)
    .forEach((share, at) =>
      expect(Math.abs(share - [1 / 3, 2 / 8, 1 / 7, 1 / 3][at])).toBeLessThan(0.02),
    );
});

test.each([
  [3, 4],
  [6, 3],
  [12, 2],
])('%i bots play %i rounds, on words with sprites', async (count, rounds) => {
  const match = await startMatch(mode, { people: 0, bots: Array(count).fill('normal') });
  runToPhase(match, 'results');
  expect(match.state.past).toHaveLength(rounds);
  expect(match.dealt).toEqual(match.state.past.map(({ word }) => word));
  expect(match.state.past.every(({ outcome }) => outcome !== 'unvoted')).toBe(true);
  expect(poolFor(true).every((id) => wordById(id).sprite)).toBe(true);
});

describe('secrets', () => {
  const PHASES = ['briefing', 'drawing', 'talking', 'voting'];
  const knowing = (phase, seats) => (phase === 'talking' ? [] : seats);

  test.each(PHASES)('in %s, nobody else can tell who it is', async (phase) =>
    expectSecretKept(mode, await start(phase), {
      change: (state) => void (state.impostor = 1),
      hiddenFrom: [2, 3, null],
      knownTo: knowing(phase, [0, 1]),
    }),
  );

  test('nor from a sleeper, an early end, a tie or a tally', async () => {
    const match = await start('briefing', { settings: { turnSeconds: 5, talkSeconds: 10 } });
    const seenWith = (impostor) => {
      const played = changed(match, { impostor });
      const seen = [];
      const note = () =>
        seen.push([played.now, played.key, played.revision, played.view(3), played.view(null)]);
      played.setPresence(0, 'away');
      for (const seat of [1, 2, 3]) note(played.act(seat, { type: 'ready' }));
      runUntil(played, () => note() && played.state.phase === 'voting');
      note(vote(played, 1, 2, 1, 2));
      runUntil(
        played,
        () => played.state.phase === 'unmasking' || played.state.phase === 'verdict' || !note(),
      );
      return seen;
    };
    expect(seenWith(0).at(-1)[3].isRunoff).toBe(true);
    expect(seenWith(0)).toEqual(seenWith(1));
  });

  test.each([...PHASES, 'guessing'])('in %s, the impostor cannot tell the word', async (phase) => {
    const match = await start(phase === 'guessing' ? 'voting' : phase);
    if (phase === 'guessing') vote(match, 1, 0, 0, 0);
    runToPhase(match, phase);
    await expectSecretKept(mode, match, {
      change: (state) => void (state.word = 'sprite:cat'),
      hiddenFrom: [0, null],
      knownTo: phase === 'guessing' ? [] : knowing(phase, [1]),
    });
  });

  test('the impostor is sent as many messages as an artist, each as long', async () => {
    const match = await start('briefing', { settings: { turnSeconds: 5, talkSeconds: 10 } });
    await expectSecretKept(mode, match, {
      change: (state) => void (state.impostor = 1),
      hiddenFrom: [2],
      knownTo: [0, 1],
      sameSizesFor: [0, 1],
      forMs: 80_000,
    });
  });

  test('a bot keeps the same pace in either role', async () => {
    const match = await start('briefing', { people: 0, bots: ['easy', 'normal', 'hard', 'hard'] });
    const timesWith = (impostor) => {
      const played = changed(match, { impostor });
      const times = [];
      runUntil(
        played,
        () => times.push([played.now, played.revision]) && played.state.phase === 'tally',
      );
      return times;
    };
    expect(timesWith(0)).toEqual(timesWith(2));
  });
});
