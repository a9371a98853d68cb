import type { SeatId } from '../../engine';
import type { Player } from '../../kit/screens';
import type { Command, MemberView, RoomView, Session, SessionState } from '../../room';
import { navigate } from '../address/route';
import { codeHidden } from './hidden-code';
import type { Visit } from '../visit/visit';
import { modeIfLoaded } from '../modes/modes';
import { playerFinder } from './players';
import { showRefusal } from './refusals';

/** The room as this device sees it from its place: what every part of the lobby and frame is given. */
export interface RoomContext extends SessionState {
  room: RoomView;
  visit: Visit;
  session: Session;
  tv: boolean;
  hidesCode: boolean;
  /** In a public room nobody is. */
  isOwner: boolean;
  /** May pick, start, pause and skip games: the owner, or the phone that is a big screen's remote. */
  runsGames: boolean;
  /** Everyone who has not left. */
  members: MemberView[];
  player(id: SeatId): Player;
  /** Sends a command and shows a refusal. */
  ask(command: Command): Promise<string | null>;
}

export interface RoomProps {
  context: RoomContext;
}

/** Null until the room has been seen. */
export function contextOf(visit: Visit): RoomContext | null {
  const { session, kind } = visit;
  const state = visit.state.value;
  const { room } = state;
  if (!room) return null;
  const isOwner = !room.isPublic && room.owner === state.me;
  return {
    ...state,
    room,
    visit,
    session,
    tv: kind === 'tv',
    hidesCode: kind === 'tv' && codeHidden.value,
    isOwner,
    runsGames: isOwner || (room.remote !== null && room.remote === state.me),
    members: room.members.filter(({ presence }) => presence !== 'left'),
    player: playerFinder(room.members, state.match?.ending?.forfeits),
    ask: async (command) =>
      showRefusal(await session.command(command), modeIfLoaded(room.mode)?.ui),
  };
}

/** The game clock stands still: the host has stopped it, or this device has no host to go by. */
export const isPaused = ({ match, room, status }: RoomContext): boolean =>
  match !== null && (room.pause !== null || status.is === 'reconnecting');

export function leaveRoom({ visit }: RoomContext): void {
  navigate('#/');
  void visit.end('leave');
}
