import { describe, expect, test } from 'vitest';
import { cutSize } from '../../src/modes/copycat-royale/cut';
import { mode } from '../../src/modes/copycat-royale/mode';
import { fateOf } from '../../src/modes/copycat-royale/ui/Results';
import { SPRITES } from '../../src/pixels/sprites';
import { blob, spoiled, submit, timeline, wait } from './pictures';
import { runToPhase, runUntil, startMatch } from './table';

const originalOf = (seat) => blob(20 + seat, 'c');
const AS_OWNER = { isOwner: true };

async function withOriginals(people, { seed = 1, draw = originalOf } = {}) {
  const match = await startMatch(mode, { people, seed });
  runToPhase(match, 'royale-initial-drawing');
  wait(match, 3000);
  for (let seat = 0; seat < people; seat++) match.act(seat, submit(draw(seat)));
  return match;
}

/** By default, the higher the seat, the more mistakes. Gives the view of the results. */
function playRound(match, mistakesOf = (seat) => seat) {
  runToPhase(match, 'royale-show-reference');
  const { picture } = match.view(null).reference;
  runToPhase(match, 'royale-drawing');
  wait(match, 3000);
  for (const seat of match.view(null).drawing.artists) {
    wait(match, 10);
    expect(match.act(seat, submit(spoiled(picture, mistakesOf(seat))))).toBeNull();
  }
  expect(match.view(null).phase).toBe('royale-results');
  return match.view(null);
}

function playAll(match) {
  const rounds = [playRound(match)];
  while (rounds.at(-1).cut > 0) rounds.push(playRound(match));
  return rounds;
}

const outOf = ({ copies, cut }) => copies.slice(copies.length - cut).map(({ seat }) => seat);

test('the phases take their specified times when nobody does anything', async () => {
  const round = [
    ['royale-show-reference', 5000],
    ['royale-drawing', 25_000 + 2000],
    ['royale-results', 8000],
  ];
  expect(timeline(await startMatch(mode, { people: 4 }))).toEqual([
    ['countdown', 5000],
    ['royale-initial-drawing', 30_000 + 2000],
    ...round,
    ...round,
    ['royale-winner', 15_000],
  ]);
});

describe('the cut', () => {
  test('is a third, and leaves at least three', () => {
    expect([3, 4, 5, 6, 8, 9, 100].map(cutSize)).toEqual([0, 1, 1, 2, 2, 3, 33]);
  });

  test('takes a hundred bots down to one ranking', async () => {
    const match = await startMatch(mode, { people: 0, bots: Array(100).fill('normal') });
    const sizes = new Set();
    runUntil(match, () => sizes.add(match.state.alive.length) && match.isOver);
    expect([...sizes]).toEqual([100, 67, 45, 30, 20, 14, 10, 7, 5, 4, 3]);
    expect(new Set(match.result().ranking.map(({ seat }) => seat)).size).toBe(100);
  });

  test('removes the least accurate, who then only watch', async () => {
    const match = await withOriginals(7);
    const round = playRound(match);
    const artists = [0, 1, 2, 3, 4, 5, 6].filter((seat) => seat !== round.reference.author);
    expect(outOf(round)).toEqual(artists.slice(-2));
    runToPhase(match, 'royale-drawing');
    wait(match, 3000);
    expect(match.act(artists.at(-1), submit(blob(9)))).toEqual({ reason: 'not-drawing' });
    expect(match.view(artists.at(-1))).toEqual(match.view(null));
  });

  test('tells those who are out their final place, although the author drew no copy', async () => {
    const match = await withOriginals(8);
    const round = playRound(match);
    expect(outOf(round).map((seat) => fateOf(round, seat).text)).toEqual([
      'You are out: place 7',
      'You are out: place 8',
    ]);
  });

  test('removes the slowest of equally accurate players', async () => {
    const round = playRound(await withOriginals(4), () => 3);
    expect(outOf(round)).toEqual([round.reference.author === 3 ? 2 : 3]);
  });

  test('splits an exact tie against the absent, and otherwise by lot', async () => {
    const firstOut = async (seed, absent) => {
      const match = await startMatch(mode, { people: 4, seed });
      if (absent) match.setPresence(1, 'left');
      runToPhase(match, 'royale-results');
      return outOf(match.view(null))[0];
    };
    const seeds = Array.from({ length: 20 }, (_, seed) => seed);
    expect(new Set(await Promise.all(seeds.map((seed) => firstOut(seed, true))))).toEqual(
      new Set([1]),
    );
    expect(new Set(await Promise.all(seeds.map((seed) => firstOut(seed, false)))).size).toBe(4);
  });
});

describe('references', () => {
  test('lack a picture with too few cells, and its artist alone is told', async () => {
    const match = await withOriginals(4, { draw: (seat) => (seat ? originalOf(seat) : blob(4)) });
    runToPhase(match, 'royale-show-reference');
    expect([0, 1, null].map((seat) => match.view(seat).leftOut)).toEqual([true, false, false]);
  });

  test.each([4, 5, 9, 20])('with %i players, follow the rules of the pool', async (people) => {
    const rounds = playAll(await withOriginals(people, { seed: people }));
    const [first, ...later] = rounds;
    expect(first.reference.picture).toBe(originalOf(first.reference.author));
    expect(first.copies.map(({ seat }) => seat)).not.toContain(first.reference.author);
    expect(later[0].alive).toContain(first.reference.author);
    for (const { reference, alive, copies } of later) {
      expect(reference.picture).toBe(originalOf(reference.author));
      expect(alive).not.toContain(reference.author);
      expect(copies).toHaveLength(alive.length);
    }
    expect(new Set(rounds.map(({ reference }) => reference.picture)).size).toBe(rounds.length);
  });

  test('come from the library for a finale in which nobody is out', async () => {
    const [finale, ...more] = playAll(await withOriginals(3));
    expect(more).toEqual([]);
    expect(finale.reference.author).toBeNull();
    expect(SPRITES.map(({ picture }) => picture)).toContain(finale.reference.picture);
  });

  test('are never a picture that a second player still in drew too', async () => {
    const rounds = playAll(await withOriginals(4, { draw: () => SPRITES[0].picture }));
    for (const { reference } of rounds) expect(reference.picture).not.toBe(SPRITES[0].picture);
  });

  test('are replaced when the owner hides one, which then never shows again', async () => {
    const match = await withOriginals(6);
    const { author, picture } = match.view(null).reference;
    wait(match, 2000);
    expect(
      match.act(0, { type: 'hide', kind: 'picture', id: author, hidden: true }, AS_OWNER),
    ).toBeNull();
    expect(match.view(null)).toMatchObject({ round: 1, endsAt: match.now + 5000 });
    runUntil(match, () => {
      expect(JSON.stringify(match.view(null))).not.toContain(picture);
      return match.isOver;
    });
  });
});

test('the finale ranks the last three, and the rest rank by how long they lasted', async () => {
  const match = await withOriginals(9);
  const rounds = playAll(match);
  const order = [
    ...rounds.at(-1).copies.map(({ seat }) => seat),
    ...rounds.toReversed().flatMap(outOf),
  ];
  runToPhase(match, 'royale-winner');
  const { ranking } = match.result();
  expect(ranking).toEqual(order.map((seat, index) => ({ seat, place: index + 1 })));
  expect(match.record(8)[0].picture).toBe(originalOf(8));
});
