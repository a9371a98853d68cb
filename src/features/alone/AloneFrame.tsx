import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon } from '../../ui';
import { Broken, Loading } from '../../shell/Notice';
import { SavingBanner } from '../../shell/frame/Banners';
import { modeOnDemand } from '../../shell/modes';
import { isPaused, type Seat } from '../../shell/session/seat';
import { strings } from '../../shell/match/strings';
import { TopBar } from '../../shell/frame/TopBar';
import { useWakeLock } from '../../shell/wake-lock';
import { Music } from '../../shell/frame/Music';
import { common } from '../../shell/strings';
import '../../shell/frame/play.css';
import './alone.css';

export interface AloneFrameProps {
  mode: string;
  seat: Seat | null;
  phase: string;
  /** Replaces the way home. */
  onExit?(): void;
  tips?: ComponentChildren;
  children: ComponentChildren;
}

/** The page around a game that is played alone. */
export function AloneFrame({ mode, seat, phase, onExit, tips, children }: AloneFrameProps): VNode {
  const t = strings();
  const loaded = modeOnDemand(mode);
  useWakeLock();
  const exit = onExit ? (
    <Button variant="ghost" icon="back" label={t.toMenu} onClick={onExit} />
  ) : (
    <a class="btn btn-ghost" href="#/" aria-label={common().home}>
      <Icon name="back" />
    </a>
  );
  return (
    <main
      class="frame"
      data-mode={mode}
      data-phase={phase}
      data-match={seat?.match?.id}
      data-role="host"
      data-players={seat?.room.seated.length ?? 1}
      data-paused={(seat && isPaused(seat)) || undefined}
    >
      <TopBar
        mode={mode}
        exit={exit}
        notices={
          <>
            <SavingBanner />
            {tips}
          </>
        }
      >
        {seat?.match && (
          <Button
            variant="ghost"
            icon="pause"
            label={t.pause}
            disabled={seat.room.pause === 'owner'}
            onClick={() => seat.ask({ type: 'pause', paused: true })}
          />
        )}
      </TopBar>
      {loaded === null && <Loading />}
      {loaded === 'failed' && <Broken cause="load" />}
      {loaded && loaded !== 'failed' && children}
      {seat && <Music seat={seat} />}
    </main>
  );
}
