import type { VNode } from 'preact';
import { classes } from '../base/classes';
import type { Tone } from './Badge';
import './atoms.css';

export interface ProgressBarProps {
  value: number;
  max?: number;
  /** For screen readers. */
  label: string;
  tone?: Tone;
  class?: string;
}

export function ProgressBar(props: ProgressBarProps): VNode {
  const { value, max = 1, label, tone = 'accent' } = props;
  const share = max > 0 ? Math.min(1, Math.max(0, value / max)) : 0;
  return (
    <div
      class={classes('progress', `tone-${tone}`, props.class)}
      role="progressbar"
      aria-label={label}
      aria-valuenow={value}
      aria-valuemax={max}
    >
      <div style={{ width: `${share * 100}%` }} />
    </div>
  );
}
