import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Countdown, playSound, Timer } from '../../../../ui';
import { useAboveKeyboard } from '../../../../ui/base/useAboveKeyboard';
import { isFault } from '../../../../words/answers/verdict';
import { isPass, MARKS, wasAsked } from '../model/marks';
import { isStillIn } from '../steps/bot';
import { Answering } from './question/Answering';
import { Flashcard } from './question/Flashcard';
import { keepFocus, markOf, mayCallNext, moodOf, useMainKey, useSettled } from './parts/helpers';
import { useHush, useTimeUp } from './parts/own-clock';
import type { WordScreens, Props } from './parts/contract';
import { VoiceNotice } from './question/KindListen';
import { taskOf } from './question/kinds';
import { Review } from './question/Review';
import { WordCard } from './question/WordCard';
import { t } from './messages';

function usualStatus({ view, me }: Props): string {
  const { reveal, players, answerCount, mine } = view;
  if (reveal) {
    const asked = [...reveal.marks].filter(wasAsked);
    const right = asked.filter(isPass);
    const mark = markOf(view, me);
    const verdicts: Record<string, string> = {
      ...t.marks,
      ...(isFault(reveal.judgement?.verdict) && { [MARKS.wrong]: t.almost }),
      ...(reveal.judgement?.isRejected && { [MARKS.wrong]: t.rejected }),
    };
    // Whoever watches, or was not asked, gets no verdict.
    const verdict = mine === '' ? t.gaveUp : mark && mark in verdicts ? verdicts[mark] : '';
    return `${verdict} ${players.length > 1 ? t.gotIt({ right: right.length, all: asked.length }) : ''}`;
  }
  if (view.nearMiss && mine === null) return t.oneMoreTry;
  if (view.phase === 'flashcard') return t.thinkFirst;
  if (isStillIn(view, me) && mine === null) return taskOf(view.question!);
  if (answerCount === null) return mine === null ? t.waiting : t.lockedInUncounted;
  const count = mine === null ? t.answered : t.lockedIn;
  return count({ done: answerCount, all: players.filter(({ out }) => !out).length });
}

export function Next({ send }: Pick<Props, 'send'>): VNode {
  const next = () => void send({ type: 'next' });
  useMainKey(next);
  return (
    <Button variant="primary" icon="next" {...keepFocus} onClick={next}>
      {t.next}
    </Button>
  );
}

/** Every phase before the results. */
export function Play({ screens, ...props }: Props & { screens: WordScreens }): VNode {
  const { view, me, now, send, tv } = props;
  const { phase, startedAt, endsAt } = view;
  const { mayAnswer, Pad, Extra, Exit } = screens.controls ?? {};
  const mood = moodOf(markOf(view, me));
  const isSettled = useSettled(view.step);
  const room = useAboveKeyboard();
  const isTimeUp = useTimeUp(props);
  useHush(props);
  const enabled = !tv && (mayAnswer?.(props) ?? isStillIn(view, me));
  const clock = screens.clock ? screens.clock(view) : { endsAt, totalMs: endsAt - startedAt };

  useEffect(() => {
    if (phase === 'question' || phase === 'buzzer') playSound('pop');
    if (phase === 'reveal') {
      playSound(mood === 'right' ? 'correct' : (mood ?? 'reveal'));
    }
  }, [view.step]);

  return (
    <div class="words-room" ref={room}>
      <div
        class={`words words-play words-${screens.id}`}
        data-mood={mood}
        data-word={view.number}
        data-settled={isSettled}
      >
        <div class="words-head">
          <b>{screens.heading(view)}</b>
          {clock && view.question && !view.reveal && (
            <Timer key={view.step} {...clock} now={now} quiet={!enabled || view.mine !== null} />
          )}
          {Exit && <Exit {...props} />}
        </div>
        <div class="words-stage">
          <screens.Stage {...props} />
        </div>
        {phase === 'countdown' ? (
          <div class="words-task">
            <Countdown endsAt={endsAt} now={now} />
            {(tv || !props.hasBigScreen) && <VoiceNotice lang={view.voiceNeeded} />}
          </div>
        ) : (
          <div class="words-task">
            <WordCard {...props} />
            {phase === 'flashcard' ? (
              <Flashcard
                key={view.step}
                solution={view.solution!}
                lang={view.question!.to}
                onSeen={(knew) => send({ type: 'seen', knew })}
              />
            ) : Pad ? (
              <Pad key={view.step} {...props} />
            ) : (
              <Answering {...props} enabled={enabled} />
            )}
            <div class="words-foot">
              {Extra && <Extra {...props} />}
              {view.reveal?.review && <Review key={view.step} {...props} />}
              <p>{isTimeUp ? t.timeUp : (screens.status?.(props) ?? usualStatus(props))}</p>
              {mayCallNext(props) && <Next key={view.step} send={send} />}
            </div>
          </div>
        )}
      </div>
    </div>
  );
}
