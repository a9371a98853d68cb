import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Modal } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { zoneOn } from '../content/zones';
import { isFight, type Action, type View } from '../rules/state';
import { Creator } from './Creator';
import { Ending } from './Ending';
import { EventDrawing, EventPanel, EventResult } from './EventPanels';
import { FightPanel } from './FightPanel';
import { useFeatNews, useKeys, useSounds, useSuspense } from './hooks';
import { Hud } from './Hud';
import { GiftPanel, LevelPanel, PathPanel, RestPanel, TraderPanel } from './RoadPanels';
import { takenOver } from './saves';
import { forgetOpenRun, opened } from './session';
import { Stage } from './Stage';
import { Tip, useTip } from './Tip';
import { t } from './messages';

function Scenes({ view: { run }, send, quit }: ScreenProps<View, Action>): VNode {
  const { scene } = run;
  const [shown, rolling] = useSuspense(run);
  /** The approach that is being drawn for, and the day on which that began. */
  const [drawing, setDrawing] = useState<{ at: number; day: number } | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  useSounds(run, rolling);
  useKeys(panel);
  useFeatNews(run);
  const tip = useTip(run, !opened.others.some(({ endedBy }) => endedBy));
  const props = { run, send };

  if (scene.phase === 'character') return <Creator {...props} scene={scene} />;
  if (scene.phase === 'event' && drawing?.day === run.day) {
    return (
      <EventDrawing {...props} scene={scene} at={drawing.at} onBack={() => setDrawing(null)} />
    );
  }
  if (scene.phase === 'summary') {
    return (
      <div ref={panel} class="sv-ending">
        <Ending run={run} quit={quit} />
      </div>
    );
  }
  // Each new choice gets new buttons, which the kit guards against the second of two taps.
  const choice = isFight(scene) || `${scene.phase}:${run.day}:${run.hero.level}`;
  return (
    <div class="sv-layout">
      <Hud run={shown} send={send} />
      <Stage run={shown} />
      <div ref={panel} key={choice} class="sv-panel">
        {isFight(scene) ? (
          <FightPanel {...props} scene={scene} tip={tip} />
        ) : (
          tip && <Tip>{tip}</Tip>
        )}
        {(scene.phase === 'boon' || scene.phase === 'spoils') && (
          <GiftPanel {...props} scene={scene} />
        )}
        {scene.phase === 'path' && <PathPanel {...props} scene={scene} />}
        {scene.phase === 'rest' && <RestPanel {...props} scene={scene} />}
        {scene.phase === 'trader' && <TraderPanel {...props} scene={scene} />}
        {scene.phase === 'level-up' && <LevelPanel {...props} scene={scene} />}
        {scene.phase === 'event' && (
          <EventPanel {...props} scene={scene} onDraw={(at) => setDrawing({ at, day: run.day })} />
        )}
        {scene.phase === 'event-result' && (
          <EventResult {...props} scene={scene} rolling={rolling} />
        )}
      </div>
    </div>
  );
}

export function Screen(props: ScreenProps<View, Action>): VNode {
  const { day, pace, step } = props.view.run;
  // A page that is unloading runs no more timers, which tells a reload from leaving the run.
  useLayoutEffect(() => () => void setTimeout(forgetOpenRun, 0, opened.id), []);
  return (
    <div class={`sv sv-${zoneOn(day).id}`} style={{ '--pace': pace }} data-step={step}>
      {takenOver.value ? (
        <Modal title={t.menu.takenOver}>
          <p>{t.menu.takenOverText}</p>
          <Button variant="primary" onClick={props.quit}>
            {t.menu.toMenu}
          </Button>
        </Modal>
      ) : (
        <Scenes {...props} />
      )}
    </div>
  );
}
