import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon } from '../../ui';
import { Broken, Loading } from '../Notice';
import { SavingBanner } from '../play/Banners';
import { modeOnDemand } from '../play/modes';
import { isPaused, type Seat } from '../play/seat';
import { strings } from '../play/strings';
import { TopBar } from '../play/TopBar';
import { useWakeLock } from '../play/wake-lock';
import { Music } from '../show/Music';
import { common } from '../strings';
import '../play/play.css';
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
