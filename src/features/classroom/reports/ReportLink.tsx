import type { VNode } from 'preact';
import { lazy } from '../../../shell/page/lazy';
import { modeIfLoaded } from '../../../shell/modes/modes';
import type { RoomProps } from '../../../shell/session/context';

const ReportButton = lazy(async () => (await import('./ReportButton')).ReportButton, 'part');

/** Leads to the report of the room's latest match. Only the device that opened the room is sent one. */
export function ReportLink({ context }: RoomProps): VNode | null {
  const match = context.isOpener ? (context.match ?? context.room.lastMatch) : null;
  if (!match?.id || !modeIfLoaded(match.mode)?.mode.report) return null;
  return <ReportButton key={match.id} matchId={match.id} />;
}
