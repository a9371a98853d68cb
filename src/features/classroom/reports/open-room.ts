// The room in which a report's game is played.
import type { SheetWord } from '../../../words/reports/sheet';
import { addressOf, inRoom, visit } from '../../../shell/visit/visit';

/** The address of the room that this tab is in, if that match is its latest. */
export function roomThatPlayed(matchId: string): string | null {
  const current = inRoom.value && visit.value;
  if (!current) return null;
  const { match, room } = current.state.value;
  return [match?.id, room?.lastMatch?.id].includes(matchId) ? addressOf(current) : null;
}

/** Sends the teacher's ruling to that match, if it is still running in this tab's room. */
export function tellMatch(
  matchId: string,
  ruling: { word: SheetWord; text: string; isRight: boolean },
): void {
  const current = inRoom.peek() && visit.peek();
  if (!current || current.state.peek().match?.id !== matchId) return;
  const action = { type: 'rule', ...ruling };
  // It is late if the next word came at that very moment.
  void current.session
    .act(action)
    .then((refusal) => (refusal === 'late' ? current.session.act(action) : null));
}
