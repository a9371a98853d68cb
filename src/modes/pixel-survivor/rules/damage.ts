import { EFFECTS } from '../content/effects';
import { AFFINITIES, TRAITS } from '../content/origins';
import type { Element, Move } from '../content/types';
import type { Damage, Fight, Fighter, Hero } from './state';
import { bandOf } from './dice';
import { moveOf } from './monster';
import { hasEffect, healthOf, statOf } from './stats';

const BASE_DAMAGE = 5;
const DEFENCE_CAP = 50;
const NORMAL_ROLL = 10;

export function elementMultiplier(attacker: Element, target: Element): number {
  const { strong, weak } = AFFINITIES[attacker];
  return target === strong ? 1.5 : target === weak ? 0.75 : 1;
}

export const defenceCap = (fighter: Fighter): number => DEFENCE_CAP + statOf(fighter, 'guard');

function powerOf(move: Move, striker: Fighter, target: Fighter): number {
  const { power = 0, finishes = -1, desperate = -1, perAilment = 0 } = move;
  const doubled = healthOf(target) <= finishes || healthOf(striker) <= desperate;
  const ailments = target.effects.filter(({ id }) => EFFECTS[id].harmful).length;
  return (power + perAilment * ailments) * (doubled ? 2 : 1);
}

/** One hit of a move, by the six steps, rounded once at the end. */
export function damageOf(
  striker: Fighter | Hero,
  target: Fighter,
  move: Move,
  roll: number,
): Damage {
  const base = BASE_DAMAGE + ('trait' in striker ? TRAITS[striker.trait].damage : 0);
  const d20 = bandOf(roll).multiplier;
  const ability = powerOf(move, striker, target);
  const attack = 1 + statOf(striker, 'attack') / 100;
  const defence = Math.max(0.1, 1 - Math.min(statOf(target, 'defence'), defenceCap(target)) / 100);
  const element = elementMultiplier(move.element ?? striker.element, target.element);
  // The tiny addend lets an exact half round up although its factors are binary fractions.
  const total = Math.max(1, Math.round(base * d20 * ability * attack * defence * element + 1e-9));
  return { base, d20, ability, attack, defence, element, total };
}

/** All hits of a move on a normal roll. */
export const usualDamage = (striker: Fighter | Hero, target: Fighter, move: Move): number =>
  move.power ? damageOf(striker, target, move, NORMAL_ROLL).total * (move.hits ?? 1) : 0;

/** A blow worth defending against. */
export const isHeavy = ({ power = 0, hits = 1 }: Move): boolean => power * hits >= 2;

/** What the monster's next move would cost on a normal roll, with or without defending. */
export function threatTo(hero: Hero, fight: Fight, defending = false): number {
  if (hasEffect(fight.monster, 'stunned')) return 0;
  const guard = { id: 'guarding', rounds: 1, stacks: 1 } as const;
  const guarded = defending && !hasEffect(hero, 'guarding');
  const target = guarded ? { ...hero, effects: [...hero.effects, guard] } : hero;
  return usualDamage(fight.monster, target, moveOf(fight.intent));
}
