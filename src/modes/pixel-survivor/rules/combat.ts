import { refuse, type Refusal } from '../../../engine';
import { ABILITIES } from '../content/abilities';
import { AFTER_BOSS, AFTER_GHOST } from '../content/growth';
import { MONSTERS, RARITIES, type MonsterId } from '../content/monsters';
import { MOVES } from '../content/moves';
import { LAST_DAY, zoneOn } from '../content/zones';
import type { Fight, Reason, Run, Side } from './state';
import { rollD20 } from './dice';
import { damageToBreak, moveOf, nextIntent, spawn, twoPhaseBoss, xpFor } from './monster';
import {
  addEffect,
  applyOutcome,
  change,
  fighterOn,
  note,
  revive,
  tickEffects,
  trigger,
  type Turn,
} from './outcomes';
import { abilityOf, fleeTarget, hasEffect, healthOf, momentumGain, statOf } from './stats';
import { perform } from './strike';

export const ANIMATION_MS: Partial<Record<Fight['phase'], number>> = {
  player_rolling: 750,
  player_attack: 850,
  monster_turn: 600,
  monster_attack: 850,
};
export const MANA_FOR = { attack: 1, defend: 2 };
/** A monster this much faster than the hero strikes first. */
const AMBUSH_LEAD = 15;
/** After this round a monster grows stronger with each one, so that stalling never pays. */
const PATIENCE = { fight: 8, elite: 12, ghost: 12, boss: 18 };
/** With this share of its HP, a boss begins its second phase. */
export const SECOND_PHASE = 0.5;
/** A victory with no more HP than this is a close call. */
export const CLOSE_CALL_HP = 5;
const SIDES: Side[] = ['hero', 'monster'];

function enter({ run, now }: Turn, fight: Fight, phase: Fight['phase']): void {
  const duration = ANIMATION_MS[phase];
  fight.phase = phase;
  fight.until = duration ? now + Math.round(duration / run.pace) : null;
}

function showIntent({ run, random }: Turn, fight: Fight): void {
  fight.intent = nextIntent(run, fight, random);
  fight.hpAtIntent = fight.monster.hp;
  const { stance } = moveOf(fight.intent);
  if (stance) addEffect(run, 'monster', stance, fight.intent);
}

export function startFight(turn: Turn, kind: Fight['kind'], id: MonsterId): void {
  const { run } = turn;
  const monster = spawn(id, run);
  const fight: Fight = {
    phase: 'player_turn',
    until: null,
    kind,
    id,
    monster,
    round: 1,
    intent: 'strike',
    hpAtIntent: monster.hp,
    turnedIn: null,
    choice: 'attack',
    roll: null,
  };
  run.scene = fight;
  if (!run.tally.met.includes(id)) run.tally.met.push(id);
  for (const who of SIDES) {
    if (fighterOn(run, who).element === zoneOn(run.day).element) addEffect(run, who, 'home', '');
  }
  trigger(turn, 'hero', 'start');
  const lead = statOf(monster, 'speed') - statOf(run.hero, 'speed');
  if ((kind === 'fight' || kind === 'elite') && lead >= AMBUSH_LEAD) {
    note(run, { kind: 'ambush', who: 'monster', amount: lead });
    startMonsterTurn(turn, fight);
  } else showIntent(turn, fight);
}

export function choose(
  turn: Turn,
  fight: Fight,
  choice: Fight['choice'],
): Refusal<Reason> | undefined {
  const { run, random } = turn;
  const { hero } = run;
  if (choice === 'flee' && fight.kind === 'boss') return refuse('no-escape');
  fight.choice = choice;
  fight.roll = null;
  if (choice === 'flee') fight.roll = rollD20(random);
  else if (choice !== 'defend') {
    if (choice !== 'attack') {
      if (!hero.abilities.includes(choice)) return refuse('not-available');
      if (hero.mana < ABILITIES[choice].mana) return refuse('no-mana');
      hero.mana -= ABILITIES[choice].mana;
    }
    if (choice === 'attack' || ABILITIES[choice].power) {
      fight.roll = rollD20(random, statOf(hero, 'luck'), statOf(hero, 'crit'));
    }
  }
  if (fight.roll) enter(turn, fight, 'player_rolling');
  else resolveChoice(turn, fight);
}

/** Stuns a boss that has taken enough damage while it shows a move that can be broken. */
export function breakIntent(run: Run, fight: Fight): void {
  if (damageToBreak(fight) !== 0 || fight.monster.hp === 0) return;
  run.tally.broken++;
  note(run, { kind: 'broken', who: 'monster', amount: fight.hpAtIntent - fight.monster.hp });
  addEffect(run, 'monster', 'stunned', '');
}

function resolveChoice(turn: Turn, fight: Fight): void {
  const { run } = turn;
  const { choice, roll } = fight;
  if (choice === 'flee') {
    const amount = fleeTarget(run.hero, fight.monster);
    if (roll!.value >= amount) return enter(turn, fight, 'fled');
    note(run, { kind: 'caught', who: 'hero', amount });
  } else if (choice === 'defend') {
    applyOutcome(turn, 'hero', { self: 'guarding', mana: MANA_FOR.defend });
    trigger(turn, 'hero', 'defend');
  } else if (choice === 'attack') {
    run.hero.mana = Math.min(run.hero.mana + MANA_FOR.attack, statOf(run.hero, 'maxMana'));
    perform(turn, 'hero', MOVES.strike, 'strike', roll);
  } else perform(turn, 'hero', abilityOf(run.hero, choice), choice, roll);
  breakIntent(run, fight);
  enter(turn, fight, 'player_attack');
}

function afterChoice(turn: Turn, fight: Fight): void {
  const { hero } = turn.run;
  if (fight.choice in ABILITIES && ABILITIES[fight.choice as keyof typeof ABILITIES].quick) {
    enter(turn, fight, 'player_turn');
  } else if (hero.momentum >= 100) {
    hero.momentum -= 100;
    note(turn.run, { kind: 'again', who: 'hero', amount: statOf(hero, 'speed') });
    enter(turn, fight, 'player_turn');
  } else startMonsterTurn(turn, fight);
}

function startMonsterTurn(turn: Turn, fight: Fight): void {
  const strikes = moveOf(fight.intent).power && !hasEffect(fight.monster, 'stunned');
  fight.roll = strikes ? rollD20(turn.random) : null;
  enter(turn, fight, 'monster_turn');
}

function resolveIntent(turn: Turn, fight: Fight): void {
  if (hasEffect(fight.monster, 'stunned')) {
    note(turn.run, { kind: 'skipped', who: 'monster' });
  } else perform(turn, 'monster', moveOf(fight.intent), fight.intent, fight.roll);
  enter(turn, fight, 'monster_attack');
}

/** Only between rounds, so that a boss always does what it has shown. */
function beginSecondPhase(run: Run, fight: Fight): void {
  const boss = twoPhaseBoss(run, fight.id);
  if (!boss || fight.turnedIn || healthOf(fight.monster) > SECOND_PHASE) return;
  fight.turnedIn = fight.round;
  fight.monster.element = boss.becomes ?? fight.monster.element;
  note(run, { kind: 'turned', who: 'monster' });
}

function endRound(turn: Turn, fight: Fight): void {
  const { run } = turn;
  const { monster } = fight;
  run.hero.momentum += momentumGain(run.hero);
  for (const who of SIDES) tickEffects(run, who);
  if (settle(turn, fight)) return;
  if (++fight.round > PATIENCE[fight.kind]) addEffect(run, 'monster', 'fury', '');
  const snaps = MONSTERS[fight.id].behaviour === 'berserker' && healthOf(monster) <= 0.5;
  if (snaps && !hasEffect(monster, 'frenzy')) addEffect(run, 'monster', 'frenzy', '');
  beginSecondPhase(run, fight);
  showIntent(turn, fight);
  enter(turn, fight, 'player_turn');
}

function reward(turn: Turn, { id, kind }: Fight): void {
  const { run, random } = turn;
  const coins = random.int(6, 11) * RARITIES[MONSTERS[id].rarity].xp;
  run.tally.slain.push(id);
  if (run.hero.hp <= CLOSE_CALL_HP) run.tally.closeCalls++;
  change(run, 'hero', 'xp', xpFor(id, run.day), '');
  change(run, 'hero', 'gold', Math.round(coins * (1 + statOf(run.hero, 'luck') / 200)), '');
  trigger(turn, 'hero', 'win');
  if (run.day === LAST_DAY) return;
  if (kind === 'boss') applyOutcome(turn, 'hero', AFTER_BOSS);
  if (kind === 'ghost') applyOutcome(turn, 'hero', AFTER_GHOST);
  if (kind === 'fight') {
    if (random.chance(0.25)) applyOutcome(turn, 'hero', { find: 'potion' });
  } else if (run.rules === 'classic') applyOutcome(turn, 'hero', { find: 'relic' });
}

/** Ends the fight if someone has fallen. When both have, the hero has lost. */
export function settle(turn: Turn, fight: Fight): boolean {
  const { run } = turn;
  revive(run);
  if (run.hero.hp === 0) {
    note(run, { kind: 'fell', who: 'hero' });
    enter(turn, fight, 'defeat');
  } else if (fight.monster.hp === 0) {
    note(run, { kind: 'fell', who: 'monster' });
    // A step of its own keeps the loot apart from the last blow in the log.
    run.step++;
    reward(turn, fight);
    enter(turn, fight, 'victory');
  } else return false;
  return true;
}

/** Moves on when an animation has ended. */
export function advanceFight(turn: Turn, fight: Fight): void {
  if (fight.phase === 'player_rolling') resolveChoice(turn, fight);
  else if (fight.phase === 'monster_turn') resolveIntent(turn, fight);
  else if (settle(turn, fight)) return;
  else if (fight.phase === 'player_attack') afterChoice(turn, fight);
  else endRound(turn, fight);
}
