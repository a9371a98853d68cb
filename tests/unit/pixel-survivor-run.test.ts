import { describe, expect, test } from 'vitest';
import { Match, readSnapshot } from '../../src/engine';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { statOf } from '../../src/modes/pixel-survivor/rules/stats';
import { facing, fighting, GREY_BLOCK, lines, play } from './survivor-table';
import { runUntil, startMatch } from './table';

describe('a classic fight', () => {
  test('goes through its phases, and the log accounts for every HP', async () => {
    const match = await fighting('wolf');
    const { hp } = match.state.scene.monster;
    expect(play(match, { type: 'attack' })).toEqual([
      'player_rolling',
      'player_attack',
      'monster_turn',
      'monster_attack',
      'player_turn',
    ]);
    expect(match.state.scene.monster.hp).toBe(hp - lines(match, 'hit')[0].damage.total);
  });

  test('runs four times as fast on request', async () => {
    const [slow, fast] = [await fighting('wolf'), await fighting('wolf')];
    fast.act(0, { type: 'pace', pace: 4 });
    for (const match of [slow, fast]) play(match, { type: 'attack' });
    expect(slow.now / fast.now).toBeCloseTo(4, 1);
  });

  test('has the monster do what it showed, for less against a defender', async () => {
    const match = await facing({ kind: 'boss', monster: 'dragon' }, { mana: 0 });
    const { intent } = match.state.scene;
    play(match, { type: 'defend' });
    const [hit] = lines(match, 'hit');
    expect(hit.source).toBe(intent);
    expect(hit.damage.defence).toBeCloseTo(1 - (statOf(match.state.hero, 'defence') + 40) / 100);
    expect(match.state.hero).toMatchObject({ mana: 2, effects: [] });
  });

  test('refuses what the hero cannot do, and changes nothing', async () => {
    const match = await facing({ kind: 'boss', monster: 'oak' }, { mana: 2 });
    const before = match.snapshot();
    const reasons = [
      { type: 'ability', ability: 'smash' },
      { type: 'ability', ability: 'venom' },
      { type: 'flee' },
      { type: 'use', item: 'bomb' },
      { type: 'continue' },
      { type: 'create', picture: GREY_BLOCK },
    ].map((action) => match.act(0, action)?.reason);
    expect(reasons).toEqual([
      'no-mana',
      'not-available',
      'no-escape',
      ...Array(3).fill('not-available'),
    ]);
    expect(match.snapshot()).toEqual(before);
  });

  test('is fled on 13 or more, which is 40%', async () => {
    const outcomes = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const match = await fighting('wolf', {}, seed);
      match.act(0, { type: 'flee' });
      const { value } = match.state.scene.roll;
      match.advance(match.nextAt());
      expect(match.state.scene.phase).toBe(value >= 13 ? 'fled' : 'player_attack');
      outcomes.add(value);
    }
    expect([...outcomes]).toEqual(expect.arrayContaining([12, 13]));
  });

  test('lets speed strike first and earn extra turns', async () => {
    expect((await fighting('rat')).state.scene.phase).toBe('monster_turn');
    const match = await fighting('toad', { base: { speed: 100 } });
    play(match, { type: 'defend' });
    play(match, { type: 'defend' });
    expect(play(match, { type: 'defend' })).toEqual(['player_attack', 'player_turn']);
  });

  test('stacks a triggered poison, which ticks and wears off', async () => {
    const match = await facing(
      { kind: 'boss', monster: 'kraken' },
      { relics: ['fang'], abilities: ['flurry'], hp: 500, base: { maxHp: 500, speed: 0 } },
    );
    play(match, { type: 'ability', ability: 'flurry' });
    for (let round = 0; round < 4; round++) play(match, { type: 'defend' });
    const ticks = lines(match, 'change').filter(({ source }) => source === 'poison');
    expect(ticks.map(({ amount }) => amount)).toEqual([-3, -3, -3, -3]);
  });

  test('lets a stun cancel the move, a shield absorb it, and a potion keep the turn', async () => {
    const match = await facing(
      { kind: 'boss', monster: 'dragon' },
      { potions: ['flash'], abilities: ['bulwark'] },
    );
    const { hp } = match.state.hero;
    expect(play(match, { type: 'use', item: 'flash' })).toEqual(['player_turn']);
    play(match, { type: 'ability', ability: 'bulwark' });
    expect(lines(match, 'skipped')).toHaveLength(1);
    play(match, { type: 'defend' });
    expect(match.state.hero).toMatchObject({ hp, potions: [] });
    expect(match.state.hero.shield).toBe(
      14 - lines(match, 'hit').reduce((sum, hit) => sum + hit.absorbed, 0),
    );
    expect(match.state.hero.shield).toBeLessThan(14);
  });

  test('pays on victory, and a level offers three things', async () => {
    const match = await fighting('slime', { potions: ['bomb', 'bomb'], xp: 19 });
    play(match, { type: 'use', item: 'bomb' });
    expect(play(match, { type: 'use', item: 'bomb' })).toEqual(['victory']);
    expect(match.state.hero.gold).toBeGreaterThan(20);
    play(match, { type: 'continue' });
    expect(new Set(match.state.scene.offers).size).toBe(3);
    play(match, { type: 'learn', offer: 0 });
    expect(match.state).toMatchObject({ day: 2, hero: { level: 2, abilities: { length: 2 } } });
  });
});

test('a trader takes gold, and refuses the poor', async () => {
  const match = await facing({ kind: 'trader' }, { gold: 30 });
  expect(match.act(0, { type: 'buy', item: match.state.scene.stock[0] })?.reason).toBe('no-gold');
  play(match, { type: 'buy', item: 'tonic' });
  expect(match.state.hero).toMatchObject({ gold: 5, potions: ['tonic', 'tonic'] });
});

test('a forced event cannot be left or drawn with nothing, and can kill', async () => {
  const phases = new Set();
  for (let seed = 0; seed < 12; seed++) {
    const match = await facing({ kind: 'event', event: 'chasm' }, { hp: 1 }, seed);
    expect(match.act(0, { type: 'continue' })?.reason).toBe('not-available');
    expect(match.act(0, { type: 'try', approach: 0 })?.reason).toBe('too-few-cells');
    play(match, { type: 'try', approach: 1 });
    // A speed of 30 adds 2 against a difficulty of 13.
    const passed = match.state.scene.roll.value >= 11;
    play(match, { type: 'continue' });
    expect(match.state.scene).toMatchObject(
      passed ? { phase: 'path' } : { won: false, endedBy: 'chasm' },
    );
    phases.add(match.state.scene.phase);
  }
  expect(phases.size).toBe(2);
});

test('whole runs are won and lost, keep to the schema, and resume from a save without a new roll', async () => {
  const endings = new Set();
  for (let seed = 1; endings.size < 2; seed++) {
    expect(seed).toBeLessThan(40);
    const match = await startMatch(mode, { people: 0, bots: ['normal'], seed });
    runUntil(match, ({ state }) => state.day > 3 && state.scene.phase === 'player_rolling');
    const copy = new Match(mode, readSnapshot(mode, JSON.parse(JSON.stringify(match.snapshot()))));
    runUntil(match, () => match.isOver);
    runUntil(copy, () => copy.isOver);
    expect(copy.state).toEqual(match.state);
    endings.add(match.state.scene.won);
    if (match.state.scene.won) expect(match.state.day).toBe(30);
  }
});
