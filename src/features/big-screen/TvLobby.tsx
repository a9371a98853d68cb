import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, classes, Modal } from '../../ui';
import { Game } from '../../shell/lobby/Game';
import { GameSettings, ModeNotice } from '../../shell/lobby/GameSettings';
import { Invite } from '../../shell/lobby/Invite';
import { Members } from '../../shell/lobby/Members';
import { RoomOptions } from '../../shell/lobby/RoomOptions';
import { Standings } from '../../shell/lobby/Standings';
import { StartBar } from '../../shell/lobby/StartBar';
import type { RoomProps } from '../../shell/visit/context';
import { askFeatures, Slot } from '../../shell/feature';
import { JoinPanel } from './JoinPanel';
import { t as common } from '../../shell/page/messages';
import './tv.css';

export function TvLobby({ context }: RoomProps): VNode {
  const [adjusting, setAdjusting] = useState(false);
  // Between two games of a night, the standings are what people look at.
  const isInterval = !!askFeatures((part) => part.isBetweenGames?.(context.room));
  return (
    <>
      <div class={classes('tv-lobby', isInterval && 'tv-interval')}>
        <JoinPanel context={context} isSmall={isInterval} />
        <div class="tv-middle">
          <Standings context={context} />
          <Members context={context} avatarsOnly={isInterval} />
          {!isInterval && <ModeNotice context={context} />}
        </div>
        <Game context={context} />
      </div>
      <StartBar context={context}>
        {context.isOwner && <Slot name="ownerButtons" context={context} />}
        {context.isOwner && (
          <Button icon="gear" onClick={() => setAdjusting(true)}>
            {common.settings}
          </Button>
        )}
      </StartBar>
      {adjusting && context.isOwner && (
        <Modal title={common.settings} onClose={() => setAdjusting(false)}>
          <GameSettings context={context} />
          <RoomOptions context={context} />
          <Invite context={context} />
        </Modal>
      )}
    </>
  );
}
