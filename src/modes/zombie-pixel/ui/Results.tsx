import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import {
  Button,
  Confetti,
  Figures,
  Icon,
  LineChart,
  PixelArt,
  PlayerName,
  Ranking,
  Timer,
  asItCounts,
  formatNumber,
  playSound,
} from '../../../ui';
import type { ScreenProps } from '../../screens';
import { deservesCheers, honoursOf } from '../honours';
import { TICK_MS } from '../pace';
import type { ResultsView, Standing } from '../state';
import { countRound, type Bests } from './bests';
import { figureArt } from './sprites';
import { strings } from './strings';

type Props = Pick<ScreenProps<ResultsView>, 'view' | 'me' | 'player' | 'now' | 'tv' | 'matchId'>;

const BEST_LISTED = 5;
const CHART_POINTS = 16;
const PARADE = [0, 1, 2, 3, 4];

const secondsOf = (ticks: number): string => `${formatNumber((ticks * TICK_MS) / 1000)}\u00a0s`;

const artOf = ({ honour, seat }: Standing): string =>
  figureArt(honour === 'survived' || honour === 'last-survivor' ? 'survivor' : 'zombie', 0, seat);

function aliveOverTime({ standings, tick }: ResultsView): number[] {
  return Array.from({ length: CHART_POINTS }, (_, point) => {
    const at = (tick * point) / (CHART_POINTS - 1);
    return standings.filter((row) => row.honour === 'survived' || row.ticks > at).length;
  });
}

/** One line for each honour. Where several share it, the player or else a person is named. */
function Honours({ view, me, player }: Props): VNode {
  const t = strings();
  return (
    <dl class="zombie-honours">
      {honoursOf(view.standings).map(({ title, seats }) => {
        const named =
          seats.find((seat) => seat === me) ?? seats.find((seat) => !player(seat).bot) ?? seats[0]!;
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

function Detail(row: Standing): VNode {
  const t = strings();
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
function OwnFigures({ row, view, matchId }: Props & { row: Standing }): VNode {
  const t = strings();
  const [before, setBefore] = useState<Bests | null>(null);
  useEffect(() => void countRound(view.game, matchId, row).then(setBefore), [matchId]);
  const noteOf = (figure: keyof Bests, format: (value: number) => string = String): VNode | null =>
    before &&
    (row[figure] > before[figure] ? (
      <b class="pop-in">{t.newBest}</b>
    ) : (
      <span>{t.best(format(before[figure]))}</span>
    ));
  return (
    <Figures
      figures={[
        [t.place, row.place, t.outOf(view.standings.length)],
        [t.survivedFor, secondsOf(row.ticks), noteOf('ticks', secondsOf)],
        [t.infections, row.infections, noteOf('infections')],
        [t.points, row.score, noteOf('score')],
      ]}
    />
  );
}

/** At first only the best bots are listed, or they would bury the people. */
function Standings({ view: { standings }, me, player, tv }: Props): VNode {
  const [showsAll, setShowsAll] = useState(false);
  const rows = standings.filter(
    ({ seat }, index) => showsAll || index < BEST_LISTED || !player(seat).bot,
  );
  return (
    <div class="zombie-standings">
      <Ranking
        ranking={rows}
        player={player}
        me={me}
        detail={Detail}
        figure={(row) => <PixelArt art={artOf(row)} />}
      />
      {rows.length < standings.length && !tv && (
        <Button size="sm" onClick={() => setShowsAll(true)}>
          {strings().showAll(standings.length)}
        </Button>
      )}
    </div>
  );
}

export function Results(given: Props): VNode {
  const view = { ...given.view, standings: asItCounts(given.view.standings, given.player) };
  const props = { ...given, view };
  const { me, now } = props;
  const t = strings();
  const { standings, winners } = view;
  const own = standings.find(({ seat }) => seat === me);
  const side = winners === 'zombies' ? 'zombie' : 'survivor';
  const cheers = !own || deservesCheers(own, view);
  const alive = aliveOverTime(view);
  useEffect(() => playSound(cheers ? 'win' : 'lose'), []);
  return (
    <div class="zombie-results">
      {cheers && <Confetti />}
      <div class="zombie-summary">
        <div class={`zombie-verdict zombie-is-${side}`}>
          <h2 class="pop-in">{t.wins[winners]}</h2>
          <p>{side === 'zombie' ? t.overrun(secondsOf(view.tick)) : t.madeIt(alive.at(-1)!)}</p>
          <div class="zombie-parade">
            {PARADE.slice(0, side === 'zombie' ? standings.length : alive.at(-1)).map((place) => (
              <PixelArt
                key={place}
                art={figureArt(side, place, standings[place]!.seat)}
                size="2.25em"
              />
            ))}
          </div>
          <Timer endsAt={view.endsAt} now={now} quiet />
        </div>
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
      </div>
      <Standings {...props} />
    </div>
  );
}
