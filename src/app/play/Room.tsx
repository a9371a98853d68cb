import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, classes } from '../../ui';
import { Lobby } from '../lobby/Lobby';
import { Planner, planning } from '../party/Planner';
import { ReactButton, RisingReactions } from '../party/Reactions';
import { common } from '../strings';
import { JoinPanel, TvButtons } from '../tv/JoinPanel';
import { TvLobby } from '../tv/TvLobby';
import { ConnectionBanner, SavingBanner } from './Banners';
import { Confirm } from './Confirm';
import { Match } from './Match';
import { RoomMenu } from './RoomMenu';
import { isPaused, leaveRoom, type SeatProps } from './seat';
import { strings } from './strings';
import { TopBar } from './TopBar';
import { useWakeLock } from './wake-lock';

export function Room({ seat }: SeatProps): VNode {
  const { room, match } = seat;
  const mode = match?.mode ?? room.mode;
  // In the lobby too: a host whose display locks takes the room with it.
  useWakeLock();
  return (
    <main
      class={classes('frame', seat.tv && 'frame-tv')}
      data-mode={mode}
      data-phase={match?.view.phase ?? 'lobby'}
      data-room={seat.code}
      data-role={seat.role}
      data-players={room.seated.length}
      data-paused={isPaused(seat) || undefined}
      data-host={room.host ?? undefined}
      data-standby={seat.standby || undefined}
      data-status={seat.status.is}
      data-listing={seat.listing ?? undefined}
    >
      <TopBar mode={mode} detail={<Whereabouts seat={seat} />} exit={<LeaveButton seat={seat} />}>
        {seat.tv ? <TvButtons /> : <ReactButton seat={seat} />}
        <RoomMenu seat={seat} />
      </TopBar>
      <SavingBanner />
      <ConnectionBanner seat={seat} />
      {match && (
        <Match seat={seat} match={match}>
          {seat.tv && <JoinPanel seat={seat} />}
        </Match>
      )}
      {!match && (seat.tv ? <TvLobby seat={seat} /> : <Lobby seat={seat} />)}
      {!match && seat.isOwner && planning.value && <Planner seat={seat} />}
      <RisingReactions seat={seat} />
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

function LeaveButton({ seat }: SeatProps): VNode {
  const t = strings();
  const [asking, setAsking] = useState(false);
  const leave = (): void => leaveRoom(seat);
  return (
    <>
      <Button
        variant="ghost"
        icon="leave"
        label={t.leaveRoom}
        onClick={seat.match || seat.room.party ? () => setAsking(true) : leave}
      />
      {asking && (
        <Confirm
          question={t.leaveQuestion}
          warning={t.leaveWarning}
          action={common().leave}
          onConfirm={leave}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
