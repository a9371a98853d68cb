import type { VNode } from 'preact';
import type { Tone } from '../atoms/Badge';
import { classes } from '../base/classes';
import { formatNumber } from '../base/format';
import './charts.css';

export interface BarChartProps {
  label: string;
  bars: readonly { label: string; value: number; tone?: Tone }[];
  /** The value of a full bar; by default the largest. */
  max?: number;
  format?(value: number): string;
  class?: string;
}

/** Labelled rows, which stay readable on a narrow screen. */
export function BarChart(props: BarChartProps): VNode {
  const { label, bars, format = formatNumber } = props;
  const max = props.max ?? Math.max(...bars.map(({ value }) => value));
  return (
    <ul class={classes('bar-chart', props.class)} aria-label={label}>
      {bars.map((bar) => (
        <li class={`tone-${bar.tone ?? 'accent'}`}>
          <span>{bar.label}</span>
          <div class="progress">
            <div style={{ width: `${max > 0 ? Math.min(100, (100 * bar.value) / max) : 0}%` }} />
          </div>
          <b>{format(bar.value)}</b>
        </li>
      ))}
    </ul>
  );
}
