import type { VNode } from 'preact';
import { wordLessonCard } from '../../cards';
import type { DeskView } from '../own-pace';
import type { LessonView } from '../rules';
import { AtTable, type Seated } from '../../shared/ui/AtTable';
import { defineScreens } from '../../shared/ui/define';
import type { Look, Props } from '../../shared/ui/parts/contract';
import { CHOICES_ART, CLOCK_ART } from '../../shared/ui/parts/pictures';
import { strings } from '../../shared/ui/parts/strings';
import { Board, ClassProgress, DeskBoard, percentRight } from './Board';
import { lessonStrings } from './strings';
import './lesson.css';

const deskLook: Look<Seated<DeskView, LessonView>> = {
  id: wordLessonCard.id,
  Stage: DeskBoard,
  clock: () => null,
  heading: ({ show, number }) =>
    show.isRepeat
      ? `${lessonStrings().again} · ${lessonStrings().done(show.done, show.words)}`
      : strings().wordOf(number, show.words),
};

function OwnPace(props: Props<LessonView>): VNode | null {
  const phase = props.view.table?.view.phase;
  if (phase === 'countdown') return null;
  if (phase === undefined || phase === 'results') return <ClassProgress {...props} />;
  return <AtTable {...props} look={deskLook} />;
}

export const ui = defineScreens<LessonView>({
  id: wordLessonCard.id,
  Stage: Board,
  Apart: OwnPace,
  revealsItself: true,
  heading: ({ phase, number, show }) =>
    phase === 'tables' ? lessonStrings().ownPace : strings().wordOf(number, show.words),
  unusedSettings: ({ settings, attachedLabel }) => [
    ...(attachedLabel === null ? [] : ['questions']),
    ...(settings.selfPaced ? ['seconds', 'revealSeconds', 'ownerPaced'] : []),
  ],
  finale(props) {
    const t = lessonStrings();
    const { show, results } = props.view;
    const { own } = results!;
    const forClass = show.answers > 0 ? t.classGot(percentRight(show)) : t.nothing;
    // Nobody loses a lesson.
    return {
      cheers: (own ?? show).right > 0,
      title: own && own.asked > 0 ? t.youGot(own.right, own.asked) : forClass,
    };
  },
  howTo: [
    {
      art: wordLessonCard.art,
      text: {
        en: 'Everyone gets every word of the lesson, and nobody is put out.',
        de: 'Alle bekommen jedes Wort der Stunde, und niemand scheidet aus.',
      },
    },
    {
      art: CHOICES_ART,
      text: {
        en: 'Pick or type the translation. Each right answer is a point.',
        de: 'Wähle oder schreib die Übersetzung. Jede richtige Antwort ist ein Punkt.',
      },
    },
    {
      art: CLOCK_ART,
      text: {
        en: 'The teacher or a timer sets the pace. At your own, missed words come round again.',
        de: 'Lehrkraft oder Uhr geben das Tempo vor. Im eigenen kommen verpasste Wörter wieder.',
      },
    },
  ],
});
