import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, nameOf } from '../../ui';
import { lazy } from '../page/lazy';
import { Lobby } from '../lobby/Lobby';
import { ConnectionBanner } from './Banners';
import { Confirm } from '../page/Confirm';
import { isAloneIn } from '../session/auto-pause';
import { leaveRoom, type RoomContext, type RoomProps } from '../visit/context';
import { askFeatures, Slot } from '../feature';
import { Frame } from './Frame';
import { t as common } from '../page/messages';
import { t } from '../match/messages';

// The lobby does not wait for these. Two are rendered in it too, which fetches them before the match.
const inMatch = () => import('./in-match');
const EndingBar = lazy(async () => (await inMatch()).EndingBar, 'part');
const Match = lazy(async () => (await inMatch()).Match, 'part');
const RoomMenu = lazy(async () => (await inMatch()).RoomMenu, 'part');

export function Room({ context }: RoomProps): VNode {
  const { room, match } = context;
  return (
    <Frame
      mode={match?.mode ?? room.mode}
      context={context}
      phase={match?.view.phase ?? 'lobby'}
      title={askFeatures((part) => part.title?.(context))}
      detail={<Whereabouts context={context} />}
      exit={<LeaveButton context={context} />}
      buttons={
        <>
          <Slot name="topBar" context={context} />
          <RoomMenu context={context} />
          <EndingBar context={context} />
        </>
      }
      notices={<ConnectionBanner context={context} />}
    >
      {match ? (
        <Match context={context} match={match}>
          <Slot name="besideMatch" context={context} />
        </Match>
      ) : (
        <Slot name="lobby" context={context}>
          <Lobby context={context} />
        </Slot>
      )}
      <Slot name="overlay" context={context} />
      <p class="sr-only" aria-live="polite">
        {!match && t.inLobby}
      </p>
    </Frame>
  );
}

function Whereabouts({ context }: RoomProps): VNode | null {
  const watching = context.match && !context.tv && !context.room.seated.includes(context.me!);
  if (context.hidesCode) return null;
  if (watching) return <>{t.watching}</>;
  return context.room.isPublic ? (
    <>{t.publicRoom}</>
  ) : (
    <span class="clear-type">{context.code}</span>
  );
}

function leaveWarning(context: RoomContext): string {
  const { room, members, tv, isOwner } = context;
  if (isAloneIn(room)) return t.closeWarning;
  const ofFeature = askFeatures((part) => part.leaveWarning?.(context));
  if (ofFeature) return ofFeature;
  if (context.hasNoHeir) return t.noHeirWarning;
  const successor = members.find(
    ({ bot, kind, presence }) => !bot && kind !== 'screen' && presence !== 'away',
  );
  if (!tv || !isOwner || !successor) return t.leaveWarning;
  return t.leaveScreenWarning({ name: nameOf(context.player(successor.id)) });
}

function LeaveButton({ context }: RoomProps): VNode {
  const [asking, setAsking] = useState(false);
  const leave = (): void => leaveRoom(context);
  const isAtStake =
    context.match ||
    askFeatures((part) => part.keepsScore?.(context.room)) ||
    context.hasNoHeir ||
    (context.tv && !isAloneIn(context.room));
  return (
    <>
      <Button
        variant="ghost"
        icon="leave"
        label={t.leaveRoom}
        onClick={isAtStake ? () => setAsking(true) : leave}
      />
      {asking && (
        <Confirm
          question={context.tv ? t.leaveScreenQuestion : t.leaveQuestion}
          warning={leaveWarning(context)}
          action={common.leave}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
