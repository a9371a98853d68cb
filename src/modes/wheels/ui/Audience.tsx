// What the big screen and spectators get while both spin. Both players may be looking, so all of it
// comes from the board and from rounds that have been revealed.
import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { commaList, useSecondsLeft, formatPercent } from '../../../ui';
import { SLOTS, type Board, type Pair } from '../board';
import type { Position } from '../habits';
import { firstSidesChance, stakeOf } from '../outlook';
import { SYMBOLS } from '../panels';
import type { View } from '../state';
import { SYMBOL_ART } from './art';
import { changesOf } from './changes';
import { remarksOn } from './commentary';
import { Art } from './parts';
import type { Playback } from './usePlayback';
import { t } from './messages';
import './audience.css';

const REMARK_SECONDS = 5;

/** A tug of war that moves with each new round. */
export function Chances({ view, start }: { view: View; start: Board }): VNode {
  const { outcome, round, roundLimit } = view;
  const estimate = useMemo(() => firstSidesChance(start, view, roundLimit - round + 1), [round]);
  // While the game goes on, nothing is certain.
  const open = Math.min(99, Math.max(1, Math.round(estimate * 100)));
  const left = !outcome ? open : outcome.winner === null ? 50 : 100 - 100 * outcome.winner;
  return (
    <p class="wheels-chances" style={{ '--share': `${left}%` }}>
      <b data-place={0}>{formatPercent(left / 100)}</b>
      <span>{t.commentary.chances}</span>
      <b data-place={1}>{formatPercent(1 - left / 100)}</b>
    </p>
  );
}

/** For each hero of a side: the symbols it needs to act, how likely they are, and what it would do. */
export function Stakes({ position }: { position: Position }): VNode {
  return (
    <ul class="wheels-stakes">
      {SLOTS.map((slot) => {
        const { needs, chance, deeds, topples } = stakeOf(position, slot);
        return (
          <li key={slot} data-topples={topples}>
            <b>
              {needs > 0 ? t.commentary.needs({ count: needs }) : t.commentary.charged}
              <Art art={SYMBOL_ART[SYMBOLS[slot]]} size={14} />
              {needs > 0 && <span>{formatPercent(chance)}</span>}
            </b>
            {topples ? t.commentary.topples : commaList(changesOf(deeds))}
          </li>
        );
      })}
    </ul>
  );
}

interface CommentaryProps {
  view: View;
  now(): number;
  names: Pair<string>;
  playback: Playback;
}

export function Commentary({ view, now, names, playback }: CommentaryProps): VNode {
  const elapsed = (view.endsAt - view.startedAt) / 1000 - useSecondsLeft(view.endsAt, now);
  const lines = remarksOn(view, playback.board, playback.rounds, names);
  const line = lines[Math.floor(Math.max(0, elapsed) / REMARK_SECONDS) % lines.length];
  return (
    <p key={line} class="wheels-commentary">
      {line}
    </p>
  );
}
