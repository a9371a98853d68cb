import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, Modal } from '../../ui';
import { Game } from '../lobby/Game';
import { GameSettings } from '../lobby/GameSettings';
import { Invite } from '../lobby/Invite';
import { Members } from '../lobby/Members';
import { RoomOptions } from '../lobby/RoomOptions';
import { Standings } from '../lobby/Standings';
import { StartBar } from '../lobby/StartBar';
import type { SeatProps } from '../play/seat';
import { common } from '../strings';
import { JoinPanel } from './JoinPanel';
import './tv.css';

/** Under a longer table than this, the players' names do not fit a second time. */
const ROWS_ABOVE_NAMES = 6;

export function TvLobby({ seat }: SeatProps): VNode {
  const [adjusting, setAdjusting] = useState(false);
  const hasLongTable = (seat.room.party?.standings.length ?? 0) > ROWS_ABOVE_NAMES;
  return (
    <>
      <div class="tv-lobby">
        <JoinPanel seat={seat} />
        <div class="tv-middle">
          <Standings seat={seat} />
          <Members seat={seat} avatarsOnly={hasLongTable} />
        </div>
        <Game seat={seat} />
      </div>
      <StartBar seat={seat}>
        {seat.isOwner && (
          <Button icon="gear" onClick={() => setAdjusting(true)}>
            {common().settings}
          </Button>
        )}
      </StartBar>
      {adjusting && seat.isOwner && (
        <Modal title={common().settings} onClose={() => setAdjusting(false)}>
          <GameSettings seat={seat} />
          <RoomOptions seat={seat} />
          <Invite seat={seat} />
        </Modal>
      )}
    </>
  );
}
