import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { commaList, Icon } from '../../../ui';
import { beatsOf, isFromPanels } from '../beats';
import { other, type Pair, type Slot } from '../board';
import { MAX_SPINS } from '../panels';
import { Commentary } from './Audience';
import { changesOf } from './changes';
import { warningOf } from './commentary';
import { Forecast } from './Forecast';
import { Key } from './parts';
import { sidesOf, type Props } from './props';
import type { HandControls } from './useHand';
import type { Playback } from './usePlayback';
import { t } from './messages';

type ControlsProps = Props & { hand: HandControls; playback: Playback; names: Pair<string> };

/** What one side does in the present beat. The last stays up until the next round. */
function Deeds({ playback, side }: { playback: Playback; side: Slot }): VNode | null {
  const { moment, rounds, board } = playback;
  const events = (moment ?? beatsOf(rounds.at(-1)!.events).at(-1))?.events;
  if (!events?.[0]) return <>{t.nothing}</>;
  const deeds = events.filter((event) => event.side === side);
  const changes = commaList(changesOf(deeds)) || t.nothing;
  if (isFromPanels(events[0])) return <>{changes}</>;
  if (!deeds[0]) return null;
  return (
    <>
      <b>{t.figurines[board[side].heroes[deeds[0].hero!].figurine]}</b> {changes}
    </>
  );
}

function Caption({ view, hand, playback, names, now }: ControlsProps): VNode {
  const { own, phase } = view;
  if (phase === 'resolving') {
    return (
      <div class="wheels-telling">
        {sidesOf(view).map((side, place) => (
          <p key={place} data-place={place}>
            <Deeds playback={playback} side={side} />
          </p>
        ))}
      </div>
    );
  }
  if (own && hand.panels) {
    const position = { board: playback.board, side: own.side, variant: view };
    return <Forecast panels={hand.panels} position={position} />;
  }
  if (phase === 'reveal') return <p>{t.reveal}</p>;
  if (!own) return <Commentary view={view} now={now} names={names} playback={playback} />;
  if (own.hand.spins > 0) return <p>{t.spinning}</p>;
  const foe = { board: playback.board, side: other(own.side), variant: view };
  return <p>{(view.round > 1 && warningOf(foe)) || t.firstSpin}</p>;
}

export function Controls(props: ControlsProps): VNode {
  const { view, hand, send } = props;
  const { own, phase } = view;
  const isPlayback = phase === 'resolving';
  const isDone = !!own && view.done[own.side];

  // Spin and Skip replace each other, and the keyboard's focus passes from one to the next.
  const keys = useRef<HTMLDivElement>(null);
  const hadFocus = !!keys.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && document.activeElement === document.body)
      keys.current?.querySelector('button')?.focus();
  });

  const waiting = phase !== 'reveal' && isDone && <small>{t.waiting}</small>;
  return (
    <div class="wheels-controls">
      <div class="wheels-caption">
        <Caption {...props} />
      </div>
      {own && (
        <div ref={keys} class="wheels-keys">
          {isPlayback ? (
            <Key key="skip" off={isDone} press={() => void send({ type: 'skip' })}>
              {waiting || (
                <span>
                  {t.skip} <Icon name="next" />
                </span>
              )}
            </Key>
          ) : (
            <Key key="spin" main shortcut="S" off={!hand.canSpin} press={hand.spin}>
              {waiting || (
                <>
                  {t.spin} <small>{t.spinsLeft({ left: MAX_SPINS - own.hand.spins })}</small>
                </>
              )}
            </Key>
          )}
          {!isPlayback && !isDone && (
            <Key key="confirm" shortcut="C" off={!hand.canLock} press={hand.confirm}>
              {t.confirm}
            </Key>
          )}
        </div>
      )}
    </div>
  );
}
