import { describe, expect, test } from 'vitest';
import { fateOf } from '../../src/modes/pixel-telephone/fate';
import { mode } from '../../src/modes/pixel-telephone/mode';
import { expectSecretKept } from '../sim/secrets';
import { blob, draft, submit } from './pictures';
import { runToPhase, runUntil, startMatch } from './table';
import { book, german } from './phrases';

const OWNER = { isOwner: true };
const SPECTATOR = 99;
const pictureBy = (seat, turn = 1) => blob(10 + seat, turn.toString(16).slice(-1)).repeat(4);
const write = (text) => ({ type: 'write', text });
const seatsOf = (match) => match.seats.map(({ id }) => id);

async function begun(people, settings?) {
  const match = await startMatch(mode, { people, settings });
  runToPhase(match, 'writing');
  return match;
}

function playTurn(match, seats = seatsOf(match)) {
  const { phase, turn } = match.view(null);
  match.advance(match.now + 3000);
  for (const seat of seats) {
    const action = phase === 'drawing' ? submit(pictureBy(seat, turn)) : write(`by ${seat}`);
    expect(match.act(seat, action)).toBeNull();
  }
}

async function revealing(people = 3, settings?) {
  const match = await begun(people, settings);
  while (match.view(null).phase !== 'reveal') playTurn(match);
  return match;
}

describe('chains', () => {
  test.each([
    [3, 7, 3],
    [4, 7, 5],
    [5, 7, 5],
    [6, 7, 7],
    [8, 7, 7],
    [4, 4, 3],
    [9, 6, 5],
    [20, 20, 19],
  ])('of %i players with a cap of %i end on line %i', async (people, cap, length) => {
    const { state } = await revealing(people, { longestChain: cap });
    expect(state.chains).toHaveLength(people);
    for (const steps of state.chains) {
      const seats = steps.map(({ seat }) => seat);
      // Only the step that an even number lacks is by the same player: they draw their own line.
      expect(seats).toEqual([...(length > people ? [seats[0]] : []), ...new Set(seats)]);
      expect(steps.map(({ work }) => typeof work)).toEqual(
        Array.from({ length }, (_, at) => (at % 2 ? 'string' : 'object')),
      );
    }
  });

  test("a suggestion is in the room's language, but its artist reads it in their own", async () => {
    const match = await begun(3, { writingLanguage: 'de' });
    const scene = match.state.suggestions[match.state.seats.indexOf(0)][1];
    expect(match.dealt).toContain(scene.id);
    expect(match.view(0).suggestions[1]).toEqual({ text: german(scene) });
    match.act(0, write(german(scene)));
    playTurn(match, [1, 2]);
    expect([1, 2].map((seat) => match.view(seat).given)).toContainEqual(scene);
    runToPhase(match, 'results');
    expect(match.view(1).chains.map(([{ work }]) => work)).toContainEqual({ text: german(scene) });
  });

  test("bots write in the room's language", async () => {
    const settings = { writingLanguage: 'de' };
    const match = await startMatch(mode, { people: 0, bots: Array(3).fill('normal'), settings });
    runToPhase(match, 'results');
    for (const steps of match.view(null).chains)
      expect(Object.values(book.de.scenes)).toContain(steps.at(-1).work.text);
  });

  test.each([
    ['no-words', ' \u200b… '],
    ['too-long', 'x'.repeat(81)],
    [undefined, '🐶'.repeat(80)],
  ])('a line is refused with %s', async (reason, text) => {
    expect((await begun(3)).act(0, write(text))?.reason).toBe(reason);
    expect(mode.writing.inAction(write(text))).toEqual([text]);
  });

  test.each(['away', 'left'])('a player who is %s stalls and breaks nothing', async (presence) => {
    const match = await begun(5);
    match.setPresence(4, presence);
    for (let turn = 0; turn < 5; turn++) {
      expect(match.view(null).turn).toBe(turn);
      if (turn > 0) for (const seat of [0, 1, 2, 3]) expect(match.view(seat).given).not.toBeNull();
      playTurn(match, [0, 1, 2, 3]);
    }
    expect(match.view(null).phase).toBe('reveal');
    expect(match.state.chains.map(({ length }) => length).sort()).toEqual([4, 4, 4, 4, 5]);
    runToPhase(match, 'results');
    expect(match.result().ranking).toHaveLength(4);
  });

  test('an idle player is waited for once', async () => {
    const match = await begun(3);
    match.setPresence(2, 'idle');
    playTurn(match, [0, 1]);
    expect(match.view(null).phase).toBe('writing');
    runToPhase(match, 'drawing');
    playTurn(match, [0, 1]);
    expect(match.view(null).phase).toBe('describing');
    expect([0, 2].map((seat) => match.view(seat).leftOut)).toEqual([false, true]);
  });
});

describe('the reveal', () => {
  const heart = (chain, step) => ({ type: 'heart', chain, step });

  test('takes one heart each for what is shown and by others, and ranks by them', async () => {
    const match = await revealing();
    const author = match.view(null).steps[0].seat;
    const other = (author + 1) % 3;
    const reasons = [
      [author, heart(0, 0)],
      [other, heart(0, 1)],
      [other, heart(1, 0)],
      [other, heart(0, 0)],
      [other, heart(0, 0)],
      [SPECTATOR, heart(0, 0)],
    ].map(([seat, action]) => match.act(seat, action)?.reason ?? 'taken');
    expect(reasons.join()).toBe('own-step,not-revealed,not-revealed,taken,already-hearted,taken');
    runToPhase(match, 'results');
    const { ranking } = match.result();
    expect(ranking[0]).toEqual({ seat: author, place: 1, score: 2 });
    expect(match.record(0)).toEqual([
      {
        picture: pictureBy(0),
        title: { text: expect.stringMatching(/^by [12]$/) },
      },
    ]);
  });

  test("follows the owner's taps, but not a double tap, and does not wait for ever", async () => {
    const match = await revealing(3, { pace: 'owner' });
    match.advance(match.now + 30_000);
    expect(match.act(1, { type: 'next' }).reason).toBe('not-owner');
    match.act(0, { type: 'next' }, OWNER);
    match.advance(match.now + 140);
    expect(match.act(0, { type: 'next' }, OWNER).reason).toBe('too-soon');
    expect(match.view(null).steps).toHaveLength(2);
    match.advance(match.now + 60_000);
    expect(match.view(null).steps).toHaveLength(3);
  });

  test('the owner hides a step, and can undo that in the results', async () => {
    const match = await revealing();
    const { work } = match.view(1).steps[0];
    const hide = (hidden) => match.act(0, { type: 'hide', kind: 'line', id: 0, hidden }, OWNER);
    hide(true);
    expect(match.view(1).steps[0].work).toBeNull();
    runToPhase(match, 'results');
    expect(match.view(1).chains[0][0].work).toBeNull();
    hide(false);
    expect(match.view(1).chains[0][0].work).toEqual(work);
  });

  test.each([
    ['a dancing dog', 'Dog dances!', 'survived'],
    ['a dog in the bath', 'a dog driving a lorry', 'traces'],
    ['a dog in the bath', 'a cat in the sky', 'garbled'],
  ])('“%s” as “%s” has %s', (first, last, fate) =>
    expect(fateOf({ text: first }, { text: last }, book, 'en')).toBe(fate),
  );
});

describe('on the wire', () => {
  const allBut = (...seats) => [0, 1, 2, 3, 4, null].filter((seat) => !seats.includes(seat));

  test('a line and a draft reach only their author during the turn', async () => {
    const match = await begun(5);
    match.act(0, write('a secret'));
    await expectSecretKept(mode, match, {
      change: ({ lines }) => void (lines[0].line = { text: 'another!' }),
      hiddenFrom: allBut(0),
      knownTo: [0],
    });
    playTurn(match, [1, 2, 3, 4]);
    match.act(0, draft(pictureBy(0)));
    await expectSecretKept(mode, match, {
      change: ({ drawing }) =>
        void (drawing.sheets.find(({ seat }) => seat === 0).picture = pictureBy(7)),
      hiddenFrom: allBut(0),
      knownTo: [0],
    });
  });

  test('a player is sent the step before theirs, and no earlier one', async () => {
    const match = await begun(5);
    playTurn(match);
    playTurn(match);
    const holder = match.view(null).asked[0];
    // Their record has the picture, and the line that they were given.
    const artist = match.state.chains[0][1].seat;
    await expectSecretKept(mode, match, {
      change: ({ chains }) => void (chains[0][1].work = pictureBy(7)),
      hiddenFrom: allBut(holder, artist),
      knownTo: [holder, artist],
    });
    await expectSecretKept(mode, match, {
      change: ({ chains }) => void (chains[0][0].work = { text: 'another' }),
      hiddenFrom: allBut(artist),
    });
  });

  test('the reveal sends nothing ahead, nor what is hidden', async () => {
    const match = await revealing(5, { pace: 'owner' });
    runUntil(match, () => match.view(null).steps.length === 2);
    match.act(0, { type: 'hide', kind: 'picture', id: 1, hidden: true }, OWNER);
    // Only the artist of a picture has it in their record, with the line before it.
    for (const [chain, step, work, drawnIn] of [
      [0, 1, pictureBy(7), 1],
      [0, 2, { text: 'another' }, 3],
      [1, 0, { text: 'another' }, 1],
    ]) {
      await expectSecretKept(mode, match, {
        change: ({ chains }) => void (chains[chain][step].work = work),
        hiddenFrom: allBut(match.state.chains[chain][drawnIn].seat),
      });
    }
  });
});
