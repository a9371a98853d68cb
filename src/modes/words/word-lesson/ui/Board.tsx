import type { ComponentChildren, VNode } from 'preact';
import { PlayerName, ProgressBar, percentage } from '../../../../ui';
import { isRightAtOnce, wasAsked } from '../../shared/model/marks';
import type { OwnPaceView } from '../own-pace';
import type { LessonView } from '../rules';
import type { TableAndRoom } from '../../shared/ui/AtTable';
import type { Props } from '../../shared/ui/parts/contract';
import { Stuck } from './Stuck';
import { t as shared } from '../../shared/ui/messages';
import { t } from './messages';

type Lesson = Props<LessonView>;

export const percentRight = ({ right, answers }: LessonView): number =>
  percentage(right, Math.max(1, answers));

function percentDone({ progress, words }: LessonView): number {
  const done = progress.reduce((sum, pupil) => sum + pupil.done, 0);
  return Math.floor((100 * done) / Math.max(1, words * progress.length));
}

function Figure({ label, children }: { label: string; children: ComponentChildren }): VNode {
  return (
    <p class="lesson-figure">
      <b>{children}</b>
      <span>{label}</span>
    </p>
  );
}

/** A lesson that all go through together. Each lamp is a pupil, but their order does not say which. */
export function Board({ view, me }: Lesson): VNode {
  const { players, answerCount, reveal, own, number } = view;
  const marks = [...(reveal?.marks ?? '')];
  const asked = reveal ? marks.filter(wasAsked) : players;
  const lit = reveal ? marks.filter(isRightAtOnce).length : answerCount;
  const mine = players.find(({ seat }) => seat === me);
  return (
    <div class="lesson-board">
      <div class="lesson-figures">
        {lit !== null && (
          <Figure label={reveal ? t.atOnce : t.answered}>
            {lit}/{asked.length}
          </Figure>
        )}
        {mine ? (
          <Figure label={t.yourScore}>{mine.score}</Figure>
        ) : (
          own.answers > 0 && (
            <Figure label={t.classRight}>{shared.percent({ percent: percentRight(own) })}</Figure>
          )
        )}
      </div>
      <div
        class="lesson-lamps"
        style={{ '--spread': Math.sqrt(players.length) }}
        data-told={!!reveal}
      >
        {asked.map((_, place) => (
          <i data-lit={place < (lit ?? 0)} />
        ))}
      </div>
      <ProgressBar
        value={number - Number(!reveal)}
        max={own.words}
        label={shared.wordOf({ number, total: own.words })}
        tone="brand"
      />
    </div>
  );
}

/** One pupil at their own pace, with the class beside them. */
export function OwnPaceBoard({ view }: Props<TableAndRoom<OwnPaceView, LessonView>>): VNode {
  const { done, words, room } = view.own;
  return (
    <div class="lesson-board">
      <div class="lesson-figures">
        <Figure label={t.you}>
          {shared.percent({ percent: Math.floor((100 * done) / words) })}
        </Figure>
        {room.progress.length > 1 && (
          <Figure label={t.theClass}>{shared.percent({ percent: percentDone(room) })}</Figure>
        )}
      </div>
      <ProgressBar value={done} max={words} label={t.pupil({ done, all: words })} tone="brand" />
    </div>
  );
}

/** The class at its own pace: for the big screen, and for pupils who have finished. */
export function ClassProgress(props: Lesson): VNode {
  const { view, me, player, tv } = props;
  const { own } = view;
  const { progress, words } = own;
  // By seat, so that nobody's bar jumps about. Without names it is the order of progress.
  const pupils = progress.toSorted((a, b) => (a.seat ?? 0) - (b.seat ?? 0));
  const isNamed = !view.anonymous && (!tv || pupils.length <= 48);
  return (
    <div class="words lesson-class words-word-lesson">
      <h2>{me === null ? t.ownPace : t.youAreDone}</h2>
      <div class="words-stage">
        <div class="lesson-board">
          <div class="lesson-figures">
            <Figure label={t.progress}>{shared.percent({ percent: percentDone(own) })}</Figure>
            <Figure label={t.finished}>
              {progress.filter(({ done }) => done === words).length}/{progress.length}
            </Figure>
            <Figure label={t.classRight}>{shared.percent({ percent: percentRight(own) })}</Figure>
          </div>
          <ProgressBar value={percentDone(own)} max={100} label={t.progress} tone="brand" />
        </div>
      </div>
      <ul class="lesson-pupils" data-named={isNamed} tabIndex={0} aria-label={t.theClass}>
        {pupils.map(({ seat, done }) => (
          <li>
            {isNamed && <PlayerName player={player(seat!)} you={seat === me} avatar />}
            <ProgressBar
              value={done}
              max={words}
              label={t.pupil({ done, all: words })}
              tone={done === words ? 'success' : 'accent'}
            />
          </li>
        ))}
      </ul>
      {me !== null && <p class="muted">{t.waiting}</p>}
      {own.working.length > 0 && <Stuck {...props} />}
    </div>
  );
}
