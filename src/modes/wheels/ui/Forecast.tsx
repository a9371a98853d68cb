import type { VNode } from 'preact';
import { SLOTS } from '../board';
import { MAX_BULWARK } from '../figurines';
import { readiness } from '../forecast';
import type { Position } from '../habits';
import { countSymbols, gainsOf, SYMBOLS, type Panel } from '../panels';
import { MISSILE_ART, SYMBOL_ART } from './art';
import { Art } from './parts';
import { t } from './messages';

interface ForecastProps {
  panels: Panel[];
  position: Position;
  /** Once the round plays, the arena shows who acts. */
  isPlaying?: boolean;
}

/** What the showing panels give. */
export function Forecast({ panels, position, isPlaying }: ForecastProps): VNode {
  const counts = countSymbols(panels);
  const gains = gainsOf(panels);
  const ready = isPlaying ? null : readiness(position, gains);
  const heroes = SLOTS.map((slot) => {
    const [energy, xp] = [gains.energy[slot], gains.xp[slot]];
    return {
      main: energy > 0 && t.gain({ amount: energy, what: t.energy }),
      extra: xp > 0 && t.gain({ amount: xp, what: t.xp }),
    };
  });
  const bricks = Math.min(gains.bulwark, MAX_BULWARK - position.board[position.side].bulwark);
  const columns = [
    ...heroes,
    { main: bricks > 0 && t.gain({ amount: bricks, what: t.stats.bulwark }), extra: false },
  ];
  return (
    <ul class="wheels-forecast" aria-label={t.gives}>
      {SYMBOLS.map((symbol, index) => {
        const { main, extra } = columns[index]!;
        return (
          <li key={symbol} data-gains={!!main}>
            <span>
              <Art art={SYMBOL_ART[symbol]} size={14} />
              <span class="sr-only">{t.symbols[symbol]}</span>
              <span>
                ×{counts[symbol]} <bdi>{extra}</bdi>
              </span>
            </span>
            <span>{main || '–'}</span>
            {ready?.[index] === 'acts' && <mark>{t.acts}</mark>}
            {ready?.[index] === 'unless-robbed' && (
              <mark data-unsure title={t.unlessRobbed}>
                <Art art={MISSILE_ART.dagger} size={14} />
                {t.mayAct}
                <span class="sr-only">{t.unlessRobbed}</span>
              </mark>
            )}
          </li>
        );
      })}
    </ul>
  );
}
