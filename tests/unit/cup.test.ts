import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Match, Random, readSnapshot, refuse } from '../../src/engine';
import { addressed } from '../../src/engine/tables';
import { CATALOGUE, loadRules, requireMode } from '../../src/modes/catalogue';
import { drawBracket } from '../../src/modes/cup/bracket';
import { cupCard } from '../../src/modes/cup/card';
import { cupOf } from '../../src/modes/cup/mode';
import { FORFEIT_MS, PREDICT_MS, VERDICT_MS } from '../../src/modes/cup/rules';
import { expectSecretKept } from '../sim/secrets';
import { blob, submit, wait } from './pictures';
import { runToPhase, runUntil, startMatch } from './table';

const OWNER = { isOwner: true };
const TURN_MS = 50_000;

/** A duel that goes on for ever, turn by turn, until somebody says how it ends. */
const duel = {
  id: 'duel',
  version: 1,
  seats: { min: 2, max: 2 },
  name: { en: 'Duel', de: 'Duell' },
  settings: {},
  actions: v.object({ type: v.picklist(['turn', 'win', 'tie', 'hide']) }),
  states: v.any(),
  views: v.any(),
  actionsFor: { owner: ['hide'] },
  setup: (_, seats, { now }) => ({ seats: seats.map(({ id }) => id), turn: 0, at: now, end: null }),
  reduce(state, { type, action, seat, reactionMs = null }, { now }) {
    if (type === 'wake' || action?.type === 'turn')
      return { ...state, turn: state.turn + 1, at: now, reactionMs };
    if (action?.type === 'hide') return { ...state, hidden: true };
    if (!action) return state;
    return state.end
      ? refuse('over')
      : { ...state, end: action.type === 'win' ? [seat] : state.seats };
  },
  wakeAt: ({ at }) => at + TURN_MS,
  phaseKey: ({ turn }) => `turn:${turn}`,
  view: (state, me) => ({ phase: 'turn', ...state, me }),
  result: ({ seats, end }) =>
    end && {
      ranking: seats.map((seat) => ({ seat, place: end.includes(seat) ? 1 : 2 })),
    },
  record: ({ end }, seat) => end && `for ${seat}`,
  isOver: () => false,
  bot: () => ({}),
};
const cup = cupOf(cupCard(duel), duel);

async function inDuels(people, mode = cup) {
  const match = await startMatch(mode, { people });
  runToPhase(match, 'duels');
  return match;
}
const round = (match, number = match.state.round) => match.state.bracket[number];
const tableOf = (match, seat) => match.view(seat).duels[0].table;
const play = (match, seat, action, table = tableOf(match, seat), origin = {}) =>
  match.act(seat, { type: 'play', ...addressed(table, action) }, origin);
const say = (match, seat, type) => play(match, seat, { type });

describe('the bracket', () => {
  test.each(Array.from({ length: 30 }, (_, index) => index + 3))('is fair for %i', (count) => {
    const seats = [...Array(count).keys()];
    const [first, ...later] = drawBracket(seats, Random.from(count));
    const entrants = first.flatMap(({ sides }) => sides).filter((seat) => seat !== null);
    expect(entrants.toSorted((a, b) => a - b)).toEqual(seats);
    expect(1 + later.length).toBe(Math.ceil(Math.log2(count)));
    for (let size = 1; size < first.length; size *= 2) {
      const byes = Array.from({ length: first.length / size }, (_, part) =>
        first.slice(part * size, (part + 1) * size).filter(({ by }) => by === 'bye'),
      ).map(({ length }) => length);
      expect(Math.max(...byes) - Math.min(...byes)).toBeLessThanOrEqual(1);
    }
  });

  test('gives each seat its bye as often', () => {
    const byes = [0, 0, 0];
    for (let seed = 0; seed < 900; seed++)
      byes[drawBracket([0, 1, 2], Random.from(seed))[0].find(({ by }) => by).winner]++;
    expect(Math.min(...byes)).toBeGreaterThan(255);
  });
});

describe('tables', () => {
  test('one table’s new phase leaves the others’ keys alone', async () => {
    const match = await inDuels(4);
    const [[a, b], [c]] = round(match).map(({ sides }) => sides);
    const { key } = match;
    const seen = [b, c].map((seat) => tableOf(match, seat));
    say(match, a, 'turn');
    expect(play(match, b, { type: 'turn' }, seen[0], { key }).reason).toBe('late');
    expect(play(match, c, { type: 'turn' }, seen[1], { key })).toBeNull();
  });

  test('a reaction counts from the table’s own phase', async () => {
    const match = await inDuels(4);
    wait(match, 2000);
    say(match, 0, 'turn');
    wait(match, 900);
    play(match, 0, { type: 'turn' }, undefined, { reactionMs: 2700, delayMs: 300 });
    expect(tableOf(match, 0).view.reactionMs).toBe(700);
  });

  test('nobody acts at another’s table, or as the owner', async () => {
    const match = await inDuels(4);
    const [[a], [c]] = round(match).map(({ sides }) => sides);
    const table = tableOf(match, a);
    const direct = (type) => ({ type: 'direct', ...addressed(table, { type }) });
    expect(play(match, c, { type: 'win' }, table).reason).toBe('not-seated');
    expect(say(match, a, 'hide').reason).toBe('not-owner');
    expect(match.act(a, direct('hide')).reason).toBe('not-owner');
    expect(match.act(a, direct('win'), OWNER).reason).toBe('malformed');
    say(match, a, 'win');
    expect(match.act(c, direct('hide'), OWNER)).toBeNull();
    expect(match.view(null).duels[0].table.view.hidden).toBe(true);
  });

  test('a player gets their own duel alone, and once it is decided all as a spectator', async () => {
    const match = await inDuels(4);
    const viewers = (seat) => match.view(seat).duels.map(({ table }) => table.view.me);
    expect([0, null].map(viewers)).toEqual([[0], [null, null]]);
    say(match, 0, 'win');
    expect(viewers(0)).toEqual([null, null]);
  });
});

describe('a duel', () => {
  test('that is tied is played again, and a second tie goes by lot', async () => {
    const match = await inDuels(3);
    const pairing = () => round(match, 0).find(({ by }) => by !== 'bye');
    const [a] = pairing().sides;
    const first = tableOf(match, a);
    say(match, a, 'tie');
    expect(pairing()).toMatchObject({ winner: null, replayed: true });
    wait(match, VERDICT_MS);
    expect(play(match, a, { type: 'win' }, first).reason).toBe('late');
    expect(say(match, a, 'tie')).toBeNull();
    expect(pairing().by).toBe('lot');
  });

  test('is forfeited at once by leaving, and after a minute by staying away', async () => {
    const match = await inDuels(8);
    const [[a, b], [c, d], [e]] = round(match).map(({ sides }) => sides);
    match.setPresence(a, 'left');
    expect(round(match)[0]).toMatchObject({ winner: b, by: 'walkover' });
    for (const seat of [c, e]) match.setPresence(seat, 'away');
    wait(match, FORFEIT_MS - 1);
    match.setPresence(e, 'here');
    wait(match, 1);
    expect(round(match).map(({ winner }) => winner)).toEqual([b, d, null, null]);
  });

  test('does not begin against a winner who has left meanwhile', async () => {
    const match = await startMatch(cup, { people: 3 });
    const bye = round(match).find(({ by }) => by === 'bye').winner;
    const other = (bye + 1) % 3;
    match.setPresence(bye, 'left');
    runToPhase(match, 'duels');
    say(match, other, 'win');
    runToPhase(match, 'results');
    expect(round(match)[0]).toMatchObject({ winner: other, by: 'walkover' });
  });

  test('is forfeited by sitting idle, but not by waiting for the other', async () => {
    const match = await inDuels(3);
    const pairing = () => round(match, 0).find(({ by }) => by !== 'bye');
    const [a, b] = pairing().sides;
    for (const seat of [a, b]) match.setPresence(seat, 'idle');
    for (let turns = 0; turns < 3; turns++) {
      expect(pairing().winner).toBeNull();
      wait(match, 45_000);
      say(match, a, 'turn');
    }
    expect(pairing()).toMatchObject({ winner: a, by: 'walkover' });
  });
});

describe('predictions', () => {
  const predict = (match, seat, winner) => match.act(seat, { type: 'predict', winner });

  test('score more in later rounds, and part those who went out together', async () => {
    const match = await startMatch(cup, { people: 4 });
    const [[a, b], [c, d]] = round(match).map(({ sides }) => sides);
    expect(predict(match, a, c).reason).toBe('still-playing');
    for (const winner of [b, a, d]) expect(predict(match, 9, winner)).toBeNull();
    runToPhase(match, 'duels');
    for (const seat of [a, c]) say(match, seat, 'win');
    runToPhase(match, 'draw');
    expect(predict(match, b, d).reason).toBe('malformed');
    predict(match, b, a);
    predict(match, d, c);
    runToPhase(match, 'duels');
    wait(match, PREDICT_MS);
    expect(predict(match, b, c).reason).toBe('predictions-closed');
    say(match, c, 'win');
    runToPhase(match, 'results');
    expect(match.view(null).predictors).toEqual([
      { seat: d, score: 2, place: 1 },
      { seat: 9, score: 1, place: 2 },
    ]);
    const { ranking } = match.result();
    expect(ranking).toEqual([c, a, d, b].map((seat, index) => ({ seat, place: index + 1 })));
    expect(match.record(c).map(({ record }) => record)).toEqual([`for ${c}`, `for ${c}`]);
  });
});

test('finishing early ranks by the round reached', async () => {
  const match = await inDuels(4);
  say(match, 2, 'win');
  expect(match.finish()).toBe(true);
  expect(match.view(0).phase).toBe('results');
  expect(match.result().ranking.filter(({ place }) => place === 1)).toEqual([
    { seat: 2, place: 1 },
  ]);
});

test('a new version of the duel is a new version of its cup, whose tables it upgrades', async () => {
  const newer = { ...duel, version: 2, upgrade: (state, from) => ({ ...state, from }) };
  const newerCup = cupOf(cupCard(newer), newer);
  const saved = (await inDuels(4)).snapshot();
  expect(tableOf(new Match(newerCup, readSnapshot(newerCup, saved)), 0).view.from).toBe(1);
  expect(readSnapshot(cup, { ...saved, version: newerCup.version })).toBe('newer');
});

test.each(CATALOGUE.filter(({ card }) => card.cupOf).map(({ card }) => [card.id, card]))(
  '32 bots play %s to its champion',
  async (id, card) => {
    expect(requireMode(card.cupOf).card.seats).toEqual({ min: 2, max: 2 });
    const seats = Array.from({ length: 32 }, (_, id) => ({ id, bot: 'normal' }));
    const options = { seats, seed: Random.from(1).save(), settings: { rounds: 3 } };
    const match = Match.start(await loadRules(id), options);
    runToPhase(match, 'duels');
    expect(match.view(null).duels).toHaveLength(16);
    runUntil(match, () => match.isOver);
    expect(match.broken).toBe(false);
    expect(match.result().ranking.slice(0, 2)).toMatchObject([{ place: 1 }, { place: 2 }]);
    expect(match.state.bracket.flat().filter(({ by }) => by === 'walkover')).toEqual([]);
  },
);

describe('on the wire', () => {
  const everyone = [0, 1, 2, 3, 4, null];
  const but = (seat) => everyone.filter((other) => other !== seat);

  async function atTable(id, phase) {
    const mode = await loadRules(id);
    const match = await inDuels(5, mode);
    const [seat] = match.state.duels[0].table.seats;
    runUntil(match, () => tableOf(match, seat).view.phase === phase);
    return { mode, match, seat };
  }

  /** The state in which the seat has made the other of two moves. */
  function secretly(match, seat, [one, other]) {
    const twin = new Match(match.mode, match.snapshot());
    expect(one(match, seat)).toBeNull();
    expect(other(twin, seat)).toBeNull();
    return () => twin.state;
  }

  test('a spin of Wheels reaches its player alone', async () => {
    const { mode, match, seat } = await atTable('wheels-cup', 'spinning');
    const spin = (own) => say(own, seat, 'spin');
    const change = secretly(match, seat, [spin, (own) => spin(own) ?? spin(own)]);
    await expectSecretKept(mode, match, { change, hiddenFrom: but(seat), knownTo: [seat] });
  });

  test('a copy reaches nobody else before the result', async () => {
    const { mode, match, seat } = await atTable('copy-cat-cup', 'drawing');
    wait(match, 4000);
    // Those who watch are told how many cells are painted, and nothing else.
    const copies = [blob(20), [...blob(20, 'c')].reverse().join('')];
    const moves = copies.map((copy) => (own) => play(own, seat, submit(copy)));
    const change = secretly(match, seat, moves);
    await expectSecretKept(mode, match, { change, hiddenFrom: but(seat), knownTo: [seat] });
  });

  test('a prediction reaches nobody else while it may change', async () => {
    const match = await startMatch(cup, { people: 5 });
    const seat = round(match).find(({ by }) => by).winner;
    const { sides } = round(match).find(({ by }) => !by);
    const moves = sides.map((winner) => (own) => own.act(seat, { type: 'predict', winner }));
    const change = secretly(match, seat, moves);
    await expectSecretKept(cup, match, { change, hiddenFrom: but(seat), knownTo: [seat] });
  });
});
