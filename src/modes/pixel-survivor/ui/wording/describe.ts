// Every description is made from the content's own numbers, so none can drift from the rules.
import { formatNumber, formatPercent } from '../../../../ui';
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
import { t } from '../messages';
import type { RulesetId } from '../../content/rulesets';
import { t as content } from './messages';

export const signed = (amount: number, format: (size: number) => string = String): string =>
  (amount < 0 ? '−' : '+') + format(Math.abs(amount));
export const listed = (parts: unknown[], between = ', '): string =>
  parts.filter(Boolean).join(between);
export const elementName = (element: Element): string => content.elements[element];
export const rulesName = (rules: RulesetId): string => t.settings.rules.options[rules];

/** The name of an ability, effect, item or move. Empty for a line of the log that has no source. */
export function sourceName(id: string): string {
  const tables: Record<string, string>[] = [
    content.moves,
    content.items,
    content.effects,
    content.abilities,
  ];
  return tables.find((table) => id in table)?.[id] ?? '';
}

type Quantity = Stat | 'hp' | 'mana' | 'shield' | 'gold' | 'xp';
type AnyMove = Partial<Ability & MonsterMove>;

export const unitOf = (what: Quantity): string => ({ ...t.stats, ...t.amounts })[what];

export const amountOf = (what: Quantity, amount: number): string =>
  t.amount({ amount: signed(amount), unit: unitOf(what) });

export const describeModifiers = (modifiers: Modifiers = {}): string =>
  listed(STATS.map((stat) => modifiers[stat] && amountOf(stat, modifiers[stat])));

/** `brief` names effects without explaining them. */
export function describeOutcome(outcome: Outcome = {}, brief = false): string {
  const effect = (id: EffectId): string =>
    content.effects[id] + (brief ? '' : ` (${describeEffect(id)})`);
  return listed([
    describeModifiers(outcome.stats),
    outcome.hpPercent &&
      t.amount({ amount: signed(outcome.hpPercent / 100, formatPercent), unit: t.amounts.hp }),
    ...(['hp', 'mana', 'shield', 'gold', 'xp'] as const).map(
      (what) => outcome[what] && amountOf(what, outcome[what]),
    ),
    outcome.harm && t.rules.harm({ amount: outcome.harm }),
    outcome.sap && t.rules.sap({ amount: outcome.sap }),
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
      (when) => on?.[when] && t.rules.on[when]({ outcome: describeOutcome(on[when]) }),
    ),
  ]);

export function describeEffect(id: EffectId): string {
  const { rules } = t;
  const { hpPerRound, rounds, maxStacks } = EFFECTS[id];
  if (id === 'stunned') return rules.skips;
  return listed([
    describePassive(EFFECTS[id]),
    hpPerRound && rules.perRound({ amount: amountOf('hp', hpPerRound) }),
    rounds && rules.rounds({ count: rounds }),
    maxStacks && rules.stacks,
  ]);
}

export function describeItem(id: ItemId): string {
  const { use, boon, revives } = ITEMS[id];
  return listed([
    describeOutcome(use ?? boon),
    describePassive(ITEMS[id]),
    revives && t.rules.revives({ share: revives }),
  ]);
}

export function describeMove(move: AnyMove): string {
  const { rules, amounts } = t;
  return listed([
    move.mana && t.amount({ amount: move.mana, unit: amounts.mana }),
    move.power && rules.power({ factor: formatNumber(move.power, 2) }),
    move.element && elementName(move.element),
    move.hits && rules.hits({ count: move.hits }),
    move.drain && rules.drain({ share: move.drain * 100 }),
    move.finishes && rules.finishes({ share: move.finishes * 100 }),
    move.desperate && rules.desperate({ share: move.desperate * 100 }),
    move.perAilment && rules.perAilment({ factor: formatNumber(move.perAilment) }),
    describeOutcome(move.then),
    move.quick && rules.quick,
    move.breaksAt && rules.breaks({ share: Math.round(move.breaksAt * 100) }),
    move.stance && rules.meanwhile({ stance: describeOutcome({ self: move.stance }) }),
  ]);
}

/** In few words, all that a move does besides costing mana and dealing this much damage. */
export function describeExtras(move: AnyMove, damage: number): string {
  const { brief, rules } = t;
  return listed([
    move.hits && rules.hits({ count: move.hits }),
    move.drain && brief.drain({ amount: Math.round(damage * move.drain) }),
    move.finishes && brief.finishes({ share: move.finishes * 100 }),
    move.desperate && brief.desperate({ share: move.desperate * 100 }),
    move.perAilment && brief.perAilment,
    describeOutcome(move.then, true),
    move.quick && rules.quick,
  ]);
}

export function describeElement(element: Element): string {
  const { meaning } = t;
  const { strong, weak } = AFFINITIES[element];
  if (!strong) return meaning.plain;
  return listed([
    meaning.strong({ element: elementName(strong) }),
    weak && meaning.weak({ element: elementName(weak) }),
  ]);
}
