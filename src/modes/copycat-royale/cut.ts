import { PRESENCES, ranked, type Context, type SeatId } from '../../engine';
import { byMerit } from '../../pixels/compare';
import type { Copy } from '../../kit/copying/round';
import type { FinalPlace } from './state';

const FINALISTS = 3;

export const isFinale = (alive: number): boolean => alive <= FINALISTS;

/** How many a round removes: a third, but it leaves enough for the finale, which removes none. */
export const cutSize = (alive: number): number =>
  isFinale(alive) ? 0 : Math.min(Math.max(1, Math.floor(alive / 3)), alive - FINALISTS);

/** Orders exact ties, which the cut may have to split: people who are present first, then by lot. */
export function withTiesBroken(copies: Copy[], { random, presence }: Context): Copy[] {
  const absence = ({ seat }: Copy): number => PRESENCES.indexOf(presence(seat));
  return random.shuffled(copies).sort((a, b) => byMerit(a, b) || absence(a) - absence(b));
}

/** A player's final place, once it is settled. A copy's own place leaves out an author who sat out. */
export const finalPlaceOf = (
  standings: readonly FinalPlace[],
  seat: SeatId | null,
): number | undefined => standings.find((standing) => standing.seat === seat)?.place;

/** The final places of those whose match ends in this round, behind the `ahead` who go on. */
export const finalPlaces = (copies: Copy[], ahead: number, round: number): FinalPlace[] =>
  ranked(copies, byMerit).map(({ seat, place, accuracy }) => ({
    seat,
    place: ahead + place,
    round,
    accuracy,
  }));
