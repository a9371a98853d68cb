// Lines and pictures that appear bit by bit. They follow the game clock, so all screens agree.
import type { VNode } from 'preact';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';
import type { SeatId, Phrase } from '../../../engine';
import { emptyPicture, sideOf, type Picture } from '../../../pixels/picture';
import { strokesOf } from '../../../pixels/sketch';
import { Icon, isHidden, isPictureHidden, PlayerPicture, playTones } from '../../../ui';
import { reducedMotion } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { strings } from './strings';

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

/** A rising chatter for as long as something is appearing. */
function useChatter(share: number, wave: OscillatorType): void {
  useEffect(() => {
    const hz = 300 + 400 * share + 120 * Math.random();
    if (share > 0 && share < 1) playTones([{ hz, ms: 30, wave, volume: 0.4 }]);
  }, [share]);
}

const calmed = (share: number): number => (reducedMotion.value && share > 0 ? 1 : share);

/** The first part of a picture, in the order in which a person would paint it. */
export function usePartOf(picture: Picture | null, share: number): Picture | null {
  const order = useMemo(() => strokesOf(picture ?? '').flatMap(({ cells }) => cells), [picture]);
  if (picture === null || share >= 1) return picture;
  const cells = [...emptyPicture(sideOf(picture))];
  for (const cell of order.slice(0, Math.floor(share * order.length))) cells[cell] = picture[cell]!;
  return cells.join('');
}

interface Unveiled {
  /** The author, whom this device may have hidden. */
  seat?: SeatId | null;
  /** How much is there, from 0 to 1. Left out, all. */
  share?: number;
}

export function PaintedPicture(
  props: Unveiled & { picture: Picture | null; label: string },
): VNode {
  const { picture, seat, label, share = 1 } = props;
  const part = usePartOf(picture, picture && isPictureHidden(picture) ? 1 : calmed(share));
  useChatter(share, 'triangle');
  return <PlayerPicture picture={part} seat={seat} label={label} />;
}

/** A null line is one that the owner has hidden. */
export function TypedLine({ line, seat, share = 1 }: Unveiled & { line: Phrase | null }): VNode {
  useChatter(share, 'square');
  if (line === null || isHidden(seat ?? -1)) {
    return (
      <i class="typed-line">
        <Icon name="eye-off" /> {strings().hidden}
      </i>
    );
  }
  const letters = [...wordingOf(line)];
  const typed = Math.floor(calmed(share) * letters.length);
  return (
    <bdi class="typed-line">
      {letters.slice(0, typed).join('')}
      {typed < letters.length && <span class="typed-to-come">{letters.slice(typed).join('')}</span>}
    </bdi>
  );
}
