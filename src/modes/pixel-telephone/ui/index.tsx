import type { VNode } from 'preact';
import { art } from '../../../pixels/art';
import { Countdown } from '../../../ui';
import { wordingOf } from '../../../ui/phrases';
import { phaseScreens } from '../../../kit/phases/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultText } from '../../../kit/results/ui';
import type { ModeUi } from '../../../kit/screens';
import { drawingRefusals, sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import { isPicture, type Action, type Reason } from '../state';
import type { View } from '../view';
import { t } from './messages';
import type { PhaseProps } from './parts';
import { keepShared, TelephoneResults } from './Results';
import { Reveal } from './Reveal';
import { Drawing, Writing, type TurnProps } from './Turns';
import './telephone.css';
import './thread.css';

function announceTurn({ given, phase }: TurnProps['view'], me: number | null): string {
  if (me === null) return t.doing[phase];
  if (given === null) return t.write;
  if (isPicture(given)) return phase === 'drawing' ? t.redraw : t.describe;
  return t.announce[phase === 'drawing' ? 'draw' : 'retell']({ line: wordingOf(given) });
}

const GetReady = ({ view, now }: PhaseProps<'countdown'>): VNode => (
  <Countdown endsAt={view.endsAt} now={now}>
    <h2>{t.intro}</h2>
  </Countdown>
);

const screens = phaseScreens<View, Action>(
  'telephone',
  {
    countdown: [GetReady, () => t.intro],
    writing: [Writing, announceTurn],
    drawing: [Drawing, announceTurn],
    describing: [Writing, announceTurn],
    reveal: [Reveal, ({ chain, chainCount }) => t.chain({ chain: chain + 1, chains: chainCount })],
    results: [TelephoneResults, () => resultText.results],
  },
  (view) => (view.phase === 'reveal' ? view.chain : view.startsAt),
);

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...screens,
  howTo: {
    art: [
      art('.WWWWWW. WWWWWWWW WKKKWKKW WWWWWWWW WKKWKKWW .WWWWWW. .WW..... W.......'),
      art('..CCCC.. .CC..CC. .....CC. ....CC.. ...CC... ...CC... ........ ...CC...'),
      art('........ .II..II. IWIIIIII IIIIIIII IIIIIIII .IIIIII. ..IIII.. ...II...'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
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
