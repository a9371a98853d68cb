// What each game adds to a party night.
import { gainsOf, placingsAmong, ranked, winnersOf } from '../../../engine';
import type { Result, SeatId } from '../../../engine';
import { findMember, peopleOf, type RoomDraft } from '../../../room/model/room';
import type { PartyDraft } from './party';
import { scoreTeams } from './teams';

const HIGHLIGHTS_PER_GAME = 3;

/** Adds the room's game to the night. Places are counted anew among those who take points. */
export function scoreGame(draft: RoomDraft, party: PartyDraft, result: Result): void {
  // Someone who plays alone needs the bots as rivals.
  const isAlone = peopleOf(draft).filter(({ kind }) => kind === 'player').length < 2;
  const takesPoints = (seat: SeatId): boolean => {
    const member = findMember(draft, seat);
    return !member?.filler && (isAlone || !member?.bot);
  };
  const ranking = placingsAmong(result, takesPoints).ranking.map(({ seat, place, score }) => ({
    seat,
    place,
    ...(score !== undefined && { score }),
  }));
  const game = { ranking, winners: [...winnersOf(result)] };
  const gains = gainsOf(game);

  const totals = new Map(
    party.standings.flatMap(({ seat, points }) => (takesPoints(seat) ? [[seat, points]] : [])),
  );
  const rows = [...new Set([...totals.keys(), ...gains.keys()])].map((seat) => {
    const gained = gains.get(seat) ?? 0;
    return { seat, gained, points: (totals.get(seat) ?? 0) + gained };
  });
  party.standings = ranked(rows, (a, b) => b.points - a.points);
  scoreTeams(draft, party, gains);
  party.games.push({ mode: draft.mode, ...game });
  const pictures = result.highlights?.filter(({ seat }) => !findMember(draft, seat)?.bot) ?? [];
  const first = gains.size > 0 ? 0 : HIGHLIGHTS_PER_GAME;
  party.highlights.push(
    ...pictures.slice(0, HIGHLIGHTS_PER_GAME).map((one, at) => ({ ...one, rank: first + at })),
  );
  party.played++;
}
