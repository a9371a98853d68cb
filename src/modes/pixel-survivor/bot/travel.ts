import { art } from '../../../pixels/art';
import { ABILITIES } from '../content/abilities';
import { EVENTS } from '../content/events';
import { PERKS } from '../content/growth';
import { ITEMS } from '../content/items';
import { MOVES } from '../content/moves';
import { STATS, type Outcome, type Stat } from '../content/types';
import { zoneOn } from '../content/zones';
import { bonusFor, onDay } from '../rules/checks';
import { usualDamage } from '../rules/damage';
import { chanceToPass } from '../rules/dice';
import { isAbility, whyNotBuy } from '../rules/journey';
import { spawn, xpFor } from '../rules/monster';
import { healthOf, statOf } from '../rules/stats';
import type { Action, Hero, Path, Run } from '../rules/state';

/** A middling answer to every drawing event: a wooden cup with a flame and an iron foot. */
const SKETCH = art('...RY... ...OY... N..RO..N N......N NN....NN .NNNNNN. ..SSSS.. ..SSSS..');
/** In HP. */
const STAT_WORTH: Record<Stat, number> = {
  maxHp: 2,
  attack: 1.4,
  defence: 4.5,
  speed: 1.2,
  luck: 1,
  maxMana: 2,
  crit: 5,
  guard: 0.5,
};
const RELIC_WORTH = 35;

const best = <T>(items: T[], worth: (item: T) => number): number => {
  const values = items.map(worth);
  return values.indexOf(Math.max(...values));
};

/** A wound weighs more the less is left. */
const woundCost = (hero: Hero, hp: number): number =>
  hp * (0.2 + (1.6 * hp) / hero.hp) + (hp >= hero.hp ? 200 : 0);

function worthOf(
  hero: Hero,
  { hp = 0, hpPercent = 0, gold = 0, xp = 0, stats, find }: Outcome,
): number {
  const maxHp = statOf(hero, 'maxHp');
  const healing = Math.min(maxHp - hero.hp, (maxHp * hpPercent) / 100) * (1.6 - healthOf(hero));
  const growth = STATS.reduce((sum, stat) => sum + (stats?.[stat] ?? 0) * STAT_WORTH[stat], 0);
  const found = find ? (find === 'relic' ? RELIC_WORTH : 8) : 0;
  return healing + growth + found + gold * 0.4 + xp * 0.8 - woundCost(hero, Math.max(0, -hp));
}

function approachWorths({ hero, day }: Run, event: keyof typeof EVENTS): number[] {
  return EVENTS[event].approaches.map((listed) => {
    const approach = onDay(listed, day);
    const chance = chanceToPass(
      bonusFor(approach, hero, SKETCH),
      approach.difficulty,
      statOf(hero, 'luck'),
    );
    return chance * worthOf(hero, approach.win) + (1 - chance) * worthOf(hero, approach.lose);
  });
}

function pathWorth(run: Run, path: Path): number {
  const { hero, day } = run;
  const bossIsNear = zoneOn(day).lastDay - day === 1;
  if (!('monster' in path)) {
    if (path.kind === 'event') return healthOf(hero) > 0.3 ? 10 : 2;
    if (path.kind === 'trader') return hero.gold < 60 ? 0 : Math.min(hero.gold, 200) * 0.25;
    return Math.max(10, worthOf(hero, { hpPercent: 40 })) * (bossIsNear ? 1.5 : 0.8);
  }
  const monster = spawn(path.monster, run);
  const rounds = monster.hp / (usualDamage(hero, monster, MOVES.strike) * 1.6);
  const wounds = rounds * usualDamage(monster, hero, MOVES.strike);
  const find = path.kind === 'elite' || path.kind === 'ghost' ? 'relic' : undefined;
  return worthOf(hero, {
    hp: -wounds * (bossIsNear ? 2 : 1),
    xp: xpFor(path.monster, day),
    gold: 12,
    find,
  });
}

/** Everything outside a fight, judged from what the screen shows. */
export function travelSensibly(run: Run): Action {
  const { scene, hero } = run;
  switch (scene.phase) {
    case 'path':
      return { type: 'go', path: best(scene.paths, (path) => pathWorth(run, path)) };
    case 'rest':
      return { type: 'rest', rest: healthOf(hero) < 0.8 ? 'sleep' : 'train' };
    case 'level-up': {
      const offer = best(scene.offers, (id) => {
        if (!isAbility(id)) return worthOf(hero, PERKS[id].outcome);
        const { power = 0 } = ABILITIES[id];
        return hero.abilities.includes(id) ? 13 * power : 10 + 25 / hero.abilities.length + power;
      });
      return { type: 'learn', offer };
    }
    case 'spoils': {
      const offer = best(scene.offers, (id) => {
        const { modifiers, on, revives } = ITEMS[id];
        return on || revives ? RELIC_WORTH : worthOf(hero, { stats: modifiers });
      });
      return { type: 'take', offer };
    }
    case 'event': {
      const worths = approachWorths(run, scene.event);
      const approach = best(worths, (worth) => worth);
      if (worths[approach]! < 0 && !EVENTS[scene.event].forced) return { type: 'continue' };
      return { type: 'try', approach, picture: SKETCH };
    }
    case 'trader': {
      const item = scene.stock.find(
        (id) => !whyNotBuy(run, id) && (!ITEMS[id].use || id === 'tonic'),
      );
      return item ? { type: 'buy', item } : { type: 'continue' };
    }
    default:
      return { type: 'continue' };
  }
}
