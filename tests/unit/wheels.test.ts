import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { edit, Match, readSnapshot } from '../../src/engine';
import { mode } from '../../src/modes/wheels/mode';
import { WHEELS } from '../../src/modes/wheels/panels';
import { replay } from '../../src/modes/wheels/rounds';
import { expectSecretKept } from '../sim/secrets';
import { runToPhase, runUntil, startMatch } from './table';

const SPIN = { type: 'spin' };
const CONFIRM = { type: 'confirm' };
const pick = (...lineUp) => ({ type: 'pick', lineUp });
const lock = (wheel, locked = true) => ({ type: 'lock', wheel, locked });
const both = (match, action) =>
  [0, 1].forEach((seat) => expect(match.act(seat, action)).toBeNull());
const reason = (match, seat, action) => match.act(seat, action)?.reason;
const hand = (match, seat) => match.view(seat).own.hand;

async function spinning(options = {}) {
  const match = await startMatch(mode, options);
  both(match, pick('warrior', 'mage'));
  return match;
}

/** Plays one round in which each seat shows these panels. */
function playRound(match, panels, prepare = (board) => board) {
  both(match, SPIN);
  match.state = edit(match.state, (state) => {
    prepare(state.board);
    panels.forEach((text, side) => {
      state.hands[side].faces = text.split(' ').map((panel, wheel) => WHEELS[wheel].indexOf(panel));
    });
  });
  both(match, CONFIRM);
  runToPhase(match, 'resolving');
  both(match, { type: 'skip' });
}
const SQUARES = 'S S S S S';
const NOTHING = 'S S D D HH';

describe('refusals', () => {
  test('twins, a second pick, and anything out of turn', async () => {
    const match = await startMatch(mode);
    expect(reason(match, 0, pick('mage', 'mage'))).toBe('twins');
    expect(reason(match, 0, pick('mage', 'dragon'))).toBe('malformed');
    expect(reason(match, 0, lock(0))).toBe('out-of-turn');
    expect(reason(match, 0, SPIN)).toBe('out-of-turn');
    expect(reason(match, 7, pick('mage', 'archer'))).toBe('not-seated');
    match.act(0, pick('mage', 'archer'));
    expect(reason(match, 0, pick('mage', 'priest'))).toBe('already-done');
  });

  test('a lock before the first spin or after confirming, and a spin with all locked', async () => {
    const match = await spinning();
    expect(reason(match, 0, lock(0))).toBe('spin-first');
    expect(reason(match, 0, CONFIRM)).toBe('spin-first');
    match.act(0, SPIN);
    expect(reason(match, 0, lock(5))).toBe('malformed');
    WHEELS.forEach((_, wheel) => match.act(0, lock(wheel)));
    expect(reason(match, 0, SPIN)).toBe('all-locked');
    match.act(0, CONFIRM);
    expect(reason(match, 0, lock(0, false))).toBe('already-done');
  });

  test('a fourth spin, since the third confirms', async () => {
    const match = await spinning();
    for (let spin = 0; spin < 3; spin++) expect(match.act(0, SPIN)).toBeNull();
    expect(match.view(1).done).toEqual([true, false]);
    expect(reason(match, 0, SPIN)).toBe('no-spins-left');
  });
});

describe('a round', () => {
  test('locked wheels stay, and the others move', async () => {
    const match = await spinning();
    match.act(0, SPIN);
    const first = hand(match, 0).faces;
    [lock(0), lock(1), lock(4), lock(4, false), SPIN, SPIN].forEach((action) =>
      match.act(0, action),
    );
    expect(hand(match, 0).faces.slice(0, 2)).toEqual(first.slice(0, 2));
    expect(hand(match, 0).faces.slice(2)).not.toEqual(first.slice(2));
  });

  test('at 60 s what shows is confirmed, and who never spun gets one spin', async () => {
    const match = await spinning();
    match.act(0, SPIN);
    const { faces } = hand(match, 0);
    runToPhase(match, 'reveal');
    expect(match.now).toBe(60_000);
    expect(match.view(null).history).toEqual([[faces, hand(match, 1).faces]]);
    expect(hand(match, 1).spins).toBe(1);
  });

  test('playback takes nothing from the next timer, and ends early only if both skip', async () => {
    const match = await spinning();
    runToPhase(match, 'resolving');
    match.act(0, { type: 'skip' });
    expect(match.state.phase).toBe('resolving');
    runToPhase(match, 'spinning');
    expect(match.state.endsAt - match.now).toBe(60_000);
  });

  test('the next begins with lower bulwarks and no locks', async () => {
    const match = await spinning();
    match.state = edit(
      match.state,
      (state) =>
        (state.hands[0] = {
          faces: [0, 0, 0, 0, 0],
          locks: [true, true, false, false, false],
          spins: 1,
        }),
    );
    playRound(match, ['H H HH HH S', NOTHING]);
    expect(match.state.board.map(({ bulwark }) => bulwark)).toEqual([3, 0]);
    expect(hand(match, 0)).toEqual({ faces: null, locks: Array(5).fill(false), spins: 0 });
  });

  test('nobody waits for a player who is away, but a bot hurries no one', async () => {
    const match = await spinning();
    match.setPresence(1, 'away');
    [SPIN, CONFIRM].forEach((action) => match.act(0, action));
    expect(match.state.phase).toBe('reveal');

    const practice = await startMatch(mode, { people: 1, bots: ['easy'] });
    practice.setPresence(0, 'idle');
    practice.advance(80_000);
    expect(practice.view(0)).toMatchObject({ phase: 'picking', done: [false, true] });
  });
});

describe('the end', () => {
  const weaken = (board) => board.forEach((side) => (side.crown = 3));

  test('one crown at 0 loses', async () => {
    const match = await spinning();
    playRound(match, [NOTHING, SQUARES], weaken);
    expect(match.state.outcome).toEqual({ winner: 1, by: 'crown' });
    expect(match.result().ranking).toMatchObject([
      { seat: 1, place: 1 },
      { seat: 0, place: 2 },
    ]);
  });

  test('both at 0 is a tie', async () => {
    const match = await spinning();
    playRound(match, [SQUARES, SQUARES], weaken);
    expect(match.result().ranking.map(({ place }) => place)).toEqual([1, 1]);
  });

  test('after round 50 the higher crown wins', async () => {
    const match = await spinning();
    for (let round = 1; round < 50; round++) playRound(match, [NOTHING, NOTHING]);
    expect(match.result()).toBeNull();
    playRound(match, [SQUARES, NOTHING]);
    expect(match.state).toMatchObject({ round: 50, outcome: { winner: 0, by: 'limit' } });
  });

  test('60 s away forfeits, and coming back starts the count anew', async () => {
    const match = await spinning();
    match.setPresence(1, 'away');
    match.advance(59_000);
    match.setPresence(1, 'here');
    match.setPresence(1, 'away');
    runToPhase(match, 'results');
    expect([match.now, match.state.outcome]).toEqual([119_000, { winner: 0, by: 'forfeit' }]);
  });

  test('a winner who leaves during the last playback has still won', async () => {
    const match = await spinning();
    both(match, SPIN);
    match.state = edit(match.state, (state) => {
      state.board[1].crown = 1;
      state.hands[0].faces = WHEELS.map((wheel) => wheel.indexOf('S'));
      state.hands[1].faces = WHEELS.map((wheel) => wheel.indexOf('D'));
    });
    both(match, CONFIRM);
    runToPhase(match, 'resolving');
    match.setPresence(0, 'left');
    expect(match.state.outcome).toEqual({ winner: 0, by: 'crown' });
  });

  test('leaving forfeits at once, and the picks stay secret', async () => {
    const match = await startMatch(mode);
    match.act(0, pick('mage', 'archer'));
    match.setPresence(0, 'left');
    expect(match.view(1)).toMatchObject({ board: null, outcome: { winner: 1, by: 'forfeit' } });
  });

  test('a rematch needs both, returns to the picks and keeps the score', async () => {
    const match = await spinning();
    playRound(match, [SQUARES, NOTHING], weaken);
    match.act(0, { type: 'rematch', wanted: true });
    expect(match.state.phase).toBe('results');
    match.act(1, { type: 'rematch', wanted: true });
    expect(match.view(0)).toMatchObject({
      phase: 'picking',
      wins: [1, 0],
      history: [],
      own: { pick: null },
    });

    both(match, pick('warrior', 'mage'));
    playRound(match, [SQUARES, NOTHING], weaken);
    match.act(0, { type: 'rematch', wanted: true });
    match.act(1, { type: 'rematch', wanted: false });
    expect(match.isOver).toBe(true);
  });

  test('a bot takes a rematch', async () => {
    const match = await startMatch(mode, { people: 1, bots: ['normal'], settings: { rounds: 1 } });
    runToPhase(match, 'results');
    match.act(0, { type: 'rematch', wanted: true });
    expect(match.state.phase).toBe('picking');
  });
});

test('the classic order draws who goes first', async () => {
  const starts = Array.from({ length: 12 }, (_, seed) =>
    startMatch(mode, { seed, settings: { order: 'classic' } }),
  );
  expect(new Set((await Promise.all(starts)).map(({ state }) => state.seats[0]))).toEqual(
    new Set([0, 1]),
  );
});

test.each(['fair', 'classic'])(
  'a screen can replay a whole %s game from its view',
  async (order) => {
    const match = await startMatch(mode, {
      people: 0,
      bots: ['hard', 'easy'],
      settings: { order },
    });
    runUntil(match, () => match.isOver);
    const { board, history } = match.view(null);
    const lineUps = board.map(({ heroes }) => heroes.map(({ figurine }) => figurine));
    expect(replay(lineUps, history, match.view(null)).at(-1).after).toEqual(board);
  },
);

describe('the figures', () => {
  test.each([
    [undefined, 12],
    ['original', 11],
  ])('set to %s, a bronze Priest heals a full crown to %i', async (figures, crown) => {
    const match = await startMatch(mode, { settings: { figures } });
    both(match, pick('priest', 'mage'));
    playRound(match, ['S SS SS S S', NOTHING]);
    expect(match.state.board[0].crown).toBe(crown);
  });

  test('a match saved by version 1 ends as it would have, with the original ones', () => {
    const { snapshot, ending } = JSON.parse(readFileSync('tests/fixtures/wheels-match.v1.json'));
    const match = new Match(mode, readSnapshot(mode, snapshot));
    match.advance(Infinity);
    expect(match.view(0)).toMatchObject({ ...ending, figures: 'original' });
  });
});

describe('no message reveals', () => {
  const audience = { hiddenFrom: [1, null], knownTo: [0] };

  test('picks', async () => {
    const match = await startMatch(mode);
    match.act(0, pick('mage', 'archer'));
    await expectSecretKept(mode, match, {
      ...audience,
      change: (state) => (state.picks[0] = ['priest', 'warrior']),
    });
  });

  test.each([
    [
      'panels',
      (state) => (state.hands[0].faces = state.hands[0].faces.map((face) => (face + 1) % 8)),
    ],
    ['locks', (state) => (state.hands[0].locks[2] = true)],
  ])('%s, even through the next spins', async (_, change) => {
    const match = await spinning();
    match.act(0, SPIN);
    const play = async (devices) => {
      for (const seat of [0, 1]) expect(await devices[seat].act(SPIN)).toBeNull();
    };
    await expectSecretKept(mode, match, { ...audience, change, play });
  });

  test('the seed', async () => {
    const match = await spinning();
    const reseed = { random: [1, 2, 3, 4], botRandom: [5, 6, 7, 8] };
    const play = (devices) => devices[0].act(SPIN);
    await expectSecretKept(mode, match, { ...audience, reseed, play });
  });
});
