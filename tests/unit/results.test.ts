// Who has won, and what a device keeps of it.
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { tallyOf } from '../../src/shell/results/tally';
import { gainsOf, placingsAmong, ranked, winnersOf } from '../../src/engine';
import { CATALOGUE, loadRules } from '../../src/modes/catalogue';
import { percent } from '../../src/kit/copying/ui/figures';
import { celebrated } from '../../src/kit/results/ui/celebrated';
import { headlineOf, ownPlaceLine } from '../../src/kit/results/ui/headline';
import { percentage } from '../../src/ui/base/format';
import { stepsOf } from '../../src/ui/organisms/podium-steps';
import { blob, submit } from './pictures';
import { runToPhase, runUntil, startMatch } from './table';

const rankingOf = (...places) => places.map((place, seat) => ({ seat, place }));
const forSeveral = CATALOGUE.map(({ card }) => card).filter(({ seats }) => seats.max > 1);
const seatsIn = ({ seats }) => Math.min(seats.max, Math.max(seats.min, 5));

describe('a winner', () => {
  test.each([
    [[1, 2, 3], [0]],
    [
      [1, 1, 3],
      [0, 1],
    ],
    [[1, 1], []],
    [[1], []],
    [[], []],
  ])('of the places %j is %j', (places, winners) =>
    expect(winnersOf({ ranking: rankingOf(...places) })).toEqual(winners),
  );

  test('who has left passes the win on only to someone who is ahead of another', () => {
    const without = (...places) =>
      placingsAmong({ ranking: rankingOf(...places) }, Boolean).winners;
    expect([without(1, 2, 3), without(1, 2, 2), without(1, 1, 1)]).toEqual([[1], [], []]);
  });

  test.each(forSeveral)('of $id is nobody, if it is stopped at its start', async (card) => {
    const match = await startMatch(await loadRules(card.id), { people: seatsIn(card) });
    match.finish();
    expect(match.isOnLastScreen).toBe(true);
    expect(winnersOf(match.result())).toEqual([]);
    expect(gainsOf(match.result()).size).toBe(0);
  });

  test('of a cup is nobody, if it is stopped when some have gone through', async () => {
    const match = await startMatch(await loadRules('wheels-cup'), {
      people: 0,
      bots: Array(4).fill('easy'),
    });
    runUntil(match, ({ state }) => state.round === 1);
    match.finish();
    expect(match.result().ranking.at(-1).place).toBe(3);
    expect(winnersOf(match.result())).toEqual([]);
  });

  test('of Pixel Telephone needs a heart, also when somebody has left', async () => {
    const match = await startMatch(await loadRules('pixel-telephone'), { people: 3 });
    runToPhase(match, 'writing');
    for (const seat of [0, 1, 2]) match.act(seat, { type: 'write', text: 'a cat' });
    match.setPresence(2, 'left');
    runToPhase(match, 'results');
    expect(match.result()).toMatchObject({
      ranking: [{ place: 1 }, { place: 1 }, { place: 3 }],
      winners: [],
    });
  });

  test('is the only one to stay, if the leader has left', async () => {
    const match = await startMatch(await loadRules('pixel-guesser'), { people: 2 });
    match.state = {
      ...match.state,
      players: match.state.players.map((one) => ({ ...one, score: 50 * one.seat })),
    };
    match.setPresence(1, 'left');
    match.finish();
    expect(match.result()).toMatchObject({ ranking: [{ seat: 0 }, { seat: 1 }], winners: [0] });
  });

  test('who is a bot leaves points only to people who are not level', () => {
    const paid = (...places) => [
      ...gainsOf({ ranking: rankingOf(...places), winners: [9] }).values(),
    ];
    expect([paid(1, 2), paid(1, 1), paid()]).toEqual([[10, 7], [], []]);
  });

  test.each([
    [[0], [0]],
    [[0, 1], []],
  ])('of Pixel Battle, stopped when %j have handed in, is %j', async (artists, winners) => {
    const match = await startMatch(await loadRules('pixel-battle'), { people: 3 });
    runToPhase(match, 'drawing');
    match.advance(match.now + 3000);
    for (const seat of artists) match.act(seat, submit(blob(10 + seat)));
    match.finish();
    expect(winnersOf(match.result())).toEqual(winners);
  });

  test('of a word game is not whoever was wrong the fastest', async () => {
    const match = await startMatch(await loadRules('elimination'), {
      people: 2,
      settings: { answers: 'type' },
    });
    runToPhase(match, 'question');
    for (const seat of [0, 1]) {
      match.advance(match.now + 500);
      expect(match.act(seat, { type: 'write', text: 'qqqqqq' })).toBeNull();
    }
    match.finish();
    expect(winnersOf(match.result())).toEqual([]);
  });

  test.each([
    ['hard', 1, [0, 1]],
    [null, 1, []],
  ])('of the Cooperative Challenge is all or none (bots: %s)', async (level, target, winners) => {
    const options = level ? { people: 0, bots: [level, level] } : { people: 2 };
    const match = await startMatch(await loadRules('word-coop'), {
      ...options,
      settings: { target },
    });
    runToPhase(match, 'results');
    expect(winnersOf(match.result())).toEqual(winners);
  });

  test('of Zombie Pixel is everyone who survives', async () => {
    const match = await startMatch(await loadRules('zombie-pixel'), {
      people: 0,
      bots: Array(12).fill('normal'),
    });
    runUntil(match, ({ state }) => state.tick === 50);
    match.state = {
      ...match.state,
      runners: match.state.runners.map((runner, goals) => ({ ...runner, goals })),
    };
    match.finish();
    const survivors = match.view(null).standings.filter(({ honour }) => honour === 'survived');
    expect(survivors.at(-1).place).toBeGreaterThan(1);
    expect(winnersOf(match.result())).toEqual(survivors.map(({ seat }) => seat));
  });

  test('of CopyCat keeps the win on leaving at the question of a rematch', async () => {
    const match = await startMatch(await loadRules('copy-cat'), { people: 2 });
    runToPhase(match, 'drawing');
    match.advance(match.now + 3000);
    match.act(0, { type: 'submit', picture: match.state.reference.picture });
    runToPhase(match, 'copycat-rematch');
    match.setPresence(0, 'left');
    expect(winnersOf(match.result())).toEqual([0]);
  });
});

describe('the headline', () => {
  const among = (bots, me) => ({
    me,
    player: (id) => ({ id, name: `P${id}`, bot: bots.includes(id) ? 'easy' : null }),
  });

  test.each([
    [[1, 2, 3], [], 0, 'You win!'],
    [[1, 2, 3], [], 1, 'P0 wins!'],
    [[1, 1, 3], [], 1, 'You share the win!'],
    [[1, 1, 3], [], null, 'P0 and P1 win!'],
    [[1, 1], [], 0, 'It is a tie'],
    [[1, 1, 1], [], 0, 'Nobody wins this time'],
    [[1, 2, 3], [0, 1], 2, 'P0 wins!'],
    [[1, 2, 3], [0], 2, 'P1 is the top human!'],
    [[1, 2, 3], [0], 1, 'You are the top human!'],
  ])('for the places %j with the bots %j tells seat %s "%s"', (places, bots, me, headline) =>
    expect(headlineOf({ ranking: rankingOf(...places) }, among(bots, me))).toBe(headline),
  );

  test('leaves the podium to the people, and still tells each their true place', () => {
    const result = { ranking: rankingOf(1, 2, 3, 4, 5) };
    expect(celebrated(result, among([0, 1, 3]).player).ranking).toEqual([
      { seat: 2, place: 1 },
      { seat: 4, place: 2 },
    ]);
    expect(ownPlaceLine(result, among([0, 1, 3], 4))).toBe('Counting bots: number 5 of 5');
  });
});

test('a podium has everyone in the first three places, on four steps at most', () => {
  const check = (scores) => {
    const ranking = ranked(
      scores.map((score, seat) => ({ seat, score })),
      (a, b) => b.score - a.score,
    );
    const steps = stepsOf(ranking);
    expect(steps.flat()).toEqual(ranking.filter(({ place }) => place <= 3));
    expect(steps.length).toBeLessThanOrEqual(4);
    for (const rows of steps) expect(rows.at(-1).place).toBe(rows[0].place);
  };
  fc.assert(fc.property(fc.array(fc.nat(6), { maxLength: 14 }), check), { seed: 1 });
  expect(stepsOf(rankingOf(1, 2, 3, 3, 5)).map(({ length }) => length)).toEqual([1, 1, 1, 1]);
});

test('an accuracy is never rounded up to a mark that it missed', () =>
  expect([percent(79.6875, 0), percent(79.96), percent(57.3)]).toEqual(['79%', '79.9%', '57.3%']));

test('only all right is 100%', () =>
  expect([percentage(2, 3), percentage(199, 200), percentage(200, 200)]).toEqual([67, 99, 100]));

describe('the tally', () => {
  const game = (more) => ({
    mode: 'm',
    level: 'easy',
    course: null,
    hasWon: false,
    place: 2,
    figures: { score: 100 },
    ...more,
  });

  test('counts wins against bots of one level, and a tie as none', () => {
    const earlier = [
      game({ hasWon: true, place: 1 }),
      game({ level: 'hard' }),
      game({ mode: 'other' }),
    ];
    expect(tallyOf(game({ place: null }), earlier, []).after).toMatchObject({
      played: 2,
      wins: 1,
      place: 1,
    });
  });

  test('has one best for a course, whatever the opponents', () => {
    const earlier = [
      game({ course: 'night', level: null, figures: { score: 112 } }),
      game({ course: 'classic', figures: { score: 300 } }),
    ];
    const { before, after, isNewBest } = tallyOf(
      game({ course: 'night', figures: { score: 110 } }),
      earlier,
      [],
    );
    expect([before.bests, after.bests, isNewBest]).toEqual([{ score: 112 }, { score: 112 }, false]);
  });

  test.each([
    ['a first game', [], {}, false],
    ['a higher score', [game()], { figures: { score: 101 } }, true],
    ['a better place', [game()], { place: 1 }, true],
    ['a game that nobody won', [game()], { place: null }, false],
    ['the same again', [game()], {}, false],
  ])('after %s', (_, earlier, latest, isNewBest) =>
    expect(tallyOf(game(latest), earlier, []).isNewBest).toBe(isNewBest),
  );
});

describe('a picture is in its artist’s record from the moment it is handed in', () => {
  const drawingIn = (view) => view.drawing ?? view.duels?.[0]?.table.view.drawing;
  const ids = [
    'pixel-battle',
    'pixel-bluff',
    'pixel-telephone',
    'copy-cat',
    'copycat-royale',
    'copy-cat-cup',
  ];

  test.each(ids)('in %s, the last one too', async (id) => {
    const mode = await loadRules(id);
    const match = await startMatch(mode, { people: Math.min(4, mode.seats.max) });
    runUntil(match, () => drawingIn(match.view(0)));
    match.advance(match.now + 3000);
    for (const { id: seat } of match.seats) {
      const view = match.view(seat);
      const picture = drawingIn(view).mine.picture.replace(/^.{8}/, String(seat + 1).repeat(8));
      const submit = { type: 'submit', picture };
      const table = view.duels?.[0].table;
      const action = table
        ? { type: 'play', table: table.id, key: table.key, action: submit }
        : submit;
      expect(JSON.stringify(match.record(seat))).not.toContain(picture);
      expect(match.act(seat, action)).toBeNull();
      expect(JSON.stringify(match.record(seat))).toContain(picture);
    }
    const pictures = match.seats.map(({ id }) =>
      JSON.stringify(match.record(id)).match(/"picture"/g),
    );
    expect(pictures.map(({ length }) => length)).toEqual(match.seats.map(() => 1));
  });
});
