import type { ComponentChildren, VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { winnersOf, type Placing, type Placings } from '../../../engine';
import { Button, classes, Confetti, playSound, Podium, Ranking, Timer } from '../../../ui';
import { MOST_NAMES, stepsOf, type IconName, type RankingProps } from '../../../ui';
import type { ScreenProps } from '../../screens';
import { celebrated } from './celebrated';
import { headlineOf, ownPlaceLine } from './headline';
import { t } from './messages';
import './results-screen.css';

/** With a long name in it, a headline at full size leaves a small phone no room for the rest. */
const LONG_HEADLINE = 40;

/** At first the ranking lists only the best bots, or they would bury the people. */
const BOTS_LISTED = 4;

export interface ResultsProps extends Pick<RankingProps, 'detail' | 'figure' | 'class'> {
  screen: Pick<ScreenProps, 'result' | 'me' | 'tv' | 'player' | 'now'>;
  /** In place of who has won. */
  title?: ComponentChildren;
  /** A line on how it ended. */
  story?: ComponentChildren;
  /** In place of the player's own place. */
  note?: ComponentChildren;
  /** In place of the podium and the ranking, for a game that is not about single players. */
  scene?: ComponentChildren;
  /** In place of `detail` in the ranking, where there is more room than on the podium. */
  longDetail?: RankingProps['detail'];
  /** What the game adds, such as its pictures. A phone shows it and the ranking in turn. */
  extra?: { name: string; icon: IconName; content: ComponentChildren } | false;
  /** Whether this player has something to cheer, in a game that is not about winning. */
  cheers?: boolean;
  /** The game's own buttons. */
  children?: ComponentChildren;
}

/** The seats that the podium names. */
const namedIn = ({ ranking }: Placings): number[] =>
  stepsOf(ranking).flatMap((rows) =>
    rows.length > MOST_NAMES ? [] : rows.map(({ seat }) => seat),
  );

/** Every game's results: who has won, the podium, the whole ranking, and what the game adds. */
export function Results(props: ResultsProps): VNode | null {
  return props.screen.result && <Decided {...props} result={props.screen.result} />;
}

function Decided(props: ResultsProps & { result: NonNullable<ScreenProps['result']> }): VNode {
  const { screen, result, scene, extra, detail, longDetail = detail, figure } = props;
  const { me, tv, player, now } = screen;
  const [prefersRanking, setPrefersRanking] = useState(false);
  const [showsAll, setShowsAll] = useState(false);

  const top = celebrated(result, player);
  const winners = winnersOf(top);
  const isWon = winners.length > 0;
  const cheers = props.cheers ?? (me === null ? isWon : winners.includes(me));
  useEffect(() => playSound(cheers ? 'win' : isWon ? 'lose' : 'reveal'), []);

  const named = isWon && top === result ? namedIn(result) : [];
  const rest = scene ? [] : result.ranking.filter(({ seat }) => !named.includes(seat));
  const unlisted = showsAll ? [] : rest.filter(({ seat }) => player(seat).bot).slice(BOTS_LISTED);
  const isListed = (row: Placing): boolean =>
    !named.includes(row.seat) && !unlisted.some(({ seat }) => seat === row.seat);
  const hasBoth = !!extra && rest.length > 0;
  const headline = headlineOf(result, screen);
  // Under a title such as "Survivors win!", the top human's crown has to be explained.
  const isCrownOdd =
    props.title && !scene && winners.length === 1 && !winnersOf(result).includes(winners[0]!);
  const story = isCrownOdd ? headline : props.story;
  const note = props.note ?? ownPlaceLine(result, screen);

  return (
    <div
      class={classes('results', props.class)}
      data-shows={hasBoth ? (prefersRanking ? 'ranking' : 'extra') : undefined}
    >
      {cheers && <Confetti />}
      <div class="results-top">
        <h2 class="pop-in" data-long={!props.title && headline.length > LONG_HEADLINE}>
          {props.title ?? headline}
        </h2>
        {story && <p>{story}</p>}
        {note && <p class="results-note">{note}</p>}
        {scene ??
          (isWon && (
            <Podium ranking={top.ranking} player={player} me={me} detail={detail} figure={figure} />
          ))}
        {!scene && top !== result && <p class="small">{t.amongPeople}</p>}
      </div>
      <div class="results-buttons">
        {result.until !== Infinity && <Timer endsAt={result.until} now={now} quiet />}
        {hasBoth && (
          <Button
            size="sm"
            class="results-turn"
            icon={prefersRanking ? extra.icon : 'people'}
            onClick={() => setPrefersRanking(!prefersRanking)}
          >
            {prefersRanking ? extra.name : t.ranking}
          </Button>
        )}
        {props.children}
      </div>
      {rest.length > 0 && (
        <div class="results-ranking">
          <Ranking
            ranking={result.ranking}
            player={player}
            me={me}
            shows={isListed}
            hasNoMedals={!isWon || top !== result}
            detail={longDetail}
            figure={figure}
          />
          {unlisted.length > 0 && !tv && (
            <Button size="sm" onClick={() => setShowsAll(true)}>
              {t.showAll({ count: result.ranking.length })}
            </Button>
          )}
        </div>
      )}
      {extra && (
        <section class="results-extra" aria-label={extra.name} tabIndex={0}>
          {extra.content}
        </section>
      )}
    </div>
  );
}
