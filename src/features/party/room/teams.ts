// Teams on a party night.
import { ranked, type SeatId } from '../../../engine';
import type { MemberDraft, RoomDraft } from '../../../room/model/room';
import type { PartyDraft } from './party';

const isTeamPlayer = ({ bot, kind, presence }: MemberDraft): boolean =>
  !bot && kind !== 'screen' && presence !== 'left';

/** Does nothing for someone who has a team, or on a night without teams. */
export function joinSmallestTeam(draft: RoomDraft, member: MemberDraft): void {
  const teams = draft.party?.teams.map(({ team }) => team).sort() ?? [];
  if (teams.length === 0 || member.team !== null || !isTeamPlayer(member)) return;
  const sizeOf = (team: number): number =>
    draft.members.filter((other) => other.team === team && isTeamPlayer(other)).length;
  member.team = teams.reduce((least, team) => (sizeOf(team) < sizeOf(least) ? team : least));
}

/** Deals everyone into `count` teams, those in `order` first. A count of 0 does away with teams. */
export function formTeams(
  draft: RoomDraft,
  party: PartyDraft,
  count: number,
  order: SeatId[],
): void {
  party.teams = Array.from({ length: count }, (_, team) => ({
    team,
    place: 1,
    points: 0,
    gained: 0,
  }));
  for (const member of draft.members) member.team = null;
  const turnOf = ({ id }: MemberDraft): number =>
    order.includes(id) ? order.indexOf(id) : order.length;
  for (const member of draft.members.toSorted((a, b) => turnOf(a) - turnOf(b)))
    joinSmallestTeam(draft, member);
}

const mean = (values: number[]): number =>
  values.length === 0 ? 0 : values.reduce((sum, value) => sum + value) / values.length;
export const toTenths = (value: number): number => Math.round(value * 10) / 10;

/**
 * A team gains the mean of what its players gained, so its size gives it no edge. One that had no
 * seat in the game gains the mean of all who had.
 */
export function scoreTeams(
  draft: RoomDraft,
  party: PartyDraft,
  gains: ReadonlyMap<SeatId, number>,
): void {
  const rows = party.teams.map((row) => {
    const members = draft.members.filter(({ team }) => team === row.team);
    const own = members.flatMap(({ id }) => gains.get(id) ?? []);
    const satOut = own.length === 0 && members.some(isTeamPlayer);
    const gained = toTenths(mean(satOut ? [...gains.values()] : own));
    return { ...row, gained, points: toTenths(row.points + gained) };
  });
  party.teams = ranked(rows, (a, b) => b.points - a.points);
}
