import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { Button, classes, Figures, formatNumber, Modal } from '../../../ui';
import type { PastHero } from '../past-runs/record';
import { bestScore, scoreOf } from '../past-runs/score';
import { addDays, formatDate, longestStreak, monthBefore, streakOn, useToday } from './dates';
import { Page, type PageProps } from './Page';
import { Sprite } from './parts';
import { ShareButton } from './ShareButton';
import { fateOf, Summary } from './Summary';
import { t } from './messages';

const WEEK = [0, 1, 2, 3, 4, 5, 6];

/** The daily runs, month by month. */
export function Calendar({ saves: { heroes, everyone }, onBack }: PageProps): VNode {
  const today = useToday();
  const [monthsBack, setMonthsBack] = useState(0);
  const [shown, setShown] = useState<PastHero | null>(null);
  const { dates, weekday } = monthBefore(today, monthsBack);
  const first = dates[0]!;
  const dailies = everyone.filter(({ daily }) => daily);
  const todays = heroes.find(({ daily }) => daily === today);

  const cell = (date: string): VNode => {
    const hero = dailies.find(({ daily }) => daily === date);
    const look = classes('sv-date', date === today && 'sv-today', hero?.won && 'sv-won');
    const style = { gridColumnStart: date === first ? weekday + 1 : undefined };
    const number = <small>{Number(date.slice(8))}</small>;
    const face = hero && <Sprite art={hero.picture} />;
    if (!hero || !heroes.includes(hero)) {
      return (
        <div key={date} class={look} style={style}>
          {number}
          {face}
        </div>
      );
    }
    const label = `${formatDate(date)}: ${fateOf(hero)}, ${t.daily.points({ points: scoreOf(hero).total })}`;
    return (
      <button
        key={date}
        type="button"
        class={look}
        style={style}
        aria-label={label}
        onClick={() => setShown(hero)}
      >
        {number}
        {face}
      </button>
    );
  };
  return (
    <Page title={t.menu.daily} onBack={onBack}>
      <Figures
        figures={[
          [t.daily.streak, streakOn(today, dailies)],
          [t.daily.longest, longestStreak(dailies)],
          [t.score.bestDaily, formatNumber(bestScore(dailies))],
        ]}
      />
      {todays && (
        <div class="sv-month">
          <b>{t.menu.dailyDone({ result: t.daily.points({ points: scoreOf(todays).total }) })}</b>
          <ShareButton hero={todays} heroes={dailies} />
        </div>
      )}
      <div class="sv-month">
        <Button
          icon="back"
          label={t.daily.earlier}
          disabled={!dailies.some(({ daily }) => daily! < first)}
          onClick={() => setMonthsBack(monthsBack + 1)}
        />
        <h3>{formatDate(first, { month: 'long', year: 'numeric' })}</h3>
        <Button
          icon="next"
          label={t.daily.later}
          disabled={monthsBack === 0}
          onClick={() => setMonthsBack(monthsBack - 1)}
        />
      </div>
      <div class="sv-calendar">
        {WEEK.map((at) => (
          <small>{formatDate(addDays(first, at - weekday), { weekday: 'short' })}</small>
        ))}
        {dates.map(cell)}
      </div>
      <p class="muted">{t.daily.hint}</p>
      {shown && (
        <Modal title={t.menu.daily} onClose={() => setShown(null)}>
          <ShareButton hero={shown} heroes={dailies} />
          <Summary hero={shown} heroes={heroes} />
        </Modal>
      )}
    </Page>
  );
}
