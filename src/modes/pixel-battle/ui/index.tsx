import type { VNode } from 'preact';
import { art } from '../../../pixels';
import { keepPodium } from '../../../storage/gallery';
import type { ModeUi, ScreenProps } from '../../../kit/screens';
import { promptLobby } from '../../../kit/prompts/ui';
import { keepPictures } from '../../../kit/pictures/ui';
import { resultStrings } from '../../../kit/results/ui';
import type { Action, Reason } from '../state';
import type { View } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { Drawing, GetReady } from './Drawing';
import { podiumIn, PromptResults, Standings } from './Results';
import { strings } from './strings';
import { Voting } from './Voting';
import { t } from './messages';
import { drawingRefusals, sharedSettingLabels } from '../../../kit/wording/ui';
import type { Settings } from '../settings';
import './battle.css';
import './pots.css';
import './tiles.css';
import './duels.css';

function Phase({ view, ...props }: ScreenProps<View, Action>): VNode {
  switch (view.phase) {
    case 'countdown':
      return <GetReady view={view} {...props} />;
    case 'drawing':
      return <Drawing view={view} {...props} />;
    case 'voting':
    case 'finale':
      return <Voting key={view.phase === 'voting' ? view.round : 0} view={view} {...props} />;
    case 'results':
      return <PromptResults view={view} {...props} />;
    case 'standings':
      return <Standings view={view} {...props} />;
  }
}

function announce(view: View, me: number | null): string {
  const t = strings();
  switch (view.phase) {
    case 'countdown':
    case 'drawing':
      return `${me === null ? t.theyDraw : t.draw}: ${wordingOf(view.prompt)}`;
    case 'voting':
      return t.duel(view.round, view.rounds);
    case 'finale':
      return t.finale;
    case 'results': {
      if (view.rows.length === 0) return t.nobodyDrew;
      const mine = view.heats > 1 && view.rows.find(({ seat }) => seat === me);
      const { results, yourPlace } = resultStrings();
      return mine ? `${results}. ${yourPlace(mine.place, view.rows.length)}` : results;
    }
    case 'standings':
      return t.afterPrompts(view.heats);
  }
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen: (props) => (
    <div class="battle">
      <Phase key={props.view.heat} {...props} />
    </div>
  ),
  howTo: {
    art: [
      art('.....II. ....SIII ...YYSII ..YYYAS. .YYYAA.. .WYAA... .WWA.... R.RRRRR.'),
      art('.......G ......G. ....GG.. .....G.. RRR..BBB RWR..BWB RRR..BBB ........'),
      art('YYYYYYYY Y.YWYA.Y Y.YWYA.Y .YYYYAY. ...YA... ...YA... ..YYYA.. .NNNNNN.'),
    ],
    lines: () => t.howTo,
  },
  settingLabels: () => ({ ...sharedSettingLabels(), ...t.settings }),
  announce,
  refusals: () => ({ ...drawingRefusals(), ...t.refusals }),
  keep: keepPictures,
  keepShared: ({ view, ...scene }) =>
    view.phase === 'results' && keepPodium(podiumIn({ view, ...scene })),
  ...promptLobby,
};
