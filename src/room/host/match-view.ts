import { winnersOf, type Match, type Result, type SeatId } from '../../engine';
import type { MatchView, MatchViewFields } from '../protocol/views';

export interface Viewer {
  /** Null for a spectator. */
  seat: SeatId | null;
  isOwner?: boolean;
}

function endingOf(match: Match, result: Result | null): MatchView['ending'] {
  if (!result || !match.isOnLastScreen) return null;
  const { keySince: since, forfeits } = match;
  const until = match.mode.wakeAt(match.state)!;
  return { since, until, ranking: result.ranking, winners: winnersOf(result), forfeits };
}

/** What one device is sent of a match, before features add to it. Pass its `result` to work that out once for many. */
export function matchViewOf(
  match: Match,
  id: string,
  { seat, isOwner = false }: Viewer,
  result = match.result(),
): Omit<MatchView, keyof MatchViewFields> {
  return {
    id,
    mode: match.mode.id,
    key: match.key,
    view: match.view(seat, isOwner),
    record: seat === null ? null : match.record(seat),
    ending: endingOf(match, result),
  };
}
