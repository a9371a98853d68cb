import type { VNode } from 'preact';
import type { Placing, SeatId } from '../../../engine';
import { Figures, Icon, LineChart, PixelArt, PlayerName } from '../../../ui';
import type { Achieved, ScreenProps } from '../../../kit/screens';
import { Results } from '../../../kit/results/ui';
import { honoursOf } from '../honours';
import { TICK_MS } from '../pace';
import type { ResultsView, RunnerResult, View } from '../state';
import { figureArt } from './sprites';
import { t } from './messages';

type Props = Omit<ScreenProps<ResultsView>, 'send'>;

const CHART_POINTS = 16;

const standingOf = ({ standings }: ResultsView, seat: SeatId | null): RunnerResult | undefined =>
  standings.find((row) => row.seat === seat);

export function achieved(view: View, me: SeatId): Achieved {
  if (view.phase !== 'results') return {};
  const { ticks, infections } = standingOf(view, me)!;
  return { course: view.game, figures: { ticks, infections } };
}

const secondsOf = (ticks: number): string => t.duration({ seconds: (ticks * TICK_MS) / 1000 });

const artOf = ({ honour, seat }: RunnerResult): string =>
  figureArt(honour === 'survived' || honour === 'last-survivor' ? 'survivor' : 'zombie', 0, seat);

function aliveOverTime({ standings, tick }: ResultsView): number[] {
  return Array.from({ length: CHART_POINTS }, (_, point) => {
    const at = (tick * point) / (CHART_POINTS - 1);
    return standings.filter((row) => row.honour === 'survived' || row.ticks > at).length;
  });
}

/** One line for each honour. Where several share it, the player is named first. */
function Honours({ view, me, player }: Props): VNode {
  return (
    <dl class="zombie-honours">
      {honoursOf(view.standings, (seat) => !player(seat).bot).map(({ title, seats }) => {
        const named = seats.find((seat) => seat === me) ?? seats[0]!;
        return (
          <div key={title}>
            <dt>{t.honour[title]}</dt>
            <dd>
              <PlayerName player={player(named)} you={named === me} />
              {seats.length > 1 && <b>+{seats.length - 1}</b>}
            </dd>
          </div>
        );
      })}
    </dl>
  );
}

function Detail(row: RunnerResult): VNode {
  return (
    <span class="zombie-detail">
      <span>
        <Icon name={row.honour === 'survived' ? 'heart' : 'clock'} label={t.survivedFor} />
        {secondsOf(row.ticks)}
      </span>
      <span>
        <Icon name="skull" label={t.infections} />
        {row.infections}
      </span>
      <b>{row.score}</b>
    </span>
  );
}

/** The player's figures, each over their best from the rounds before. */
function OwnFigures({ row, bests }: Props & { row: RunnerResult }): VNode {
  function noteOf(
    figure: 'ticks' | 'infections' | 'score',
    format: (value: number) => string = String,
  ): VNode | null {
    const best = bests[figure];
    if (best === undefined) return null;
    if (row[figure] > best) return <b class="pop-in">{t.newBest}</b>;
    return <span>{t.best({ value: format(best) })}</span>;
  }
  return (
    <Figures
      figures={[
        [t.survivedFor, secondsOf(row.ticks), noteOf('ticks', secondsOf)],
        [t.infections, row.infections, noteOf('infections')],
        [t.points, row.score, noteOf('score')],
      ]}
    />
  );
}

export function ZombieResults(props: Props): VNode {
  const { view, me } = props;
  const own = standingOf(view, me);
  const alive = aliveOverTime(view);
  const rowOf = ({ seat }: Placing): RunnerResult => standingOf(view, seat)!;
  const hasBegun = view.tick > 0;
  const story =
    view.winners === 'zombies'
      ? t.overrun({ time: secondsOf(view.tick) })
      : t.madeIt({ count: alive.at(-1)! });
  const content = (
    <>
      {own && <OwnFigures {...props} row={own} />}
      <Honours {...props} />
      <figure class="zombie-chart">
        <figcaption class="muted">{t.survivors}</figcaption>
        <LineChart
          label={t.survivors}
          values={alive}
          from={secondsOf(0)}
          to={secondsOf(view.tick)}
        />
      </figure>
    </>
  );
  return (
    <Results
      screen={props}
      class={`zombie-results zombie-won-by-${view.winners}`}
      title={hasBegun ? t.wins[view.winners] : undefined}
      story={hasBegun && story}
      figure={(row) => <PixelArt art={artOf(rowOf(row))} />}
      longDetail={(row) => <Detail {...rowOf(row)} />}
      extra={hasBegun && { name: t.theRound, icon: 'chart', content }}
    />
  );
}
