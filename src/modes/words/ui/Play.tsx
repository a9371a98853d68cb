import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Button, Countdown, playSound, Timer } from '../../../ui';
import { isStanding } from '../bot';
import { isMiss, MARKS } from '../state';
import { Choices } from './Choices';
import { markOf, useMainKey } from './helpers';
import type { Look, Props } from './look';
import { strings } from './strings';
import { WordCard } from './WordCard';

function usualStatus({ view, me }: Props): string {
  const t = strings();
  const { reveal, players, answered, mine } = view;
  if (reveal) {
    const asked = [...reveal.marks].filter((mark) => mark !== MARKS.notAsked);
    const right = asked.filter((mark) => mark === MARKS.right);
    const verdict = t.marks[markOf(view, me) as 'r'] ?? '';
    return `${verdict} ${players.length > 1 ? t.gotIt(right.length, asked.length) : ''}`;
  }
  if (isStanding(view, me) && mine === null) return t.pick;
  const count = mine === null ? t.answered : t.lockedIn;
  return count(answered.length, players.filter(({ out }) => !out).length);
}

function Next({ send }: Props): VNode {
  const next = () => void send({ type: 'next' });
  useMainKey(next);
  return (
    <Button variant="primary" icon="next" onClick={next}>
      {strings().next}
    </Button>
  );
}

/** Every phase before the results. */
export function Play({ look, ...props }: Props & { look: Look }): VNode {
  const { view, me, now, isOwner, tv } = props;
  const { phase, startedAt, endsAt } = view;
  const { Stage, Pad, Extra } = look;
  const mark = markOf(view, me);
  const isSolo = view.players.length === 1;
  const enabled = !tv && (look.mayAnswer?.(props) ?? isStanding(view, me));
  const clock = look.clock ? look.clock(view) : { endsAt, totalMs: endsAt - startedAt };

  useEffect(() => {
    if (phase === 'question' || phase === 'buzzer') playSound('pop');
    if (phase === 'reveal') {
      playSound(mark === MARKS.right ? 'correct' : isMiss(mark) ? 'wrong' : 'reveal');
    }
  }, [view.step]);

  return (
    <div class={`words words-play words-${look.id}`} data-mark={mark} data-word={view.number}>
      <div class="words-head">
        <b>{look.heading(view)}</b>
        {clock && view.question && !view.reveal && (
          <Timer key={view.step} {...clock} now={now} quiet={!enabled || view.mine !== null} />
        )}
      </div>
      <div class="words-stage">
        <Stage {...props} />
      </div>
      {phase === 'countdown' ? (
        <div class="words-desk">
          <Countdown endsAt={endsAt} now={now} />
        </div>
      ) : (
        <div class="words-desk">
          <WordCard {...props} />
          {Pad ? (
            <Pad key={view.step} {...props} />
          ) : (
            <Choices key={view.step} {...props} enabled={enabled} />
          )}
          <div class="words-foot">
            <p>{look.status?.(props) ?? usualStatus(props)}</p>
            {Extra && <Extra {...props} />}
            {view.reveal && (isSolo || (view.ownerPaced && isOwner)) && <Next {...props} />}
          </div>
        </div>
      )}
    </div>
  );
}
