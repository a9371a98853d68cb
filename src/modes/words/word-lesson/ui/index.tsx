import type { VNode } from 'preact';
import { wordLessonCard } from '../../cards';
import type { OwnPaceView } from '../own-pace';
import type { LessonView } from '../rules';
import { AtTable, type TableAndRoom } from '../../shared/ui/AtTable';
import { defineScreens } from '../../shared/ui/define';
import type { WordScreens, Props } from '../../shared/ui/parts/contract';
import { numbered } from '../../shared/ui/parts/helpers';
import { CHOICES_ART, CLOCK_ART } from '../../shared/ui/parts/pictures';
import { Board, ClassProgress, OwnPaceBoard, percentRight } from './Board';
import { t } from './messages';
import './lesson.css';

const ownPaceScreens: WordScreens<TableAndRoom<OwnPaceView, LessonView>> = {
  id: wordLessonCard.id,
  Stage: OwnPaceBoard,
  clock: () => null,
  heading: (view) => {
    const { isRepeat, done, words } = view.own;
    return isRepeat ? t.onceMore({ done, all: words }) : numbered(view, words);
  },
};

function OwnPace(props: Props<LessonView>): VNode | null {
  const phase = props.view.table?.view.phase;
  if (phase === 'countdown') return null;
  if (phase === undefined || phase === 'results') return <ClassProgress {...props} />;
  return <AtTable {...props} screens={ownPaceScreens} />;
}

export const ui = defineScreens<LessonView, typeof t.settings>({
  id: wordLessonCard.id,
  Stage: Board,
  AtTables: OwnPace,
  revealsItself: true,
  heading: (view) => (view.phase === 'tables' ? t.ownPace : numbered(view, view.own.words)),
  lobby: {
    unusedSettings: ({ settings, attachedLabel }) => [
      ...(attachedLabel === null ? [] : ['questions']),
      ...(settings.selfPaced ? ['seconds', 'revealSeconds', 'ownerPaced'] : []),
    ],
  },
  finale(props) {
    const { own, results } = props.view;
    const mine = results!.own;
    const forClass = own.answers > 0 ? t.classGot({ percent: percentRight(own) }) : t.nothing;
    // Nobody loses a lesson.
    return {
      cheers: (mine ?? own).right > 0,
      title: mine && mine.asked > 0 ? t.youGot({ right: mine.right, words: mine.asked }) : forClass,
    };
  },
  howTo: { art: [wordLessonCard.art, CHOICES_ART, CLOCK_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
