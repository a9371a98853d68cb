// What has happened on a party night, read from its games. Everything here is true of them.
import { ranked, type SeatId } from '../../engine';
import type { Party } from '../../room';
import { pointsFor } from '../../room/model/party';

type Games = Party['games'];

/** At most one second place apart. */
const CLOSE_POINTS = 2;
/** More than any one game can make up. */
const RUNAWAY_POINTS = 10;

export type News =
  | { is: 'opening' }
  | { is: 'streak'; seat: SeatId; count: number }
  | { is: 'comeback'; seat: SeatId; count: number }
  | { is: 'new-leader'; seat: SeatId; other: SeatId }
  | { is: 'tie'; seat: SeatId; other: SeatId }
  | { is: 'crowd'; count: number }
  | { is: 'close'; seat: SeatId; other: SeatId; count: number }
  | { is: 'runaway'; seat: SeatId; count: number }
  | { is: 'won'; seat: SeatId }
  | { is: 'leads'; seat: SeatId; count: number };

/** Everyone's place in the table after these games. */
export function placesAfter(games: Games): Map<SeatId, number> {
  const points = new Map<SeatId, number>();
  for (const { seat, place } of games.flatMap(({ ranking }) => ranking))
    points.set(seat, (points.get(seat) ?? 0) + pointsFor(place));
  const rows = ranked(
    [...points].map(([seat, total]) => ({ seat, total })),
    (a, b) => b.total - a.total,
  );
  return new Map(rows.map(({ seat, place }) => [seat, place]));
}

/** A game that everyone won, such as a cooperative one, has no winner. */
export function winnersOf({ ranking }: Games[number]): SeatId[] {
  const winners = ranking.filter(({ place }) => place === 1).map(({ seat }) => seat);
  return winners.length < ranking.length ? winners : [];
}

/** All that can be said after the latest game, the most remarkable first. */
export function newsOf({ games, standings }: Party): News[] {
  const [first, second] = standings;
  const latest = games.at(-1);
  if (!first) return [{ is: 'opening' }];
  const news: News[] = [];
  const before = placesAfter(games.slice(0, -1));
  const winners = latest ? winnersOf(latest) : [];
  const lead = first.points - (second?.points ?? first.points);

  for (const seat of winners) {
    const count = games.length - 1 - games.findLastIndex((game) => !winnersOf(game).includes(seat));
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
