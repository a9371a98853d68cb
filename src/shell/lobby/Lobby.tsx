import type { VNode } from 'preact';
import { Card } from '../../ui';
import { NameEditor } from '../NameEditor';
import type { SeatProps } from '../session/seat';
import { Ballot } from '../../features/quick-play/parts';
import { Chat } from '../../features/chat/Chat';
import { Contribute } from './Contribute';
import { Game } from './Game';
import { GameSettings } from './GameSettings';
import { Invite } from './Invite';
import { Members } from './Members';
import { RoomOptions } from './RoomOptions';
import { Standings } from './Standings';
import { StartBar } from './StartBar';
import './lobby.css';

export function Lobby({ seat }: SeatProps): VNode {
  const { room, isOwner } = seat;
  const mine = seat.members.find(({ id }) => id === seat.me);
  const you = mine && (!room.class || room.options.avatars) && (
    <Card class="you">
      <NameEditor inRoomAs={mine} mayDraw={room.options.avatars} ask={seat.ask} />
    </Card>
  );
  // Whoever opened the room invites first. Whoever arrives sees first what the others see of them.
  const isNewcomer = !isOwner && !room.lastMatch?.ranking.some((row) => row.seat === seat.me);
  return (
    <>
      <div class="lobby-scroll">
        <div class="lobby">
          <div class="lobby-column">
            {isNewcomer && you}
            <Standings seat={seat} />
            {room.hasBallot && <Ballot seat={seat} />}
            {isOwner && <Invite seat={seat} />}
            <Members seat={seat} />
            {!isNewcomer && you}
            {!isOwner && !room.isPublic && <Invite seat={seat} class="invite-later" />}
          </div>
          <div class="lobby-column">
            <Game seat={seat} />
            <Contribute seat={seat} />
            {room.options.chat && (
              <Card class="chat-card">
                <Chat seat={seat} />
              </Card>
            )}
            <GameSettings seat={seat} />
            {isOwner && <RoomOptions seat={seat} />}
          </div>
        </div>
      </div>
      <StartBar seat={seat} />
    </>
  );
}
