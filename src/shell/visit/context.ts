import type { SeatId } from '../../engine';
import type { Player } from '../../kit/screens';
import type { Command, MemberView, RoomView, Session, SessionState } from '../../room';
import { navigate } from '../address/route';
import type { Visit } from './visit';

/** The room as this device sees it. Every part of the lobby and the frame is given it. */
export interface RoomContext extends SessionState {
  room: RoomView;
  visit: Visit;
  session: Session;
  tv: boolean;
  hidesCode: boolean;
  /** Always false in a public room. */
  isOwner: boolean;
  /** The owner, or the phone that is a big screen's remote. */
  runsGames: boolean;
  /** Looks after the people and the room: the owner, or a remote that it trusts. */
  moderates: boolean;
  /** Everyone who has not left. */
  members: MemberView[];
  player(id: SeatId): Player;
  /** Sends a command and shows a refusal. */
  ask(command: Command): Promise<string | null>;
}

export interface RoomProps {
  context: RoomContext;
}

/** The game clock stands still: the host has stopped it, or this device has no host to go by. */
export const isPaused = ({ match, room, status }: RoomContext): boolean =>
  match !== null && (room.pause !== null || status.is === 'reconnecting');

export function leaveRoom({ visit }: RoomContext): void {
  navigate('#/');
  void visit.end('leave');
}
