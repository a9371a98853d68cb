import type { ComponentChildren, VNode } from 'preact';
import type { Placing, SeatId } from '../../engine';
import { withForfeitsLast } from '../../engine/ranking';
import { classes } from '../base/classes';
import { formatNumber } from '../base/format';
import type { Person } from '../molecules/Avatar';
import { PlayerName } from '../molecules/PlayerName';
import { useGradually } from '../base/useGradually';
import { usePages } from '../base/usePages';
import { t } from '../messages';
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
  /** How many rows it has just climbed, or fallen if negative. It then slides into its place. */
  climbed?(row: Row): number;
  /** Leaves out the other rows, such as those that a podium shows. */
  shows?(row: Row): boolean;
  /** For a game that nobody has won. */
  hasNoMedals?: boolean;
  /** Shows only this many rows, and always the player's own. */
  limit?: number;
  class?: string;
}

/** A mode's ranking as it counts: whoever left before the end comes last. */
export const asItCounts = <Row extends Placing>(
  ranking: readonly Row[],
  player: (id: SeatId) => Person,
): Row[] => withForfeitsLast(ranking, (seat) => !!player(seat).hasForfeited);

export const scoreOf = ({ score }: Placing): string | null =>
  score === undefined ? null : formatNumber(score);

/** When its parent limits its height it scrolls inside itself, or on a big screen turns its pages. */
export function Ranking<Row extends Placing>(props: RankingProps<Row>): VNode {
  const { player, me, detail = scoreOf, figure, shows = () => true, limit = Infinity } = props;
  const ranking = asItCounts(props.ranking, player).filter(shows);
  const rows = ranking.filter(({ seat }, index) => index < limit || seat === me);
  const drawn = useGradually(rows);
  const list = usePages<HTMLOListElement>(drawn.map(({ seat }) => seat).join());
  return (
    <ol
      ref={list}
      class={classes('ranking long-list', props.climbed && 'ranking-moving', props.class)}
      aria-label={t.ranking}
      tabIndex={0}
    >
      {drawn.map((row, index) => (
        <li
          key={row.seat}
          class={classes(
            'ranking-row',
            !props.hasNoMedals && `place-${row.place}`,
            row.seat === me && 'ranking-me',
          )}
          style={{ '--order': Math.min(index, 10), '--climbed': props.climbed?.(row) }}
        >
          <span class="ranking-place">{row.place}</span>
          {figure && <span class="ranking-figure">{figure(row)}</span>}
          <PlayerName player={player(row.seat)} you={row.seat === me} avatar={!figure} />
          <span class="ranking-score">{detail(row)}</span>
        </li>
      ))}
      {rows.length < ranking.length && (
        <li class="ranking-more">{t.more({ count: ranking.length - rows.length })}</li>
      )}
    </ol>
  );
}
