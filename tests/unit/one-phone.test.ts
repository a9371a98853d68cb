import { describe, expect, test } from 'vitest';
import { Match, Random, type SeatId, type SettingValues } from '../../src/engine';
import { gamesOf, scoreGame, standingsOf } from '../../src/features/one-phone/night';
import { isOffered } from '../../src/features/one-phone/offered';
import { Phone } from '../../src/features/one-phone/turns/phone';
import { CATALOGUE } from '../../src/modes/catalogue';
import { Table } from './phone-table';

const HOUR_MS = 3_600_000;
const VOTE = { type: 'vote', entry: 0 };
const OFFERED = CATALOGUE.map(({ card }) => card).filter(isOffered);
const SHORT: Record<string, SettingValues> = {
  wheels: { rounds: 4 },
  'race-to-top': { target: 4 },
};

describe.each(OFFERED)('$id on one phone', ({ id, seats: { min, max } }) => {
  const lineUps = new Map(
    [
      [2, Math.max(0, min - 2)],
      [Math.min(3, max), Math.min(1, Math.max(0, max - 3))],
      [Math.min(6, max), 0],
    ].map((lineUp) => [lineUp.join(), lineUp as [number, number]]),
  );

  test.each([...lineUps.values()])(
    'takes %i people and %i bots to its results, the same with a reload at every step',
    async (people, bots) => {
      const straight = (await Table.of(id, people, bots, SHORT[id])).toEnd();
      const reloaded = (await Table.of(id, people, bots, SHORT[id])).toEnd(true);
      const { match } = straight.phone;
      expect(match.isOnLastScreen).toBe(true);
      expect(match.result()!.ranking).toHaveLength(people + bots);
      expect(new Set(straight.turns.flatMap(({ seat }) => seat ?? [])).size).toBe(people);
      expect(reloaded.phone.match.state).toEqual(match.state);
      expect(reloaded.turns).toEqual(straight.turns);
    },
  );

  test('has no clock in a turn, and can be finished from one', async () => {
    const { phone } = (await Table.of(id, min)).until(
      (one) => one.holder !== null && !one.isCovered,
    );
    const { holder, match } = phone;
    const before = match.snapshot();
    phone.wait(HOUR_MS);
    expect([phone.holder, phone.isCovered, match.snapshot()]).toEqual([holder, false, before]);
    phone.finish();
    expect([phone.isEnded, phone.shown()]).toEqual([true, null]);
  });

  test('ends if every turn is skipped', async () => {
    const { phone } = await Table.of(id, min, 0, SHORT[id]);
    for (let steps = 0; steps < 2000 && !phone.isEnded; steps++) {
      phone.open();
      phone.goOn();
    }
    expect(phone.isEnded).toBe(true);
  });
});

describe('secrets', () => {
  test('no move is taken behind a curtain', async () => {
    const { phone } = (await Table.of('wheels', 2)).untilTurnIn('spinning');
    phone.cover();
    expect(phone.act({ type: 'spin' })?.reason).toBe('late');
  });

  test('a judge in Battle sees no trace of the votes before theirs', async () => {
    const table = (await Table.of('pixel-battle', 4)).untilTurnIn('voting');
    const start = table.phone.shownBetweenTurns();
    table.until(({ holder }) => holder === 3);
    expect(table.phone.shownBetweenTurns()).toEqual(start);
    const votes = table.toEnd().turns.filter(({ view }) => 'votesCast' in view);
    expect(new Set(votes.map(({ view }) => view.votesCast))).toEqual(new Set([0]));
  });

  test('Bluff tells each prompt in its artist’s turn, and passes over the artist whom all know', async () => {
    const table = (await Table.of('pixel-bluff', 4)).toEnd();
    expect(table.ordersIn('countdown')).toEqual([]);
    expect(table.ordersIn('drawing')[0]).toEqual([0, 1, 2, 3]);
    const lies = table.turns.filter(({ view }) => view.phase === 'lying');
    expect(lies.length).toBeGreaterThan(0);
    expect(lies.filter(({ seat, view }) => seat === view.artist)).toEqual([]);
  });

  test.each([
    [4, 0],
    [2, 1],
  ])('Punchline asks all %i aloud, and shows nothing of who may vote', async (people, bots) => {
    const table = await Table.of('punchline', people, bots);
    for (let duel = 0; duel < people + bots; duel++) {
      const { phone } = table.until(({ voter }) => voter !== null);
      const [ballot, { asked }] = [phone.shown(), phone.round!];
      expect(ballot!.seat).toBeNull();
      for (let seat = 0; seat < people; seat++) {
        expect([phone.voter, phone.shown(), phone.isReading]).toEqual([seat, ballot, false]);
        expect(phone.act(VOTE)).toBeNull();
      }
      const [first] = table.view.verdicts as { fans: SeatId[] }[];
      expect(first!.fans.filter((seat) => seat < people)).toEqual(asked);
    }
    expect(table.toEnd().ordersIn('voting')).toEqual([]);
  });

  test('Impostor has the same curtains whoever the impostor is, and its talk is shared', async () => {
    const curtains = async (impostor: SeatId) => {
      const table = await Table.of('pixel-impostor', 4);
      Object.assign(table.phone.match.state as object, { impostor });
      const { turns } = table.until(({ match }) => match.view(null).phase === 'tally');
      const blank = turns.filter(({ view }) => view.secret?.toString().trim() === '');
      expect(new Set(blank.map(({ seat }) => seat))).toEqual(new Set([impostor]));
      return turns.map(({ seat, view }) => `${view.phase} ${seat}`);
    };
    const first = await curtains(0);
    expect(first.filter((turn) => turn.startsWith('talking'))).toEqual(['talking null']);
    for (const impostor of [1, 2, 3]) expect(await curtains(impostor)).toEqual(first);
  });

  test('a secret that is only read goes to everyone, whoever has one', async () => {
    const bluff = await Table.of('pixel-bluff', 3);
    const { mode, content } = bluff.game;
    // Only seat 1 gets a prompt, and only in the countdown.
    const view: typeof mode.view = (state, seat, ...rest) => {
      const own = mode.view(state, seat, ...rest);
      return own.phase === 'countdown' && seat === 1 ? own : { ...own, prompt: null };
    };
    const { seats } = bluff.phone.match;
    const game = { mode: { ...mode, view }, content };
    const match = Match.start(game.mode, { seats, content, seed: Random.from(1).save() });
    const phone = Phone.begin(game, match as Match);
    expect([phone.phase, phone.round?.order, phone.isReading]).toEqual([
      'countdown',
      [0, 1, 2],
      true,
    ]);
  });
});

describe('fair play', () => {
  test('a talk goes on until somebody taps Next', async () => {
    const table = await Table.of('pixel-impostor', 4);
    const { phone } = table.until((one) => one.shown()?.view.phase === 'talking');
    phone.wait(HOUR_MS);
    expect(phone.shown()?.view.phase).toBe('talking');
    phone.act({ type: 'next' });
    expect([phone.phase, phone.holder]).toEqual(['voting', 0]);
  });

  test('each gets their own timed look in CopyCat, and no second one by reloading', async () => {
    const table = await Table.of('copy-cat', 2, 0, { memoriseSeconds: 4 });
    for (const seat of [0, 1]) {
      table.until((phone) => phone.shown()?.seat === seat);
      table.phone.wait(3999);
      table.reload();
      expect(table.view).toHaveProperty('reference');
      table.phone.wait(1);
      table.reload();
      expect(table.view.phase).toBe('drawing');
      expect(table.view).not.toHaveProperty('reference');
      table.phone.goOn();
    }
  });

  test('Royale has such a look in every round, and none at its countdown', async () => {
    const table = (await Table.of('copycat-royale', 4)).toEnd();
    expect(table.ordersIn('royale-show-reference')).toHaveLength(2);
    expect([...table.ordersIn('countdown'), ...table.ordersIn('royale-drawing')]).toEqual([]);
  });

  test('speed counts from the start of one’s own turn', async () => {
    const table = (await Table.of('copy-cat', 2)).untilTurnIn('memorize');
    const { phone } = table;
    const { picture } = table.view.reference as { picture: string };
    for (const ms of [20_000, 8000]) {
      phone.open();
      phone.wait(5000 + ms);
      expect(phone.act({ type: 'submit', picture } as { type: string })).toBeNull();
    }
    phone.open();
    expect(table.view.copies).toMatchObject([
      { seat: 1, tookMs: 8000, place: 1 },
      { seat: 0, tookMs: 20_000, place: 2 },
    ]);
  });

  test('Wheels rolls for real what a turn shows, and replays a round once, to both', async () => {
    const table = (await Table.of('wheels', 2, 0, SHORT.wheels)).untilTurnIn('spinning');
    const { phone } = table;
    const faces = [0, 1].map(() => {
      phone.open();
      phone.act({ type: 'spin' });
      const { hand } = table.view.own as { hand: { faces: number[] } };
      phone.act({ type: 'confirm' });
      return hand.faces;
    });
    phone.open();
    expect(table.view.history).toEqual([faces]);
    expect(faces[0]).not.toEqual(faces[1]);
    expect(table.toEnd().ordersIn('resolving')).toEqual([]);
  });

  test('Chain Link goes only to whoever is asked, with no curtain before the verdict', async () => {
    const { turns } = (await Table.of('chain-link', 4)).toEnd();
    expect(turns.map(({ seat }) => seat)).toEqual(
      turns.map(({ view }) => (view.own as { turn: number }).turn),
    );
  });

  test('skipping a bot’s turn does not skip its verdict too', async () => {
    const table = await Table.of('chain-link', 2, 2);
    const { phone } = table.until((one) => one.holder === null && one.phase === 'question');
    phone.goOn();
    expect(phone.shown()!.view.phase).toBe('reveal');
  });

  test('the table has as many hearts for a step as it has people', async () => {
    const table = await Table.of('pixel-telephone', 3);
    const { phone } = table.until((one) => one.shown()?.view.phase === 'reveal');
    const heart = { type: 'heart', chain: 0, step: 0 };
    const reasons = [1, 2, 3, 4].map(() => phone.act(heart)?.reason);
    expect(reasons).toEqual([undefined, undefined, undefined, 'already-hearted']);
    expect(table.view.steps).toMatchObject([{ hearts: 3 }]);
  });
});

describe('the night', () => {
  const placed = (...seats: SeatId[]) => ({
    ranking: seats.map((seat, index) => ({ seat, place: index + 1 })),
  });
  const games = [
    scoreGame('a', ['Red', 'Green', 'Blue'], placed(3, 2, 0, 1)),
    scoreGame('b', ['Green', 'Red'], placed(1, 0)),
  ];

  test('adds up by name, and counts places without the bots', () => {
    expect(standingsOf(games)).toEqual([
      { name: 'Red', place: 1, score: 17, gained: 10, played: 2 },
      { name: 'Green', place: 2, score: 12, gained: 7, played: 2 },
      { name: 'Blue', place: 3, score: 10, gained: 0, played: 1 },
    ]);
  });

  test('lasts past midnight, but not to the next evening', () => {
    expect(gamesOf({ games, playedAt: 0 }, 6 * HOUR_MS)).toEqual(games);
    expect(gamesOf({ games, playedAt: 0 }, 20 * HOUR_MS)).toEqual([]);
  });
});
