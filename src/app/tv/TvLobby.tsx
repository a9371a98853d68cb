import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, classes, Modal } from '../../ui';
import { Desk } from '../classes/parts';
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

export function TvLobby({ seat }: SeatProps): VNode {
  const [adjusting, setAdjusting] = useState(false);
  // Between two games of a night, the standings are what people look at.
  const isInterval = !!seat.room.party?.played;
  return (
    <>
      <div class={classes('tv-lobby', isInterval && 'tv-interval')}>
        <JoinPanel seat={seat} isSmall={isInterval} />
        <div class="tv-middle">
          <Standings seat={seat} />
          <Members seat={seat} avatarsOnly={isInterval} />
        </div>
        <Game seat={seat} />
      </div>
      <StartBar seat={seat}>
        {seat.room.class && seat.isOwner && <Desk seat={seat} />}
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
