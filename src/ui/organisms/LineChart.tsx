import type { VNode } from 'preact';
import { classes } from '../base/classes';
import { formatNumber } from '../base/format';
import './charts.css';

export interface LineChartProps {
  label: string;
  /** Oldest first, evenly spaced. */
  values: readonly number[];
  min?: number;
  max?: number;
  format?(value: number): string;
  /** Captions under the two ends. */
  from?: string;
  to?: string;
  class?: string;
}

const MOST_SPOKEN = 20;

export function LineChart(props: LineChartProps): VNode {
  const { label, values, format = formatNumber } = props;
  const min = props.min ?? Math.min(0, ...values);
  const max = props.max ?? Math.max(min + 1, ...values);
  const points = values.map((value, index) => {
    const x = values.length > 1 ? (100 * index) / (values.length - 1) : 50;
    return `${x} ${100 - (100 * (value - min)) / (max - min || 1)}`;
  });
  const spoken = values.slice(-MOST_SPOKEN).map((value) => format(value));
  return (
    <div
      class={classes('line-chart', props.class)}
      role="img"
      aria-label={`${label}: ${spoken.join('; ')}`}
    >
      <div class="line-chart-scale">
        <span>{format(max)}</span>
        <span>{format(min)}</span>
      </div>
      <svg viewBox="0 0 100 100" preserveAspectRatio="none">
        <path class="line-chart-grid" d="M0 0H100M0 50H100M0 100H100" />
        <polyline class="line-chart-line" points={points.join(' ')} />
        <path class="line-chart-dots" d={points.map((point) => `M${point}h.01`).join('')} />
      </svg>
      <div class="line-chart-ends">
        <span>{props.from}</span>
        <span>{props.to}</span>
      </div>
    </div>
  );
}
