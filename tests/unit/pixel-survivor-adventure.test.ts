import { describe, expect, test } from 'vitest';
import { edit } from '../../src/engine';
import { ABILITIES } from '../../src/modes/pixel-survivor/content/abilities';
import { BOSSES } from '../../src/modes/pixel-survivor/content/bosses';
import { BOONS } from '../../src/modes/pixel-survivor/content/items';
import { MOVES } from '../../src/modes/pixel-survivor/content/moves';
import { DAILY_LEGACY } from '../../src/modes/pixel-survivor/past-runs/next-run';
import { mode } from '../../src/modes/pixel-survivor/mode';
import { usualDamage } from '../../src/modes/pixel-survivor/rules/damage';
import { outcomeOfRest, priceOf } from '../../src/modes/pixel-survivor/rules/journey';
import { damageToBreak, spawn } from '../../src/modes/pixel-survivor/rules/monster';
import { pathsOn } from '../../src/modes/pixel-survivor/rules/paths';
import { EMPTY_TALLY, NO_LEGACY } from '../../src/modes/pixel-survivor/rules/state';
import { MONSTER_ART, secondPhaseArt } from '../../src/modes/pixel-survivor/ui/art/monsters';
import { describeExtras } from '../../src/modes/pixel-survivor/ui/wording/describe';
import { tell } from '../../src/modes/pixel-survivor/ui/wording/tell';
import { art } from '../../src/pixels/art';
import { language } from '../../src/ui';
import { facing, GREY_BLOCK, lines, play } from './survivor-table';
import { runUntil, startMatch } from './table';

const ADVENTURE = { rules: 'adventure' };
const STURDY = { hp: 5000, base: { maxHp: 5000, speed: 0 } };
const GHOST = {
  id: 'earlier',
  day: 12,
  picture: art('.RR.....RRRR.....RR.....R..R....'.padEnd(64, '.')),
  abilities: ['fireball', 'rockfall', 'pilfer', 'mend'],
  relics: ['daring', 'thunder'],
};

const boss = (monster, hero = {}) =>
  facing({ kind: 'boss', monster }, { ...STURDY, ...hero }, 1, ADVENTURE);
const change = (match, how) => (match.state = edit(match.state, how));
const defendUntil = (match, intent) => {
  while (match.state.scene.intent !== intent) play(match, { type: 'defend' });
};
const intentsOf = (match, count) =>
  Array.from({ length: count }, () => {
    const { intent } = match.state.scene;
    play(match, { type: 'defend' });
    return intent;
  });
const story = ({ state }) =>
  tell(state.log, state.scene.id)
    .flatMap(({ sentences }) => sentences)
    .join(' ')
    .replaceAll('\u00a0', ' ');

describe('a boss', () => {
  test.each(Object.entries(BOSSES))(
    '%s repeats one pattern, and another from half its HP',
    async (id, { patterns: [first, second], becomes }) => {
      const match = await boss(id);
      expect(intentsOf(match, 2 * first.length)).toEqual([...first, ...first]);
      const { element } = match.state.scene.monster;
      change(match, ({ scene }) => (scene.monster.hp = scene.monster.base.maxHp >> 1));
      // It still does what it had shown.
      expect(intentsOf(match, 1 + 2 * second.length)).toEqual([first[0], ...second, ...second]);
      expect(lines(match, 'turned')).toHaveLength(1);
      expect(match.state.scene.monster.element).toBe(becomes ?? element);
      expect(secondPhaseArt(id)).not.toBe(MONSTER_ART[id]);
    },
  );

  test('takes more while it staggers, for that round alone', async () => {
    const match = await boss('oak');
    const blow = () => usualDamage(match.state.hero, match.state.scene.monster, ABILITIES.smash);
    const usual = blow();
    defendUntil(match, 'stagger');
    expect(blow() / usual).toBeCloseTo(1.5, 1);
    play(match, { type: 'defend' });
    expect(blow()).toBe(usual);
  });

  test('behind its wall hurts whoever hits it', async () => {
    const match = await boss('lich');
    defendUntil(match, 'bonewall');
    const { hp } = match.state.hero;
    play(match, { type: 'attack' });
    expect(match.state.hero.hp).toBe(hp - 14);
  });

  test.each([
    [true, { potions: ['bomb'] }],
    [false, {}],
  ])('loses a move that enough damage breaks (%s)', async (breaks, hero) => {
    const match = await boss('moth', hero);
    change(match, ({ scene }) => (scene.monster.hp = 80));
    defendUntil(match, 'cocoon');
    expect(damageToBreak(match.state.scene)).toBe(10);
    if (breaks) play(match, { type: 'use', item: 'bomb' });
    play(match, { type: 'defend' });
    expect(match.state.scene.monster.hp).toBe(breaks ? 80 - 16 : 80 + 16);
    expect(match.state.tally.broken).toBe(Number(breaks));
  });

  test('leaves a choice of three relics', async () => {
    const match = await boss('oak', { potions: ['bomb'] });
    change(match, ({ scene }) => (scene.monster.hp = 1));
    play(match, { type: 'use', item: 'bomb' });
    play(match, { type: 'continue' });
    const { offers } = match.state.scene;
    expect(new Set(offers).size).toBe(3);
    play(match, { type: 'take', offer: 2 });
    expect(match.state.hero.relics).toEqual([offers[2]]);
  });
});

describe('a ghost', () => {
  const legacy = { ...NO_LEGACY, ghost: GHOST };
  const hauntedDays = (slain) =>
    Array.from({ length: 30 }, (_, at) => at + 1).filter((day) =>
      pathsOn({ ...ADVENTURE, seed: 1, day, legacy, tally: { ...EMPTY_TALLY, slain } }).some(
        ({ kind }) => kind === 'ghost',
      ),
    );

  test('waits in each zone until it is beaten', () => {
    expect(hauntedDays([])).toEqual([6, 16, 26]);
    expect(hauntedDays(['revenant'])).toEqual([]);
  });

  test('fights with its element and its blows, and leaves its own relic first', async () => {
    const match = await facing({ kind: 'ghost', monster: 'revenant' }, STURDY, 1, {
      ...ADVENTURE,
      legacy,
    });
    expect(match.state.scene.monster.element).toBe('fire');
    expect(intentsOf(match, 4)).toEqual(['dread', 'fireball', 'strike', 'dread']);
    while (match.state.scene.phase !== 'victory') play(match, { type: 'attack' });
    play(match, { type: 'continue' });
    expect(match.state.scene.offers[0]).toBe('thunder');
    expect(match.state.scene.offers).not.toContain('daring');
  });
});

describe('what is unlocked', () => {
  const setOut = async (legacy, settings?, seed?) => {
    const match = await startMatch(mode, { settings, seed });
    play(match, { type: 'create', picture: GREY_BLOCK, legacy });
    return match;
  };

  test('brings a choice of boons, which may be refused, but not to a classic run', async () => {
    const [taking, refusing] = [await setOut(DAILY_LEGACY), await setOut(DAILY_LEGACY)];
    play(taking, { type: 'take', offer: BOONS.indexOf('dowry') });
    play(refusing, { type: 'continue' });
    expect(taking.state).toMatchObject({ day: 1, hero: { gold: 100, relics: ['dowry'] } });
    expect(refusing.state).toMatchObject({ day: 1, hero: { gold: 20, relics: [] } });
    expect((await setOut(DAILY_LEGACY, { rules: 'classic', peril: 3 })).state).toMatchObject({
      peril: 0,
      legacy: NO_LEGACY,
      scene: { phase: 'path' },
    });
  });

  test.each([1, 2, 3])('by the last run is offered early in the next (seed %i)', async (seed) => {
    const fresh = ['meteor', 'skull', 'witch'];
    const more = { ...ADVENTURE, legacy: { unlocked: fresh, fresh, ghost: null } };
    const match = await facing({ kind: 'trader' }, { xp: 20 }, seed, more);
    expect(match.state.scene.stock[0]).toBe('skull');
    play(match, { type: 'continue' });
    expect(match.state.scene.offers[0]).toBe('meteor');
    play(match, { type: 'learn', offer: 0 });
    expect(match.state.scene.paths).toContainEqual({ kind: 'event', event: 'witch' });
  });

  test('includes a feather that raises the hero once', async () => {
    const match = await boss('oak', { hp: 1, base: { maxHp: 80, speed: 0 }, relics: ['feather'] });
    play(match, { type: 'defend' });
    expect(match.state.hero).toMatchObject({ hp: 20, relics: [] });
    while (match.state.scene.phase === 'player_turn') play(match, { type: 'attack' });
    expect(match.state.scene.phase).toBe('defeat');
  });
});

test('each peril adds its hardship to those before it', () => {
  const at = (peril) => {
    const run = { ...ADVENTURE, day: 10, peril, legacy: NO_LEGACY };
    const [wolf, oak] = [spawn('wolf', run), spawn('oak', run)];
    return [
      wolf.base.attack,
      priceOf(run, 'tonic'),
      oak.hp,
      outcomeOfRest(run, 'sleep').hpPercent,
      oak.base.attack,
    ];
  };
  const [calm, worst] = [at(0), at(5)];
  expect(worst.map((value, nth) => Math.sign(value - calm[nth]))).toEqual([1, 1, 1, -1, 1]);
  for (const peril of [1, 2, 3, 4])
    expect(at(peril)).toEqual([...worst.slice(0, peril), ...calm.slice(peril)]);
});

test('a hero who can learn no more may hone a blow, once', async () => {
  const hero = { xp: 60, abilities: ['smash', 'mend', 'aim', 'bulwark'] };
  const match = await facing({ kind: 'trader' }, hero, 1, ADVENTURE);
  play(match, { type: 'continue' });
  expect(match.state.scene.offers[0]).toBe('smash');
  play(match, { type: 'learn', offer: 0 });
  expect(match.state.scene.offers).not.toContain('smash');
  expect(match.state.hero.abilities).toEqual(hero.abilities);

  const fight = await boss('oak', { honed: ['smash'] });
  play(fight, { type: 'ability', ability: 'smash' });
  expect(lines(fight, 'hit')[0].damage.ability).toBe(2.4);
});

test('a sold item keeps its place, and cannot be bought twice', async () => {
  const match = await facing({ kind: 'trader' }, { gold: 500 });
  const { stock } = match.state.scene;
  play(match, { type: 'buy', item: 'tonic' });
  expect(match.act(0, { type: 'buy', item: 'tonic' })?.reason).toBe('not-available');
  expect(match.state.scene).toMatchObject({ stock, sold: ['tonic'] });
});

describe('the log', () => {
  language.value = 'en';

  test('keeps the killing blow, and the total counts burns', async () => {
    const match = await facing(
      { kind: 'fight', monster: 'crab' },
      { ...STURDY, base: { ...STURDY.base, speed: 30 }, abilities: ['fireball'] },
    );
    const { hp } = match.state.scene.monster;
    play(match, { type: 'ability', ability: 'fireball' });
    expect(match.state.tally).toMatchObject({
      dealt: hp - match.state.scene.monster.hp,
      lingering: 2,
    });
    expect(story(match)).toMatch(
      /^You hurl a fireball.*The Boulder Crab is on fire.*loses 2 HP to Burn\./,
    );
    while (match.state.scene.phase !== 'victory') play(match, { type: 'attack' });
    expect(story(match)).toMatch(
      /(\d+ damage|to Burn)\.( A shield takes \d\.)? The Boulder Crab falls\.$/,
    );
  });

  test('says who cured what', async () => {
    const match = await facing(
      { kind: 'boss', monster: 'dragon' },
      { ...STURDY, abilities: ['venom', 'mend'] },
    );
    play(match, { type: 'ability', ability: 'venom' });
    defendUntil(match, 'screech');
    play(match, { type: 'ability', ability: 'mend' });
    expect(story(match)).toContain('The Ash Dragon cures itself of Poison with Roar.');
    expect(story(match)).toContain('You cure yourself of Burn with Mend.');
  });

  test('has whole sentences in both languages for all that happens in whole runs', async () => {
    for (const seed of [1, 2, 3]) {
      const match = await startMatch(mode, { people: 0, bots: ['normal'], seed });
      match.act(0, {
        type: 'create',
        picture: GREY_BLOCK,
        legacy: { ...DAILY_LEGACY, ghost: GHOST },
      });
      language.value = seed % 2 ? 'en' : 'de';
      runUntil(match, ({ state: { scene } }) => {
        if (scene.phase === 'victory' || scene.phase === 'defeat') {
          expect(story(match)).toMatch(/^[A-Z].* (falls?|fälls?t)\.$/);
          expect(story(match)).not.toMatch(/undefined|NaN| {2}| \./);
        }
        return match.isOver;
      });
    }
    language.value = 'en';
  });

  test('and the buttons leave out nothing that a move does', () => {
    expect(describeExtras(ABILITIES.leech, 15)).toBe('heals 3');
    const shownElsewhere = ['name', 'mana', 'power', 'element', 'kind', 'stance', 'breaksAt'];
    for (const move of Object.values({ ...ABILITIES, ...MOVES })) {
      const whole = describeExtras(move, 10);
      const without = (table, key) => ({ ...table, [key]: undefined });
      for (const key of Object.keys(move).filter((key) => !shownElsewhere.includes(key))) {
        expect(describeExtras(without(move, key), 10), key).not.toBe(whole);
      }
      for (const key of Object.keys(move.then ?? {})) {
        expect(describeExtras({ ...move, then: without(move.then, key) }, 10), key).not.toBe(whole);
      }
    }
  });
});
