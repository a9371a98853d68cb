import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { withPlayed } from '../../src/engine';
import { awardsFor, earnedBy } from '../../src/features/party/show/awards';
import { galleryOf } from '../../src/features/party/show/night-summary';
import { revealSteps } from '../../src/shell/match/reveal-steps';
import { linesAt } from '../../src/features/party/show/lines';
import { newsOf } from '../../src/features/party/show/story';
import { scoreGame } from '../../src/features/party/room/scoring';
import { MAX_PLAYLIST, newParty } from '../../src/features/party/room/party';

/** Each game lists its seats from first to last. */
function partyOf(...games) {
  const party = newParty([]);
  const members = [0, 1].map((id) => ({ id, kind: 'player', presence: 'here' }));
  games.forEach((order, index) => {
    const ranking = order.map((seat, at) => ({ seat, place: at + 1 }));
    scoreGame({ mode: `game ${index}`, members }, party, { ranking });
  });
  return party;
}

/** The ids of all that the mascot says on a night of these games, after the host has seen `played`. */
function linesOfNight(games, played, code) {
  const { playlist, heard } = newParty(games.map(String), played);
  return games.flatMap((_, count) => {
    const party = { ...partyOf(...games.slice(0, count)), playlist, heard };
    const moments = count > 0 ? ['standings', 'title'] : ['title'];
    return moments.flatMap((moment) => linesAt(moment, party, code).map(({ id }) => id));
  });
}

describe('the mascot', () => {
  test('says nothing twice in three nights of six games, however they go', () => {
    const game = fc.shuffledSubarray([0, 1, 2, 3], { minLength: 2 });
    const varied = fc.array(game, { minLength: 18, maxLength: 18 });
    const allAlike = game.map((order) => Array(18).fill(order));
    fc.assert(
      fc.property(fc.oneof(varied, allAlike), fc.string(), (games, code) => {
        const said = [];
        for (const first of [0, 6, 12])
          said.push(...linesOfNight(games.slice(first, first + 6), said, code));
        expect(new Set(said).size).toBe(3 * 12);
      }),
    );
  });

  test('repeats nothing within the longest night, even when all its lines have been heard', () => {
    let played = [];
    for (let night = 0; night < 20; night++) {
      const said = linesOfNight(Array(MAX_PLAYLIST).fill([0, 1, 2]), played, 'ABCD');
      expect(new Set(said).size).toBe(2 * MAX_PLAYLIST);
      played = withPlayed(played, said);
    }
  });

  test.each([
    [[], { is: 'opening' }],
    [[[0, 1, 2]], { is: 'won', seat: 0 }],
    [
      [
        [0, 1, 2],
        [0, 2, 1],
      ],
      { is: 'streak', seat: 0, count: 2 },
    ],
    [
      [
        [0, 1, 2],
        [1, 0, 2],
      ],
      { is: 'tie', seat: 0, other: 1 },
    ],
    [
      [
        [0, 1, 2],
        [1, 2, 0],
      ],
      { is: 'new-leader', seat: 1, other: 0 },
    ],
    [
      [
        [0, 1, 2, 3],
        [3, 2, 0, 1],
      ],
      { is: 'comeback', seat: 3, count: 2 },
    ],
    [
      [
        [0, 1, 2],
        [2, 0, 1],
      ],
      { is: 'close', seat: 0, other: 2, count: 2 },
    ],
  ])('after %j has the news %j', (games, news) =>
    expect(newsOf(partyOf(...games))[0]).toEqual(news),
  );

  test('calls nobody the winner of a game that all have won', () => {
    const party = partyOf([0, 1]);
    party.games[0].ranking[1].place = 1;
    party.games[0].winners = [0, 1];
    expect(newsOf(party).map(({ is }) => is)).not.toContain('won');
  });

  test('says so when nobody has won', () => {
    const party = partyOf([0, 1]);
    const ranking = [0, 1].map((seat) => ({ seat, place: 1 }));
    scoreGame({ mode: 'tie', members: [] }, party, { ranking });
    expect(newsOf(party)[0]).toEqual({ is: 'nobody-won' });
  });

  test('says so when only bots have a place', () => {
    const party = newParty([]);
    const members = [
      { id: 0, kind: 'player' },
      { id: 1, kind: 'player' },
      { id: 2, bot: 'easy' },
    ];
    scoreGame({ mode: 'm', members }, party, { ranking: [{ seat: 2, place: 1 }], winners: [2] });
    expect(newsOf(party)).toEqual([{ is: 'bots-won' }]);
  });

  test('speaks of the teams on a night in teams', () => {
    const teams = [
      { team: 1, place: 1, points: 12.1, gained: 8.5 },
      { team: 0, place: 2, points: 11, gained: 4 },
    ];
    expect(newsOf({ ...partyOf([5, 6], [5, 6]), teams })).toEqual([
      { is: 'new-leader', seat: 1, other: 0 },
      { is: 'close', seat: 1, other: 0, count: 1.1 },
      { is: 'leads', seat: 1, count: 12.1 },
    ]);
  });
});

test('everyone gets an award, and what it says is so', () => {
  const seats = [0, 1, 2, 3, 4, 5, 6];
  const nights = fc.array(fc.shuffledSubarray(seats, { minLength: 2 }), {
    minLength: 1,
    maxLength: 6,
  });
  const check = (games) => {
    const party = partyOf(...games);
    const awards = awardsFor(seats, { ...party, pictures: [], teams: [] });
    for (const seat of seats) {
      const { kind, count, mode } = awards.get(seat);
      const places = games.map((order) => order.indexOf(seat) + 1).filter(Boolean);
      const placeThere = mode && games[Number(mode.slice(5))].indexOf(seat) + 1;
      const tableAfter = (played) =>
        partyOf(...games.slice(0, played)).standings.find((row) => row.seat === seat)?.place;
      const isTrue = {
        'serial-winner': () => places.filter((place) => place === 1).length === count,
        comeback: () =>
          games.some((_, index) => tableAfter(index + 1) - tableAfter(games.length) === count),
        master: () => placeThere === 1,
        'fast-start': () => games[0][0] === seat,
        'strong-finish': () =>
          placeThere === count && places.slice(0, -1).every((place) => place > count),
        'so-close': () =>
          games.filter((order) => order[1] === seat && order.length > 2).length === count,
        regular: () => places.filter((place) => place <= 3).length >= count,
        steady: () => places.every((place) => place === count),
        'finest-hour': () => placeThere === count && Math.min(...places) === count,
        audience: () => places.length === 0,
      };
      expect(isTrue[kind](), `${kind} for ${seat}`).toBe(true);
    }
  };
  fc.assert(fc.property(nights, check), { seed: 1, numRuns: 200 });
});

describe('the finale', () => {
  const party = partyOf([0, 1, 2]);
  // Seat 2 is third in each of four games, and seats 0 and 1 win them in turn.
  party.highlights = [0, 1, 0, 1].flatMap((winner, game) =>
    [winner, 1 - winner, 2].map((seat, rank) => ({ seat, rank, picture: `${game}${rank}` })),
  );

  test("shows every game's best picture before any second best", () =>
    expect(galleryOf(party).map(({ picture }) => picture)).toEqual([
      '00',
      '20',
      '10',
      '30',
      '11',
      '31',
    ]));

  test('credits an artist only with the pictures that it shows', () => {
    const night = { ...party, pictures: galleryOf(party), teams: [] };
    const credited = (seat) => earnedBy(seat, night).find(({ kind }) => kind === 'artist')?.count;
    expect([0, 1, 2].map(credited)).toEqual([4, 2, undefined]);
  });

  test('puts the pictures of a game without a winner last', () => {
    const night = partyOf();
    const play = (picture, winners) =>
      scoreGame({ mode: 'm', members: [] }, night, {
        ranking: [0, 1].map((seat) => ({ seat, place: seat + 1 })),
        winners,
        highlights: [0, 1].map((seat) => ({ seat, picture: picture + seat })),
      });
    play('a', []);
    play('b', [0]);
    expect(galleryOf(night).map(({ picture }) => picture)).toEqual(['b0', 'b1', 'a0', 'a1']);
  });

  test('sees no comeback in passing bots who have left the table', () => {
    const { games, standings } = partyOf([7, 8, 9, 0], [0, 1]);
    const people = standings
      .filter(({ seat }) => seat < 2)
      .map((row, at) => ({ ...row, place: at + 1 }));
    const earned = earnedBy(0, { games, standings: people, pictures: [], teams: [] });
    expect(earned.map(({ kind }) => kind)).not.toContain('comeback');
  });

  test('calls no lost game the finest hour of someone who has won with everyone', () => {
    const together = {
      mode: 'team',
      ranking: [0, 1, 2].map((seat) => ({ seat, place: 1 })),
      winners: [0, 1, 2],
    };
    const night = { ...party, games: [...party.games, together], pictures: [], teams: [] };
    expect(earnedBy(2, night)).toEqual([{ kind: 'team-player', count: 1, mode: 'team' }]);
  });

  test('calls nobody the winner of a game that a bot has won', () => {
    const games = [{ ...party.games[0], winners: [9] }];
    expect(earnedBy(0, { ...party, games, pictures: [], teams: [] })).toEqual([
      { kind: 'finest-hour', count: 1, mode: 'game 0' },
    ]);
  });
});

describe('a reveal', () => {
  const rankingOf = (...places) => places.map((place, seat) => ({ seat, place }));

  test('goes from last to first, ties together, and leaves most of the time to the results', () => {
    expect(revealSteps(rankingOf(1, 2, 2, 4), 60_000)).toEqual([300, 1100, 1100, 2300, 3500]);
    expect(revealSteps(rankingOf(1, 2, 3), 5000).at(-1)).toBe(2000);
  });

  test('is left out of a duel, and where all have won', () => {
    expect(
      [rankingOf(1, 2), rankingOf(1, 1, 1)].map((ranking) => revealSteps(ranking, 60_000)),
    ).toEqual([[], []]);
  });
});
