import type { VNode } from 'preact';
import { Card, classes } from '../../ui';
import { HowTo, isNewTo } from '../modes/HowTo';
import { modeIfLoaded } from '../modes/modes';
import type { RoomProps } from '../visit/context';
import { Slot } from '../feature';
import { Contribute } from './Contribute';
import { Game } from './Game';
import { Invite } from './Invite';
import { Members } from './Members';
import { Standings } from './Standings';
import { StartBar } from './StartBar';
import { You } from './You';
import './lobby.css';

/** The code, the people, the game and Start. The rest is behind the game's Settings and the room menu. */
export function Lobby({ context }: RoomProps): VNode {
  const { room, isOwner } = context;
  const ui = modeIfLoaded(room.mode)?.ui;
  // The owner sees the invitation first, and a newcomer their own name and avatar.
  const isNewcomer = !isOwner && !room.lastMatch?.ranking.some((row) => row.seat === context.me);
  return (
    <>
      <div class="lobby-scroll">
        <div class={classes('lobby', context.runsGames && 'lobby-runner')}>
          <div class="lobby-column">
            {isNewcomer && <You context={context} />}
            <Standings context={context} />
            <Slot name="abovePlayers" context={context} />
            {isOwner && <Invite context={context} />}
            <Members context={context} />
            {!isOwner && !room.isPublic && <Invite context={context} class="invite-later" />}
          </div>
          <div class="lobby-column">
            <Game context={context} />
            <Contribute context={context} />
            {ui && isNewTo(room.mode) && (
              <Card class="lobby-rules">
                <HowTo ui={ui} />
              </Card>
            )}
            <Slot name="belowGame" context={context} />
          </div>
        </div>
      </div>
      <StartBar context={context} />
    </>
  );
}
