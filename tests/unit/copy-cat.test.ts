import { describe, expect, test } from 'vitest';
import { mode } from '../../src/modes/copy-cat/mode';
import { SPRITES } from '../../src/pixels/sprites';
import { blob, draft, spoiled, submit, timeline, wait } from './pictures';
import { runToPhase, runUntil, startMatch } from './table';

/** Plays up to the moment that copies are accepted, and gives the reference. */
function toDrawing(match) {
  runToPhase(match, 'memorize');
  const { picture } = match.view(0).reference;
  runToPhase(match, 'drawing');
  wait(match, 3000);
  return picture;
}

/** Seat 0 hands in first, and seat 1 `gapMs` later. */
function playRound(match, mistakes, gapMs = 1000) {
  const reference = toDrawing(match);
  expect(match.act(0, submit(spoiled(reference, mistakes[0])))).toBeNull();
  wait(match, gapMs);
  expect(match.act(1, submit(spoiled(reference, mistakes[1])))).toBeNull();
  return reference;
}

function vote(match, ...answers) {
  runToPhase(match, 'copycat-rematch');
  answers.forEach((yes, seat) => match.act(seat, { type: 'rematch', yes }));
}

const wins = (match) => match.view(null).scores.map((score) => score.wins);

test('the phases take their specified times when nobody does anything', async () => {
  expect(timeline(await startMatch(mode))).toEqual([
    ['countdown', 5000],
    ['memorize', 5000],
    ['drawing', 30_000 + 2000],
    ['copycat-result', 10_000],
    ['copycat-rematch', 15_000],
    ['copycat-rematch', 3000],
  ]);
});

describe('a round', () => {
  test('goes to the closer copy, and ends as soon as both are in', async () => {
    const match = await startMatch(mode);
    playRound(match, [16, 8]);
    expect(match.view(null).copies).toMatchObject([
      { seat: 1, accuracy: 87.5, tookMs: 4000, place: 1 },
      { seat: 0, accuracy: 75, tookMs: 3000, place: 2 },
    ]);
    expect(wins(match)).toEqual([0, 1]);
  });

  test('goes to the faster of two equal copies', async () => {
    const match = await startMatch(mode);
    playRound(match, [4, 4], 1);
    expect(wins(match)).toEqual([1, 0]);
  });

  test('goes to nobody when the times are equal too', async () => {
    const match = await startMatch(mode);
    playRound(match, [4, 4], 0);
    expect(wins(match)).toEqual([0, 0]);
    expect(match.result().ranking.map(({ place }) => place)).toEqual([1, 1]);
  });

  test('counts a draft, and gives an empty canvas nothing', async () => {
    const match = await startMatch(mode);
    match.act(1, draft(toDrawing(match)));
    runToPhase(match, 'copycat-result');
    expect(match.view(null).copies).toMatchObject([
      { seat: 1, accuracy: 100 },
      { seat: 0, accuracy: 0 },
    ]);
  });

  test('can be scored strictly', async () => {
    const match = await startMatch(mode, { settings: { strict: true } });
    const reference = toDrawing(match);
    match.act(0, submit(reference.replace(/[^0]/g, (digit) => (digit === '1' ? '2' : '1'))));
    match.setPresence(1, 'away');
    expect(match.view(0).copies.map(({ accuracy }) => accuracy)).toEqual([0, 0]);
  });

  test('shows neither the reference nor the other canvas while drawing', async () => {
    const match = await startMatch(mode);
    const reference = toDrawing(match);
    match.act(1, draft(blob(9)));
    for (const viewer of [0, null]) {
      expect(JSON.stringify(match.view(viewer))).not.toMatch(
        new RegExp(`${reference}|${blob(9)}|title`),
      );
    }
  });

  test('lets only the owner hide a copy, which keeps its score', async () => {
    const match = await startMatch(mode);
    playRound(match, [16, 8]);
    const hide = { type: 'hide', kind: 'picture', id: 1, hidden: true };
    expect(match.act(0, hide)).toEqual({ reason: 'not-owner' });
    match.act(0, hide, { isOwner: true });
    expect(match.view(null).copies[0]).toMatchObject({ seat: 1, picture: null, accuracy: 87.5 });
  });
});

describe('the rematch', () => {
  test('keeps a running score and each seat’s own pictures', async () => {
    const match = await startMatch(mode);
    const copies = [
      [1, 2],
      [3, 2],
      [0, 9],
    ].map((mistakes) => {
      const copy = spoiled(playRound(match, mistakes), mistakes[0]);
      vote(match, true, true);
      return copy;
    });
    const { ranking } = match.result();
    expect(ranking).toEqual([
      { seat: 0, score: 2, place: 1 },
      { seat: 1, score: 1, place: 2 },
    ]);
    expect(match.record(0).map(({ picture }) => picture)).toEqual(copies);
  });

  test('repeats no reference until the library is used up', async () => {
    const match = await startMatch(mode);
    const references = [...SPRITES, 'one more'].map(() => {
      const reference = playRound(match, [0, 1]);
      vote(match, true, true);
      return reference;
    });
    expect(new Set(references.slice(0, -1)).size).toBe(SPRITES.length);
    expect(references.at(-1)).not.toBe(references.at(-2));
  });

  test('waits for the second vote, and takes each only once', async () => {
    const match = await startMatch(mode);
    vote(match, true);
    expect(match.view(0).closed).toBe(false);
    expect(match.act(0, { type: 'rematch', yes: true })).toEqual({ reason: 'already-voted' });
  });

  test('is off after one no', async () => {
    const match = await startMatch(mode);
    vote(match, false);
    expect(timeline(match)).toEqual([['copycat-rematch', 3000]]);
  });

  test.each(['idle', 'away', 'left'])(
    'does not wait for an opponent who is %s',
    async (presence) => {
      const match = await startMatch(mode);
      vote(match, true);
      match.setPresence(1, presence);
      expect(match.view(0).closed).toBe(true);
    },
  );

  test('is taken up by a bot every time', async () => {
    const match = await startMatch(mode, { people: 1, bots: ['normal'] });
    for (const round of [2, 3, 4]) {
      vote(match, true);
      runUntil(match, () => match.view(0).phase !== 'copycat-rematch');
      expect(match.view(0)).toMatchObject({ phase: 'countdown', round });
    }
  });
});

test('a hard bot beats an easy one nearly always', async () => {
  const total = [0, 0];
  for (let seed = 0; seed < 20; seed++) {
    const match = await startMatch(mode, { people: 0, bots: ['easy', 'hard'], seed });
    runUntil(match, () => match.isOver);
    wins(match).forEach((count, seat) => (total[seat] += count));
  }
  expect(total[1]).toBeGreaterThan(8 * total[0]);
});
