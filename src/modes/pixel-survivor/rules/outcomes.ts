// From here on the rules change a draft of the run in place; `reduce` makes that draft.
import type { Random } from '../../../engine';
import { EFFECTS } from '../content/effects';
import { ITEMS, MAX_POTIONS, POTIONS, type ItemId } from '../content/items';
import { STATS, type EffectId, type Outcome, type Trigger } from '../content/types';
import { isFight, type Fighter, type Line, type Run, type Side } from './state';
import { relicsFor } from './pools';
import { clamp, statOf } from './stats';

export interface Turn {
  run: Run;
  random: Random;
  now: number;
}

type Unstamped<T> = T extends unknown ? Omit<T, 'step'> : never;
type Resource = 'hp' | 'mana' | 'shield' | 'gold' | 'xp';

export const other = (side: Side): Side => (side === 'hero' ? 'monster' : 'hero');

export const fighterOn = (run: Run, side: Side): Fighter =>
  side === 'monster' && isFight(run.scene) ? run.scene.monster : run.hero;

export function note(run: Run, line: Unstamped<Line>): void {
  run.log.push({ ...line, step: run.step });
}

/** Changes a resource within its limits, and logs what really changed. */
export function change(run: Run, who: Side, what: Resource, by: number, source: string): void {
  const fighter = fighterOn(run, who);
  // Whoever has fallen stays down.
  if (by === 0 || (what === 'hp' && fighter.hp === 0)) return;
  const purse = fighter as Fighter & Record<Resource, number>;
  const limit = what === 'hp' ? 'maxHp' : what === 'mana' ? 'maxMana' : null;
  const amount =
    clamp(purse[what] + by, 0, limit ? statOf(fighter, limit) : Infinity) - purse[what];
  purse[what] += amount;
  if (amount) note(run, { kind: 'change', who, what, amount, source });
  if (who === 'monster' && what === 'hp' && amount < 0) {
    run.tally.dealt -= amount;
    if (source === 'poison' || source === 'burn') run.tally.lingering -= amount;
  }
}

export function addEffect(run: Run, who: Side, id: EffectId, source: string): void {
  const { effects } = fighterOn(run, who);
  const { rounds = null, maxStacks = 1 } = EFFECTS[id];
  const active = effects.find((effect) => effect.id === id);
  if (active) Object.assign(active, { rounds, stacks: Math.min(maxStacks, active.stacks + 1) });
  else effects.push({ id, rounds, stacks: 1 });
  note(run, { kind: 'effect', who, effect: id, source });
}

/** The end of a round: effects hurt or heal, and grow older. */
export function tickEffects(run: Run, who: Side): void {
  const fighter = fighterOn(run, who);
  for (const effect of fighter.effects) {
    change(run, who, 'hp', (EFFECTS[effect.id].hpPerRound ?? 0) * effect.stacks, effect.id);
    if (effect.rounds !== null) effect.rounds--;
  }
  fighter.effects = fighter.effects.filter(({ rounds }) => rounds !== 0);
}

export function gainItem(run: Run, item: ItemId): void {
  const { hero } = run;
  (ITEMS[item].use ? hero.potions : hero.relics).push(item);
  const moreHp = Math.max(0, ITEMS[item].modifiers?.maxHp ?? 0);
  hero.hp = Math.min(hero.hp + moreHp, statOf(hero, 'maxHp'));
  note(run, { kind: 'found', who: 'hero', item });
}

/** What the hero cannot carry, or has all of, turns into gold. */
function findItem({ run, random }: Turn, kind: 'relic' | 'potion'): void {
  const { relics, potions } = run.hero;
  const unowned = relicsFor(run).filter((relic) => !relics.includes(relic));
  const choices = kind === 'relic' ? unowned : potions.length < MAX_POTIONS ? POTIONS : [];
  if (choices.length > 0) gainItem(run, random.pick(choices));
  else change(run, 'hero', 'gold', kind === 'relic' ? 40 : 10, '');
}

export function applyOutcome(turn: Turn, who: Side, outcome: Outcome, source = ''): void {
  const { run } = turn;
  const fighter = fighterOn(run, who);
  for (const stat of STATS) {
    const amount = outcome.stats?.[stat];
    if (!amount) continue;
    fighter.base[stat] += amount;
    if (stat === 'maxHp') fighter.hp += amount;
    note(run, { kind: 'change', who, what: stat, amount, source });
  }
  const share = Math.round((statOf(fighter, 'maxHp') * (outcome.hpPercent ?? 0)) / 100);
  change(run, who, 'hp', (outcome.hp ?? 0) + share, source);
  for (const what of ['mana', 'shield', 'gold', 'xp'] as const) {
    change(run, who, what, outcome[what] ?? 0, source);
  }
  if (outcome.cleanse) {
    const effects = fighter.effects.map(({ id }) => id).filter((id) => EFFECTS[id].harmful);
    fighter.effects = fighter.effects.filter(({ id }) => !EFFECTS[id].harmful);
    if (effects.length > 0) note(run, { kind: 'cleansed', who, effects, source });
  }
  if (outcome.self) addEffect(run, who, outcome.self, source);
  if (outcome.foe) addEffect(run, other(who), outcome.foe, source);
  if (outcome.harm) change(run, other(who), 'hp', -outcome.harm, source);
  if (outcome.sap) change(run, other(who), 'mana', -outcome.sap, source);
  if (outcome.find) findItem(turn, outcome.find);
}

/** Spends a relic that raises a fallen hero, if there is one. */
export function revive(run: Run): void {
  const { hero } = run;
  const relic = hero.hp === 0 && hero.relics.find((id) => ITEMS[id].revives);
  if (!relic) return;
  hero.relics = hero.relics.filter((id) => id !== relic);
  hero.hp = Math.round((statOf(hero, 'maxHp') * ITEMS[relic].revives!) / 100);
  note(run, { kind: 'revived', who: 'hero', source: relic });
}

/** Sets off whatever the fighter's relics and effects do on this occasion. */
export function trigger(turn: Turn, who: Side, occasion: Trigger): void {
  const { relics, effects } = fighterOn(turn.run, who);
  const reactions = [
    ...relics.map((id) => [id, ITEMS[id].on?.[occasion]] as const),
    ...effects.map(({ id }) => [id, EFFECTS[id].on?.[occasion]] as const),
  ];
  for (const [source, outcome] of reactions) if (outcome) applyOutcome(turn, who, outcome, source);
}
