import type { ModeUi } from '../../../kit/screens';
import type { Action, Reason, View } from '../state';
import { roleOf } from './Hud';
import { Play } from './Play';
import { achieved, ZombieResults } from './Results';
import { GOAL_ART, figureArt } from './sprites';
import { t } from './messages';
import type { Settings } from '../settings';
import './play.css';
import './hud.css';
import './controls.css';
import './results.css';

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen: ({ view, ...rest }) =>
    view.phase === 'results' ? (
      <ZombieResults view={view} {...rest} />
    ) : (
      <div class="zombie">
        <Play view={view} {...rest} />
      </div>
    ),
  howTo: {
    art: [figureArt('survivor', 1), figureArt('zombie'), GOAL_ART.lantern],
    lines: () => t.howTo,
  },
  settingLabels: () => t.settings,
  achieved,
  announce(view, me) {
    if (view.phase === 'results') return view.tick > 0 ? t.wins[view.winners] : '';
    const role = roleOf(view, me);
    if (!role) return t.outbreak;
    return view.phase === 'countdown' ? t.youAre[role] : t.task[role];
  },
  // A held key sends many steps a second. The figure goes back to where the host has it.
  refusals: () => ({
    'not-running': 'silent',
    turning: 'silent',
    dazed: 'silent',
    'no-burst': 'silent',
    'steps-waiting': 'silent',
  }),
};
