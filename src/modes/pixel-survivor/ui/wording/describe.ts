// Every description is made from the content's own numbers, so none can drift from the rules.
import { formatNumber, say } from '../../../../ui';
import type { Ability } from '../../content/abilities';
import { EFFECTS } from '../../content/effects';
import { ITEMS, type ItemId } from '../../content/items';
import type { MonsterMove } from '../../content/moves';
import { AFFINITIES } from '../../content/origins';
import {
  STATS,
  TRIGGERS,
  type EffectId,
  type Element,
  type Modifiers,
  type Outcome,
  type Passive,
  type Stat,
} from '../../content/types';
import { strings } from '../strings';

export const signed = (amount: number): string => (amount < 0 ? `−${-amount}` : `+${amount}`);
export const percent = (share: number): string => `${Math.round(share * 100)}%`;
export const listed = (parts: unknown[], between = ', '): string =>
  parts.filter(Boolean).join(between);
export const elementName = (element: Element): string => say(AFFINITIES[element].name);

type Quantity = Stat | 'hp' | 'mana' | 'shield' | 'gold' | 'xp';
type AnyMove = Partial<Ability & MonsterMove>;

export const unitOf = (what: Quantity): string =>
  ({ ...strings().stats, ...strings().amounts })[what];

export const amountOf = (what: Quantity, amount: number): string =>
  `${signed(amount)}\u00a0${unitOf(what)}`;

export const describeModifiers = (modifiers: Modifiers = {}): string =>
  listed(STATS.map((stat) => modifiers[stat] && amountOf(stat, modifiers[stat])));

/** `brief` names effects without explaining them. */
export function describeOutcome(outcome: Outcome = {}, brief = false): string {
  const t = strings();
  const effect = (id: EffectId): string =>
    say(EFFECTS[id].name) + (brief ? '' : ` (${describeEffect(id)})`);
  return listed([
    describeModifiers(outcome.stats),
    outcome.hpPercent && `${signed(outcome.hpPercent)}%\u00a0${t.amounts.hp}`,
    ...(['hp', 'mana', 'shield', 'gold', 'xp'] as const).map(
      (what) => outcome[what] && amountOf(what, outcome[what]),
    ),
    outcome.harm && t.rules.harm(outcome.harm),
    outcome.sap && t.rules.sap(outcome.sap),
    outcome.cleanse && t.rules.cleanse,
    outcome.self && effect(outcome.self),
    outcome.foe && effect(outcome.foe),
    outcome.find && t.rules[outcome.find],
  ]);
}

const describePassive = ({ modifiers, on }: Passive): string =>
  listed([
    describeModifiers(modifiers),
    ...TRIGGERS.map(
      (when) => on?.[when] && `${strings().rules.on[when]}: ${describeOutcome(on[when])}`,
    ),
  ]);

export function describeEffect(id: EffectId): string {
  const { rules } = strings();
  const { hpPerRound, rounds, maxStacks } = EFFECTS[id];
  if (id === 'stunned') return rules.skips;
  return listed([
    describePassive(EFFECTS[id]),
    hpPerRound && `${amountOf('hp', hpPerRound)} ${rules.perRound}`,
    rounds && rules.rounds(rounds),
    maxStacks && rules.stacks,
  ]);
}

export function describeItem(id: ItemId): string {
  const { use, boon, revives } = ITEMS[id];
  return listed([
    describeOutcome(use ?? boon),
    describePassive(ITEMS[id]),
    revives && strings().rules.revives(revives),
  ]);
}

export function describeMove(move: AnyMove): string {
  const { rules, amounts } = strings();
  return listed([
    move.mana && `${move.mana}\u00a0${amounts.mana}`,
    move.power && rules.power(formatNumber(move.power, 2)),
    move.element && elementName(move.element),
    move.hits && rules.hits(move.hits),
    move.drain && rules.drain(move.drain * 100),
    move.finishes && rules.finishes(move.finishes * 100),
    move.desperate && rules.desperate(move.desperate * 100),
    move.perAilment && rules.perAilment(formatNumber(move.perAilment)),
    describeOutcome(move.then),
    move.quick && rules.quick,
    move.breaksAt && rules.breaks(Math.round(move.breaksAt * 100)),
    move.stance && rules.meanwhile(describeOutcome({ self: move.stance })),
  ]);
}

/** In few words, all that a move does besides costing mana and dealing this much damage. */
export function describeExtras(move: AnyMove, damage: number): string {
  const { brief, rules } = strings();
  return listed([
    move.hits && rules.hits(move.hits),
    move.drain && brief.drain(Math.round(damage * move.drain)),
    move.finishes && brief.finishes(move.finishes * 100),
    move.desperate && brief.desperate(move.desperate * 100),
    move.perAilment && brief.perAilment,
    describeOutcome(move.then, true),
    move.quick && rules.quick,
  ]);
}

export function describeElement(element: Element): string {
  const { meaning } = strings();
  const { strong, weak } = AFFINITIES[element];
  if (!strong) return meaning.plain;
  return listed([meaning.strong(elementName(strong)), weak && meaning.weak(elementName(weak))]);
}
