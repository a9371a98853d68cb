// The last screen of a room's latest match, so that the lobby can show it again.
import * as v from 'valibot';
import type { MatchView, SessionState } from '../../room';
import { MatchViewSchema } from '../../room/protocol/views';
import { createRoomStore } from '../platform/room-store';
import type { VisitKind } from '../visit/visit';
import { loadMode } from '../modes/modes';
import { mayStoreOthers } from './privacy';

/** A device that may not store the results keeps them only in memory. */
let latest: MatchView | null = null;

export function keepResults(kind: VisitKind, state: SessionState, before: SessionState): void {
  const { code, match } = state;
  if (!match?.ending || match === before.match) return;
  latest = mayStoreOthers(state) ? null : match;
  if (!latest) void createRoomStore(kind).write(code, 'results', match);
}

/** Null if this device did not see that match end, or an update has changed its mode since. */
export async function readResults(
  kind: VisitKind,
  code: string,
  matchId?: string,
): Promise<MatchView | null> {
  const isAtHand = latest !== null && latest.id === matchId;
  const stored = isAtHand ? latest : await createRoomStore(kind).read(code, 'results');
  if (!v.is(MatchViewSchema, stored) || !stored || stored.id !== matchId) return null;
  const loaded = await loadMode(stored.mode).catch(() => null);
  return loaded && v.is(loaded.mode.views, stored.view) ? stored : null;
}
