import type { ModeUi } from '../../../kit/screens';
import { card } from '../card';
import { isFight, type Action, type Reason, type View } from '../rules/state';
import { ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { amountOf, listed, sourceName } from './wording/describe';
import { Menu } from './Menu';
import { freshLines } from './parts';
import { Screen } from './Screen';
import { heroOnScreen } from './session';
import { tell } from './wording/tell';
import { fateOf } from './Summary';
import { t } from './messages';
import { drawingRefusals } from '../../../kit/wording/ui';
import type { Settings } from '../mode';
import { t as content } from './wording/messages';
import './layout.css';
import './panels.css';
import './pages.css';
import './wide.css';
import './stage.css';
import './actors.css';

function headline({ run }: View): string {
  const { scene } = run;
  if (isFight(scene)) {
    const { phase } = scene;
    if (phase === 'player_turn') return t.fight.next({ move: sourceName(scene.intent) });
    return phase === 'victory' || phase === 'defeat' || phase === 'fled' ? t.fight[phase] : '';
  }
  switch (scene.phase) {
    case 'character':
      return t.creator.title;
    case 'path':
      return `${t.day({ day: run.day })}: ${t.path.title}`;
    case 'boon':
    case 'spoils':
      return t.path[scene.phase];
    case 'rest':
      return t.path.restTitle;
    case 'trader':
      return t.path.traderTitle;
    case 'level-up':
      return t.path.levelUp({ level: run.hero.level });
    case 'event':
      return content.events[scene.event].story;
    case 'event-result':
      return scene.passed ? t.event.passed : t.event.failed;
    case 'summary':
      return fateOf(heroOnScreen(run));
  }
}

function news({ run }: View): string[] {
  const lines = freshLines(run);
  if (isFight(run.scene)) return tell(lines, run.scene.id).flatMap(({ sentences }) => sentences);
  return lines.flatMap((line) => {
    if (line.kind === 'found') return `${sourceName(line.item)}.`;
    return line.kind === 'change' ? `${amountOf(line.what, line.amount)}.` : [];
  });
}

export const ui: ModeUi<View, Action, Reason, Settings> = {
  Screen,
  Menu,
  howTo: { art: [card.art, ICONS.rest, MONSTER_ART.wolf], lines: () => t.howTo },
  settingLabels: () => t.settings,
  announce: (view) => listed([...news(view), headline(view)], ' '),
  refusals: () => ({
    ...t.refusals,
    'too-few-cells': drawingRefusals()['too-few-cells'],
    'not-available': 'silent',
  }),
};
