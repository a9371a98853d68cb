import { art } from '../../../pixels/art';
import { phaseScreens } from '../../../kit/phases/ui';
import { promptLobby } from '../../../kit/prompts/ui';
import { resultText } from '../../../kit/results/ui';
import { Scores } from '../../../kit/results/ui/Scoreboard';
import type { ModeUi } from '../../../kit/screens';
import { sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import type { Action, Reason, Settings } from '../state';
import type { View } from '../view';
import { t } from './messages';
import { ClubResults, Curtain, Writing } from './screens';
import { Telling, Verdict, Voting } from './Stage';
import { billOf, roundOf } from './words';
import './club.css';

const screens = phaseScreens<View, Action>('club', {
  countdown: [Curtain, roundOf],
  writing: [Writing, ({ prompts }) => (prompts.length > 0 ? t.write : t.theyWrite)],
  telling: [Telling, billOf],
  voting: [Voting, ({ mayVote }) => (mayVote ? t.vote : t.onStage)],
  verdict: [Verdict, () => t.counted],
  scores: [Scores, () => resultText.scores],
  results: [ClubResults, () => resultText.results],
});

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...promptLobby,
  ...screens,
  howTo: {
    art: [
      art('WWWWWW.I WEEEEWYY WWWWWYY. WEEEYY.. WWWNYW.. WEEKWW.. WWWWWW.. ........'),
      art('CCCCC... CKKKC... CCCCC... .C.IIIII ...IKKKI ...IIIII ......I. ........'),
      art('..YYYY.. .YYYYYY. YKKYYKKY CYYYYYYC CYKKKKYC YYKRRKYY .YYKKYY. ..YYYY..'),
    ],
    lines: () => t.howTo,
  },
  seatsNextRound: ({ phase, round, rounds }) => phase !== 'results' && round + 1 < rounds,
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({
    ...writingRefusals(),
    ...t.refusals,
    'already-voted': 'silent',
    'too-soon': 'silent',
  }),
};
