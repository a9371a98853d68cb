import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Localised } from '../../../engine';
import { formatNumber, say } from '../../../ui';
import { ABILITIES } from '../content/abilities';
import { EFFECTS } from '../content/effects';
import { ITEMS } from '../content/items';
import { MOVES } from '../content/moves';
import type { Line, Roll } from '../state';
import { amountOf, describeEffect, describeItem, listed } from './describe';
import { strings } from './strings';

const SOURCES: Record<string, { name: Localised }> = {
  ...ABILITIES,
  ...EFFECTS,
  ...ITEMS,
  ...MOVES,
};

export function describeRoll({ value, natural, dropped }: Roll): string {
  const { log } = strings();
  return listed([
    `${log.roll} ${value}`,
    natural !== value && log.widened(natural),
    dropped && log.lucky(dropped),
  ]);
}

/** What happened, and how its number came about. */
export function wordsFor(line: Line): [news: string, reason?: string] {
  const t = strings();
  const who = line.who === 'hero' ? t.you : t.foe;
  const source =
    'source' in line && line.source ? say(SOURCES[line.source]?.name ?? { en: '', de: '' }) : '';
  switch (line.kind) {
    case 'hit': {
      const { damage, roll, absorbed } = line;
      const times = (factor: number, cause: string): string | false =>
        factor !== 1 && `${formatNumber(factor, 2)}\u00a0${cause}`;
      const steps = [
        `${damage.base}\u00a0${t.log.base}`,
        `${formatNumber(damage.d20)}\u00a0(${describeRoll(roll)})`,
        times(damage.ability, source),
        times(damage.attack, t.stats.attack),
        times(damage.defence, t.stats.defence),
        times(damage.element, t.log.element),
      ];
      const news = listed([
        `${who} · ${source}: ${t.rules.harm(damage.total)}`,
        absorbed && t.log.absorbed(absorbed),
      ]);
      return [news, listed(steps, ' × ')];
    }
    case 'change':
      return [`${who}: ${amountOf(line.what, line.amount)}`, source];
    case 'effect':
      return [
        `${who}: ${say(EFFECTS[line.effect].name)}`,
        listed([source, describeEffect(line.effect)], ': '),
      ];
    case 'found':
      return [`${t.log.gained}: ${say(ITEMS[line.item].name)}`, describeItem(line.item)];
    default:
      return [t.log[line.kind](line.amount)];
  }
}

/** Keeps its newest line in sight; the older ones are a scroll away. */
export function Log({ lines }: { lines: Line[] }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => box.current!.scrollTo(0, box.current!.scrollHeight), [lines]);
  return (
    <div ref={box} class="sv-log" role="group" aria-label={strings().fight.log} tabIndex={0}>
      {lines.length === 0 && <p class="muted">{strings().fight.prompt}</p>}
      {lines.map((line, at) => {
        const [news, reason] = wordsFor(line);
        const explained =
          line.kind === 'effect' &&
          lines.slice(0, at).some((old) => old.kind === 'effect' && old.effect === line.effect);
        return (
          <p class={`sv-by-${line.who}`}>
            <b>{news}</b> {!explained && reason}
          </p>
        );
      })}
    </div>
  );
}
