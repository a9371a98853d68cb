import type { VNode } from 'preact';
import type { Placing } from '../../engine';
import { Icon } from '../atoms/Icon';
import { classes } from '../base/classes';
import { Avatar } from '../molecules/Avatar';
import { PlayerName } from '../molecules/PlayerName';
import { MOST_NAMES, stepsOf } from './podium-steps';
import { asItCounts, scoreOf, type RankingProps } from './Ranking';
import { t } from '../messages';
import './results.css';

export type PodiumProps<Row extends Placing = Placing> = Pick<
  RankingProps<Row>,
  'ranking' | 'player' | 'me' | 'detail' | 'figure' | 'class'
>;

/** Those who share a step. */
function Crowd({ ranking, player, me }: Pick<PodiumProps, 'ranking' | 'player' | 'me'>): VNode {
  const areNamed = ranking.length <= MOST_NAMES;
  return (
    <div
      class={areNamed ? 'podium-names' : 'podium-faces'}
      style={{ '--columns': Math.ceil(Math.sqrt(ranking.length)) }}
    >
      {ranking.map(({ seat }) => (
        <div key={seat} class={classes(seat === me && 'ranking-me')}>
          <Avatar player={player(seat)} size={areNamed ? '1.25em' : '100%'} />
          <PlayerName player={player(seat)} class={classes(!areNamed && 'sr-only')} />
        </div>
      ))}
    </div>
  );
}

/** Everyone in the first three places. Set `--figure` to size what stands on the steps. */
export function Podium<Row extends Placing>(props: PodiumProps<Row>): VNode {
  const { ranking, player, me, detail = scoreOf, figure } = props;
  return (
    <ol class={classes('podium', props.class)}>
      {stepsOf(asItCounts(ranking, player)).map((rows) => {
        const row = rows[0]!;
        return (
          <li key={row.seat} class={`podium-slot place-${row.place}`}>
            {row.place === 1 && <Icon name="crown" class="podium-crown" />}
            {rows.length > 1 ? (
              <Crowd ranking={rows} player={player} me={me} />
            ) : (
              <>
                <div class="podium-figure">
                  {figure?.(row) ?? <Avatar player={player(row.seat)} size="100%" />}
                </div>
                <PlayerName player={player(row.seat)} you={row.seat === me} />
              </>
            )}
            <div class="podium-step">
              <span class="podium-place" role="img" aria-label={t.place({ place: row.place })}>
                {row.place}
              </span>
              <span>{detail(row)}</span>
            </div>
          </li>
        );
      })}
    </ol>
  );
}
