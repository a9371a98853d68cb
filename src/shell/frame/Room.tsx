import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { isNightOver } from '../../room/model/party';
import { Button, classes, nameOf } from '../../ui';
import { Enrolment } from '../../features/classroom/classes/parts';
import { lazy } from '../lazy';
import { Lobby } from '../lobby/Lobby';
import { planning } from '../../features/party/plan/planning';
import { Music } from './Music';
import { Finale, Planner } from '../../features/party/show/parts';
import { common } from '../strings';
import { ChatTicker } from '../../features/chat/Chat';
import { ReactButton, RisingReactions } from '../../features/chat/Reactions';
import { JoinPanel, TvButtons, TvLobby } from '../../features/big-screen/parts';
import { ConnectionBanner, SavingBanner } from './Banners';
import { Confirm } from '../Confirm';
import { isAloneIn } from '../session/halt';
import { isPaused, leaveRoom, type SeatProps } from '../session/seat';
import { strings } from '../match/strings';
import { TopBar } from './TopBar';
import { useWakeLock } from '../wake-lock';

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

export function Room({ seat }: SeatProps): VNode {
  const { room, match } = seat;
  const mode = match?.mode ?? room.mode;
  const isFinale = !match && isNightOver(room.party);
  // In the lobby too: a host whose display locks takes the room with it.
  useWakeLock();
  return (
    <main
      class={classes('frame', seat.tv && 'frame-tv')}
      data-mode={mode}
      data-phase={match?.view.phase ?? 'lobby'}
      data-match={match?.id}
      data-room={seat.code}
      data-role={seat.role}
      data-players={room.seated.length}
      data-paused={isPaused(seat) || undefined}
      data-host={room.host ?? undefined}
      data-standby={seat.standby || undefined}
      data-status={seat.status.is}
      data-listing={seat.listing ?? undefined}
    >
      <TopBar
        mode={mode}
        title={isFinale ? common().partyNight : undefined}
        detail={<Whereabouts seat={seat} />}
        exit={<LeaveButton seat={seat} />}
        notices={
          <>
            <SavingBanner />
            <ConnectionBanner seat={seat} />
          </>
        }
      >
        {seat.tv ? <TvButtons /> : <ReactButton seat={seat} />}
        <RoomMenu seat={seat} />
        <EndingBar seat={seat} />
      </TopBar>
      {match && (
        <Match seat={seat} match={match}>
          {seat.tv && <JoinPanel seat={seat} isSmall />}
        </Match>
      )}
      {isFinale && <Finale seat={seat} />}
      {!match && !isFinale && (seat.tv ? <TvLobby seat={seat} /> : <Lobby seat={seat} />)}
      {!match && seat.runsGames && planning.value && <Planner seat={seat} />}
      {(match || seat.tv || isFinale) && <ChatTicker seat={seat} />}
      {room.class && !seat.tv && <Enrolment seat={seat} />}
      {seat.handout && <Handout seat={seat} />}
      {!match && seat.isOpener && seat.isOwner && room.attachedLabel && <FollowList seat={seat} />}
      <RisingReactions seat={seat} />
      <Music seat={seat} />
      <p class="sr-only" aria-live="polite">
        {!match && strings().inLobby}
      </p>
    </main>
  );
}

function Whereabouts({ seat }: SeatProps): VNode | null {
  const t = strings();
  const watching = seat.match && !seat.tv && !seat.room.seated.includes(seat.me!);
  if (seat.hidesCode) return null;
  if (watching) return <>{t.watching}</>;
  return seat.room.isPublic ? <>{t.publicRoom}</> : <span class="clear-type">{seat.code}</span>;
}

function leaveWarning(seat: SeatProps['seat']): string {
  const t = strings();
  const { room, members, tv, isOwner } = seat;
  if (isAloneIn(room)) return t.closeWarning;
  if (seat.isOpener && seat.policy.hosts === 'opener') return t.leaveClassWarning;
  if (seat.hasNoHeir) return t.noHeirWarning;
  const successor = members.find(
    ({ bot, kind, presence }) => !bot && kind !== 'screen' && presence !== 'away',
  );
  if (!tv || !isOwner || !successor) return t.leaveWarning;
  return t.leaveScreenWarning(nameOf(seat.player(successor.id)));
}

function LeaveButton({ seat }: SeatProps): VNode {
  const t = strings();
  const [asking, setAsking] = useState(false);
  const leave = (): void => leaveRoom(seat);
  const isAtStake =
    seat.match || seat.room.party || seat.hasNoHeir || (seat.tv && !isAloneIn(seat.room));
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
          question={seat.tv ? t.leaveScreenQuestion : t.leaveQuestion}
          warning={leaveWarning(seat)}
          action={common().leave}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
