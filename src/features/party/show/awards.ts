// A true award for everyone at the end of a night.
import { winnersOf, type SeatId } from '../../../engine';
import type { Party } from '../room/party';
import { placesAfter, victorsOf } from './story';

export type AwardKind =
  | 'serial-winner'
  | 'comeback'
  | 'master'
  | 'artist'
  | 'fast-start'
  | 'strong-finish'
  | 'so-close'
  | 'regular'
  | 'steady'
  | 'finest-hour'
  | 'backbone'
  | 'team-player'
  | 'good-sport'
  | 'audience';

export interface Award {
  kind: AwardKind;
  /** Wins, places or pictures, as the kind has it. */
  count: number;
  /** The game that it was earned in. */
  mode?: string;
}

/** What the awards go by. */
export interface Night extends Pick<Party, 'games' | 'standings'> {
  /** Only the pictures that the finale shows. */
  pictures: readonly { seat: SeatId }[];
  /** On a night in teams, the players of each. */
  teams: SeatId[][];
}

/** They have brought their team more points than anyone else in it. */
function isBackbone(seat: SeatId, { teams, standings }: Night): boolean {
  const team = teams.find((seats) => seats.includes(seat)) ?? [];
  const [best, next] = standings.filter((row) => team.includes(row.seat));
  return best?.seat === seat && !!next && best.points > next.points;
}

/** All that this player has earned, the best first. There is always one. */
export function earnedBy(seat: SeatId, night: Night): Award[] {
  const { games, standings, teams } = night;
  const played = games.flatMap((game) => {
    const row = game.ranking.find((other) => other.seat === seat);
    const winners = winnersOf(game);
    // Nobody has come ahead of anybody.
    const isShared = winners.length === 0 || game.ranking.at(-1)?.place === 1;
    return row
      ? {
          mode: game.mode,
          place: row.place,
          of: game.ranking.length,
          isShared,
          hasWon: winners.includes(seat),
        }
      : [];
  });
  const contests = played.filter(({ isShared }) => !isShared);
  const course = games.flatMap(
    (_, index) => placesAfter(games.slice(0, index + 1), standings).get(seat) ?? [],
  );
  const final = standings.find((row) => row.seat === seat)?.place;
  const wins = played.filter(({ hasWon, isShared, of }) => hasWon && (!isShared || of === 1));
  const seconds = contests.filter(({ place, of, hasWon }) => place === 2 && of > 2 && !hasWon);
  const podiums = contests.filter(({ place, of }) => place <= 3 && of > 3);
  const pictures = night.pictures.filter((shown) => shown.seat === seat).length;
  // Teams never see the table of single players.
  const rise = final && teams.length === 0 ? Math.max(final, ...course) - final : 0;
  const best = contests.toSorted((a, b) => a.place - b.place)[0];
  const [last, earlier] = [contests.at(-1), contests.slice(0, -1)];
  const together = played.find(({ isShared, hasWon, of }) => isShared && hasWon && of > 1);
  const isSeries = contests.length > 1;

  const awards: (Award | false | undefined)[] = [
    wins.length > 1 && { kind: 'serial-winner', count: wins.length },
    isBackbone(seat, night) && { kind: 'backbone', count: 1 },
    rise > 1 && { kind: 'comeback', count: rise },
    ...wins.map(({ mode }): Award => ({ kind: 'master', count: 1, mode })),
    pictures > 0 && { kind: 'artist', count: pictures },
    games.length > 1 && victorsOf(games[0]!).includes(seat) && { kind: 'fast-start', count: 1 },
    isSeries &&
      last === played.at(-1) &&
      earlier.every(({ place }) => place > last!.place) && {
        kind: 'strong-finish',
        count: last!.place,
        mode: last!.mode,
      },
    seconds.length > 0 && { kind: 'so-close', count: seconds.length },
    podiums.length > 1 && { kind: 'regular', count: podiums.length },
    isSeries &&
      played.every(({ place, isShared }) => !isShared && place === best!.place) && {
        kind: 'steady',
        count: best!.place,
      },
    best && !together && { kind: 'finest-hour', count: best.place, mode: best.mode },
    together && { kind: 'team-player', count: 1, mode: together.mode },
    !best && played[0] && { kind: 'good-sport', count: 1, mode: played[0].mode },
    played.length === 0 && { kind: 'audience', count: 0 },
  ];
  return awards.filter((award) => !!award);
}

/** Those with the fewest to choose from choose first, so that as few as possible share one. */
export function awardsFor(people: SeatId[], night: Night): Map<SeatId, Award> {
  const nameOf = ({ kind, mode }: Award): string => (kind === 'master' ? `${kind} ${mode}` : kind);
  const choices = people.map((seat) => ({ seat, earned: earnedBy(seat, night) }));
  const given = new Map<SeatId, Award>();
  const taken = new Set<string>();
  for (const { seat, earned } of choices.toSorted((a, b) => a.earned.length - b.earned.length)) {
    const award = earned.find((one) => !taken.has(nameOf(one))) ?? earned[0]!;
    taken.add(nameOf(award));
    given.set(seat, award);
  }
  return given;
}
