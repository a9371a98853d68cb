import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { Icon, nameOf, playSound } from '../../../ui';
import { mapPair, SLOTS, type Board, type Slot } from '../board';
import { gainsOf, givesXp, symbolOf, SYMBOLS, type Panel } from '../panels';
import { Arena } from './Arena';
import { roundTip } from './coach';
import { Controls } from './Controls';
import { Drums } from './Drums';
import { AwayNote, Header } from './Header';
import { Log } from './Log';
import { Plates } from './Plates';
import { sidesOf, type Props } from './props';
import { Results } from './Results';
import { playRatchet } from './sounds';
import { strings } from './strings';
import { useHand } from './useHand';
import { usePlayback, type Beat } from './usePlayback';
import './duel.css';
import './log.css';
import './results.css';

/** Steps 1 to 3 come straight from the panels. */
function comesFrom(panel: Panel, side: Slot, beat: Beat | null): boolean {
  if (beat?.event.side !== side) return false;
  const { type, step, hero } = beat.event;
  if (step > 3 || symbolOf(panel) !== SYMBOLS[hero ?? 2]) return false;
  return type === 'xp' ? givesXp(panel) : step > 1;
}

export function Duel(props: Props & { start: Board }): VNode {
  const { view, player } = props;
  const { own, phase, outcome } = view;
  const t = strings();
  const playback = usePlayback(view, props.start, props.now);
  const { board, beat } = playback;
  const hand = useHand(props);
  const sides = sidesOf(view);
  const names = mapPair(view.seats, (seat, side) =>
    !own ? nameOf(player(seat)) : side === own.side ? t.you : t.foe,
  );
  const planned =
    hand.panels && (phase === 'spinning' || phase === 'reveal') ? gainsOf(hand.panels) : null;
  const revealed = phase === 'spinning' ? null : view.history.at(-1);
  const tip = roundTip(view, hand.panels);
  useEffect(() => {
    if (phase === 'reveal') playRatchet();
    if (phase === 'spinning') playSound('join');
  }, [phase, view.round]);

  const drums = SLOTS.map((place) => {
    const side = sides[place];
    const shared = {
      place,
      label: names[side],
      lights: (panel: Panel) => comesFrom(panel, side, beat),
    };
    if (side === own?.side) {
      const locks = phase === 'resolving' ? undefined : hand.locks;
      return (
        <Drums
          key={place}
          {...shared}
          faces={own.hand.faces}
          spins={own.hand.spins}
          locks={locks}
          toggle={hand.toggle}
          canToggle={hand.canLock}
        />
      );
    }
    return (
      <Drums
        key={place}
        {...shared}
        faces={revealed?.[side] ?? null}
        spins={revealed ? 1 : 0}
        isIdling={!revealed && !view.done[side]}
      >
        <p class="wheels-sign">
          <bdi>{names[side]}</bdi>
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
      </Drums>
    );
  });

  return (
    <div class="wheels-duel" data-watching={!own}>
      <Header {...props} />
      <Arena
        board={board}
        sides={sides}
        names={names}
        beat={beat}
        plannedBricks={planned?.bulwark ?? 0}
        outcome={outcome}
      />
      <Plates board={board} sides={sides} names={names} beat={beat} planned={planned} />
      {outcome ? (
        <Results {...props} outcome={outcome} />
      ) : (
        <>
          {drums}
          <Controls {...props} hand={hand} playback={playback} names={names} />
        </>
      )}
      <Log
        rounds={playback.rounds}
        isLive={beat !== null}
        isOver={outcome !== null}
        sides={sides}
        names={names}
      >
        {tip && (
          <p key={tip} class="wheels-tip" role="status">
            <Icon name="help" /> {tip}
          </p>
        )}
      </Log>
      <AwayNote {...props} />
    </div>
  );
}
