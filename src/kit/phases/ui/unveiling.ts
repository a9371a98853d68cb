// Lines and pictures that appear bit by bit. They follow the game clock, so all screens agree.
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import { emptyPicture, sideOf, type Picture } from '../../../pixels/picture';
import { strokesOf } from '../../../pixels/sketch';
import { playTones, reducedMotion } from '../../../ui';

const FRAME_MS = 60;

export const DRUM_ROLL = Array.from({ length: 12 }, (_, beat) => ({
  hz: 110 + 6 * beat,
  toHz: 60,
  ms: 70,
  volume: 0.3 + beat / 24,
}));

/** Game time since `startsAt`, up to `untilMs`. */
export function useElapsed(startsAt: number, now: () => number, untilMs: number): number {
  const read = (): number => Math.max(0, Math.min(untilMs, now() - startsAt));
  const [, setElapsed] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setElapsed(read()), FRAME_MS);
    return () => clearInterval(timer);
  }, [startsAt, now, untilMs]);
  return read();
}

/** Calls `play` when the moment comes, and not on a screen that opens after it. */
export function useCue(isDue: boolean, play: () => void): void {
  const wasDue = useRef(isDue);
  useEffect(() => {
    if (isDue && !wasDue.current) play();
    wasDue.current = isDue;
  }, [isDue]);
}

/** How much of something to show, from 0 to 1, with a rising chatter while it appears. */
export function useUnveiling(share: number, wave: OscillatorType): number {
  useEffect(() => {
    const hz = 300 + 400 * share + 120 * Math.random();
    if (share > 0 && share < 1) playTones([{ hz, ms: 30, wave, volume: 0.4 }]);
  }, [share]);
  return reducedMotion.value && share > 0 ? 1 : share;
}

/** The first part of a picture, in the order in which a person would paint it. */
export function usePartOf(picture: Picture | null, share: number): Picture | null {
  const order = useMemo(() => strokesOf(picture ?? '').flatMap(({ cells }) => cells), [picture]);
  if (picture === null || share >= 1) return picture;
  const cells = [...emptyPicture(sideOf(picture))];
  for (const cell of order.slice(0, Math.floor(share * order.length))) cells[cell] = picture[cell]!;
  return cells.join('');
}
