import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { classes, playTones, reducedMotion } from '../../../ui';
import { bandOf } from '../rules/dice';
import { mirrored } from './art/mirrored';
import { Sprite } from './parts';

const D20 = mirrored(`
  .......S .....SSW ...SSSEW .SSSSEWW .ESSSEWW .ESSEWWW .EESEWWW .EEEWWWW
  .ESEWWWW .ESWWWWW .EEWWWWW .EWWWWWW .EEEEEEE ...ESSSE .....ESS .......E`);
const FACE_MS = 70;

/** Tumbles for `rollMs` from the moment it appears, and then shows its value. */
export function Die({
  value,
  rollMs,
  caption,
}: {
  value: number;
  rollMs: number;
  caption?: string;
}): VNode {
  const [facesLeft, setFacesLeft] = useState(
    reducedMotion.peek() ? 0 : Math.floor(rollMs / FACE_MS),
  );
  useEffect(() => {
    if (facesLeft === 0) return;
    playTones([{ hz: 300 + 40 * ((facesLeft * 7) % 9), ms: 20, wave: 'triangle', volume: 0.6 }]);
    const timer = setTimeout(() => setFacesLeft(facesLeft - 1), FACE_MS);
    return () => clearTimeout(timer);
  }, [facesLeft]);
  return (
    <div class={classes('sv-die', facesLeft ? 'sv-die-rolling' : `sv-die-${bandOf(value).name}`)}>
      <Sprite art={D20} />
      <b>{((value - 1 + facesLeft * 7) % 20) + 1}</b>
      {caption && facesLeft === 0 && <span>{caption}</span>}
    </div>
  );
}
