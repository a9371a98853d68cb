import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { PALETTE } from '../../pixels/palette';
import { reducedMotion } from '../base/preferences';
import './results.css';

const BRIGHT = [5, 6, 8, 9, 11, 12, 13, 14];

/** One shower over the whole screen, from the moment it is rendered. */
export function Confetti({ pieces = 60 }: { pieces?: number }): VNode | null {
  const styles = useMemo(
    () =>
      Array.from({ length: pieces }, (_, index) => ({
        left: `${Math.random() * 100}%`,
        background: PALETTE[BRIGHT[index % BRIGHT.length]!]!,
        animationDelay: `${Math.random() * 1.2}s`,
        animationDuration: `${1.8 + Math.random() * 1.6}s`,
        '--drift': `${Math.random() * 8 - 4}rem`,
      })),
    [pieces],
  );
  if (reducedMotion.value) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {styles.map((style) => (
        <i style={style} />
      ))}
    </div>
  );
}
