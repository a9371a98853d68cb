import type { VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Placing } from '../../../engine';
import { formatNumber, playSound, Ranking } from '../../../ui';
import { NextButton } from '../../phases/ui';
import type { ScreenProps } from '../../screens';
import { t } from './messages';
import './scoreboard.css';

type Row = Placing & { score: number; gain: number };

export const plus = (points: number): string => `+${formatNumber(points)}`;

/** The scores between two rounds. Each row shows its gain, and slides into its new place. */
export function Scoreboard(props: {
  screen: Pick<ScreenProps<{ ranking: Row[] }>, 'view' | 'me' | 'player'>;
}): VNode {
  const { view, me, player } = props.screen;
  const before = view.ranking.toSorted((a, b) => b.score - b.gain - (a.score - a.gain));
  useEffect(() => playSound('correct'), []);
  return (
    <Ranking
      ranking={view.ranking}
      climbed={(row) => before.indexOf(row) - view.ranking.indexOf(row)}
      me={me}
      player={player}
      detail={({ gain, score }) => (
        <>
          {gain > 0 && <span class="scoreboard-gain pop-in">{plus(gain)}</span>}{' '}
          {formatNumber(score)}
        </>
      )}
    />
  );
}

/** A whole screen for a phase that shows only the scores, and takes `next`. */
export const Scores = (screen: ScreenProps<{ ranking: Row[] }, { type: 'next' }>): VNode => (
  <>
    <h2>{t.scores}</h2>
    <div class="scoreboard">
      <Scoreboard screen={screen} />
    </div>
    <div class="phase-foot">
      <NextButton screen={screen} />
    </div>
  </>
);
