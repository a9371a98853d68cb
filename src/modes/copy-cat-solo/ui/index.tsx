import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { art } from '../../../pixels/art';
import { Badge } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { Heading, PENCIL, EYE, Memorise, shared } from '../../../kit/copying/ui';
import type { Settings } from '../settings';
import type { Action, Reason, View } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { Menu } from './Menu';
import { Result } from './Result';
import { keepAttempts, saveProgress } from './shelves';
import { strings } from './strings';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import './solo.css';

function Screen(screen: ScreenProps<View, Action>): VNode {
  const { view, now } = screen;
  // A picture counts as seen once it is shown, even if its round is never finished.
  useEffect(() => void ('seen' in view && saveProgress({ seen: view.seen })), [view.round]);
  const heading = (title: string): VNode => (
    <Heading title={title} strict={view.strict}>
      <Badge tone="accent">{t.settings.level.options[view.level]}</Badge>
    </Heading>
  );
  switch (view.phase) {
    case 'memorize':
      return (
        <Memorise view={view} now={now} heading={heading(shared().memorise)}>
          {view.level !== view.chosenLevel && (
            <p class="muted">{strings().borrowed(t.settings.level.options[view.chosenLevel])}</p>
          )}
        </Memorise>
      );
    case 'drawing':
      return <DrawingStage {...screen} drawing={view.drawing} header={heading(shared().draw)} />;
    case 'copycat-result':
      return <Result {...screen} view={view} />;
  }
}

function announce(view: View): string {
  const t = shared();
  if (view.phase === 'memorize') return `${t.memorise} ${wordingOf(view.reference.title)}`;
  return view.phase === 'drawing' ? t.draw : strings().scored(t.percent(view.copy.accuracy));
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen,
  Menu,
  isAtRest: ({ phase }) => phase === 'copycat-result',
  announce,
  howTo: {
    art: [
      EYE,
      PENCIL,
      art('......GG ......GG ...YY.GG ...YY.GG OO.YY.GG OO.YY.GG OO.YY.GG WWWWWWWW'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => drawingRefusals(),
  keep: keepAttempts,
};
