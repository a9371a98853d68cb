import { describe, expect, test } from 'vitest';
import { captionOf } from '../../src/modes/pixel-battle/ui/captions';
import { mode } from '../../src/modes/pixel-battle/mode';
import { SPRITES } from '../../src/pixels';
import { checkRestoring } from '../sim/engine-checks';
import { runToPhase, runUntil, startMatch } from './table';

const pictureOf = (seat) => SPRITES[seat].picture;
const authorOf = ({ picture }) => SPRITES.findIndex((sprite) => sprite.picture === picture);
const seats = (count) => [...Array(count).keys()];
const why = (match, seat, action, origin?) => match.act(seat, action, origin)?.reason ?? null;
const vote = (match, seat, entry) => why(match, seat, { type: 'vote', entry });
const places = (match) => match.result().ranking.map(({ seat, place }) => [seat, place]);

async function drawing(people, settings?) {
  const match = await startMatch(mode, { people, settings });
  runToPhase(match, 'drawing');
  return match;
}

/** The first `entrants` seats hand in a picture, and the drawing phase ends. */
async function drawn(people, entrants = people, settings?) {
  const match = await drawing(people, settings);
  match.advance(match.now + 3000);
  for (const seat of seats(entrants)) match.act(seat, { type: 'submit', picture: pictureOf(seat) });
  runUntil(match, () => match.key !== 'drawing');
  return match;
}

/** The lowest seat's picture that this seat may vote for. */
const favourite = (match, seat) =>
  match
    .view(seat)
    .exhibits.filter((exhibit) => authorOf(exhibit) !== seat)
    .sort((a, b) => authorOf(a) - authorOf(b))[0].id;

/** These seats vote in this order, and the next round or phase begins. */
function voteAll(match, order) {
  const { key } = match;
  for (const seat of order) vote(match, seat, favourite(match, seat));
  runUntil(match, () => match.key !== key);
}

describe('timing', () => {
  test('5 s countdown, 30 s and 2 s of grace, 5 s a round, 15 s finale, 15 s results', async () => {
    const match = await drawing(5);
    for (const seat of seats(5)) match.act(seat, { type: 'draft', picture: pictureOf(seat) });
    const starts = {};
    while (!match.isOver) {
      starts[match.key] = match.now / 1000;
      match.advance(match.nextAt());
    }
    expect(starts).toEqual({ drawing: 5, 'voting:1': 37, 'voting:2': 42, finale: 47, results: 62 });
    expect(match.now).toBe(77_000);
  });

  test('the owner can cut the number of rounds', async () => {
    expect((await drawn(12)).view(0).rounds).toBe(4);
    expect((await drawn(12, 12, { maxRounds: 2 })).view(0).rounds).toBe(2);
  });

  test('a round ends 2.5 s after the last one who is here has voted or gone', async () => {
    const match = await drawn(5);
    match.setPresence(4, 'idle');
    for (const seat of seats(3)) vote(match, seat, favourite(match, seat));
    expect(match.view(0).endsAt).toBe(match.now + 5000);
    match.setPresence(3, 'away');
    match.advance(match.now + 2499);
    expect(match.key).toBe('voting:1');
    match.advance(match.now + 1);
    expect(match.key).toBe('voting:2');
  });
});

describe('drawing', () => {
  test('refuses a hasty, an almost empty and a malformed picture', async () => {
    const match = await drawing(3);
    const submit = (picture) => why(match, 0, { type: 'submit', picture });
    match.advance(match.now + 2999);
    expect(submit(pictureOf(0))).toBe('too-early');
    match.advance(match.now + 1);
    expect(submit('1111'.padEnd(64, '0'))).toBe('too-few-cells');
    expect(submit('g'.repeat(64))).toBe('malformed');
    expect(submit('11111'.padEnd(64, '0'))).toBeNull();
    expect(submit(pictureOf(0))).toBe('already-submitted');
  });

  test("counts a sleeping phone's draft, and a picture that arrives within the grace", async () => {
    const match = await drawing(3);
    match.act(0, { type: 'draft', picture: pictureOf(0) });
    match.setPresence(0, 'away');
    match.advance(36_999);
    expect(why(match, 1, { type: 'submit', picture: pictureOf(1) })).toBeNull();
    match.advance(37_000);
    expect(why(match, 2, { type: 'submit', picture: pictureOf(2) })).toBe('late');
    expect(match.view(null).exhibits.map(authorOf).sort()).toEqual([0, 1]);
  });
});

describe('voting', () => {
  test('takes one vote, for one of the two assigned pictures, from entrants only', async () => {
    const match = await drawn(6, 5);
    const all = match.view(null).exhibits;
    const pair = match.view(0).exhibits.map(({ id }) => id);
    const other = all.find((exhibit) => !pair.includes(exhibit.id) && authorOf(exhibit) !== 0);
    expect(vote(match, 0, all.find((exhibit) => authorOf(exhibit) === 0).id)).toBe('own-entry');
    expect(vote(match, 0, other.id)).toBe('no-such-entry');
    expect(vote(match, 5, pair[0])).toBe('not-asked');
    expect(vote(match, 99, pair[0])).toBe('not-asked');
    expect(vote(match, 0, pair[0])).toBeNull();
    expect(vote(match, 0, pair[1])).toBe('already-voted');
  });

  test('a duel shows how it went to those who watch or have voted, with the wins so far', async () => {
    const match = await drawn(5);
    const [pair, winner] = [match.view(0).exhibits.map(({ id }) => id), favourite(match, 0)];
    vote(match, 0, winner);
    const decided = (seat) => match.view(seat).duels.filter((duel) => duel.winner !== null);
    const wins = pair.map((id) => Number(id === winner));
    expect(decided(null)).toEqual([{ pair, winner, wins, judged: false }]);
    expect(decided(0)).toMatchObject([{ winner, judged: true }]);
    expect([match.view(0).duels.length, match.view(1).duels.length]).toEqual([5, 0]);
    voteAll(match, [1, 2, 3, 4]);
    const later = match.view(null).duels.flatMap((duel) => duel.wins);
    expect(later.reduce((sum, count) => sum + count)).toBe(2 * 5);
  });

  test('in a large field a phone shows only the duels that concern its player', async () => {
    const match = await drawn(12);
    vote(match, 0, favourite(match, 0));
    expect([match.view(0).duels.length, match.view(null).duels.length]).toEqual([3, 12]);
  });

  test('an artist with too few cells is told that they were left out', async () => {
    const match = await drawn(6, 5);
    expect([5, 0, null].map((seat) => match.view(seat).leftOut)).toEqual([true, false, false]);
  });

  test('the order in which votes arrive decides nothing', async () => {
    const play = async (order) => {
      const match = await drawn(7);
      while (match.key !== 'results') voteAll(match, order);
      return match.view(null);
    };
    const view = await play(seats(7));
    expect(await play(seats(7).reverse())).toEqual(view);
    expect(view.rows[0]).toMatchObject({ seat: 0, place: 1, wins: 6, losses: 0, votes: 6 });
  });
});

describe('the finale', () => {
  test('waits for spectators, and takes no vote for your own picture', async () => {
    const match = await drawn(3);
    match.setPresence(50, 'here');
    expect(vote(match, 0, match.view(0).own)).toBe('own-entry');
    for (const seat of seats(3)) vote(match, seat, favourite(match, seat));
    expect(match.key).toBe('finale');
    expect(vote(match, 50, match.view(1).own)).toBeNull();
    expect(places(match).sort()).toEqual([
      [0, 1],
      [1, 1],
      [2, 3],
    ]);
  });

  test('finalists rank by votes and then rating, above all others', async () => {
    const match = await drawn(5);
    while (match.key !== 'finale') voteAll(match, seats(5));
    vote(match, 4, match.view(2).own);
    runToPhase(match, 'results');
    expect(match.result().ranking.map(({ seat }) => seat)).toEqual([2, 0, 1, 3, 4]);
    expect(match.view(0).rows.map(({ votes }) => votes)).toEqual([1, 0, 0, null, null]);
  });

  test('two entries are judged by the others alone', async () => {
    const match = await drawn(3, 2);
    expect(vote(match, 0, match.view(1).own)).toBe('not-asked');
    vote(match, 2, match.view(1).own);
    expect(places(match)).toEqual([
      [1, 1],
      [0, 2],
    ]);
  });

  test('one entry wins unopposed, and none leads back to the lobby', async () => {
    expect(places(await drawn(3, 1))).toEqual([[0, 1]]);
    const empty = await drawn(3, 0);
    expect(empty.view(0)).toMatchObject({ phase: 'results', rows: [] });
    empty.advance(empty.now + 5000);
    expect(empty.isOver).toBe(true);
  });
});

test("a picture's caption shows what gave it its place", () => {
  const rows = [
    [3, 999],
    [1, 1061],
    [1, 1016],
    [null, 984.4],
    [null, 984.1],
    [null, 950],
  ].map(([votes, rating], index) => ({ votes, rating, place: index + 1 }));
  expect(rows.map((row) => captionOf(row, rows))).toEqual([
    '3 votes',
    '1 vote\n1,061 pts',
    '1 vote\n1,016 pts',
    '984.4 pts',
    '984.1 pts',
    '950 pts',
  ]);
});

describe('several prompts', () => {
  /** These seats draw, and the first one's picture gets the only vote. */
  function playHeat(match, [winner, ...others]) {
    runToPhase(match, 'drawing');
    for (const seat of [winner, ...others])
      match.act(seat, { type: 'draft', picture: pictureOf(seat) });
    runToPhase(match, 'finale');
    vote(match, 99, match.view(winner).own);
    runToPhase(match, 'results');
    return match.view(null).prompt;
  }

  test('own ones come first, places add up to points, and every picture is kept', async () => {
    const attachment = { prompts: ['our teacher'] };
    const match = await startMatch(mode, { people: 3, attachment, settings: { prompts: 3 } });
    const prompts = [
      [0, 1, 2],
      [1, 0, 2],
      [1, 2],
    ].map((order) => playHeat(match, order));
    expect(prompts).toMatchObject([
      { text: 'our teacher' },
      { id: expect.stringMatching(/^prompt:/) },
      {},
    ]);
    runToPhase(match, 'standings');
    expect(match.view(null).winners.map(({ seat }) => seat)).toEqual([0, 1, 1]);
    const { ranking, highlights } = match.result();
    expect(highlights.slice(0, 3).map(({ seat }) => seat)).toEqual([0, 1, 1]);
    expect(ranking).toEqual([
      { seat: 1, place: 1, score: 2 + 3 + 2 },
      { seat: 0, place: 2, score: 3 + 2 },
      { seat: 2, place: 2, score: 2 + 2 + 1 },
    ]);
    expect(match.record(1)).toHaveLength(3);
    expect(match.record(1)[0].title).toEqual({ text: 'our teacher' });
  });

  test('end with one for which nobody drew', async () => {
    const match = await startMatch(mode, { people: 3, settings: { prompts: 5 } });
    playHeat(match, [0, 1, 2]);
    runToPhase(match, 'standings');
    expect(match.view(null)).toMatchObject({ heats: 2, winners: [{ seat: 0 }] });
  });

  test('continue alike from any snapshot, on the large canvas', () =>
    checkRestoring(mode, { players: 5, seed: 1, settings: { prompts: 2, canvasSize: 'large' } }));
});

test('only the owner can hide a drawing, which then reaches nobody until it is shown again', async () => {
  const match = await drawn(5);
  const [{ id: entry, picture }] = match.view(null).exhibits;
  const hide = (hidden, isOwner) =>
    why(match, 1, { type: 'hide', kind: 'picture', id: entry, hidden }, { isOwner });
  const seen = () => JSON.stringify([null, ...seats(5)].map((seat) => match.view(seat)));
  expect(hide(true, false)).toBe('not-owner');
  hide(true, true);
  expect(seen()).not.toContain(picture);
  runToPhase(match, 'results');
  expect(seen()).not.toContain(picture);
  hide(false, true);
  expect(seen()).toContain(picture);
});

test('bots draw different pictures and cast every vote', async () => {
  const match = await startMatch(mode, { people: 0, bots: Array(9).fill('normal') });
  runToPhase(match, 'results');
  const { rows } = match.view(null);
  const total = (key) => rows.reduce((sum, row) => sum + row[key], 0);
  expect(new Set(rows.map(({ picture }) => picture)).size).toBe(9);
  expect([total('wins'), total('votes')]).toEqual([27, 9]);
});
