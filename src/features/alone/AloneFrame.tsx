import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon } from '../../ui';
import { Broken, Loading } from '../../shell/page/Notice';
import { SavingBanner } from '../../shell/frame/Banners';
import { modeOnDemand } from '../../shell/modes/modes';
import { isPaused, type RoomContext } from '../../shell/session/context';
import { strings } from '../../shell/match/strings';
import { TopBar } from '../../shell/frame/TopBar';
import { useWakeLock } from '../../shell/frame/wake-lock';
import { Music } from '../../shell/match/Music';
import { common } from '../../shell/page/strings';
import '../../shell/frame/play.css';
import './alone.css';

export interface AloneFrameProps {
  mode: string;
  context: RoomContext | null;
  phase: string;
  /** Replaces the way home. */
  onExit?(): void;
  tips?: ComponentChildren;
  children: ComponentChildren;
}

/** The page around a game that is played alone. */
export function AloneFrame({
  mode,
  context,
  phase,
  onExit,
  tips,
  children,
}: AloneFrameProps): VNode {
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
      data-match={context?.match?.id}
      data-role="host"
      data-players={context?.room.seated.length ?? 1}
      data-paused={(context && isPaused(context)) || undefined}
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
        {context?.match && (
          <Button
            variant="ghost"
            icon="pause"
            label={t.pause}
            disabled={context.room.pause === 'owner'}
            onClick={() => context.ask({ type: 'pause', paused: true })}
          />
        )}
      </TopBar>
      {loaded === null && <Loading />}
      {loaded === 'failed' && <Broken cause="load" />}
      {loaded && loaded !== 'failed' && children}
      {context && <Music context={context} />}
    </main>
  );
}
