import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { commaList, Icon, nameOf, Timer, useSecondsLeft } from '../../../ui';
import { other, SLOTS, type LineUp, type Pair } from '../board';
import { FIGURINES, type Figurine } from '../figurines';
import { SYMBOLS } from '../panels';
import { SYMBOL_ART } from './art';
import { pickingTip } from './coach';
import { AwayNote } from './Header';
import { Art, Key } from './parts';
import type { Props } from './props';
import { playLock } from './sounds';
import { RankLegend, StatCard } from './StatCard';
import { Talk } from './Talk';
import { t } from './messages';
import './picks.css';

type Choice = Pair<Figurine | null>;

/** A chosen figurine is put back; another takes the first free place, or else the second. */
function toggled(choice: Choice, figurine: Figurine): Choice {
  if (choice.includes(figurine))
    return choice.map((each) => (each === figurine ? null : each)) as Choice;
  return choice[0] === null ? [figurine, choice[1]] : [choice[0], figurine];
}

export function Picks(props: Props): VNode {
  const { view, now, send, player, rival } = props;
  const { own } = view;
  const [draft, setDraft] = useState<Choice>([null, null]);
  const [touched, setTouched] = useState<Figurine | null>(null);
  const choice = own?.pick ?? draft;
  const isOpen = !!own && !own.pick;
  const watched = own ? [other(own.side)] : SLOTS;

  const canConfirm = isOpen && !choice.includes(null);
  const confirm = (): void => void send({ type: 'pick', lineUp: choice as LineUp });
  // At the deadline the host would pick at random, so two chosen heroes go out just before it.
  const isDue = useSecondsLeft(view.endsAt, now) <= 1 && canConfirm && !rival;
  useEffect(() => void (isDue && confirm()), [isDue]);

  function toggle(figurine: Figurine): void {
    playLock(!choice.includes(figurine));
    setTouched(figurine);
    setDraft(toggled(choice, figurine));
  }

  return (
    <div class="wheels-picks">
      <Talk tip={pickingTip(view)} rival={rival} />
      <div class="wheels-picks-head">
        <h2>{own ? t.pickTitle : t.picking}</h2>
        <RankLegend />
        {!rival && <Timer endsAt={view.endsAt} now={now} quiet={!isOpen} />}
      </div>
      <div class="wheels-shelf">
        <div class="wheels-cards">
          {FIGURINES.map((figurine) => {
            const slot = SLOTS.find((each) => choice[each] === figurine);
            const card = (
              <StatCard figures={view.figures} figurine={figurine} isChosen={slot !== undefined} />
            );
            if (!own)
              return (
                <div key={figurine} class="wheels-card">
                  {card}
                </div>
              );
            return (
              <button
                key={figurine}
                type="button"
                class="wheels-card"
                aria-pressed={slot !== undefined}
                aria-disabled={!isOpen}
                onClick={() => isOpen && toggle(figurine)}
              >
                {card}
                {slot !== undefined && (
                  <Art art={SYMBOL_ART[SYMBOLS[slot]]} size={18} class="wheels-card-mark" />
                )}
              </button>
            );
          })}
          <p class="wheels-touched" aria-hidden="true">
            {touched ? `${t.figurines[touched]}: ${t.traits[touched]}` : own && t.touchOne}
          </p>
        </div>
      </div>
      <div class="wheels-picks-foot">
        {own && (
          <p class="wheels-slots">
            {SLOTS.map((slot) => (
              <span key={slot}>
                <Art art={SYMBOL_ART[SYMBOLS[slot]]} size={18} />
                <span class={choice[slot] ? 'sr-only' : undefined}>
                  {t.symbols[SYMBOLS[slot]]}:
                </span>{' '}
                {choice[slot] ? t.figurines[choice[slot]] : '…'}
              </span>
            ))}
          </p>
        )}
        {watched.map((side) => (
          <p key={side} class="wheels-picker">
            <bdi data-shortens>{nameOf(player(view.seats[side]))}</bdi>
            <span>
              {rival ? (
                commaList(rival.lineUp.map((figurine) => t.figurines[figurine]))
              ) : view.done[side] ? (
                <>
                  <Icon name="check" /> {t.ready}
                </>
              ) : (
                t.thinking
              )}
            </span>
          </p>
        ))}
        {own && (
          <Key main off={!canConfirm} press={confirm}>
            {!isOpen && <Icon name="check" />} {t.ready}
          </Key>
        )}
      </div>
      <AwayNote {...props} />
    </div>
  );
}
