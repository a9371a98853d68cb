import type { VNode } from 'preact';
import { useEffect, useMemo } from 'preact/hooks';
import { Icon } from '../atoms/Icon';
import { classes } from '../base/classes';
import { playSound } from '../base/sound';
import { useReportShortTime, useSecondsLeft, useStepsLeft } from '../base/time';
import { t } from '../messages';
import './molecules.css';

export interface TimerProps {
  /** In game time. */
  endsAt: number;
  now(): number;
  /** The whole span. With it the timer is a draining bar that takes the width it is given. */
  totalMs?: number;
  /** No alarm in the last seconds, for a wait that asks nothing of the player. */
  quiet?: boolean;
  class?: string;
}

const URGENT_SECONDS = 5;
const SHORT_SECONDS = 10;
const BAR_STEPS = 64;

const clockText = (seconds: number): string =>
  seconds < 100
    ? `${seconds}`
    : `${Math.floor(seconds / 60)}:${`${seconds % 60}`.padStart(2, '0')}`;

/** It moves in steps: gliding would have the page laid out and painted in every frame of a match. */
function DrainingBar({ endsAt, now, totalMs }: TimerProps & { totalMs: number }): VNode {
  const steps = useStepsLeft(endsAt, now, totalMs / BAR_STEPS);
  return (
    <div class="progress">
      <div style={{ width: `${Math.min(100, (100 * steps) / BAR_STEPS)}%` }} />
    </div>
  );
}

export function Timer({ endsAt, now, totalMs, quiet, ...rest }: TimerProps): VNode {
  const seconds = useSecondsLeft(endsAt, now);
  const urgent = !quiet && seconds <= Math.min(URGENT_SECONDS, (totalMs ?? Infinity) / 2000);
  const firstSeenMs = useMemo(() => endsAt - now(), [endsAt]);
  const lastQuarterSeconds = (totalMs ?? firstSeenMs) / 4000;
  useReportShortTime(
    !quiet && seconds > 0 && seconds <= Math.min(SHORT_SECONDS, lastQuarterSeconds),
  );
  useEffect(() => {
    if (urgent && seconds > 0) playSound('tick');
  }, [seconds]);
  return (
    <div
      class={classes('timer', !!totalMs && 'timer-wide', urgent && 'timer-urgent', rest.class)}
      role="timer"
      aria-label={t.secondsLeft({ seconds })}
    >
      <Icon name="clock" />
      <span key={urgent && seconds} class="timer-digits">
        {clockText(seconds)}
      </span>
      {!!totalMs && <DrainingBar endsAt={endsAt} now={now} totalMs={totalMs} />}
    </div>
  );
}
