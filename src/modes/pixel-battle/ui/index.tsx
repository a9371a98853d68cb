import { art } from '../../../pixels';
import { keepPodium } from '../../../storage/gallery';
import { wordingOf } from '../../../ui/phrases';
import { phaseScreens } from '../../../kit/phases/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultText } from '../../../kit/results/ui';
import type { ModeUi } from '../../../kit/screens';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import type { Action, Reason } from '../state';
import type { View, ViewOf } from '../view';
import { Drawing, GetReady } from './Drawing';
import { lobby } from './Lobby';
import { t } from './messages';
import { podiumIn, PromptResults, Standings } from './Results';
import { Voting } from './Voting';
import './battle.css';
import './pots.css';
import './tiles.css';
import './duels.css';
import './list.css';

const announcePrompt = ({ prompt }: View, me: number | null): string =>
  t.announce[me === null ? 'theyDraw' : 'draw']({ prompt: wordingOf(prompt) });

function announceResults({ rows, heats }: ViewOf<'results'>, me: number | null): string {
  if (rows.length === 0) return t.nobodyDrew;
  const mine = heats > 1 && rows.find(({ seat }) => seat === me);
  if (!mine) return resultText.results;
  return `${resultText.results}. ${resultText.yourPlace({ place: mine.place, all: rows.length })}`;
}

const screens = phaseScreens<View, Action>(
  'battle',
  {
    countdown: [GetReady, announcePrompt],
    drawing: [Drawing, announcePrompt],
    voting: [Voting, ({ round, rounds }) => t.duel({ round, rounds })],
    finale: [Voting, () => t.finale],
    results: [PromptResults, announceResults],
    standings: [Standings, ({ heats }) => t.afterPrompts({ count: heats })],
  },
  (view) => `${view.heat} ${view.phase === 'voting' && view.round}`,
);

export const ui: ModeUi<View, Action, Reason, Settings> = {
  ...screens,
  howTo: {
    art: [
      art('.....II. ....SIII ...YYSII ..YYYAS. .YYYAA.. .WYAA... .WWA.... R.RRRRR.'),
      art('.......G ......G. ....GG.. .....G.. RRR..BBB RWR..BWB RRR..BBB ........'),
      art('YYYYYYYY Y.YWYA.Y Y.YWYA.Y .YYYYAY. ...YA... ...YA... ..YYYA.. .NNNNNN.'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  refusals: () => ({ ...drawingRefusals(), ...t.refusals }),
  keep: keepPictures,
  keepShared: ({ view, ...shown }) =>
    view.phase === 'results' && keepPodium(podiumIn({ view, ...shown })),
  lobby,
  needsLastScreen: ({ isForList }) => !!isForList,
};
