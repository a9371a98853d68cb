import type { VNode } from 'preact';
import { SLOTS, type Side } from '../board';
import { MAX_BULWARK } from '../figurines';
import { actingHeroes } from '../forecast';
import { countSymbols, gainsOf, SYMBOLS, type Panel } from '../panels';
import { SYMBOL_ART } from './art';
import { Art } from './parts';
import { strings } from './strings';

/** What the showing panels will give, unless the opponent interferes. */
export function Forecast({ panels, side }: { panels: Panel[]; side: Side }): VNode {
  const t = strings();
  const counts = countSymbols(panels);
  const gains = gainsOf(panels);
  const acting = actingHeroes(side, gains);
  const heroes = SLOTS.map((slot) => {
    const [energy, xp] = [gains.energy[slot], gains.xp[slot]];
    return {
      main: energy > 0 && `+${energy} ${t.energy}`,
      extra: xp > 0 && `+${xp} ${t.xp}`,
      acts: acting[slot],
    };
  });
  const bricks = Math.min(gains.bulwark, MAX_BULWARK - side.bulwark);
  const columns = [
    ...heroes,
    { main: bricks > 0 && `+${bricks} ${t.stats.bulwark}`, extra: false, acts: false },
  ];
  return (
    <ul class="wheels-forecast" aria-label={t.gives}>
      {SYMBOLS.map((symbol, index) => {
        const { main, extra, acts } = columns[index]!;
        return (
          <li key={symbol} data-gains={!!main}>
            <span>
              <Art art={SYMBOL_ART[symbol]} size={14} />
              <span class="sr-only">{t.symbols[symbol]}</span>×{counts[symbol]} {extra}
            </span>
            <span>{main || '–'}</span>
            {acts && <mark>{t.acts}</mark>}
          </li>
        );
      })}
    </ul>
  );
}
