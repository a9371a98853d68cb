import type { VNode } from 'preact';
import { wordLessonCard } from '../../cards';
import type { OwnPaceView } from '../own-pace';
import type { LessonView } from '../rules';
import { AtTable, type TableAndRoom } from '../../shared/ui/AtTable';
import { defineScreens } from '../../shared/ui/define';
import type { WordScreens, Props } from '../../shared/ui/parts/contract';
import { CHOICES_ART, CLOCK_ART } from '../../shared/ui/parts/pictures';
import { strings } from '../../shared/ui/parts/strings';
import { Board, ClassProgress, OwnPaceBoard, percentRight } from './Board';
import { lessonStrings } from './strings';
import { t } from './messages';
import './lesson.css';

const ownPaceScreens: WordScreens<TableAndRoom<OwnPaceView, LessonView>> = {
  id: wordLessonCard.id,
  Stage: OwnPaceBoard,
  clock: () => null,
  heading: ({ own, number }) =>
    own.isRepeat
      ? `${lessonStrings().again} · ${lessonStrings().done(own.done, own.words)}`
      : strings().wordOf(number, own.words),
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
  heading: ({ phase, number, own }) =>
    phase === 'tables' ? lessonStrings().ownPace : strings().wordOf(number, own.words),
  lobby: {
    unusedSettings: ({ settings, attachedLabel }) => [
      ...(attachedLabel === null ? [] : ['questions']),
      ...(settings.selfPaced ? ['seconds', 'revealSeconds', 'ownerPaced'] : []),
    ],
  },
  finale(props) {
    const t = lessonStrings();
    const { own, results } = props.view;
    const mine = results!.own;
    const forClass = own.answers > 0 ? t.classGot(percentRight(own)) : t.nothing;
    // Nobody loses a lesson.
    return {
      cheers: (mine ?? own).right > 0,
      title: mine && mine.asked > 0 ? t.youGot(mine.right, mine.asked) : forClass,
    };
  },
  howTo: { art: [wordLessonCard.art, CHOICES_ART, CLOCK_ART], lines: () => t.howTo },
  settingLabels: () => t.settings,
});
