import { readFileSync } from 'node:fs';
import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { Match, readSnapshot } from '../../src/engine';
import {
  ghostAmong,
  highestPeril,
  legacyOf,
} from '../../src/modes/pixel-survivor/past-runs/next-run';
import { UNLOCKS } from '../../src/modes/pixel-survivor/content/unlocks';
import { newlyUnlocked, unlockedBy } from '../../src/modes/pixel-survivor/past-runs/feats';
import { PastHeroSchema, upgradePastHero } from '../../src/modes/pixel-survivor/past-runs/record';
import { rivalsOf, scoreOf } from '../../src/modes/pixel-survivor/past-runs/score';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { EMPTY_TALLY } from '../../src/modes/pixel-survivor/rules/state';
import { longestStreak, monthBefore, streakOn } from '../../src/modes/pixel-survivor/ui/dates';

const fixture = (name) => JSON.parse(readFileSync(`tests/fixtures/${name}.json`, 'utf8'));
const [{ value: stored }] = fixture('storage/survivor-heroes.v1');
const released = { ...v.parse(PastHeroSchema, upgradePastHero(stored)), id: 'old' };

/** One who gave up on the first day, unless `more` says otherwise. */
const hero = (more = {}, tally = {}) => ({
  ...released,
  ...{ id: 'a', rules: 'adventure', day: 1, level: 1, relics: [], endedBy: null, daily: null },
  ...more,
  tally: { ...EMPTY_TALLY, ...tally },
});
const times = (count, item) => Array(count).fill(item);

describe('what version 1 stored', () => {
  // Each snapshot and its ending were made by the version 1 rules and their sensible bot.
  test.each(fixture('survivor-matches.v1'))(
    '$moment, goes on to the very same end',
    ({ snapshot, ending }) => {
      const match = new Match(mode, readSnapshot(mode, snapshot));
      match.advance(1e12);
      expect(match.state).toMatchObject({ ...ending, rules: 'classic' });
      expect(match.state.tally.trail).toHaveLength(ending.day);
    },
  );

  test('keeps a past hero whole, earns its feats, and haunts', () => {
    expect(released).toMatchObject(stored);
    expect(unlockedBy([released]).sort()).toEqual([
      'dowry',
      'heirloom',
      'icicle',
      'parry',
      'smith',
    ]);
    expect(ghostAmong([released])).toMatchObject({ picture: stored.picture, abilities: ['smash'] });
  });
});

describe('a feat', () => {
  const kinds = (field, values) => values.map((value) => hero({ day: 10, [field]: value }));
  const EARNED_BY = {
    heirloom: [hero({ endedBy: 'rat' })],
    parry: [hero({}, { slain: ['moth'] })],
    icicle: [hero({}, { slain: ['lich'] })],
    lantern: [hero({}, { slain: ['revenant'] })],
    feather: [hero({}, { slain: ['stag'] })],
    pilfer: times(30, hero({}, { slain: ['rat'] })),
    thirst: times(120, hero({}, { slain: ['rat'] })),
    laststand: [hero({}, { closeCalls: 1 })],
    smith: [hero({ level: 11 }), hero({ level: 10 })],
    egg: Array.from({ length: 24 }, (_, at) => hero({}, { met: [`kind ${at}`] })),
    dice: times(3, hero({ daily: '2026-01-01', endedBy: 'rat' })),
    shell: times(5, hero({}, { drawn: 1 })),
    bloodprice: times(5, hero({}, { broken: 1 })),
    daring: [hero({ won: true })],
    rainbow: kinds('element', ['fire', 'water', 'air', 'dark']),
    witch: kinds('trait', ['swift', 'lucky', 'chaotic', 'balanced']),
    blight: [hero({}, { lingering: 120 }), ...times(2, hero({}, { lingering: 119 }))],
    meteor: [hero({}, { bestHit: 80 }), hero({}, { bestHit: 79 })],
    dowry: [
      hero({ relics: times(10, 'sword') }),
      hero({ relics: [...times(9, 'sword'), 'daring', 'feather'] }),
    ],
    patience: ['oak', 'moth', 'kraken', 'lich', 'dragon', 'titan'].map((id) =>
      hero({}, { slain: [id] }),
    ),
    skull: [hero({ won: true, peril: 2 }), hero({ won: true, peril: 1 })],
  };

  test.each(UNLOCKS)('unlocks %s at its goal and no sooner', (id) => {
    const [last, ...earlier] = EARNED_BY[id];
    expect(newlyUnlocked(last, earlier)).toContain(id);
  });

  test('is not earned by giving up, and is fresh for one run', () => {
    expect(unlockedBy(times(50, hero()))).toEqual([]);
    expect(legacyOf(EARNED_BY.parry)).toMatchObject({ unlocked: ['parry'], fresh: ['parry'] });
    expect(legacyOf([hero(), ...EARNED_BY.parry])).toMatchObject({
      unlocked: ['parry'],
      fresh: [],
    });
  });
});

test('the ghost is the last hero to fall who is not at rest', () => {
  const [first, second] = ['first', 'second'].map((id) => hero({ id, endedBy: 'rat' }));
  const winner = hero({ won: true, endedBy: 'dragon', laidToRest: 'second' });
  expect(ghostAmong([hero(), second, first]).id).toBe('second');
  expect(ghostAmong([winner, second, first]).id).toBe('first');
  expect(ghostAmong([winner, second])).toBeNull();
});

test('a win opens the next peril, up to the fifth', () => {
  const after = (...perils) => highestPeril(perils.map((peril) => hero({ won: true, peril })));
  expect([after(), after(0), after(2, 0), after(5)]).toEqual([0, 1, 3, 5]);
  expect(highestPeril([hero({ peril: 3, endedBy: 'rat' })])).toBe(0);
});

test('a score counts days, monsters, a win and the peril', () => {
  const slain = ['rat', 'wolf', 'oak'];
  expect(scoreOf(hero({ day: 12 }, { slain })).total).toBe(11 * 50 + 40 + 50 + 200);
  expect(scoreOf(hero({ day: 30, won: true, peril: 2 }, { slain })).total).toBe(
    1500 + 290 + 1000 + 1116,
  );
  const [daily, free] = [hero({ id: 'd', daily: '2026-01-01' }), hero({ id: 'f' })];
  expect(rivalsOf(daily, [daily, free, released])).toEqual([released]);
  expect(rivalsOf(free, [daily, free, released])).toEqual([daily]);
});

test('a streak crosses months and years, and lasts until a whole day is missed', () => {
  const dates = ['2026-12-20', '2026-12-30', '2026-12-31', '2027-01-01', null];
  const heroes = dates.map((daily) => ({ daily }));
  const streaks = ['2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'].map((date) =>
    streakOn(date, heroes),
  );
  expect(streaks).toEqual([2, 3, 3, 0]);
  expect(longestStreak(heroes)).toBe(3);
});

test('the calendar knows a leap February, also from the 31st', () => {
  const { dates, weekday } = monthBefore('2028-03-31', 1);
  expect([dates[0], dates.at(-1), weekday]).toEqual(['2028-02-01', '2028-02-29', 1]);
});
