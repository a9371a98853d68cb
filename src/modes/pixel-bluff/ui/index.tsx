import type { VNode } from 'preact';
import { art } from '../../../pixels/art';
import { keepPodium } from '../../../storage/gallery';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { promptLobby } from '../../../kit/prompts/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultStrings } from '../../../kit/results/ui';
import type { Action, Reason } from '../state';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { Drawing, GetReady } from './Drawing';
import { Lying } from './Lying';
import { Picking } from './Picking';
import { BluffResults, podiumIn } from './Results';
import { Reveal, Scores } from './Reveal';
import { strings } from './strings';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './bluff.css';
import './verdict.css';

function Phase({ view, ...props }: ScreenProps<View, Action>): VNode {
  switch (view.phase) {
    case 'countdown':
      return <GetReady view={view} {...props} />;
    case 'drawing':
      return <Drawing view={view} {...props} />;
    case 'lying':
      return <Lying key={view.exhibit} view={view} {...props} />;
    case 'picking':
      return <Picking key={view.exhibit} view={view} {...props} />;
    case 'reveal':
      return <Reveal view={view} {...props} />;
    case 'scores':
      return <Scores view={view} {...props} />;
    case 'results':
      return <BluffResults view={view} {...props} />;
  }
}

function announce(view: View, me: number | null): string {
  const t = strings();
  switch (view.phase) {
    case 'countdown':
    case 'drawing':
      return view.prompt ? `${t.secret}: ${wordingOf(view.prompt)}` : t.theyDraw;
    case 'lying':
      return me === null ? t.theyLie : me === view.artist ? t.yours : t.lie;
    case 'picking':
      return me === null || view.asked.includes(me) ? t.pick : t.youKnow;
    case 'reveal':
      return t.picture(view.exhibit + 1, view.exhibitCount);
    case 'scores':
      return t.scores;
    case 'results':
      return view.exhibits.length > 0 ? resultStrings().results : t.nothing;
  }
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...promptLobby,
  Screen: (props) => (
    <div class="scene bluff">
      <Phase {...props} />
    </div>
  ),
  howTo: {
    art: [
      art('AAAAAAAA ACCCCYYA ACCCCYYA ACCGCCCA ACGGGCCA AGGGGGGA ADDDDDDA AAAAAAAA'),
      art('.NNNN... NNIII... NIIKI... NIIIIIII .IIII... .IIRR... ..III... .BBBB...'),
      art('.SSSS... SCWCCS.. SWCCCS.. SCCCCS.. SCCCCS.. .SSSSN.. .....NN. ......NN'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  announce,
  refusals: () => ({
    ...drawingRefusals(),
    ...writingRefusals(),
    ...t.refusals,
    'too-soon': 'silent',
  }),
  keep: keepPictures,
  keepShared: (scene) => keepPodium(podiumIn(scene)),
};
