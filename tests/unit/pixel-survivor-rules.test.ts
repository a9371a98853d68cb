import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Random } from '../../src/engine';
import { ABILITIES } from '../../src/modes/pixel-survivor/content/abilities';
import { EFFECTS } from '../../src/modes/pixel-survivor/content/effects';
import { EVENTS } from '../../src/modes/pixel-survivor/content/events';
import { PERKS } from '../../src/modes/pixel-survivor/content/growth';
import { ITEMS } from '../../src/modes/pixel-survivor/content/items';
import { MONSTERS } from '../../src/modes/pixel-survivor/content/monsters';
import { MOVES } from '../../src/modes/pixel-survivor/content/moves';
import { ELEMENTS } from '../../src/modes/pixel-survivor/content/types';
import { ZONES } from '../../src/modes/pixel-survivor/content/zones';
import { UNLOCKS } from '../../src/modes/pixel-survivor/content/unlocks';
import { DAILY_LEGACY } from '../../src/modes/pixel-survivor/past-runs/next-run';
import { analyse, BUDGET, createHero } from '../../src/modes/pixel-survivor/rules/character';
import { damageOf, elementMultiplier } from '../../src/modes/pixel-survivor/rules/damage';
import { bandOf, chanceToPass, passes, rollD20 } from '../../src/modes/pixel-survivor/rules/dice';
import { doodle } from '../../src/modes/pixel-survivor/rules/doodle';
import { rate } from '../../src/modes/pixel-survivor/rules/measure';
import { spawn } from '../../src/modes/pixel-survivor/rules/monster';
import { pathsOn } from '../../src/modes/pixel-survivor/rules/paths';
import { EMPTY_TALLY, NO_LEGACY } from '../../src/modes/pixel-survivor/rules/state';
import { eventArt } from '../../src/modes/pixel-survivor/ui/art/events';
import { MONSTER_ART } from '../../src/modes/pixel-survivor/ui/art/monsters';
import { art } from '../../src/pixels/art';
import { fromCells } from '../../src/pixels/picture';

const rows = (text) =>
  art(
    text
      .split(' ')
      .map((row) => row.padEnd(8, '.'))
      .join('')
      .padEnd(64, '.'),
  );
const range = (count) => Array.from({ length: count }, (_, at) => at + 1);

describe('a drawing', () => {
  test.each([
    ['fire', 'RROOO'],
    ['water', 'BBCCC'],
    ['earth', 'GGDNN'],
    ['air', 'WWSSS'],
    ['light', 'YYAAA'],
    ['dark', 'PPKKK'],
    ['neutral', 'EEIII'],
    ['neutral', 'RRRBBB'],
    ['neutral', 'RRBGYWP'],
  ])('is %s for %s', (element, text) => expect(analyse(rows(text)).element).toBe(element));

  test.each([
    ['aggressive', 'R R RR RRRR'],
    ['defensive', 'BBBB BBBB BBBB'],
    ['swift', 'B....B .B..B ..BB'],
    ['lucky', 'RRR GGG BBB YYY PPP'],
    ['balanced', 'B BB BBB BBBB'],
    ['chaotic', 'RGBR GBRG BRGB'],
  ])('is %s for %s', (trait, text) => expect(analyse(rows(text)).trait).toBe(trait));

  test.each([
    ['maxHp', 'BBB BBB', 'BBBBBB BBBBBB BBBBBB BBBBBB'],
    ['attack', 'BBB BBB', 'B B BBBB'],
    ['defence', 'B B BBBB', 'BBB BBB'],
    ['speed', 'BBB BBB', 'B...B B...B B...B'],
    ['luck', 'BBB BBB BBB', 'BBB GGG RRR'],
  ])('raises %s from %s to %s', (stat, low, high) => {
    expect(analyse(rows(high)).stats[stat]).toBeGreaterThan(analyse(rows(low)).stats[stat]);
  });

  test('always spends the same budget, and always gives the same hero', () => {
    const cells = fc.array(fc.oneof(fc.constant(0), fc.nat(15)), { minLength: 64, maxLength: 64 });
    const holds = (picture) => {
      expect(Object.values(analyse(picture).points).reduce((a, b) => a + b)).toBe(BUDGET);
      expect(createHero(picture)).toEqual(createHero(picture));
    };
    fc.assert(fc.property(cells.map(fromCells), holds), { seed: 1 });
  });

  test('made at random can have any element and trait', () => {
    const heroes = range(300).map((seed) => analyse(doodle(Random.from(seed))));
    expect(new Set(heroes.map(({ element }) => element)).size).toBe(7);
    expect(new Set(heroes.map(({ trait }) => trait)).size).toBe(6);
  });

  test.each([
    ['chasm', 'N......N NNNNNNNN'],
    ['darkness', '.Y OYO RRR .N .N NNN NNN'],
    ['arrows', 'SSSSSS SSSSSS SSSSSS SSSSSS SSSSSS .SSSS'],
    ['flood', 'N......N NNNNNNNN'],
    ['egg', 'N......N NNNNNNNN'],
    ['rainbow', '..RRRR.. .RYYYYR. RYGGGGYR YGB..BGY'],
    ['smith', '.SS .SS .SS .SS .SS .SS AAAA .NN'],
    ['sprite', 'III IYI III .G .D .D'],
  ])('can earn the whole bonus at the %s, which a blot cannot', (event, text) => {
    const bonus = (picture) =>
      EVENTS[event].approaches[0].by.reduce((sum, quality) => sum + rate(picture, quality), 0);
    expect(bonus(rows(text))).toBe(9);
    expect(bonus(rows('BBB BB'))).toBe(0);
  });

  test('spans nothing across a gap, nor round the edge', () => {
    expect(rate(rows('NNN..NNN NNN..NNN'), 'span')).toBe(0);
  });
});

describe('damage', () => {
  const fighter = (stats, more = {}) => {
    const plain = spawn('rat', { day: 1, rules: 'classic', peril: 0, legacy: NO_LEGACY });
    return { ...plain, base: { ...plain.base, attack: 0, defence: 0, ...stats }, ...more };
  };

  test('has the five bands', () => {
    const bands = [0.5, ...Array(4).fill(0.8), ...Array(9).fill(1), ...Array(5).fill(1.2), 1.5];
    expect(range(20).map((roll) => bandOf(roll).multiplier)).toEqual(bands);
  });

  test('takes six steps and rounds once', () => {
    const striker = fighter({ attack: 40 }, { trait: 'aggressive', element: 'fire' });
    const target = fighter({ defence: 30 }, { element: 'earth' });
    // 6 × 1.2 × 2 × 1.4 × 0.7 × 1.5 = 21.168
    expect(damageOf(striker, target, ABILITIES.smash, 15)).toEqual({
      base: 6,
      d20: 1.2,
      ability: 2,
      attack: 1.4,
      defence: 0.7,
      element: 1.5,
      total: 21,
    });
  });

  test('caps defence at half, and is at least 1', () => {
    expect(
      damageOf(fighter({ attack: 100 }), fighter({ defence: 80 }), MOVES.strike, 10).total,
    ).toBe(5);
    const feeble = damageOf(
      fighter({}, { trait: 'defensive' }),
      fighter({ defence: 99, guard: 99 }),
      MOVES.strike,
      1,
    );
    expect(feeble).toMatchObject({ base: 4, defence: 0.1, total: 1 });
  });

  test('reads the element table by the attacker', () => {
    const pairs = (multiplier) =>
      ELEMENTS.flatMap((a) =>
        ELEMENTS.filter((b) => elementMultiplier(a, b) === multiplier).map((b) => `${a}>${b}`),
      ).join(' ');
    expect(pairs(1.5)).toBe('fire>earth water>fire earth>water air>earth light>dark dark>light');
    expect(pairs(0.75)).toBe('fire>water water>earth earth>air air>fire');
  });
});

test.each([
  [0, 13, 0],
  [3, 15, 50],
  [9, 5, 20],
  [0, 30, 100],
])(
  'the odds shown for +%i against %i with %i luck are the odds rolled',
  (bonus, difficulty, luck) => {
    const random = Random.from('odds');
    const passed = range(20_000).filter(() =>
      passes(rollD20(random, luck).value, bonus, difficulty),
    );
    expect(Math.abs(passed.length / 20_000 - chanceToPass(bonus, difficulty, luck))).toBeLessThan(
      0.012,
    );
  },
);

describe('the content', () => {
  const kinds = (table, field) => new Set(Object.values(table).map((row) => row[field])).size;

  test('has its promised breadth', () => {
    for (const [table, least] of [
      [MONSTERS, 24],
      [ABILITIES, 14],
      [ITEMS, 24],
      [EVENTS, 15],
    ]) {
      expect(Object.keys(table).length).toBeGreaterThanOrEqual(least);
    }
    expect(['rarity', 'behaviour', 'size'].map((field) => kinds(MONSTERS, field))).toEqual([
      6, 5, 5,
    ]);
    expect(
      kinds(
        Object.values(MONSTERS).flatMap(({ moves }) => moves.map((id) => MOVES[id])),
        'kind',
      ),
    ).toBe(4);
    expect(kinds(ZONES, 'element')).toBe(3);
  });

  test('gives each monster and event a picture of its own', () => {
    const pictures = [...Object.values(MONSTER_ART), ...Object.keys(EVENTS).map(eventArt)];
    for (const picture of pictures) expect(picture).toMatch(/^[0-9a-f]{64,}$/);
    expect(new Set(pictures).size).toBe(Object.keys(MONSTERS).length + Object.keys(EVENTS).length);
  });

  test.each([
    [[ABILITIES, EFFECTS, ITEMS, MOVES]],
    [[ABILITIES, PERKS]],
    [[MONSTERS, EVENTS]],
    [[ABILITIES, ITEMS, EVENTS]],
  ])('has no id twice among tables that are looked up together (%#)', (tables) => {
    const ids = tables.flatMap(Object.keys);
    expect(ids.filter((id, at) => ids.indexOf(id) !== at)).toEqual([]);
  });

  const NEW_BOSSES = ['moth', 'lich', 'titan'];
  test.each([
    ['classic', NO_LEGACY, [...UNLOCKS, ...NEW_BOSSES]],
    ['adventure', NO_LEGACY, UNLOCKS],
    ['adventure', DAILY_LEGACY, []],
  ])(
    'is on offer in %s: three paths a day, and a boss on every tenth (%#)',
    (rules, legacy, absent) => {
      const offered = new Set();
      for (const seed of range(40)) {
        for (const day of range(30)) {
          const paths = pathsOn({ seed, day, rules, legacy, tally: EMPTY_TALLY });
          if (day % 10) expect(new Set(paths.map((path) => JSON.stringify(path))).size).toBe(3);
          else {
            expect(paths).toMatchObject([{ kind: 'boss' }]);
            expect(ZONES[day / 10 - 1].bosses).toContain(paths[0].monster);
          }
          for (const path of paths) offered.add(path.monster ?? path.event ?? path.kind);
        }
      }
      const all = [...Object.keys({ ...MONSTERS, ...EVENTS }), 'rest', 'trader'];
      expect(offered).toEqual(
        new Set(all.filter((id) => id !== 'revenant' && !absent.includes(id))),
      );
    },
  );
});
