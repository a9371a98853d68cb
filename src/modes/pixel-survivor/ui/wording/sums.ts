import { formatNumber } from '../../../../ui';
import type { Line, Roll } from '../../rules/state';
import { describeEffect, describeItem, listed, sourceName } from './describe';
import { t } from '../messages';

export function describeRoll({ value, natural, dropped }: Roll): string {
  const { sums } = t;
  return listed([
    sums.roll({ value }),
    natural !== value && sums.widened({ natural }),
    dropped && sums.lucky({ dropped }),
  ]);
}

/** The numbers behind a line of the log. Empty where its sentence has them all. */
export function sumOf(line: Line): string {
  switch (line.kind) {
    case 'hit': {
      const { damage, roll, source } = line;
      const times = (factor: number, cause: string): string | false =>
        factor !== 1 && `${formatNumber(factor, 2)}\u00a0${cause}`;
      const steps = [
        t.sums.base({ amount: damage.base }),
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
    case 'again':
      return t.sums[line.kind]({ amount: line.amount });
    case 'broken':
      return t.rules.harm({ amount: line.amount });
    default:
      return '';
  }
}
