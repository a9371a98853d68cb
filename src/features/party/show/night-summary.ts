// The end of a night in words and pictures, for the finale and its poster alike.
import type { SeatId } from '../../../engine';
import type { Player } from '../../../kit/screens';
import type { Party } from '../room/party';
import { isHidden, isPictureHidden, nameOf, fill } from '../../../ui';
import { teamName } from '../plan/teams';
import type { RoomContext } from '../../../shell/visit/context';
import { wordingOf } from '../../../ui/phrases';
import { awardsFor, type Award } from './awards';
import { modeName } from '../../../shell/modes/names';
import { t } from './messages';

const PICTURES_SHOWN = 6;

export interface Honour {
  player: Player;
  team: number | null;
  place?: number;
  points?: number;
  /** Bots get none. */
  award: [title: string, reason: string] | null;
}

export interface NightSummary {
  title: string;
  /** Null if nobody scored. */
  champion: { name: string; players: Player[]; points: number } | null;
  /** Everyone, in the order of the table. On a night in teams, the place is that of their team. */
  honours: Honour[];
  pictures: { picture: string; caption: string; artist: Player }[];
}

function championOf({ room, members, player }: RoomContext): NightSummary['champion'] {
  const { standings, teams } = room.party!;
  if (standings.length === 0) return null;
  if (teams.length > 0) {
    const best = teams.filter(({ place }) => place === 1);
    const players = members.filter((member) => best.some(({ team }) => team === member.team));
    return {
      name: best.map(({ team }) => teamName(team)).join(' & '),
      players: players.map(({ id }) => player(id)),
      points: best[0]!.points,
    };
  }
  const best = standings.filter(({ place }) => place === 1);
  const players = best.map(({ seat }) => player(seat));
  const names = players.map(nameOf);
  if (names.length > 3) names.push(`+${names.splice(2).length}`);
  return { name: names.join(' & '), players, points: best[0]!.points };
}

/** Each game's best picture comes before any second best, and of equals that of the better player. */
export function galleryOf({ highlights, standings }: Party): Party['highlights'] {
  const placeOfArtist = (artist: SeatId): number =>
    standings.find(({ seat }) => seat === artist)?.place ?? standings.length + 1;
  return highlights
    .toSorted(
      (a, b) => (a.rank ?? 0) - (b.rank ?? 0) || placeOfArtist(a.seat) - placeOfArtist(b.seat),
    )
    .slice(0, PICTURES_SHOWN);
}

function titleOf({ standings, teams }: Party): string {
  if (standings.length === 0) return t.over;
  const table = teams.length > 0 ? teams : standings;
  const leaders = table.filter(({ place }) => place === 1).length;
  if (leaders > 1 && leaders === table.length) return t.level;
  return (teams.length > 0 ? t.teams : t.champions)({ count: leaders });
}

function honoursOf(
  { room, members, player }: RoomContext,
  pictures: Party['highlights'],
): Honour[] {
  const { games, standings, teams } = room.party!;
  const present = members.filter(({ bot, kind }) => !bot && kind !== 'screen').map(({ id }) => id);
  const everyone = [...new Set([...standings.map((row) => row.seat), ...present])];
  const teamOf = (seat: SeatId): number | null =>
    room.members.find(({ id }) => id === seat)?.team ?? null;
  const awards = awardsFor(
    everyone.filter((seat) => !player(seat).bot),
    {
      games,
      standings,
      pictures,
      teams: teams.map(({ team }) => everyone.filter((seat) => teamOf(seat) === team)),
    },
  );
  const wordsFor = ({ kind, count, mode = '' }: Award): Honour['award'] => [
    t.awardFor[kind].title,
    fill(t.awardFor[kind].reason, { count, game: modeName(mode) }),
  ];
  const honours = everyone.map((seat): Honour => {
    const own = standings.find((row) => row.seat === seat);
    const [team, award] = [teamOf(seat), awards.get(seat)];
    const row = teams.length > 0 ? teams.find((other) => other.team === team) : own;
    const place = standings.length > 0 ? row?.place : undefined;
    return {
      player: player(seat),
      team,
      place,
      points: own?.points,
      award: award ? wordsFor(award) : null,
    };
  });
  const orderOf = ({ team }: Honour): number =>
    team === null ? teams.length : teams.findIndex((row) => row.team === team);
  return honours.toSorted((a, b) => orderOf(a) - orderOf(b));
}

export function summaryOf(context: RoomContext): NightSummary {
  const party = context.room.party!;
  const gallery = galleryOf(party);
  return {
    title: titleOf(party),
    champion: championOf(context),
    honours: honoursOf(context, gallery),
    pictures: gallery
      .filter((shown) => !isHidden(shown.seat) && !isPictureHidden(shown.picture))
      .map(({ seat: artist, picture, title }) => ({
        picture,
        caption: wordingOf(title),
        artist: context.player(artist),
      })),
  };
}
