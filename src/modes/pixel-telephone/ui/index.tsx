import type { VNode } from 'preact';
import { art } from '../../../pixels/art';
import { Countdown } from '../../../ui';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultStrings } from '../../../kit/results/ui';
import { isPicture, type Action, type Reason } from '../state';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { keepShared, TelephoneResults } from './Results';
import { Reveal } from './Reveal';
import { strings } from './strings';
import { Turn } from './Turns';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './telephone.css';
import './thread.css';

function Phase({ view, ...props }: ScreenProps<View, Action>): VNode {
  switch (view.phase) {
    case 'countdown':
      return (
        <Countdown endsAt={view.endsAt} now={props.now}>
          <h2>{strings().intro}</h2>
        </Countdown>
      );
    case 'reveal':
      return <Reveal key={view.chain} view={view} {...props} />;
    case 'results':
      return <TelephoneResults view={view} {...props} />;
    default:
      return <Turn key={view.startsAt} view={view} {...props} />;
  }
}

function announce(view: View, me: number | null): string {
  const t = strings();
  if (view.phase === 'countdown') return t.intro;
  if (view.phase === 'reveal') return t.chain(view.chain + 1, view.chainCount);
  if (view.phase === 'results') return resultStrings().results;
  const { given, phase } = view;
  if (me === null) return t.doing[phase];
  if (given === null) return t.write;
  if (isPicture(given)) return phase === 'drawing' ? t.redraw : t.describe;
  return `${phase === 'drawing' ? t.draw : t.retell}: ${wordingOf(given)}`;
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen: (props) => (
    <div class="scene telephone">
      <Phase {...props} />
    </div>
  ),
  howTo: {
    art: [
      art('.WWWWWW. WWWWWWWW WKKKWKKW WWWWWWWW WKKWKKWW .WWWWWW. .WW..... W.......'),
      art('..CCCC.. .CC..CC. .....CC. ....CC.. ...CC... ...CC... ........ ...CC...'),
      art('........ .II..II. IWIIIIII IIIIIIII IIIIIIII .IIIIII. ..IIII.. ...II...'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  announce,
  refusals: () => ({
    ...drawingRefusals(),
    ...writingRefusals(),
    'not-revealed': 'silent',
    'own-step': 'silent',
    'already-hearted': 'silent',
    'too-soon': 'silent',
  }),
  keep: keepPictures,
  keepShared,
  lobby: { unusedSettings: ({ settings }) => (settings.pace === 'owner' ? ['stepSeconds'] : []) },
};
