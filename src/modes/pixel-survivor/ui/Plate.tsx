import type { ComponentChildren, VNode } from 'preact';
import { classes, ProgressBar, type Tone } from '../../../ui';
import { EFFECTS } from '../content/effects';
import { healthOf, statOf } from '../rules/stats';
import type { Fighter } from '../rules/state';
import { ICONS } from './art/icons';
import { ElementGlyph, Glyph } from './parts';
import { t } from './messages';
import { t as content } from './wording/messages';

interface MeterProps {
  art: string;
  label: string;
  value: number;
  max: number;
  tone: Tone;
  /** Stands in for `value/max`. */
  text?: string;
}

export function Meter({ art, text, ...bar }: MeterProps): VNode {
  return (
    <div class="sv-meter">
      <Glyph art={art} />
      <ProgressBar {...bar} />
      <span>{text ?? `${bar.value}/${bar.max}`}</span>
    </div>
  );
}

interface PlateProps {
  name: string;
  fighter: Fighter;
  children?: ComponentChildren;
}

/** A fighter's name, HP and effects. */
export function Plate({ name, fighter, children }: PlateProps): VNode {
  return (
    <div class="sv-side">
      <div class="sv-plate">
        <b>
          <ElementGlyph element={fighter.element} /> {name}
        </b>
        <Meter
          art={ICONS.maxHp}
          label={`${name}: ${t.stats.maxHp}`}
          value={fighter.hp}
          max={statOf(fighter, 'maxHp')}
          tone={healthOf(fighter) > 0.3 ? 'success' : 'error'}
        />
        {children}
      </div>
      <ul class="sv-effects">
        {fighter.shield > 0 && (
          <li>
            <Glyph art={ICONS.defence} label={t.amounts.shield} /> {fighter.shield}
          </li>
        )}
        {fighter.effects.map(({ id, stacks, rounds }) => (
          <li key={id} class={classes('pop-in', EFFECTS[id].harmful && 'sv-harmful')}>
            {content.effects[id]}
            {stacks > 1 && ` ×${stacks}`}
            {rounds && ` (${rounds})`}
          </li>
        ))}
      </ul>
    </div>
  );
}
