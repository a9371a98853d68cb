import type { VNode } from 'preact';
import { Card, Figures, LineChart, PixelArt, say } from '../../../ui';
import { shared } from '../../shared/copying/ui';
import { STREAK_ACCURACY, streaksOf } from '../history';
import type { Attempt } from '../state';
import { strings } from './strings';

const CHARTED = 20;
const PICTURED = 6;

/** `attempts` are oldest first. */
export function History({ attempts }: { attempts: Attempt[] }): VNode {
  const t = strings();
  const { percent } = shared();
  if (attempts.length === 0) {
    return (
      <Card title={t.progress}>
        <p class="muted">{t.noRounds}</p>
      </Card>
    );
  }
  const { current, longest } = streaksOf(attempts);
  const values = attempts.slice(-CHARTED).map(({ accuracy }) => accuracy);
  return (
    <Card title={t.progress}>
      <Figures
        figures={[
          [t.currentStreak, current],
          [t.longestStreak, longest],
          [t.rounds, attempts.length],
        ]}
      />
      <p class="solo-note">{t.streakRule(percent(STREAK_ACCURACY))}</p>
      <LineChart
        label={t.chart}
        values={values}
        min={0}
        max={100}
        format={percent}
        from={t.older}
        to={t.latest}
      />
      <ol class="solo-recent">
        {attempts.slice(-PICTURED).map(({ picture, title, accuracy }, index) => (
          <li key={index}>
            <PixelArt art={picture} label={say(title)} />
            {percent(Math.round(accuracy))}
          </li>
        ))}
      </ol>
    </Card>
  );
}
