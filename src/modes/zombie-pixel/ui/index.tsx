import type { ModeUi } from '../../../kit/screens';
import type { Action, Reason, View } from '../state';
import { roleOf } from './Hud';
import { Play } from './Play';
import { achieved, ZombieResults } from './Results';
import { GOAL_ART, figureArt } from './sprites';
import { strings } from './strings';
import './play.css';
import './hud.css';
import './controls.css';
import './results.css';

export const ui: ModeUi<View, Action, Reason> = {
  Screen: ({ view, ...rest }) =>
    view.phase === 'results' ? (
      <ZombieResults view={view} {...rest} />
    ) : (
      <div class="zombie">
        <Play view={view} {...rest} />
      </div>
    ),
  howTo: [
    {
      art: figureArt('survivor', 1),
      text: {
        en: 'Run with the joystick, a swipe, the arrow keys or a gamepad. Outlast the clock to win.',
        de: 'Lauf per Joystick, Wischen, Pfeiltasten oder Gamepad. Wer bis zum Ende durchhält, gewinnt.',
      },
    },
    {
      art: figureArt('zombie'),
      text: {
        en: 'A zombie’s touch turns you. Then you hunt, and every bite scores. A few are fast, a horde is slow.',
        de: 'Berührt dich ein Zombie, wirst du selbst einer. Jeder Biss bringt Punkte. Wenige sind schnell, eine Horde ist langsam.',
      },
    },
    {
      art: GOAL_ART.lantern,
      text: {
        en: 'On Lantern Night you can dash or lunge. Stand by the lantern to hurry the dawn, or by the grave to rouse the horde.',
        de: 'In der Laternennacht gibt es Sprint und Sprung. An der Laterne holst du den Morgen näher, am Grab weckst du die Horde auf.',
      },
    },
  ],
  achieved,
  announce(view, me) {
    const t = strings();
    if (view.phase === 'results') return view.tick > 0 ? t.wins[view.winners] : '';
    const role = roleOf(view, me);
    if (!role) return t.outbreak;
    return view.phase === 'countdown' ? t.youAre[role] : t.task[role];
  },
  // A held key sends many steps a second. The figure goes back to where the host has it.
  refusals: {
    'not-running': 'silent',
    turning: 'silent',
    dazed: 'silent',
    'no-burst': 'silent',
    'steps-waiting': 'silent',
  },
};
