import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { art } from '../../../pixels/art';
import { Badge, say } from '../../../ui';
import { DRAWING_REFUSALS, DrawingStage } from '../../../ui/drawing';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { Heading, HOW_TO_DRAW, HOW_TO_LOOK, Memorise, shared } from '../../../kit/copying/ui';
import { LEVEL_NAMES } from '../settings';
import type { Action, Reason, View } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { Menu } from './Menu';
import { Result } from './Result';
import { keepAttempts, saveProgress } from './shelves';
import { strings } from './strings';
import './solo.css';

function Screen(screen: ScreenProps<View, Action>): VNode {
  const { view, now } = screen;
  // A picture counts as seen once it is shown, even if its round is never finished.
  useEffect(() => void (view.seen && saveProgress({ seen: view.seen })), [view.round]);
  const heading = (title: string): VNode => (
    <Heading title={title} strict={view.strict}>
      <Badge tone="accent">{say(LEVEL_NAMES[view.level])}</Badge>
    </Heading>
  );
  switch (view.phase) {
    case 'memorize':
      return (
        <Memorise view={view} now={now} heading={heading(shared().memorise)}>
          {view.level !== view.chosenLevel && (
            <p class="muted">{strings().borrowed(say(LEVEL_NAMES[view.chosenLevel]))}</p>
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

export const ui: ModeUi<View, Action, Reason> = {
  Screen,
  Menu,
  isAtRest: ({ phase }) => phase === 'copycat-result',
  announce,
  howTo: [
    HOW_TO_LOOK,
    HOW_TO_DRAW,
    {
      art: art('......GG ......GG ...YY.GG ...YY.GG OO.YY.GG OO.YY.GG OO.YY.GG WWWWWWWW'),
      text: {
        en: 'Beat your best, keep your streak, and move up to harder pictures.',
        de: 'Schlag deinen Rekord, halte deine Serie und wag dich an schwerere Bilder.',
      },
    },
  ],
  refusals: DRAWING_REFUSALS,
  keep: keepAttempts,
};
