import type { VNode } from 'preact';
import { phaseScreens } from '../../../kit/phases/ui';
import { keepPictures, PictureResults } from '../../../kit/pictures/ui';
import { resultText } from '../../../kit/results/ui';
import type { ModeUi } from '../../../kit/screens';
import { announceTurn, turnRefusals } from '../../../kit/turns/ui';
import { sharedSettingLabels, writingRefusals } from '../../../kit/wording/ui';
import { art } from '../../../pixels/art';
import { wordingOf } from '../../../ui/phrases';
import { card } from '../card';
import type { Action, Reason, Settings } from '../state';
import type { View } from '../view';
import { t } from './messages';
import { Guessing, Tally, Unmasking, Verdict } from './reveal';
import { categoryOf, lastTaskOf, type Props } from './Scene';
import { Briefing, Drawing, Talking, Voting } from './tasks';
import './impostor.css';

const SILENT = { 'already-voted': 'silent', 'too-soon': 'silent' };
const PICTURE = art('...RR... ..R..Y.. .R....Y. R......Y .C....G. .C.II.G. .C.II.G. .CCCGGG.');
const FINGER = art('........ .WWW.... .WWWWWWW BWWWWWWW BWWWWW.. BWWWWW.. .WWWW... ........');

const Results = (screen: Props<'results'>): VNode => (
  <PictureResults screen={screen} items={screen.view.exhibits} intro={<p>{t.gallery}</p>} />
);

export const ui: ModeUi<View, Action, Reason, Settings> = {
  // A screen reader may be overheard, so it tells no secret unasked.
  ...phaseScreens<View, Action>('impostor', {
    briefing: [Briefing, categoryOf],
    drawing: [Drawing, announceTurn],
    talking: [Talking, () => t.talk],
    voting: [Voting, ({ isRunoff }) => (isRunoff ? t.runoff : t.vote)],
    tally: [Tally, () => t.counting],
    unmasking: [Unmasking, () => t.whoWasIt],
    guessing: [Guessing, (view, me) => (view.impostor === me ? lastTaskOf(view) : t.hush)],
    verdict: [Verdict, ({ word }) => t.wordWas({ word: wordingOf({ id: word }) })],
    results: [Results, () => resultText.results],
  }),
  // The picture is also the others' work, which a pupil's phone may not store.
  keep: (record, _, isOwnOnly) => keepPictures(isOwnOnly ? [] : record),
  howTo: { art: [card.art, PICTURE, FINGER], lines: () => t.howTo },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({ ...turnRefusals(), ...writingRefusals(), ...t.refusals, ...SILENT }),
};
