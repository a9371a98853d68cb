import { art } from '../../../pixels/art';
import { keepPodium } from '../../../storage/gallery';
import type { ModeUi } from '../../../kit/screens';
import { phaseScreens } from '../../../kit/phases/ui';
import { promptLobby } from '../../../kit/prompts/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultStrings } from '../../../kit/results/ui';
import type { Action, Reason } from '../state';
import type { View, ViewOf } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { pictureNumber } from './Hall';
import { BluffResults, podiumIn } from './Results';
import { Reveal, Scores } from './Reveal';
import { Drawing, GetReady, Lying, Picking } from './tasks';
import { strings } from './strings';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './bluff.css';
import './verdict.css';

const secretPrompt = ({ prompt }: ViewOf<'countdown' | 'drawing'>): string =>
  prompt ? `${strings().secret}: ${wordingOf(prompt)}` : strings().theyDraw;

const screens = phaseScreens<View, Action>('bluff', {
  countdown: [GetReady, secretPrompt],
  drawing: [Drawing, secretPrompt],
  lying: [
    Lying,
    ({ artist }, me) =>
      me === null ? strings().theyLie : me === artist ? strings().yours : strings().lie,
  ],
  picking: [Picking, ({ mayVote }) => (mayVote ? strings().pick : strings().youKnow)],
  reveal: [Reveal, pictureNumber],
  scores: [Scores, () => strings().scores],
  results: [
    BluffResults,
    ({ exhibits }) => (exhibits.length > 0 ? resultStrings().results : strings().nothing),
  ],
});

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...promptLobby,
  ...screens,
  howTo: {
    art: [
      art('AAAAAAAA ACCCCYYA ACCCCYYA ACCGCCCA ACGGGCCA AGGGGGGA ADDDDDDA AAAAAAAA'),
      art('.NNNN... NNIII... NIIKI... NIIIIIII .IIII... .IIRR... ..III... .BBBB...'),
      art('.SSSS... SCWCCS.. SWCCCS.. SCCCCS.. SCCCCS.. .SSSSN.. .....NN. ......NN'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({
    ...drawingRefusals(),
    ...writingRefusals(),
    ...t.refusals,
    'too-soon': 'silent',
  }),
  keep: keepPictures,
  keepShared: (scene) => keepPodium(podiumIn(scene)),
};
