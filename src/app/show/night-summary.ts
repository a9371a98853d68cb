// The end of a night in words and pictures, for the finale and its poster alike.
import type { SeatId } from '../../engine';
import { findMode } from '../../modes/catalogue';
import type { Player } from '../../modes/screens';
import { isHidden, isPictureHidden, nameOf, say } from '../../ui';
import { teamName } from '../party/teams';
import type { Seat } from '../play/seat';
import { awardsFor } from './awards';
import { awardStrings, strings } from './finale-strings';

const PICTURES_SHOWN = 6;

export interface NightSummary {
  title: string;
  /** Null if nobody scored. */
  champion: { name: string; players: Player[]; points: number } | null;
  /** Everyone, in the order of the table. */
  honours: { player: Player; place?: number; points?: number; award: string; reason: string }[];
  pictures: { picture: string; caption: string; artist: Player }[];
}

function championOf({ room, members, player }: Seat): NightSummary['champion'] {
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

export function summaryOf(seat: Seat): NightSummary {
  const { player, members } = seat;
  const party = seat.room.party!;
  const present = members.filter(({ bot, kind }) => !bot && kind !== 'screen').map(({ id }) => id);
  const everyone = [...new Set<SeatId>([...party.standings.map((row) => row.seat), ...present])];
  const awards = awardsFor(everyone, party);
  const champion = championOf(seat);

  const shown = party.highlights.filter(
    ({ seat, picture }) => !isHidden(seat) && !isPictureHidden(picture),
  );
  // Evenly from the whole night, and not only from its first games.
  const step = Math.max(1, shown.length / PICTURES_SHOWN);
  const picked = Array.from(
    { length: Math.min(shown.length, PICTURES_SHOWN) },
    (_, at) => shown[Math.floor(at * step)]!,
  );
  return {
    title: strings().champions(Math.max(1, champion?.players.length ?? 0)),
    champion,
    honours: everyone.map((id) => {
      const { kind, count, mode = '' } = awards.get(id)!;
      const game = findMode(mode)?.card.name;
      const [award, reason] = awardStrings()[kind](count, game ? say(game) : mode);
      const row = party.standings.find((other) => other.seat === id);
      return { player: player(id), place: row?.place, points: row?.points, award, reason };
    }),
    pictures: picked.map(({ seat, picture, title }) => ({
      picture,
      caption: say(title),
      artist: player(seat),
    })),
  };
}
