import { say } from '../../../ui';
import { DRAWING_REFUSALS } from '../../../ui/drawing';
import type { ModeUi } from '../../../kit/screens';
import { card } from '../card';
import { EVENTS } from '../content/events';
import { text } from '../content/types';
import { moveOf } from '../rules/monster';
import { isFight, type Action, type Reason, type View } from '../rules/state';
import { ICONS } from './art/icons';
import { MONSTER_ART } from './art/monsters';
import { amountOf, listed } from './wording/describe';
import { Menu } from './Menu';
import { freshLines } from './parts';
import { Screen } from './Screen';
import { heroOnScreen } from './session';
import { sourceName } from './wording/sums';
import { tell } from './wording/tell';
import { strings } from './strings';
import { fateOf } from './Summary';
import './layout.css';
import './panels.css';
import './pages.css';
import './wide.css';
import './stage.css';
import './actors.css';

function headline({ run }: View): string {
  const t = strings();
  const { scene } = run;
  if (isFight(scene)) {
    const { phase } = scene;
    if (phase === 'player_turn') return `${t.fight.next}: ${say(moveOf(scene.intent).name)}`;
    return phase === 'victory' || phase === 'defeat' || phase === 'fled' ? t.fight[phase] : '';
  }
  switch (scene.phase) {
    case 'character':
      return t.creator.title;
    case 'path':
      return `${t.day(run.day)}: ${t.path.title}`;
    case 'boon':
    case 'spoils':
      return t.path[scene.phase];
    case 'rest':
      return t.path.restTitle;
    case 'trader':
      return t.path.traderTitle;
    case 'level-up':
      return t.path.levelUp(run.hero.level);
    case 'event':
      return say(EVENTS[scene.event].story);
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

export const ui: ModeUi<View, Action, Reason> = {
  Screen,
  Menu,
  howTo: [
    {
      art: card.art,
      text: text(
        'Draw a hero. Shape and colours decide the stats, the element and the trait.',
        'Zeichne eine Figur. Form und Farben bestimmen Werte, Element und Wesen.',
      ),
    },
    {
      art: ICONS.rest,
      text: text(
        'Choose a path each day. Grow strong for the bosses on days 10, 20 and 30.',
        'Wähle jeden Tag einen Weg. Werde stark für die Bosse an Tag 10, 20 und 30.',
      ),
    },
    {
      art: MONSTER_ART.wolf,
      text: text(
        'Monsters show their next move. Defend against heavy blows, and spend your mana.',
        'Monster zeigen ihren nächsten Zug. Wehre schwere Schläge ab und nutze dein Mana.',
      ),
    },
  ],
  announce: (view) => listed([...news(view), headline(view)], ' '),
  refusals: {
    // Only a second tap meets it: the screen offers nothing that is not available.
    'not-available': 'silent',
    'too-few-cells': DRAWING_REFUSALS['too-few-cells'],
    'no-escape': text(
      'There is no fleeing from a boss.',
      'Vor einem Boss kannst du nicht fliehen.',
    ),
    'no-mana': text('You do not have enough mana for that.', 'Dafür reicht dein Mana nicht.'),
    'no-gold': text('You do not have enough gold for that.', 'Dafür reicht dein Gold nicht.'),
    'bag-full': text(
      'Your bag is full. Use a potion first.',
      'Dein Beutel ist voll. Nutze erst einen Trank.',
    ),
  },
};
