import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isNightOver } from '../../features/party/room/party';
import { Button, classes, nameOf } from '../../ui';
import { Enrolment } from '../../features/classroom/classes/parts';
import { lazy } from '../page/lazy';
import { Lobby } from '../lobby/Lobby';
import { planning } from '../../features/party/plan/planning';
import { Music } from '../match/Music';
import { Finale, Planner } from '../../features/party/show/parts';
import { common } from '../page/strings';
import { ChatTicker } from '../../features/chat/Chat';
import { ReactButton, RisingReactions } from '../../features/chat/Reactions';
import { JoinPanel, TvButtons, TvLobby } from '../../features/big-screen/parts';
import { ConnectionBanner, SavingBanner } from './Banners';
import { Confirm } from '../page/Confirm';
import { isAloneIn } from '../session/auto-pause';
import { isPaused, leaveRoom, type RoomContext, type RoomProps } from '../session/context';
import { strings } from '../match/strings';
import { TopBar } from './TopBar';
import { useWakeLock } from './wake-lock';

// What only a match shows loads behind the lobby, as the mode's screens do: two of these are always rendered.
const inMatch = () => import('./in-match');
const EndingBar = lazy(async () => (await inMatch()).EndingBar, 'part');
const Match = lazy(async () => (await inMatch()).Match, 'part');
const RoomMenu = lazy(async () => (await inMatch()).RoomMenu, 'part');
const Handout = lazy(
  async () => (await import('../../features/classroom/homework/Handout')).Handout,
  'part',
);
const FollowList = lazy(
  async () => (await import('../../features/lists/editing/FollowList')).FollowList,
  'part',
);

export function Room({ context }: RoomProps): VNode {
  const { room, match } = context;
  const mode = match?.mode ?? room.mode;
  const isFinale = !match && isNightOver(room.party);
  // In the lobby too: a host whose display locks takes the room with it.
  useWakeLock();
  return (
    <main
      class={classes('frame', context.tv && 'frame-tv')}
      data-mode={mode}
      data-phase={match?.view.phase ?? 'lobby'}
      data-match={match?.id}
      data-room={context.code}
      data-role={context.role}
      data-players={room.seated.length}
      data-paused={isPaused(context) || undefined}
      data-host={room.host ?? undefined}
      data-standby={context.standby || undefined}
      data-status={context.status.is}
      data-listing={context.listing ?? undefined}
    >
      <TopBar
        mode={mode}
        title={isFinale ? common().partyNight : undefined}
        detail={<Whereabouts context={context} />}
        exit={<LeaveButton context={context} />}
        notices={
          <>
            <SavingBanner />
            <ConnectionBanner context={context} />
          </>
        }
      >
        {context.tv ? <TvButtons /> : <ReactButton context={context} />}
        <RoomMenu context={context} />
        <EndingBar context={context} />
      </TopBar>
      {match && (
        <Match context={context} match={match}>
          {context.tv && <JoinPanel context={context} isSmall />}
        </Match>
      )}
      {isFinale && <Finale context={context} />}
      {!match &&
        !isFinale &&
        (context.tv ? <TvLobby context={context} /> : <Lobby context={context} />)}
      {!match && context.runsGames && planning.value && <Planner context={context} />}
      {(match || context.tv || isFinale) && <ChatTicker context={context} />}
      {room.class && !context.tv && <Enrolment context={context} />}
      {context.handout && <Handout context={context} />}
      {!match && context.isOpener && context.isOwner && room.attachedLabel && (
        <FollowList context={context} />
      )}
      <RisingReactions context={context} />
      <Music context={context} />
      <p class="sr-only" aria-live="polite">
        {!match && strings().inLobby}
      </p>
    </main>
  );
}

function Whereabouts({ context }: RoomProps): VNode | null {
  const t = strings();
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
  const t = strings();
  const { room, members, tv, isOwner } = context;
  if (isAloneIn(room)) return t.closeWarning;
  if (context.isOpener && context.policy.hosts === 'opener') return t.leaveClassWarning;
  if (context.hasNoHeir) return t.noHeirWarning;
  const successor = members.find(
    ({ bot, kind, presence }) => !bot && kind !== 'screen' && presence !== 'away',
  );
  if (!tv || !isOwner || !successor) return t.leaveWarning;
  return t.leaveScreenWarning(nameOf(context.player(successor.id)));
}

function LeaveButton({ context }: RoomProps): VNode {
  const t = strings();
  const [asking, setAsking] = useState(false);
  const leave = (): void => leaveRoom(context);
  const isAtStake =
    context.match ||
    context.room.party ||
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
          action={common().leave}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
