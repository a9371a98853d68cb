import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Figures, Modal, LineChart, PixelArt } from '../../../ui';
import { percent } from '../../../kit/copying/ui';
import { STREAK_ACCURACY, streaksOf, wasPlayed } from '../history';
import type { Attempt } from '../state';
import { wordingOf } from '../../../ui/phrases';
import { readAttempts } from './shelves';
import { t } from './messages';

const CHARTED = 20;
const PICTURED = 6;

/** `rounds` are oldest first. */
export function History({ rounds }: { rounds: Attempt[] }): VNode {
  const attempts = rounds.filter(wasPlayed);
  if (attempts.length === 0) return <p class="muted">{t.noRounds}</p>;
  const { current, longest } = streaksOf(attempts);
  const values = attempts.slice(-CHARTED).map(({ accuracy }) => accuracy);
  return (
    <div class="stack">
      <Figures
        figures={[
          [t.currentStreak, current],
          [t.longestStreak, longest],
          [t.rounds, attempts.length],
        ]}
      />
      <p class="solo-note">{t.streakRule({ accuracy: percent(STREAK_ACCURACY) })}</p>
      <LineChart
        label={t.chart}
        values={values}
        min={0}
        max={100}
        format={(accuracy) => percent(accuracy)}
        from={t.older}
        to={t.latest}
      />
      <ol class="solo-recent">
        {attempts.slice(-PICTURED).map(({ picture, title, accuracy }, index) => (
          <li key={index}>
            <PixelArt art={picture} label={wordingOf(title)} />
            {percent(accuracy, 0)}
          </li>
        ))}
      </ol>
    </div>
  );
}

/** The history over a result, which goes on waiting behind it. */
export function HistoryDialog({ onClose }: { onClose(): void }): VNode {
  const [rounds, setRounds] = useState<Attempt[] | null>(null);
  useEffect(() => void readAttempts().then(setRounds), []);
  return (
    <Modal title={t.progress} onClose={onClose}>
      {rounds && <History rounds={rounds} />}
    </Modal>
  );
}
