import type { VNode } from 'preact';
import { Button, formatList, formatNumber, takeKey } from '../../../../../ui';
import { keyOf } from '../../../../../ui/base/keys';
import { wordLessonCard, wordProjectorCard } from '../../../cards';
import { PACE_SETTINGS } from '../../../shared/model/settings';
import { defineScreens } from '../../../shared/ui/define';
import type { Finale, Props } from '../../../shared/ui/parts/contract';
import { keepFocus, numbered, useKey, useMainKey } from '../../../shared/ui/parts/helpers';
import { CHOICES_ART } from '../../../shared/ui/parts/pictures';
import { VoiceNotice } from '../../../shared/ui/question/KindListen';
import type { ProjectorView } from '../rules';
import { leadersOf, Teams } from './Teams';
import { t } from './messages';
import './projector.css';

type Lesson = Props<ProjectorView>;

/** What presenters' clickers send. */
const FORWARD_KEYS = ['PageDown', 'ArrowRight', 'ArrowDown'];
const BACK_KEYS = ['PageUp', 'ArrowLeft', 'ArrowUp'];

/** It stops at the results, so that one press too many loses nothing. */
function useClicker({ view, send }: Lesson): void {
  useKey((event) => {
    const isBack = BACK_KEYS.includes(event.key);
    if (!isBack && !FORWARD_KEYS.includes(event.key)) return;
    takeKey(event);
    if (isBack) void send({ type: 'back' });
    else if (!view.results) void send({ type: view.reveal ? 'next' : 'pass' });
  });
}

function Reveal({ send }: Lesson): VNode {
  const reveal = (): void => void send({ type: 'pass' });
  useMainKey(reveal);
  return (
    <Button variant="action" icon="eye" class="projector-reveal" {...keepFocus} onClick={reveal}>
      {t.reveal}
    </Button>
  );
}

function Again({ view, send }: Lesson): VNode {
  const { isAgain } = view.own;
  const toggle = (): void => void send({ type: 'mark', isAgain: !isAgain });
  useKey((event) => void (keyOf(event) === 'r' && toggle()));
  return (
    <Button
      variant={isAgain ? 'brand' : 'ghost'}
      icon={isAgain ? 'check' : 'refresh'}
      aria-pressed={isAgain}
      {...keepFocus}
      onClick={toggle}
    >
      {t.again}
    </Button>
  );
}

const Back = ({ view, send }: Lesson): VNode => (
  <Button
    variant="ghost"
    icon="back"
    label={t.back}
    disabled={view.phase === 'question' && view.number === 1}
    {...keepFocus}
    onClick={() => send({ type: 'back' })}
  />
);

const Controls = (props: Lesson): VNode => (
  <>
    <Back {...props} />
    <VoiceNotice lang={props.view.voiceNeeded} />
    {props.view.reveal ? <Again {...props} /> : <Reveal {...props} />}
  </>
);

const Finish = ({ send }: Lesson): VNode => (
  <Button variant="ghost" size="sm" onClick={() => send({ type: 'finish' })}>
    {t.finish}
  </Button>
);

function finale(props: Lesson): Finale {
  const { view, send } = props;
  const leaders = view.own.teams.length > 1 ? leadersOf(view.own) : [];
  const teams = formatList(leaders.map((team) => formatNumber(team + 1)));
  return {
    title:
      leaders.length > 0 ? t.won({ teams, count: leaders.length }) : t.done({ words: view.number }),
    cheers: view.number > 0,
    scene: <Teams {...props} />,
    missedTitle: t.again,
    onPractise: () => void send({ type: 'repeat' }),
    children: (
      <>
        <Back {...props} />
        <Button onClick={() => send({ type: 'finish' })}>{t.close}</Button>
      </>
    ),
  };
}

const screens = defineScreens<ProjectorView, typeof t.settings>({
  id: wordProjectorCard.id,
  Stage: Teams,
  controls: { mayAnswer: () => false, Extra: Controls, Exit: Finish },
  heading: (view) => numbered(view, view.own.words),
  status: ({ view }) => (view.reveal && view.own.teams.length > 0 ? t.whoKnew : ''),
  clock: () => null,
  finale,
  isAtRest: ({ phase }) => phase === 'results',
  lobby: {
    unusedSettings: ({ attachedLabel }) => [
      ...Object.keys(PACE_SETTINGS),
      'spelling',
      ...(attachedLabel === null ? [] : ['questions']),
    ],
  },
  howTo: { art: [wordProjectorCard.art, CHOICES_ART, wordLessonCard.art], lines: () => t.howTo },
  settingLabels: () => t.settings,
});

function Screen(props: Lesson): VNode {
  useClicker(props);
  return (
    <div data-projected>
      <screens.Screen {...props} />
    </div>
  );
}

export const ui: typeof screens = {
  ...screens,
  Screen,
  // A press that comes while the last one is under way needs no comment.
  refusals: () => ({ ...screens.refusals(), late: 'silent' }),
};
