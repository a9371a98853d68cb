import type { VNode } from 'preact';
import type { SeatProps } from '../play/seat';
import { Game } from './Game';
import { GameSettings } from './GameSettings';
import { Invite } from './Invite';

import { Members } from './Members';
import { RoomOptions } from './RoomOptions';
import { Standings } from './Standings';
import { StartBar } from './StartBar';
import './lobby.css';

export function Lobby({ seat }: SeatProps): VNode {
  return (
    <>
      <div class="lobby-scroll">
        <div class="lobby">
          <div class="lobby-column">
            <Standings seat={seat} />
            {!seat.room.isPublic && <Invite seat={seat} />}
            <Members seat={seat} />
          </div>
          <div class="lobby-column">
            <Game seat={seat} />
            <GameSettings seat={seat} />
            {seat.isOwner && <RoomOptions seat={seat} />}
          </div>
        </div>
      </div>
      <StartBar seat={seat} />
    </>
  );
}
