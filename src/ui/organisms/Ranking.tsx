import type { ComponentChildren, VNode } from 'preact';
import type { Placing, SeatId } from '../../engine';
import { classes } from '../classes';
import { formatNumber } from '../language';
import type { Person } from '../molecules/Avatar';
import { PlayerName } from '../molecules/PlayerName';
import { strings } from '../strings';
import './results.css';

export interface RankingProps<Row extends Placing = Placing> {
  /** Best first. */
  ranking: readonly Row[];
  player(id: SeatId): Person;
  me?: SeatId | null;
  /** Replaces the plain score. */
  detail?(row: Row): ComponentChildren;
  /** Replaces the avatar, with a drawing for example. */
  figure?(row: Row): ComponentChildren;
  /** Shows only this many rows, and always the player's own. */
  limit?: number;
  class?: string;
}

export const scoreOf = ({ score }: Placing): string | null =>
  score === undefined ? null : formatNumber(score);

/** Scrolls inside itself when its parent limits its height. */
export function Ranking<Row extends Placing>(props: RankingProps<Row>): VNode {
  const { ranking, player, me, detail = scoreOf, figure, limit = Infinity } = props;
  const t = strings();
  const rows = ranking.filter(({ seat }, index) => index < limit || seat === me);
  return (
    <ol class={classes('ranking', props.class)} aria-label={t.ranking} tabIndex={0}>
      {rows.map((row, index) => (
        <li
          key={row.seat}
          class={classes('ranking-row', `place-${row.place}`, row.seat === me && 'ranking-me')}
          style={{ '--order': Math.min(index, 10) }}
        >
          <span class="ranking-place">{row.place}</span>
          {figure && <span class="ranking-figure">{figure(row)}</span>}
          <PlayerName player={player(row.seat)} you={row.seat === me} avatar={!figure} />
          <span class="ranking-score">{detail(row)}</span>
        </li>
      ))}
      {rows.length < ranking.length && (
        <li class="ranking-more">{t.more(ranking.length - rows.length)}</li>
      )}
    </ol>
  );
}
