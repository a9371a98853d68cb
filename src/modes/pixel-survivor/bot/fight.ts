import { ABILITIES, type Ability } from '../content/abilities';
import { EFFECTS } from '../content/effects';
import type { ItemId } from '../content/items';
import { MOVES } from '../content/moves';
import type { EffectId } from '../content/types';
import { MANA_FOR } from '../rules/combat';
import { threatTo, usualDamage } from '../rules/damage';
import { damageToBreak, moveOf } from '../rules/monster';
import { abilityOf, hasEffect, healthOf, statOf } from '../rules/stats';
import type { Action, Fight, Hero, Run } from '../rules/state';

function potionFor(hero: Hero, fight: Fight, threat: number): ItemId | undefined {
  const serious = fight.kind === 'boss' || healthOf(hero) < 0.35;
  const wanted: Partial<Record<ItemId, boolean>> = {
    tonic: healthOf(hero) < 0.3,
    antidote: healthOf(hero) < 0.4,
    ether: serious && hero.mana < 3,
    bomb: serious,
    pepper: serious,
    stoneskin: serious && threat > 8,
    flash: serious && threat > 12,
  };
  return hero.potions.find((potion) => wanted[potion]);
}

/** Values every option in HP, one turn ahead, and takes the best. */
export function fightSensibly({ hero }: Run, fight: Fight): Action {
  const { monster } = fight;
  const threat = threatTo(hero, fight);
  const item = potionFor(hero, fight, threat);
  if (item) return { type: 'use', item };

  const plain = usualDamage(hero, monster, MOVES.strike);
  const usualThreat = usualDamage(monster, hero, MOVES.strike);
  const left = monster.hp + monster.shield;
  const turnsLeft = left / plain;
  const deadly = threat * 1.2 >= hero.hp + hero.shield;
  if (fight.kind !== 'boss' && turnsLeft > 3 && hero.hp < usualThreat * 3) return { type: 'flee' };

  // Damage is worth the share of a monster's turn that it saves.
  const perDamage = (usualThreat * 1.1) / (plain * 1.3);
  const perMana = plain * perDamage * 0.18;
  const { stance, then: aftermath } = moveOf(fight.intent);
  const toBreak = damageToBreak(fight) ?? Infinity;
  const healed = (statOf(monster, 'maxHp') * (aftermath?.hpPercent ?? 0)) / 100;
  const backlash = (stance && EFFECTS[stance].on?.hurt?.harm) ?? 0;
  const paying = (hp: number): number => (hp >= hero.hp ? Infinity : hp);
  const dealing = (damage: number): number => {
    const averted = threat + (deadly ? 50 : 0);
    if (damage >= left) return left * perDamage + averted;
    const broken = damage >= toBreak ? averted + healed * perDamage : 0;
    return damage * perDamage + broken - (damage > 0 ? paying(backlash) : 0);
  };
  const guarding = (threat - threatTo(hero, fight, true)) * (deadly ? 2 : 1);
  const gaining = (mana: number): number =>
    Math.min(mana, statOf(hero, 'maxMana') - hero.mana) * perMana;
  const lasting = (id?: EffectId): number => {
    if (!id) return 0;
    if (id === 'stunned') return threat;
    if (id === 'guarding') return guarding;
    const { rounds = 1, hpPerRound, maxStacks } = EFFECTS[id];
    if (!maxStacks && (hasEffect(hero, id) || hasEffect(monster, id))) return 0;
    return Math.min(rounds, turnsLeft - 1) * Math.abs(hpPerRound ?? plain * 0.2) * perDamage;
  };
  const worth = (ability: Ability): number => {
    const { then = {}, drain = 0, quick, mana } = ability;
    const damage = usualDamage(hero, monster, ability);
    const maxHp = statOf(hero, 'maxHp');
    const healing = Math.min(
      maxHp - hero.hp,
      damage * drain + (maxHp * (then.hpPercent ?? 0)) / 100,
    );
    const effects =
      lasting(then.self) + lasting(then.foe) + (turnsLeft > 2 ? (then.shield ?? 0) : 0);
    // Mana that the monster is about to take costs nothing.
    const cost = (aftermath?.sap ? 0 : mana * perMana) + paying(-(then.hp ?? 0));
    return dealing(quick ? plain : damage) + healing + effects + (then.gold ?? 0) * 0.4 - cost;
  };

  const options: [number, Action][] = [
    [dealing(plain) + gaining(MANA_FOR.attack), { type: 'attack' }],
    [guarding + gaining(MANA_FOR.defend), { type: 'defend' }],
    ...hero.abilities
      .filter((ability) => ABILITIES[ability].mana <= hero.mana)
      .map((ability): [number, Action] => [
        worth(abilityOf(hero, ability)),
        { type: 'ability', ability },
      ]),
  ];
  return options.reduce((best, option) => (option[0] > best[0] ? option : best))[1];
}
