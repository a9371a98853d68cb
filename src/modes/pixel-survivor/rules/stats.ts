import { ABILITIES, HONING, type Ability, type AbilityId } from '../content/abilities';
import { EFFECTS } from '../content/effects';
import { ITEMS } from '../content/items';
import type { EffectId, Stat } from '../content/types';
import type { Fighter, Hero } from './state';

/** The base value with the modifiers of every relic and effect. */
export function statOf(fighter: Fighter, stat: Stat): number {
  let value = fighter.base[stat];
  for (const relic of fighter.relics) value += ITEMS[relic].modifiers?.[stat] ?? 0;
  for (const { id, stacks } of fighter.effects) {
    value += (EFFECTS[id].modifiers?.[stat] ?? 0) * stacks;
  }
  // Only defence may fall below zero: an exposed fighter takes extra damage.
  return stat === 'defence' ? value : Math.max(0, value);
}

/** The ability as this hero has it. */
export function abilityOf({ honed }: Pick<Hero, 'honed'>, id: AbilityId): Ability {
  const ability = ABILITIES[id];
  const { power = 0, hits = 1 } = ability;
  return honed.includes(id) ? { ...ability, power: power + HONING / hits } : ability;
}

export const healthOf = (fighter: Fighter): number => fighter.hp / statOf(fighter, 'maxHp');

export const hasEffect = (fighter: Fighter, effect: EffectId): boolean =>
  fighter.effects.some(({ id }) => id === effect);

export const clamp = (value: number, min: number, max: number): number =>
  Math.min(max, Math.max(min, value));

export const xpToNext = (level: number): number => 12 + 8 * level;

/** In percent. */
export const dodgeChance = (fighter: Fighter): number =>
  Math.min(30, Math.floor(statOf(fighter, 'luck') / 3));

/** Gained each round. */
export const momentumGain = (fighter: Fighter): number =>
  Math.min(60, Math.round(statOf(fighter, 'speed') / 2));

/** The least D20 roll that escapes: 13, which is 40%, and one less for each 10 of speed ahead. */
export const fleeTarget = (hero: Fighter, monster: Fighter): number =>
  clamp(13 - Math.trunc((statOf(hero, 'speed') - statOf(monster, 'speed')) / 10), 3, 19);
