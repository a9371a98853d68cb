import { describe, expect, test } from 'vitest';
import { edit, Random } from '../../src/engine';
import { newBoard } from '../../src/modes/wheels/board';
import { mode } from '../../src/modes/wheels/ladder/mode';
import { OPPONENT_IDS, OPPONENTS } from '../../src/modes/wheels/ladder/opponents';
import { rungsAfter } from '../../src/modes/wheels/ladder/progress';
import { FACES } from '../../src/modes/wheels/ladder/ui/faces';
import { USUAL } from '../bench/wheels-duel';
import { runToPhase, startMatch } from './table';

async function spinning(rung) {
  const match = await startMatch(mode, { settings: { rung } });
  match.act(0, { type: 'pick', lineUp: ['warrior', 'archer'] });
  return match;
}

/** Plays a round in which nobody gains anything, from these crowns. */
function finish(match, crowns) {
  match.act(0, { type: 'spin' });
  match.state = edit(match.state, ({ duel }) => {
    duel.board.forEach((side, index) => (side.crown = crowns[index]));
    for (const hand of duel.hands) hand.faces = [0, 4, 1, 1, 2];
  });
  match.act(0, { type: 'confirm' });
  runToPhase(match, 'resolving');
  match.act(0, { type: 'skip' });
}

describe('a game on the ladder', () => {
  test('is against the opponent’s own line-up, whose wheels stay hidden', async () => {
    const view = (await spinning(4)).view(0);
    expect(view.board[1].heroes.map(({ figurine }) => figurine)).toEqual(
      OPPONENTS[OPPONENT_IDS[3]].lineUp,
    );
    expect(view).toMatchObject({ done: [false, true], history: [], own: { side: 0 } });
  });

  test('waits for a player who is away', async () => {
    const match = await spinning(1);
    match.setPresence(0, 'away');
    match.advance(3_600_000);
    expect(match.key).toBe('spinning:1:1');
  });

  test('leads to the next opponent only by a win, and every game is recorded', async () => {
    const match = await spinning(1);
    expect(match.act(0, { type: 'climb' }).reason).toBe('out-of-turn');
    finish(match, [0, 4]);
    expect(match.act(0, { type: 'climb' }).reason).toBe('out-of-turn');
    match.act(0, { type: 'rematch', wanted: true });
    match.act(0, { type: 'pick', lineUp: ['mage', 'priest'] });
    finish(match, [6, 0]);
    expect(match.act(0, { type: 'climb' })).toBeNull();
    expect([match.key, match.view(0).opponent]).toEqual(['picking:3:0', OPPONENT_IDS[1]]);
    expect(match.record(0)).toEqual([
      { opponent: 'pip', result: 'lost', crown: 0 },
      { opponent: 'pip', result: 'won', crown: 6 },
    ]);
  });

  test('at the top leads only back to the menu, or to another', async () => {
    const match = await spinning(8);
    finish(match, [6, 0]);
    expect(match.act(0, { type: 'climb' }).reason).toBe('out-of-turn');
    match.act(0, { type: 'rematch', wanted: false });
    expect(match.isOver).toBe(true);
  });
});

test('a win opens the next rung, and the best crown gives the stars', () => {
  const [first, second] = OPPONENT_IDS;
  const rungs = rungsAfter([
    { opponent: first, result: 'won', crown: 5 },
    { opponent: first, result: 'won', crown: 4 },
    { opponent: second, result: 'tied', crown: 9 },
    { opponent: second, result: 'lost', crown: 0 },
  ]);
  expect(rungs.slice(0, 3)).toMatchObject([
    { isOpen: true, stars: 2, won: 2, lost: 0 },
    { isOpen: true, stars: 0, won: 0, lost: 1 },
    { isOpen: false },
  ]);
});

test('no two opponents share a face or a pair of heroes', () => {
  const pairs = OPPONENT_IDS.map((id) => OPPONENTS[id].lineUp.toSorted().join());
  expect([new Set(pairs).size, new Set(Object.values(FACES)).size]).toEqual([8, 8]);
});

test.each([
  ['hazel', 'D DD S HH D', 1, 'xxxxx'],
  ['granny', 'D DD D HH D', 2, '...x.'],
  ['foursquare', 'D DD S D D', 2, '..x..'],
  ['stella', 'S+ DD D S DD', 2, 'xxx.x'],
  ['vex', 'H HH HH HH HH', 1, '.....'],
])('%s does as it says with %s', (id, panels, spinsLeft, kept) => {
  const { habit, lineUp } = OPPONENTS[id];
  const position = { board: newBoard([['warrior', 'mage'], lineUp]), side: 1, variant: USUAL };
  const locks = habit(position, Random.from(1))(panels.split(' '), spinsLeft);
  expect(locks.map((locked) => (locked ? 'x' : '.')).join('')).toBe(kept);
});
