import type { ModeUi } from '../../screens';
import type { Action, Reason, View } from '../state';
import { ownFigure } from './danger';
import { Play } from './Play';
import { Results } from './Results';
import { PUMPKIN, figureArt } from './sprites';
import { strings } from './strings';
import './play.css';
import './results.css';

export const ui: ModeUi<View, Action, Reason> = {
  Screen: ({ view, ...rest }) => (
    <div class="zombie">
      {view.phase === 'results' ? (
        <Results view={view} {...rest} />
      ) : (
        <Play view={view} {...rest} />
      )}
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
        en: 'A zombie’s touch turns you. Then you hunt: every infection scores.',
        de: 'Berührt dich ein Zombie, wirst du selbst einer. Dann jagst du: Jeder Biss bringt Punkte.',
      },
    },
    {
      art: PUMPKIN,
      text: {
        en: 'The first zombies are faster than you, but a horde is slow. Dodge around the graves.',
        de: 'Die ersten Zombies sind schneller als du, eine Horde ist langsam. Schlag Haken um die Gräber.',
      },
    },
  ],
  announce(view, me) {
    const t = strings();
    if (view.phase === 'results') return t.wins[view.winners];
    const role = ownFigure(view, me)?.role;
    if (!role) return t.outbreak;
    return view.phase === 'countdown' ? t.youAre[role] : t.task[role];
  },
  // A held key sends many steps a second. The figure goes back to where the host has it.
  refusals: { 'not-running': 'silent', turning: 'silent', 'steps-waiting': 'silent' },
};
