// The pace of the playback. A beat is a run of events that are shown at the same time.
import { isRise, type RoundEvent } from './events';

/** Long enough for the drums to settle. They stay in sight through the playback. */
export const REVEAL_MS = 1400;
export const WIND_UP_MS = 200;
export const FLIGHT_MS = 450;
/** The time to read what a beat did. */
const LANDED_MS = 650;
const PANELS_MS = 900;
const RANK_MS = 500;
const TOPPLE_MS = 1200;
/** A look at the board after the last beat. */
const REST_MS = 300;

/** Steps 1 to 3 come straight from the panels. */
export const isFromPanels = ({ step }: RoundEvent): boolean => step <= 3;

export interface Beat {
  events: RoundEvent[];
  /** When its events take effect, from its own start. */
  impactMs: number;
  lengthMs: number;
}

/** All that the panels give goes together. So does any later step, but a side's heroes take turns. */
function belongsTo(events: readonly RoundEvent[], next: RoundEvent): boolean {
  const first = events[0]!;
  if (isFromPanels(first)) return isFromPanels(next);
  const isSecondHero = next.type === 'act' && events.some(({ side }) => side === next.side);
  return next.step === first.step && !isSecondHero;
}

function timed(events: RoundEvent[]): Beat {
  const isPanels = isFromPanels(events[0]!);
  const impactMs = isPanels ? 0 : WIND_UP_MS + FLIGHT_MS;
  const readMs = (isPanels ? PANELS_MS : LANDED_MS) + (events.some(isRise) ? RANK_MS : 0);
  return { events, impactMs, lengthMs: impactMs + readMs };
}

export function beatsOf(events: readonly RoundEvent[]): Beat[] {
  const runs: RoundEvent[][] = [];
  for (const event of events) {
    const run = runs.at(-1);
    if (run && belongsTo(run, event)) run.push(event);
    else runs.push([event]);
  }
  return runs.map(timed);
}

export function playbackMs(events: readonly RoundEvent[]): number {
  const hasFallen = events.at(-1)?.after.some(({ crown }) => crown === 0);
  const restMs = hasFallen ? TOPPLE_MS : REST_MS;
  return beatsOf(events).reduce((sum, beat) => sum + beat.lengthMs, restMs);
}
