// Keeps a suggested night suited to those who come, until it is edited or begins.
import { useEffect } from 'preact/hooks';
import { playedModes } from '../../../shell/modes/HowTo';
import { multiplayerCards } from '../../../shell/modes/modes';
import type { RoomContext } from '../../../shell/visit/context';
import { tabValue } from '../../../ui/base/tab-value';
import { isNightOver, MAX_PLAYLIST } from '../room/party';
import { suggestPlaylist, type Wishes } from './suggest';

/** Expected of a room that only its opener is in. */
const USUAL_PEOPLE = 4;

export interface Plan extends Pick<Wishes, 'minutes' | 'withVocabulary' | 'round'> {
  /** The head count, if the owner has given one. */
  expected: number | null;
}

interface Planned {
  code: string;
  /** The id of the room's last match at that time. */
  after?: string;
  plan: Plan;
  /** What the plan gave. Null if the owner has edited that. */
  modes: string[] | null;
}

/** What this tab last planned. */
export const planned = tabValue<Planned | null>('planned-night', null);

export const expectedIn = ({ code }: RoomContext): number | null =>
  planned.value?.code === code ? planned.value.plan.expected : null;

/** Bots take seats and time too. */
export function headCount({ members }: RoomContext, expected: number | null): number {
  const players = members.filter(({ kind }) => kind === 'player');
  const isWaiting = players.filter(({ bot }) => !bot).length < 2;
  return Math.max(players.length, expected ?? (isWaiting ? USUAL_PEOPLE : 0));
}

export function suggestFor(context: RoomContext, plan: Plan): string[] {
  const { party, mustUpdate } = context.room;
  return suggestPlaylist(
    multiplayerCards().filter(({ id }) => !(id in mustUpdate)),
    {
      ...plan,
      people: headCount(context, plan.expected),
      played: playedModes.value,
      most: MAX_PLAYLIST - (party && !isNightOver(party) ? party.played : 0),
    },
  );
}

export const isSameList = (a: readonly string[], b: readonly string[]): boolean =>
  a.join() === b.join();

/** The night has not begun, and its games are as they were suggested. */
export function isFollowing({ code, room: { party, lastMatch } }: RoomContext): boolean {
  const last = planned.value;
  if (last?.code !== code || !last.modes || last.after !== lastMatch?.id) return false;
  return party?.played === 0 && isSameList(last.modes, party.playlist);
}

export function useFollowing(context: RoomContext): void {
  const last = context.runsGames && isFollowing(context) ? planned.value : null;
  const people = last && headCount(context, last.plan.expected);
  useEffect(() => {
    const modes = last && suggestFor(context, last.plan);
    if (!modes?.length || isSameList(modes, last!.modes!)) return;
    void context.session.command({ type: 'replan', modes }).then((refusal) => {
      if (!refusal) planned.value = { ...last!, modes };
    });
  }, [people, last]);
}
