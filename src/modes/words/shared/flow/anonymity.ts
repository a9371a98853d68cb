// What a view hides while "Keep answers anonymous" is on.
import type { SeatId } from '../../../../engine';
import { MARKS } from '../model/marks';
import type { Game, Player } from '../model/state';
import { runsOwnClocks } from '../steps/extra-time';
import { doneSeats } from '../steps/marking';
import type { AnyRules } from './contract';

/** Stand-ins for other players' seats count up from here. */
const FIRST_MASK = 0xff00;
const PODIUM = 3;

export const isMask = (seat: SeatId): boolean => seat >= FIRST_MASK;

/** The players as one seat may know them. */
export interface SeenPlayers {
  players: Player[];
  /** The seat itself, or its mask. */
  alias(seat: SeatId): SeatId;
  /** A player's letter for the last word. */
  markOf(seat: SeatId): string;
}

/** Whoever was seen to answer after the usual time, or not to before it, would be known to have more. */
export const doneSeenBy = (game: Game, viewer: SeatId | null): SeatId[] =>
  doneSeats(game).filter((seat) => seat === viewer || !runsOwnClocks(game));

const FOR_THE_TEAM: Record<string, string> = {
  [MARKS.right]: MARKS.teamRight,
  [MARKS.wrong]: MARKS.teamWrong,
};

/**
 * Masks follow only from what the view shows of each player, so two pupils who swap
 * their answers leave every other view as it was. A team keeps its names, and shares one mark.
 */
export function playersSeenBy(rules: AnyRules, game: Game, viewer: SeatId | null): SeenPlayers {
  const { players, log, settings, phase } = game;
  const marks = new Map(players.map(({ seat }, column) => [seat, log.at(-1)?.marks[column]]));
  const markOf = (seat: SeatId): string => marks.get(seat) ?? MARKS.notAsked;
  if (!settings.anonymous) return { players, alias: (seat) => seat, markOf };
  if (rules.team) {
    return {
      players,
      alias: (seat) => seat,
      markOf: (seat) => (seat !== viewer && FOR_THE_TEAM[markOf(seat)]) || markOf(seat),
    };
  }
  const answered = new Set(doneSeenBy(game, viewer));
  const traitsOf = ({ seat, out, score }: Player): number[] => [
    Number(seat !== viewer),
    Number(out !== null),
    -score,
    phase === 'reveal' ? markOf(seat).charCodeAt(0) : 0,
    Number(!answered.has(seat)),
    rules.secrecy?.turnOf?.(game, seat) ?? 0,
  ];
  const sorted = players
    .map((player) => ({ player, traits: traitsOf(player) }))
    .sort((a, b) => a.traits.reduce((order, trait, at) => order || trait - b.traits[at]!, 0))
    .map(({ player }) => player);
  const masks = new Map(sorted.map(({ seat }, place) => [seat, FIRST_MASK + place]));
  return { players: sorted, alias: (seat) => (seat === viewer ? seat : masks.get(seat)!), markOf };
}

/** The rows that may be named: the first three places, within the better half, and never the last. */
export function headOf<Row extends { place: number }>(ranking: Row[]): Row[] {
  const places = [...new Set(ranking.map(({ place }) => place))];
  const named = places.slice(0, Math.max(1, Math.min(PODIUM, Math.floor(places.length / 2))));
  return ranking.filter(({ place }) => named.includes(place));
}
