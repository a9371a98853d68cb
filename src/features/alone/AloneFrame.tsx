import type { ComponentChildren, VNode } from 'preact';
import { Button, Icon } from '../../ui';
import { Broken, Loading } from '../../shell/page/Notice';
import { modeOnDemand } from '../../shell/modes/modes';
import type { RoomContext } from '../../shell/visit/context';
import { maySkipAhead, SkipAhead } from '../../shell/frame/Banners';
import { useStillUnderFinger } from '../../shell/frame/useStillUnderFinger';
import { Frame } from '../../shell/frame/Frame';
import { t as common } from '../../shell/page/messages';
import { t } from '../../shell/match/messages';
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

/** The frame, with a way back and a pause button in place of the room's. */
export function AloneFrame({
  mode,
  context,
  phase,
  onExit,
  tips,
  children,
}: AloneFrameProps): VNode {
  const loaded = modeOnDemand(mode);
  const exit = onExit ? (
    <Button variant="ghost" icon="back" label={t.toMenu} onClick={onExit} />
  ) : (
    <a class="btn btn-ghost" href="#/" aria-label={common.home}>
      <Icon name="back" />
    </a>
  );
  const pause = context?.match && (
    <Button
      variant="ghost"
      icon="pause"
      label={t.pause}
      disabled={context.room.pause === 'owner'}
      onClick={() => context.ask({ type: 'pause', paused: true })}
    />
  );
  const shown = useStillUnderFinger(context);
  const notices = shown && maySkipAhead(shown) ? <SkipAhead context={shown} /> : tips;
  return (
    <Frame
      mode={mode}
      context={context}
      phase={phase}
      exit={exit}
      buttons={pause}
      notices={notices}
    >
      {loaded === null && <Loading />}
      {loaded === 'failed' && <Broken cause="load" />}
      {loaded && loaded !== 'failed' && children}
    </Frame>
  );
}
