import type { VNode } from 'preact';
import { Card } from '../../ui';
import { NameEditor } from '../profile/NameEditor';
import type { RoomProps } from '../visit/context';
import { askFeatures, Slot } from '../feature';
import { Contribute } from './Contribute';
import { Game } from './Game';
import { GameSettings } from './GameSettings';
import { Invite } from './Invite';
import { Members } from './Members';
import { RoomOptions } from './RoomOptions';
import { Standings } from './Standings';
import { StartBar } from './StartBar';
import './lobby.css';

export function Lobby({ context }: RoomProps): VNode {
  const { room, isOwner } = context;
  const mine = context.members.find(({ id }) => id === context.me);
  const hasOwnName = !askFeatures((part) => part.assignsNames?.(room));
  const you = mine && (hasOwnName || room.options.avatars) && (
    <Card class="you">
      <NameEditor inRoomAs={mine} mayDraw={room.options.avatars} ask={context.ask} />
    </Card>
  );
  // The owner sees the invitation first, and a newcomer their own name and avatar.
  const isNewcomer = !isOwner && !room.lastMatch?.ranking.some((row) => row.seat === context.me);
  return (
    <>
      <div class="lobby-scroll">
        <div class="lobby">
          <div class="lobby-column">
            {isNewcomer && you}
            <Standings context={context} />
            <Slot name="abovePlayers" context={context} />
            {isOwner && <Invite context={context} />}
            <Members context={context} />
            {!isNewcomer && you}
            {!isOwner && !room.isPublic && <Invite context={context} class="invite-later" />}
          </div>
          <div class="lobby-column">
            <Game context={context} />
            <Contribute context={context} />
            <Slot name="belowGame" context={context} />
            <GameSettings context={context} />
            {isOwner && <RoomOptions context={context} />}
          </div>
        </div>
      </div>
      <StartBar context={context} />
    </>
  );
}
