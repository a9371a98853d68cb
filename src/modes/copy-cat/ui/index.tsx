import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Countdown } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { soleWinner } from '../../../kit/copying/round';
import {
  Frame,
  Heading,
  PENCIL,
  EYE,
  Memorise,
  shared,
  TROPHY,
  Watching,
} from '../../../kit/copying/ui';
import { keepPictures } from '../../../kit/pictures/ui/keepPictures';
import { Results } from '../../../kit/results/ui';
import type { Action, Reason, View } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { Rematch } from './Rematch';
import { Result } from './Result';
import { FaceOff, ScoreBadge } from './Score';
import { strings } from './strings';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './duel.css';

function Screen(screen: ScreenProps<View, Action>): VNode {
  const { view, me, player, now } = screen;
  const t = shared();
  const heading = (title: string): VNode => (
    <Heading title={title} strict={view.strict}>
      <ScoreBadge view={view} me={me} />
    </Heading>
  );
  switch (view.phase) {
    case 'countdown':
      return (
        <Frame class="duel-countdown">
          <Countdown endsAt={view.endsAt} now={now} label={t.round(view.round)}>
            <FaceOff view={view} me={me} player={player} />
          </Countdown>
        </Frame>
      );
    case 'memorize':
      return <Memorise view={view} now={now} heading={heading(t.memorise)} />;
    case 'drawing':
      if (view.drawing.mine)
        return <DrawingStage {...screen} drawing={view.drawing} header={heading(t.draw)} />;
      return <Watching {...screen} view={view} heading={heading(t.drawing)} />;
    case 'copycat-result':
      return <Result {...screen} view={view} />;
    case 'copycat-rematch':
      if (!view.closed) return <Rematch {...screen} view={view} />;
      return (
        <Results
          screen={screen}
          story={strings().noRematch}
          detail={({ score = 0 }) => strings().roundsWon(score)}
        />
      );
  }
}

function announce(view: View, me: SeatId | null): string {
  const t = shared();
  switch (view.phase) {
    case 'countdown':
      return `${t.round(view.round)}. ${t.getReady}`;
    case 'memorize':
      return `${t.memorise} ${wordingOf(view.reference.title)}`;
    case 'drawing':
      return view.drawing.mine ? t.draw : t.drawing;
    case 'copycat-result': {
      const mine = view.copies.find(({ seat }) => seat === me);
      return mine
        ? strings().yourResult(t.percent(mine.accuracy), soleWinner(view.copies) === me)
        : strings().result;
    }
    case 'copycat-rematch':
      return view.closed ? strings().noRematch : strings().rematch;
  }
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen,
  announce,
  howTo: { art: [EYE, PENCIL, TROPHY], lines: () => t.howTo },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({ ...drawingRefusals(), ...t.refusals }),
  keep: keepPictures,
};
