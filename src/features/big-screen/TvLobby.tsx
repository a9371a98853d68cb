import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, classes, Modal } from '../../ui';
import { Desk } from '../classroom/classes/parts';
import { Game } from '../../shell/lobby/Game';
import { GameSettings } from '../../shell/lobby/GameSettings';
import { Invite } from '../../shell/lobby/Invite';
import { Members } from '../../shell/lobby/Members';
import { RoomOptions } from '../../shell/lobby/RoomOptions';
import { Standings } from '../../shell/lobby/Standings';
import { StartBar } from '../../shell/lobby/StartBar';
import type { SeatProps } from '../../shell/session/seat';
import { common } from '../../shell/strings';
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
