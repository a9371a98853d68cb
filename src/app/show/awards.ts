// A true award for everyone at the end of a night.
import type { SeatId } from '../../engine';
import type { Party } from '../../room';
import { placesAfter, winnersOf } from './story';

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
  | 'team-player'
  | 'audience';

export interface Award {
  kind: AwardKind;
  /** Wins, places or pictures, as the kind has it. */
  count: number;
  /** The game that it was earned in. */
  mode?: string;
}

/** All that this player has earned, the best first. There is always one. */
export function earnedBy(seat: SeatId, { games, standings, highlights }: Party): Award[] {
  const played = games.flatMap((game) => {
    const row = game.ranking.find((other) => other.seat === seat);
    const isShared = game.ranking.length > 1 && winnersOf(game).length === 0;
    return row
      ? {
          mode: game.mode,
          place: row.place,
          of: game.ranking.length,
          isShared,
          hasWon: winnersOf(game).includes(seat),
        }
      : [];
  });
  const contests = played.filter(({ isShared }) => !isShared);
  const course = games.flatMap(
    (_, index) => placesAfter(games.slice(0, index + 1)).get(seat) ?? [],
  );
  const final = standings.find((row) => row.seat === seat)?.place;
  const wins = contests.filter(({ hasWon }) => hasWon);
  const seconds = contests.filter(({ place, of }) => place === 2 && of > 2);
  const podiums = contests.filter(({ place, of }) => place <= 3 && of > 3);
  const pictures = highlights.filter((shown) => shown.seat === seat).length;
  const rise = final ? Math.max(final, ...course) - final : 0;
  const best = contests.toSorted((a, b) => a.place - b.place)[0];
  const [last, earlier] = [contests.at(-1), contests.slice(0, -1)];
  const isSeries = contests.length > 1;

  const awards: (Award | false | undefined)[] = [
    wins.length > 1 && { kind: 'serial-winner', count: wins.length },
    rise > 1 && { kind: 'comeback', count: rise },
    ...wins.map(({ mode }): Award => ({ kind: 'master', count: 1, mode })),
    pictures > 0 && { kind: 'artist', count: pictures },
    games.length > 1 && winnersOf(games[0]!).includes(seat) && { kind: 'fast-start', count: 1 },
    isSeries &&
      earlier.every(({ place }) => place > last!.place) && {
        kind: 'strong-finish',
        count: last!.place,
        mode: last!.mode,
      },
    seconds.length > 0 && { kind: 'so-close', count: seconds.length },
    podiums.length > 1 && { kind: 'regular', count: podiums.length },
    isSeries &&
      contests.every(({ place }) => place === best!.place) && {
        kind: 'steady',
        count: best!.place,
      },
    best && { kind: 'finest-hour', count: best.place, mode: best.mode },
    !best && played[0] && { kind: 'team-player', count: 1, mode: played[0].mode },
    played.length === 0 && { kind: 'audience', count: 0 },
  ];
  return awards.filter((award) => !!award);
}

/** Those with the fewest to choose from choose first, so that as few as possible share one. */
export function awardsFor(people: SeatId[], party: Party): Map<SeatId, Award> {
  const nameOf = ({ kind, mode }: Award): string => (kind === 'master' ? `${kind} ${mode}` : kind);
  const choices = people.map((seat) => ({ seat, earned: earnedBy(seat, party) }));
  const given = new Map<SeatId, Award>();
  const taken = new Set<string>();
  for (const { seat, earned } of choices.toSorted((a, b) => a.earned.length - b.earned.length)) {
    const award = earned.find((one) => !taken.has(nameOf(one))) ?? earned[0]!;
    taken.add(nameOf(award));
    given.set(seat, award);
  }
  return given;
}
