import type { VNode } from 'preact';
import { Icon } from '../../../ui';
import type { Pair } from '../board';
import { MAX_SPINS } from '../panels';
import { explain } from './explain';
import { Forecast } from './Forecast';
import { Key } from './parts';
import { sidesOf, type Props } from './props';
import { strings } from './strings';
import type { HandControls } from './useHand';
import type { Playback } from './usePlayback';

type ControlsProps = Props & { hand: HandControls; playback: Playback; names: Pair<string> };

function Caption({ view, hand, playback: { beat, board }, names }: ControlsProps): VNode {
  const t = strings();
  const { own, phase } = view;
  const [left, right] = sidesOf(view);
  if (phase === 'resolving') {
    const step = beat?.event.step ?? t.steps.length;
    return (
      <div class="wheels-telling">
        <p class="wheels-steps">
          {t.steps.map((_, index) => (
            <i key={index} data-past={index < step} />
          ))}
          {t.step(step)}: {t.steps[step - 1]}
        </p>
        <p data-place={beat && sidesOf(view).indexOf(beat.event.side)}>
          {beat && <bdi>{names[beat.event.side]}</bdi>}{' '}
          {beat ? explain(beat.event) : t.checkCrowns(board[left].crown, board[right].crown)}
        </p>
      </div>
    );
  }
  if (own && hand.panels) return <Forecast panels={hand.panels} side={board[own.side]} />;
  if (phase === 'reveal') return <p>{t.reveal}</p>;
  return <p>{!own ? t.secretSpins : own.hand.spins > 0 ? t.spinning : t.firstSpin}</p>;
}

export function Controls(props: ControlsProps): VNode {
  const { view, hand, send } = props;
  const { own, phase } = view;
  const t = strings();
  const isPlayback = phase === 'resolving';
  const isDone = !!own && view.done[own.side];
  return (
    <div class="wheels-controls">
      <div class="wheels-caption">
        <Caption {...props} />
      </div>
      {own && (
        <div class="wheels-keys">
          {/* One button for both, so that the keyboard's focus lasts from round to round. */}
          <Key
            main={!isPlayback}
            shortcut={isPlayback ? undefined : 'S'}
            off={isPlayback ? isDone : !hand.canSpin}
            press={isPlayback ? () => void send({ type: 'skip' }) : hand.spin}
          >
            {isDone ? (
              <small>{t.waiting}</small>
            ) : isPlayback ? (
              <span>
                {t.skip} <Icon name="next" />
              </span>
            ) : (
              <>
                {t.spin} <small>{t.spinsLeft(MAX_SPINS - own.hand.spins)}</small>
              </>
            )}
          </Key>
          {!isPlayback && !isDone && (
            <Key shortcut="C" off={!hand.canLock} press={hand.confirm}>
              {t.confirm}
            </Key>
          )}
        </div>
      )}
    </div>
  );
}
