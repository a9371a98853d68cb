import type { VNode } from 'preact';
import { lazy } from '../../../shell/lazy';
import { modeIfLoaded } from '../../../shell/modes';
import type { SeatProps } from '../../../shell/session/seat';

const ReportButton = lazy(async () => (await import('./ReportButton')).ReportButton, 'part');

/** Leads to the report of the room's latest match. Only the device that opened the room is sent one. */
export function ReportLink({ seat }: SeatProps): VNode | null {
  const match = seat.isOpener ? (seat.match ?? seat.room.lastMatch) : null;
  if (!match?.id || !modeIfLoaded(match.mode)?.mode.report) return null;
  return <ReportButton key={match.id} matchId={match.id} />;
}
