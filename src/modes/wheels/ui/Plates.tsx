import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Modal } from '../../../ui';
import { SLOTS, type Board, type Pair, type Slot } from '../board';
import { stat, XP_PER_RANK, type Figures } from '../figurines';
import { SYMBOLS, type Gains } from '../panels';
import { STAR, SYMBOL_ART } from './art';
import { Art } from './parts';
import { RankLegend, StatCard } from './StatCard';
import type { Moment } from './usePlayback';
import { t } from './messages';

function Pips({
  kind,
  art,
  full,
  planned,
  of,
}: {
  kind: string;
  art: string;
  full: number;
  planned: number;
  of: number;
}): VNode {
  return (
    <span class="wheels-pips" data-kind={kind}>
      <Art art={art} size={12} />
      {Array.from({ length: of }, (_, pip) => (
        <i key={pip} data-pip={pip < full ? 'full' : pip < full + planned ? 'planned' : 'none'} />
      ))}
    </span>
  );
}

interface PlatesProps {
  board: Board;
  figures: Figures;
  sides: Pair<Slot>;
  names: Pair<string>;
  moment: Moment | null;
  /** For the side on the left. */
  planned: Gains | null;
}

/** Each hero's energy and XP. Pressing a plate opens that hero's card. */
export function Plates({ board, figures, sides, names, moment, planned }: PlatesProps): VNode {
  const [opened, open] = useState<[Slot, Slot] | null>(null);
  const shown = opened && board[opened[0]].heroes[opened[1]];
  return (
    <div class="wheels-plates">
      {sides.flatMap((side, place) =>
        SLOTS.map((slot) => {
          const hero = board[side].heroes[slot];
          const cost = stat(figures, hero, 'cost');
          const gains = place === 0 ? planned : null;
          return (
            <button
              key={`${place}${slot}`}
              type="button"
              class="wheels-plate"
              data-active={moment?.events.some(
                (event) => event.side === side && event.hero === slot,
              )}
              aria-label={`${t.figurines[hero.figurine]} (${names[side]}), ${t.ranks[hero.rank]}, ${hero.energy}/${cost} ${t.energy}, ${hero.xp}/${XP_PER_RANK} ${t.xp}`}
              onClick={() => open([side, slot])}
            >
              <b>{t.figurines[hero.figurine]}</b>
              <Pips
                kind="energy"
                art={SYMBOL_ART[SYMBOLS[slot]]}
                full={hero.energy}
                planned={gains?.energy[slot] ?? 0}
                of={cost}
              />
              <Pips
                kind="xp"
                art={STAR}
                full={hero.xp}
                planned={gains?.xp[slot] ?? 0}
                of={XP_PER_RANK}
              />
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
            <StatCard figures={figures} figurine={shown.figurine} rank={shown.rank} />
          </div>
          <RankLegend />
        </Modal>
      )}
    </div>
  );
}
