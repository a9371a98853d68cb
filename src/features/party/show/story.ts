// What has happened on a party night, read from its games. Everything here is true of them.
import { gainsOf, ranked, seatsOf, winnersOf, type SeatId } from '../../../engine';
import type { Party } from '../room/party';
import { toTenths } from '../room/teams';

type Games = Party['games'];

/** At most one second place apart. */
const CLOSE_POINTS = 2;
/** More than any one game can make up. */
const RUNAWAY_POINTS = 10;

/** On a night in teams, `seat` and `other` are teams. */
export type News =
  | { is: 'opening' }
  | { is: 'nobody-won' | 'bots-won' }
  | { is: 'streak'; seat: SeatId; count: number }
  | { is: 'comeback'; seat: SeatId; count: number }
  | { is: 'new-leader'; seat: SeatId; other: SeatId }
  | { is: 'tie'; seat: SeatId; other: SeatId }
  | { is: 'crowd'; count: number }
  | { is: 'close'; seat: SeatId; other: SeatId; count: number }
  | { is: 'runaway'; seat: SeatId; count: number }
  | { is: 'won'; seat: SeatId }
  | { is: 'leads'; seat: SeatId; count: number };

/** The places after these games, among those who are still in the table. Bots drop out of it. */
export function placesAfter(games: Games, table: Party['standings']): Map<SeatId, number> {
  const points = new Map<SeatId, number>();
  for (const [seat, gained] of games.flatMap((game) => [...gainsOf(game)]))
    points.set(seat, (points.get(seat) ?? 0) + gained);
  const rows = ranked(
    table.flatMap(({ seat }) => (points.has(seat) ? { seat, total: points.get(seat)! } : [])),
    (a, b) => b.total - a.total,
  );
  return new Map(rows.map(({ seat, place }) => [seat, place]));
}

/** Those in the night's table who won this game. One that they have all won together has none. */
export function victorsOf(game: Games[number]): SeatId[] {
  const victors = seatsOf(game.ranking).filter((seat) => winnersOf(game).includes(seat));
  return victors.length < game.ranking.length ? victors : [];
}

/** All that can be said after the latest game, the most remarkable first. */
export function newsOf(party: Party): News[] {
  const { games, teams } = party;
  const latest = games.at(-1);
  if (!latest) return [{ is: 'opening' }];
  const whyUnpaid = winnersOf(latest).length > 0 ? 'bots-won' : 'nobody-won';
  const news: News[] = gainsOf(latest).size === 0 ? [{ is: whyUnpaid }] : [];
  if (party.standings.length === 0) return [{ is: whyUnpaid }];

  const isInTeams = teams.length > 0;
  const standings = isInTeams ? teams.map((row) => ({ ...row, seat: row.team })) : party.standings;
  const [first, second] = standings as [Party['standings'][number], ...Party['standings']];
  const earlier = standings.map(({ seat, points, gained }) => ({ seat, points: points - gained }));
  const before = new Map(
    ranked(earlier, (a, b) => toTenths(b.points - a.points))
      .filter(({ points }) => points > 0)
      .map(({ seat, place }) => [seat, place]),
  );
  const winners = isInTeams ? [] : victorsOf(latest);
  const lead = toTenths(first.points - (second?.points ?? first.points));

  for (const seat of winners) {
    const count = games.length - 1 - games.findLastIndex((game) => !victorsOf(game).includes(seat));
    if (count >= 2) news.push({ is: 'streak', seat, count });
  }
  for (const { seat, place } of standings.slice(0, 3)) {
    const count = (before.get(seat) ?? place) - place;
    if (count >= 2) news.push({ is: 'comeback', seat, count });
  }
  const [formerLeader] = [...before].find(([, place]) => place === 1) ?? [];
  if (lead > 0 && formerLeader !== undefined && before.get(first.seat) !== 1)
    news.push({ is: 'new-leader', seat: first.seat, other: formerLeader });
  const leaders = standings.filter(({ place }) => place === 1).length;
  if (leaders > 2) news.push({ is: 'crowd', count: leaders });
  else if (second && lead === 0) news.push({ is: 'tie', seat: first.seat, other: second.seat });
  else if (second && lead <= CLOSE_POINTS)
    news.push({ is: 'close', seat: first.seat, other: second.seat, count: lead });
  else if (lead >= RUNAWAY_POINTS) news.push({ is: 'runaway', seat: first.seat, count: lead });
  if (winners.length === 1) news.push({ is: 'won', seat: winners[0]! });
  if (lead > 0 || !second) news.push({ is: 'leads', seat: first.seat, count: first.points });
  return news;
}
