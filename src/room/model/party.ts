import { ranked, type Placing } from '../../engine';
import type { Party } from './room';

/** For first place onwards. Everyone behind gets 1 for taking part. */
const POINTS = [10, 7, 5, 4, 3, 2];

export const nextGame = (party: Party | null): string | undefined => party?.playlist[party.played];

/** The standings after one more game. Places are counted anew among those in `ranking`. */
export function scoreGame(party: Party, ranking: Placing[]): Party['standings'][number][] {
  const totals = new Map(party.standings.map((row) => [row.seat, { ...row, gained: 0 }]));
  for (const { seat, place } of ranked(ranking, (a, b) => a.place - b.place)) {
    const gained = POINTS[place - 1] ?? 1;
    totals.set(seat, { seat, place, gained, points: (totals.get(seat)?.points ?? 0) + gained });
  }
  return ranked([...totals.values()], (a, b) => b.points - a.points);
}
