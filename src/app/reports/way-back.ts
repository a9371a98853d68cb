import { addressOf, inRoom, visit } from '../visit';

/** The address of the room that this tab is in, if that match is its latest. */
export function roomThatPlayed(matchId: string): string | null {
  const current = inRoom.value && visit.value;
  if (!current) return null;
  const { match, room } = current.state.value;
  return [match?.id, room?.lastMatch?.id].includes(matchId) ? addressOf(current) : null;
}
