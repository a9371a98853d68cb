// The way from a room to the report of its latest match, and back.
import type { VNode } from 'preact';
import type { SessionState } from '../../room';
import { lazy } from '../lazy';
import { addressOf, inRoom, visit } from '../visit';
import { modeIfLoaded } from './modes';
import type { SeatProps } from './seat';

const ReportButton = lazy(async () => (await import('./ReportButton')).ReportButton, 'part');

const latestMatch = ({ match, room }: SessionState): { id?: string; mode: string } | undefined =>
  match ?? room?.lastMatch ?? undefined;

/** Only the device that opened the room is sent reports. */
export function ReportLink({ seat }: SeatProps): VNode | null {
  const match = seat.isOpener && latestMatch(seat);
  if (!match || !match.id || !modeIfLoaded(match.mode)?.mode.report) return null;
  return <ReportButton key={match.id} matchId={match.id} />;
}

/** The address of the room that this tab is in, if that match is its latest. */
export function roomThatPlayed(matchId: string): string | null {
  const current = inRoom.value && visit.value;
  if (!current) return null;
  const { match, room } = current.state.value;
  return [match?.id, room?.lastMatch?.id].includes(matchId) ? addressOf(current) : null;
}
