import type { VNode } from 'preact';
import type { Placing } from '../../engine';
import { Icon } from '../atoms/Icon';
import { classes } from '../classes';
import { Avatar } from '../molecules/Avatar';
import { PlayerName } from '../molecules/PlayerName';
import { strings } from '../strings';
import { asItCounts, scoreOf, type RankingProps } from './Ranking';
import './results.css';

export type PodiumProps<Row extends Placing = Placing> = Omit<RankingProps<Row>, 'from' | 'limit'>;

/** The first three rows of a ranking. Set `--figure` to size what stands on the steps. */
export function Podium<Row extends Placing>(props: PodiumProps<Row>): VNode {
  const { ranking, player, me, detail = scoreOf, figure } = props;
  return (
    <ol class={classes('podium', props.class)}>
      {asItCounts(ranking, player)
        .slice(0, 3)
        .map((row) => (
          <li key={row.seat} class={`podium-slot place-${row.place}`}>
            {row.place === 1 && <Icon name="crown" class="podium-crown" />}
            <div class="podium-figure">
              {figure?.(row) ?? <Avatar player={player(row.seat)} size="100%" />}
            </div>
            <PlayerName player={player(row.seat)} you={row.seat === me} />
            <div class="podium-step">
              <span class="podium-place" role="img" aria-label={strings().place(row.place)}>
                {row.place}
              </span>
              <span>{detail(row)}</span>
            </div>
          </li>
        ))}
    </ol>
  );
}
