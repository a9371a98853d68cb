import type { Random } from '../../../engine';
import { BEHAVIOURS, MONSTERS, RARITIES, SIZES, type MonsterId } from '../content/monsters';
import { MOVES, type MoveId } from '../content/moves';
import type { Fight, Fighter } from '../state';
import { pickWeighted } from './dice';
import { hasEffect, healthOf } from './stats';

/** Monsters grow ever faster, because a hero's relics and levels multiply each other. */
const hpFactor = (day: number): number => 0.95 + 0.045 * day + 0.0028 * day ** 2;
const attackBonus = (day: number): number => 4 * day + 0.22 * day ** 2;
/** A boss's rarity triples its stats, so it takes only this much of the day's attack bonus. */
const BOSS_SHARE = 0.41;
const PLAIN_ATTACK_ODDS = 3;

export function spawn(id: MonsterId, day: number): Fighter {
  const monster = MONSTERS[id];
  const size = SIZES[monster.size];
  const behaviour = BEHAVIOURS[monster.behaviour];
  const scaled = (value: number): number =>
    Math.round(value * (1 + RARITIES[monster.rarity].bonus));
  const share = monster.rarity === 'boss' ? BOSS_SHARE : 1;
  const maxHp = scaled(size.maxHp * hpFactor(day));
  return {
    element: monster.element,
    base: {
      maxHp,
      attack: scaled(size.attack + behaviour.attack + attackBonus(day) * share),
      defence: scaled(size.defence + behaviour.defence),
      speed: scaled(size.speed + day / 2),
      luck: 0,
      maxMana: 0,
      crit: 0,
      guard: 0,
    },
    hp: maxHp,
    mana: 0,
    shield: 0,
    effects: [],
    relics: [],
  };
}

export const xpFor = (id: MonsterId, day: number): number =>
  Math.round((12 + day * 0.8) * RARITIES[MONSTERS[id].rarity].xp);

/** The move for the coming round, which the player sees beforehand. */
export function nextIntent(fight: Fight, hero: Fighter, random: Random): MoveId {
  const { moves, behaviour, rarity } = MONSTERS[fight.id];
  if (rarity === 'boss') return moves[(fight.round - 1) % moves.length]!;
  return pickWeighted<MoveId>(random, ['strike', ...moves], (id) => {
    const { kind, then } = MOVES[id];
    if (id === 'strike') return PLAIN_ATTACK_ODDS;
    if (id === fight.intent || (kind === 'heal' && healthOf(fight.monster) > 0.6)) return 0;
    if (behaviour === 'tactical') {
      // It sets its victim up first, and goes for the kill when it sees one.
      if (then?.foe && hasEffect(hero, then.foe)) return 1;
      if (kind === 'damage' && (healthOf(hero) < 0.35 || hasEffect(hero, 'exposed'))) return 10;
    }
    return BEHAVIOURS[behaviour].odds[kind];
  });
}
