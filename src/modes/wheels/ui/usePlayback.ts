import { useEffect, useMemo, useState } from 'preact/hooks';
import { beatsOf, WIND_UP_MS, type Beat } from '../beats';
import { lineUpsOf, type Board } from '../board';
import type { RoundEvent } from '../events';
import { replay, type PlayedRound } from '../rounds';
import type { View } from '../state';
import { playImpact, playLaunch } from './sounds';

/** `stop` is the instant of a hit, in which everything stands still. */
export type Stage = 'windup' | 'flight' | 'stop' | 'after';

/** Where the playback stands. */
export interface Moment {
  /** Of the beat, in its round. */
  index: number;
  events: RoundEvent[];
  stage: Stage;
}

export interface Playback {
  /** The board as it looks at this moment. */
  board: Board;
  moment: Moment | null;
  /** The rounds that have been shown to their end. */
  rounds: PlayedRound[];
}

const HIT_STOP_MS = 90;
const POLL_MS = 25;

export const hasLanded = ({ stage }: Moment): boolean => stage === 'stop' || stage === 'after';

function stageOf({ events, impactMs }: Beat, elapsedMs: number): Stage {
  if (elapsedMs < impactMs) return elapsedMs < WIND_UP_MS ? 'windup' : 'flight';
  const hits = events.some(({ type }) => type === 'hit');
  return hits && elapsedMs < impactMs + HIT_STOP_MS ? 'stop' : 'after';
}

function momentAt(beats: readonly Beat[], elapsedMs: number): Moment | null {
  let left = Math.max(0, elapsedMs);
  for (const [index, beat] of beats.entries()) {
    if (left < beat.lengthMs) return { index, events: beat.events, stage: stageOf(beat, left) };
    left -= beat.lengthMs;
  }
  return null;
}

/** Follows the host's clock, so every device shows the same moment, also after a reload. */
export function usePlayback(view: View, start: Board, now: () => number): Playback {
  const { phase, history, startedAt, own } = view;
  const { played, earlier, beats } = useMemo(() => {
    const played = replay(lineUpsOf(start), history, view);
    return { played, earlier: played.slice(0, -1), beats: beatsOf(played.at(-1)?.events ?? []) };
  }, [view.game, history.length]);
  const round = phase === 'resolving' ? played.at(-1) : undefined;
  const isRunning = !!round && !(own && view.done[own.side]);
  const read = (): Moment | null => (isRunning ? momentAt(beats, now() - startedAt) : null);
  const [, redrawFor] = useState('');
  useEffect(() => {
    if (!isRunning) return;
    const timer = setInterval(() => {
      const moment = read();
      redrawFor(`${startedAt} ${moment?.index} ${moment?.stage}`);
    }, POLL_MS);
    return () => clearInterval(timer);
  }, [isRunning, startedAt, now]);

  const moment = read();
  const isLanded = !!moment && hasLanded(moment);
  useEffect(() => {
    if (isLanded) playImpact(moment.events);
    else if (moment) playLaunch();
  }, [moment?.events, isLanded]);

  if (phase === 'reveal') return { board: start, moment: null, rounds: earlier };
  if (!round || !moment) return { board: round?.after ?? start, moment, rounds: played };
  const lastLanded = beats[isLanded ? moment.index : moment.index - 1];
  return { board: lastLanded?.events.at(-1)!.after ?? round.before, moment, rounds: earlier };
}
