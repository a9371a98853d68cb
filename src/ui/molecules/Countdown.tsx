import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { playSound } from '../base/sound';
import { useSecondsLeft } from '../base/time';
import { t } from '../messages';
import './molecules.css';

export interface CountdownProps {
  endsAt: number;
  now(): number;
  /** Replaces "Get ready!". */
  label?: string;
  /** Shown under the number. */
  children?: ComponentChildren;
}

/** The big 3, 2, 1 before play. It centres itself in the space it is given. */
export function Countdown({ endsAt, now, label, children }: CountdownProps): VNode {
  const seconds = useSecondsLeft(endsAt, now);
  useEffect(() => playSound(seconds > 0 ? 'tick' : 'go'), [seconds]);
  return (
    <div class="countdown">
      <p class="countdown-label">{label ?? t.getReady}</p>
      <p key={seconds} class="countdown-number" role="timer">
        {seconds || t.go}
      </p>
      {children}
    </div>
  );
}
