import { phaseScreens } from '../../../kit/phases/ui';
import { resultText } from '../../../kit/results/ui';
import type { ModeUi } from '../../../kit/screens';
import { sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import { art } from '../../../pixels/art';
import { wordingOf } from '../../../ui/phrases';
import { card } from '../card';
import type { Action, Reason, Settings } from '../state';
import type { View } from '../view';
import { t } from './messages';
import { Guessing, Results, Tally, Unmasking, Verdict } from './reveal';
import { categoryOf } from './Stage';
import { Briefing, Drawing, Talking, Voting } from './tasks';
import './impostor.css';

export const ui: ModeUi<View, Action, Reason, Settings> = {
  // A screen reader may be overheard, so it tells no secret unasked.
  ...phaseScreens<View, Action>('impostor', {
    briefing: [Briefing, categoryOf],
    drawing: [
      Drawing,
      ({ asked }, me) => (asked[0] === me ? t.announce.yourTurn : t.announce.turn),
    ],
    talking: [Talking, () => t.talk],
    voting: [Voting, ({ isRunoff }) => (isRunoff ? t.runoff : t.vote)],
    tally: [Tally, () => t.counting],
    unmasking: [Unmasking, () => t.whoWasIt],
    guessing: [Guessing, ({ impostor }, me) => (impostor === me ? t.nameIt : t.hush)],
    verdict: [Verdict, ({ word }) => t.announce.word({ word: wordingOf(word) })],
    results: [Results, () => resultText.results],
  }),
  howTo: {
    art: [
      card.art,
      art('...RR... ..R..Y.. .R....Y. R......Y .C....G. .C.II.G. .C.II.G. .CCCGGG.'),
      art('........ .WWW.... .WWWWWWW BWWWWWWW BWWWWW.. BWWWWW.. .WWWW... ........'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({
    ...writingRefusals(),
    ...t.refusals,
    'already-voted': 'silent',
    'too-soon': 'silent',
  }),
};
