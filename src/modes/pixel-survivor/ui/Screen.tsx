import type { VNode } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { Button, Confetti, Modal } from '../../../ui';
import type { ScreenProps } from '../../screens';
import { zoneOn } from '../content/zones';
import { isFight, type Action, type View } from '../state';
import { Creator } from './Creator';
import { EventDrawing, EventPanel, EventResult } from './EventPanels';
import { FightPanel } from './FightPanel';
import { useKeys, useSounds, useSuspense } from './hooks';
import { Hud } from './Hud';
import { LevelPanel, PathPanel, RestPanel, TraderPanel } from './RoadPanels';
import { pastHeroOf, takenOver } from './saves';
import { opened, rememberOpenRun } from './session';
import { Stage } from './Stage';
import { strings } from './strings';
import { Summary } from './Summary';

function Scenes({ view: { run }, send, quit }: ScreenProps<View, Action>): VNode {
  const { scene } = run;
  const [shown, rolling] = useSuspense(run);
  /** The approach that is being drawn for, and the day on which that began. */
  const [drawing, setDrawing] = useState<{ at: number; day: number } | null>(null);
  const panel = useRef<HTMLDivElement>(null);
  useSounds(run, rolling);
  useKeys(panel);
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
        {scene.won && <Confetti />}
        <Summary hero={pastHeroOf(run, opened.daily)} />
        <Button variant="primary" onClick={quit}>
          {strings().menu.toMenu}
        </Button>
      </div>
    );
  }
  return (
    <div class="sv-layout">
      <Hud run={shown} send={send} />
      <Stage run={shown} />
      <div ref={panel} key={isFight(scene) || scene.phase} class="sv-panel">
        {isFight(scene) && <FightPanel {...props} scene={scene} />}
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
  const { menu: t } = strings();
  const { day, pace, step } = props.view.run;
  // A page that is unloading runs no more timers, which tells a reload from leaving the run.
  useLayoutEffect(() => () => void setTimeout(rememberOpenRun, 0, null), []);
  return (
    <div class={`sv sv-${zoneOn(day).id}`} style={{ '--pace': pace }} data-step={step}>
      {takenOver.value ? (
        <Modal title={t.takenOver}>
          <p>{t.takenOverText}</p>
          <Button variant="primary" onClick={props.quit}>
            {t.toMenu}
          </Button>
        </Modal>
      ) : (
        <Scenes {...props} />
      )}
    </div>
  );
}
