import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import { fill, nameOf, playSound } from '../../../ui';
import { other } from '../board';
import type { Outcome } from '../state';
import { CROWN } from './art';
import { Art } from './parts';
import type { Props } from './props';
import { t } from './messages';
import './verdict.css';

export function howItEnded({ winner, by }: Outcome, round: number): string {
  return by === 'crown' && winner === null ? t.bothFell({ round }) : fill(t.endings[by], { round });
}

/** Under the arena, at the end of a game that is one of many: on the ladder, or at a cup's table. */
export function Verdict({ view, player, rival, outcome }: Props & { outcome: Outcome }): VNode {
  const { winner } = outcome;
  const { own, round } = view;
  const hasLost = !!own && winner === other(own.side);
  useEffect(() => playSound(winner === null ? 'reveal' : hasLost ? 'lose' : 'win'), []);

  const ownTitle = hasLost ? t.defeat : t.victory;
  const title =
    winner === null ? t.tie : own ? ownTitle : t.wins({ name: nameOf(player(view.seats[winner])) });
  return (
    <div class="wheels-results" data-lost={hasLost}>
      <div class="wheels-verdict">
        <Art art={CROWN} size={44} />
        <h2 data-long={!own && winner !== null}>{title}</h2>
        {rival && <p class="wheels-score">{rival.ending.score}</p>}
      </div>
      {rival && <div class="wheels-keys">{rival.ending.keys}</div>}
      {/* Only words stand where Skip was, so a late tap on it presses nothing. */}
      <div class="wheels-epilogue">
        <p>{howItEnded(outcome, round)}</p>
        <p role="status">{rival?.ending.note}</p>
      </div>
    </div>
  );
}
