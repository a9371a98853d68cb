// The room's members as screens show them.
import type { BotLevel, SeatId } from '../../engine';
import { caseless } from '../../text/fold';
import type { Player } from '../../kit/screens';
import type { MemberView } from '../../room';
import { language } from '../../ui';
import { t as common } from '../page/messages';

type Finder = (id: SeatId) => Player;

const UNKNOWN = { name: '?', tag: '0000', bot: null, presence: 'left' } as const;
const finders = new WeakMap<MemberView[], { key: string; find: Finder }>();

function playersOf(members: MemberView[], forfeits: readonly SeatId[]): Map<SeatId, Player> {
  const namesakes = new Map<string, Player[]>();
  const players = members.map((member): [SeatId, Player] => {
    // A big screen has its device's generated name, which nobody has seen.
    const name = member.kind === 'screen' ? common.screen : member.name;
    const player: Player = { ...member, name, hasForfeited: forfeits.includes(member.id) };
    const key = caseless(name);
    const others = namesakes.get(key) ?? [];
    while (others.some(({ tag }) => tag === player.tag))
      player.tag = String((Number(player.tag) + 1) % 10_000).padStart(4, '0');
    namesakes.set(key, [...others, player]);
    if (others.length > 0) player.hasNamesake = others[0]!.hasNamesake = true;
    return [member.id, player];
  });
  return new Map(players);
}

/** The same function for as long as the members stay the same, since views may change at 10 Hz. */
export function playerFinder(members: MemberView[], forfeits: readonly SeatId[] = []): Finder {
  const key = `${language.value} ${forfeits.join()}`;
  if (finders.get(members)?.key !== key) {
    const byId = playersOf(members, forfeits);
    finders.set(members, { key, find: (id) => byId.get(id) ?? { id, ...UNKNOWN } });
  }
  return finders.get(members)!.find;
}

/** In a game alone, all bots have one level. */
export const botLevelOf = (members: MemberView[]): BotLevel =>
  members.find(({ bot }) => bot)?.bot ?? 'easy';
