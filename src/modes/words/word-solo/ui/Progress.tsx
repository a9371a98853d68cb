import type { VNode } from 'preact';
import { Badge, BarChart, Card, LineChart, percentage } from '../../../../ui';
import { KNOWN } from '../../../../words/strength';
import { WORD_LEVELS } from '../../../../words/word';
import { t as shared } from '../../shared/ui/messages';
import type { SoloWords } from './words';
import { t } from './messages';

const CHARTED_RUNS = 30;

/** Days running with a round played, up to today or, while today is still open, yesterday. */
export function daysInARow(times: number[], now: number): number {
  const played = new Set(times.map((time) => new Date(time).toDateString()));
  const day = new Date(now);
  let days = Number(played.has(day.toDateString()));
  for (;;) {
    day.setDate(day.getDate() - 1);
    if (!played.has(day.toDateString())) return days;
    days++;
  }
}

export function Progress({ cards, runs }: SoloWords): VNode {
  const recent = runs.filter(({ finished }) => finished).slice(-CHARTED_RUNS);
  const ends = { from: t.earlier, to: t.latest };
  const knownCards = [...cards.values()].filter(({ strength }) => strength === KNOWN);
  const known = WORD_LEVELS.map((level) => ({
    label: level,
    value: knownCards.filter(({ word }) => word.level === level).length,
  }));
  const times = runs.map(({ at }) => at);
  return (
    <Card title={t.progress} class="study-progress">
      {runs.length === 0 ? (
        <p class="muted">{t.noProgress}</p>
      ) : (
        <>
          <Badge tone="brand" icon="bolt">
            {t.days({ days: daysInARow(times, Date.now()) })}
          </Badge>
          {known.some(({ value }) => value > 0) && (
            <>
              <h3>{t.known}</h3>
              <BarChart label={t.known} bars={known} />
            </>
          )}
          {recent.length > 0 && (
            <>
              <h3>{t.accuracy}</h3>
              <LineChart
                {...ends}
                label={t.accuracy}
                values={recent.map(({ right, answered }) => percentage(right, answered))}
                max={100}
                format={(percent) => shared.percent({ percent })}
              />
              <h3>{t.streaks}</h3>
              <LineChart {...ends} label={t.streaks} values={recent.map((run) => run.bestStreak)} />
            </>
          )}
        </>
      )}
    </Card>
  );
}
