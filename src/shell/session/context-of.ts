import { modeIfLoaded } from '../modes/modes';
import type { RoomContext } from '../visit/context';
import type { Visit } from '../visit/visit';
import { codeHidden } from './hidden-code';
import { playerFinder } from './players';
import { showRefusal } from './refusals';

/** Null until the room has been seen. */
export function contextOf(visit: Visit): RoomContext | null {
  const { session, kind } = visit;
  const state = visit.state.value;
  const { room } = state;
  if (!room) return null;
  const isOwner = !room.isPublic && room.owner === state.me;
  const isRemote = room.remote !== null && room.remote === state.me;
  return {
    ...state,
    room,
    visit,
    session,
    tv: kind === 'tv',
    hidesCode: kind === 'tv' && codeHidden.value,
    isOwner,
    runsGames: isOwner || isRemote,
    moderates: isOwner || (isRemote && room.remoteRank === 'trusted'),
    members: room.members.filter(({ presence }) => presence !== 'left'),
    player: playerFinder(room.members, state.match?.ending?.forfeits),
    ask: async (command) =>
      showRefusal(await session.command(command), modeIfLoaded(room.mode)?.ui),
  };
}
