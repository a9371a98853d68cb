import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { art } from '../../../pixels/art';
import { Badge } from '../../../ui';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import {
  Heading,
  PENCIL,
  EYE,
  Memorise,
  shared,
  announceCopying,
  announceReference,
  Copying,
  percent,
} from '../../../kit/copying/ui';
import type { Settings } from '../settings';
import type { Action, Reason, View, ViewOf } from '../state';
import { Menu } from './Menu';
import { Result } from './Result';
import { keepAttempts, saveProgress } from './shelves';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import { phaseScreens } from '../../../kit/phases/ui';
import './solo.css';

const headingOf =
  ({ strict, level }: View) =>
  (title: string): VNode => (
    <Heading title={title} strict={strict}>
      <Badge tone="accent">{t.settings.level.options[level]}</Badge>
    </Heading>
  );

function Reference({ view, now }: ScreenProps<ViewOf<'memorize'>, Action>): VNode {
  // A picture counts as seen once it is shown, even if its round is never finished.
  useEffect(() => void saveProgress({ seen: view.seen }), [view.round]);
  return (
    <Memorise view={view} now={now} heading={headingOf(view)(shared.memorise)}>
      {view.level !== view.chosenLevel && (
        <p class="muted">{t.borrowed({ level: t.settings.level.options[view.chosenLevel] })}</p>
      )}
    </Memorise>
  );
}

const screens = phaseScreens<View, Action>(null, {
  memorize: [Reference, announceReference],
  drawing: [
    (screen) => <Copying screen={screen} heading={headingOf(screen.view)} />,
    announceCopying,
  ],
  'copycat-result': [Result, ({ copy }) => t.scored({ accuracy: percent(copy.accuracy) })],
});

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...screens,
  Menu,
  isAtRest: ({ phase }) => phase === 'copycat-result',
  howTo: {
    art: [
      EYE,
      PENCIL,
      art('......GG ......GG ...YY.GG ...YY.GG OO.YY.GG OO.YY.GG OO.YY.GG WWWWWWWW'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: drawingRefusals,
  keep: keepAttempts,
};
