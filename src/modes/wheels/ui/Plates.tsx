import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Modal } from '../../../ui';
import { SLOTS, type Board, type Pair, type Slot } from '../board';
import { stat, XP_PER_RANK } from '../figurines';
import { SYMBOLS, type Gains } from '../panels';
import { SPARK, STAR, SYMBOL_ART } from './art';
import { Art } from './parts';
import { StatCard } from './StatCard';
import { strings } from './strings';
import type { Beat } from './usePlayback';

function Pips({
  kind,
  full,
  planned,
  of,
}: {
  kind: string;
  full: number;
  planned: number;
  of: number;
}): VNode {
  return (
    <span class="wheels-pips" data-kind={kind}>
      <Art art={kind === 'xp' ? STAR : SPARK} size={11} />
      {Array.from({ length: of }, (_, pip) => (
        <i key={pip} data-pip={pip < full ? 'full' : pip < full + planned ? 'planned' : 'none'} />
      ))}
    </span>
  );
}

interface PlatesProps {
  board: Board;
  sides: Pair<Slot>;
  names: Pair<string>;
  beat: Beat | null;
  /** For the side on the left. */
  planned: Gains | null;
}

/** Each hero's energy and XP. Pressing a plate opens that hero's card. */
export function Plates({ board, sides, names, beat, planned }: PlatesProps): VNode {
  const t = strings();
  const [opened, open] = useState<[Slot, Slot] | null>(null);
  const shown = opened && board[opened[0]].heroes[opened[1]];
  return (
    <div class="wheels-plates">
      {sides.flatMap((side, place) =>
        SLOTS.map((slot) => {
          const hero = board[side].heroes[slot];
          const cost = stat(hero, 'cost');
          const gains = place === 0 ? planned : null;
          return (
            <button
              key={`${place}${slot}`}
              type="button"
              class="wheels-plate"
              data-active={beat?.event.side === side && beat.event.hero === slot}
              aria-label={`${t.figurines[hero.figurine]} (${names[side]}), ${t.ranks[hero.rank]}, ${hero.energy}/${cost} ${t.energy}, ${hero.xp}/${XP_PER_RANK} ${t.xp}`}
              onClick={() => open([side, slot])}
            >
              <b>
                <Art art={SYMBOL_ART[SYMBOLS[slot]]} size={13} />
                {t.figurines[hero.figurine]}
              </b>
              <Pips kind="energy" full={hero.energy} planned={gains?.energy[slot] ?? 0} of={cost} />
              <Pips kind="xp" full={hero.xp} planned={gains?.xp[slot] ?? 0} of={XP_PER_RANK} />
            </button>
          );
        }),
      )}
      {shown && (
        <Modal
          class="wheels-modal"
          title={`${t.figurines[shown.figurine]}, ${t.ranks[shown.rank]}`}
          onClose={() => open(null)}
        >
          <div class="wheels-card">
            <StatCard figurine={shown.figurine} rank={shown.rank} />
          </div>
          <p>{t.pickLegend}</p>
        </Modal>
      )}
    </div>
  );
}
