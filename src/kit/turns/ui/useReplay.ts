import { useEffect, useState } from 'preact/hooks';
import type { SeatId } from '../../../engine';
import { playSound } from '../../../ui';
import { useElapsed } from '../../phases/ui';
import type { Stroke } from '..';
import type { StageProps } from './Stage';

const LONGEST_REPLAY_MS = 12_000;
const LONGEST_STROKE_MS = 1100;
const TOUR_BEAT_MS = 2200;

interface Replay {
  isPlaying: boolean;
  strokes: Stroke[];
  lit: SeatId | null;
  /** Ends the replay, and shows that player's cells alone, or all again. */
  pick(seat: SeatId): void;
}

/** Draws the picture again, turn by turn, from the start of the phase. */
export function useReplay({ view, now, tv }: StageProps['screen']): Replay {
  const [picked, setPicked] = useState<SeatId | null>();
  const drawn = view.strokes.filter(({ cells }) => cells.length > 0);
  const strokeMs = Math.min(LONGEST_STROKE_MS, LONGEST_REPLAY_MS / drawn.length);
  const replayMs = strokeMs * drawn.length;
  const elapsedMs = useElapsed(view.startsAt, now, tv ? Infinity : replayMs);
  const isPlaying = picked === undefined && elapsedMs < replayMs;
  const turn = isPlaying ? Math.floor(elapsedMs / strokeMs) : drawn.length;
  useEffect(() => playSound(isPlaying ? 'pop' : 'reveal'), [turn]);
  // Nobody can tap a big screen, so it goes on to show the whole and each player's cells in turn.
  const beat = Math.floor((elapsedMs - replayMs) / TOUR_BEAT_MS);
  const toured = beat % 2 === 1 ? view.cast[(beat >> 1) % view.cast.length]! : null;
  return {
    isPlaying,
    strokes: drawn.slice(0, turn + 1),
    lit: picked ?? drawn[turn]?.seat ?? toured,
    pick: (seat) => setPicked(seat === picked ? null : seat),
  };
}
