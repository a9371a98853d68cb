import type { Localised } from '../../../../engine';
import { formatNumber, say } from '../../../../ui';
import { ABILITIES } from '../../content/abilities';
import { EFFECTS } from '../../content/effects';
import { ITEMS } from '../../content/items';
import { MOVES } from '../../content/moves';
import type { Line, Roll } from '../../rules/state';
import { describeEffect, describeItem, listed } from './describe';
import { strings } from '../strings';

const SOURCES: Record<string, { name: Localised }> = {
  ...ABILITIES,
  ...EFFECTS,
  ...ITEMS,
  ...MOVES,
};

/** Empty for a line without a source. */
export const sourceName = (source: string): string => {
  const name = SOURCES[source]?.name;
  return name ? say(name) : '';
};

export function describeRoll({ value, natural, dropped }: Roll): string {
  const { sums } = strings();
  return listed([
    `${sums.roll} ${value}`,
    natural !== value && sums.widened(natural),
    dropped && sums.lucky(dropped),
  ]);
}

/** The numbers behind a line of the log. Empty where its sentence has them all. */
export function sumOf(line: Line): string {
  const t = strings();
  switch (line.kind) {
    case 'hit': {
      const { damage, roll, source } = line;
      const times = (factor: number, cause: string): string | false =>
        factor !== 1 && `${formatNumber(factor, 2)}\u00a0${cause}`;
      const steps = [
        `${damage.base}\u00a0${t.sums.base}`,
        `${formatNumber(damage.d20)}\u00a0(${describeRoll(roll)})`,
        times(damage.ability, sourceName(source)),
        times(damage.attack, t.stats.attack),
        times(damage.defence, t.stats.defence),
        times(damage.element, t.sums.element),
      ];
      return `${listed(steps, ' × ')} = ${damage.total}`;
    }
    case 'effect':
      return `${sourceName(line.effect)}: ${describeEffect(line.effect)}`;
    case 'found':
      return describeItem(line.item);
    case 'ambush':
    case 'caught':
      return t.sums[line.kind](line.amount);
    case 'again':
      return `${t.stats.speed} ${line.amount}`;
    case 'broken':
      return t.rules.harm(line.amount);
    default:
      return '';
  }
}
