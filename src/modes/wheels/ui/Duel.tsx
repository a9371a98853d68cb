import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon, playSound } from '../../../ui';
import { isFromPanels } from '../beats';
import { SLOTS, type Board, type Slot } from '../board';
import { gainsOf, givesXp, panelsAt, symbolOf, SYMBOLS, type Panel } from '../panels';
import { Arena } from './Arena';
import { Chances, Stakes } from './Audience';
import { roundTip } from './coach';
import { Controls } from './Controls';
import { Drums } from './Drums';
import { Forecast } from './Forecast';
import { AwayNote, Clock, Header } from './Header';
import { Log } from './Log';
import { Plates } from './Plates';
import { namesOf, sidesOf, type Props } from './props';
import { playRatchet } from './sounds';
import { Talk } from './Talk';
import { useHand } from './useHand';
import { usePlayback, type Moment } from './usePlayback';
import { Verdict } from './Verdict';
import { t } from './messages';
import './duel.css';

const givesNow = (panel: Panel, side: Slot, moment: Moment | null): boolean =>
  !!moment?.events.some(
    (event) =>
      event.side === side &&
      isFromPanels(event) &&
      symbolOf(panel) === SYMBOLS[event.hero ?? 2] &&
      (event.step > 1 || givesXp(panel)),
  );

export function Duel(props: Props & { start: Board }): VNode {
  const { view, start, rival } = props;
  const { own, phase, outcome } = view;
  const playback = usePlayback(view, start, props.now);
  const { board, moment } = playback;
  const hand = useHand(props);
  const sides = sidesOf(view);
  const names = namesOf(props);
  const planned =
    hand.panels && (phase === 'spinning' || phase === 'reveal') ? gainsOf(hand.panels) : null;
  const revealed = phase === 'spinning' ? null : view.history.at(-1);
  useEffect(() => {
    if (phase === 'reveal') playRatchet();
    if (phase === 'spinning') playSound('join');
  }, [phase, view.round]);

  const hands = SLOTS.map((place) => {
    const side = sides[place];
    const position = { board: start, side, variant: view };
    const shared = { label: names[side], lights: (panel: Panel) => givesNow(panel, side, moment) };
    if (side === own?.side) {
      return (
        <div key={place} class="wheels-hand" data-place={place} data-own>
          <Drums
            {...shared}
            faces={own.hand.faces}
            spins={own.hand.spins}
            locks={phase === 'resolving' ? undefined : hand.locks}
            toggle={hand.toggle}
            canToggle={hand.canLock}
          />
        </div>
      );
    }
    return (
      <div key={place} class="wheels-hand" data-place={place}>
        <Drums
          {...shared}
          faces={revealed?.[side] ?? null}
          spins={revealed ? 1 : 0}
          isIdling={!revealed && !view.done[side]}
        />
        <p class="wheels-sign" data-ready={!revealed && view.done[side]}>
          <bdi data-shortens>{names[side]}</bdi>
          {!revealed && (
            <span>
              {view.done[side] ? (
                <>
                  <Icon name="check" /> {t.ready}
                </>
              ) : (
                t.spinning
              )}
            </span>
          )}
        </p>
        {!own &&
          (revealed && phase === 'resolving' ? (
            <Forecast panels={panelsAt(revealed[side])} position={position} isPlaying />
          ) : (
            <Stakes position={position} />
          ))}
      </div>
    );
  });

  return (
    <div class="wheels-duel" dir="ltr" data-watching={!own} data-over={!!outcome}>
      <Header {...props} />
      {own ? (
        <Talk tip={roundTip(view)} rival={rival} lastRound={playback.rounds.at(-1)} />
      ) : (
        <Chances view={view} start={start} />
      )}
      <Arena
        board={board}
        sides={sides}
        names={names}
        moment={moment}
        plannedBricks={planned?.bulwark ?? 0}
        outcome={outcome}
      >
        <Clock {...props} />
        {!props.tv && (
          <Log rounds={playback.rounds} isOver={outcome !== null} sides={sides} names={names} />
        )}
      </Arena>
      <Plates
        board={board}
        figures={view.figures}
        sides={sides}
        names={names}
        moment={moment}
        planned={planned}
      />
      {outcome ? (
        <Verdict {...props} outcome={outcome} />
      ) : (
        <>
          {hands}
          <Controls {...props} hand={hand} playback={playback} names={names} />
        </>
      )}
      <AwayNote {...props} />
    </div>
  );
}
