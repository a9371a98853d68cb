import { useEffect, useMemo, useState } from 'preact/hooks';
import { mapPair, type Board } from '../board';
import type { RoundEvent } from '../events';
import { durationOf, replay, type PlayedRound } from '../playback';
import type { View } from '../state';
import { playImpact, playLaunch } from './sounds';

/** The stretch before an event lands, the instant in which everything stands still, and the rest. */
export type Stage = 'flight' | 'stop' | 'after';

export interface Beat {
  index: number;
  event: RoundEvent;
  stage: Stage;
}

export interface Playback {
  /** The board as it looks at this moment. */
  board: Board;
  beat: Beat | null;
  /** The rounds so far, the present one only as far as it has been played. */
  rounds: PlayedRound[];
}

const HIT_STOP_MS = 110;
const POLL_MS = 25;

export function flightMs(event: RoundEvent): number {
  if (event.type === 'hit') return 600;
  return event.type === 'drain' || event.type === 'heal' ? 400 : 0;
}

function beatAt(events: readonly RoundEvent[], elapsedMs: number): Beat | null {
  let left = Math.max(0, elapsedMs);
  for (const [index, event] of events.entries()) {
    if (left < durationOf(event)) {
      const sinceImpact = left - flightMs(event);
      const isStopped = event.type === 'hit' && sinceImpact < HIT_STOP_MS;
      return { index, event, stage: sinceImpact < 0 ? 'flight' : isStopped ? 'stop' : 'after' };
    }
    left -= durationOf(event);
  }
  return null;
}

/** Follows the host's clock, so every device shows the same moment, also after a reload. */
export function usePlayback(view: View, start: Board, now: () => number): Playback {
  const { phase, history, startedAt, own, order } = view;
  const played = useMemo(
    () =>
      replay(
        mapPair(start, ({ heroes }) => mapPair(heroes, (hero) => hero.figurine)),
        history,
        order,
      ),
    [view.game, history.length],
  );
  const round = phase === 'resolving' ? played.at(-1) : undefined;
  const isRunning = !!round && !(own && view.done[own.side]);
  const read = (): Beat | null => (isRunning ? beatAt(round.events, now() - startedAt) : null);
  const [, setMoment] = useState('');
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      const beat = read();
      setMoment(`${beat?.index} ${beat?.stage}`);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [isRunning, startedAt, now]);

  const beat = read();
  const isFlying = beat?.stage === 'flight';
  useEffect(() => {
    if (beat) (isFlying ? playLaunch : playImpact)(beat.event);
  }, [beat?.event, isFlying]);

  if (phase === 'reveal') return { board: start, beat: null, rounds: played.slice(0, -1) };
  if (!round || !beat) return { board: round?.after ?? start, beat, rounds: played };
  const board = round.events[beat.index - Number(isFlying)]?.after ?? round.before;
  const soFar = { ...round, events: round.events.slice(0, beat.index + 1) };
  return { board, beat, rounds: played.with(-1, soFar) };
}
