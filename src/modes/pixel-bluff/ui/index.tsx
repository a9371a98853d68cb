import { art } from '../../../pixels/art';
import { keepPodium } from '../../../storage/gallery';
import { wordingOf } from '../../../ui/phrases';
import { phaseScreens } from '../../../kit/phases/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { promptLobby } from '../../../kit/prompts/ui';
import { resultText } from '../../../kit/results/ui';
import type { ModeUi } from '../../../kit/screens';
import { drawingRefusals, sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import type { Action, Reason } from '../state';
import type { View, ViewOf } from '../view';
import { pictureNumber } from './Hall';
import { t } from './messages';
import { BluffResults, podiumIn } from './Results';
import { Reveal, Scores } from './Reveal';
import { Drawing, GetReady, Lying, Picking } from './tasks';
import './bluff.css';
import './verdict.css';

const secretPrompt = ({ prompt }: ViewOf<'countdown' | 'drawing'>): string =>
  prompt ? t.secretIs({ prompt: wordingOf(prompt) }) : t.theyDraw;

const screens = phaseScreens<View, Action>('bluff', {
  countdown: [GetReady, secretPrompt],
  drawing: [Drawing, secretPrompt],
  lying: [Lying, ({ artist }, me) => (me === null ? t.theyLie : me === artist ? t.yours : t.lie)],
  picking: [Picking, ({ mayVote }) => (mayVote ? t.pick : t.youKnow)],
  reveal: [Reveal, pictureNumber],
  scores: [Scores, () => t.scores],
  results: [BluffResults, ({ exhibits }) => (exhibits.length > 0 ? resultText.results : t.nothing)],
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
    'already-hearted': 'silent',
    'too-soon': 'silent',
  }),
  keep: keepPictures,
  keepShared: (shown) => keepPodium(podiumIn(shown)),
};
