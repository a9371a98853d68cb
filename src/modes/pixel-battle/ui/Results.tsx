import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { FinalResult, Placing } from '../../../engine';
import type { KeptPodium } from '../../../storage/gallery';
import { Figures, PlayerPicture } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import { wordingOf } from '../../../ui/phrases';
import { PictureResults, podiumOf } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import type { ShownMatch } from '../../../kit/screens';
import { promptOf } from '../content';
import { placingsOf, pointsFor } from '../standings';
import type { Row, ViewOf } from '../view';
import { captionOf } from './captions';
import { t } from './messages';
import { faceOf, type PhaseProps } from './parts';

function Statistics({ row }: { row: Row }): VNode {
  const duels = row.wins + row.losses;
  const figures: [string, string | number][] = [];
  if (duels > 0)
    figures.push([t.rating, Math.round(row.rating)], [t.duelsWon, `${row.wins}/${duels}`]);
  if (row.votes !== null) figures.push([t.finaleVotes, row.votes]);
  return <Figures figures={[[t.place, row.place], ...figures]} />;
}

/** The match's result if it has only this prompt. Otherwise leaving counts only in the final standings. */
function resultOf({ view, result }: ShownMatch<ViewOf<'results'>>): FinalResult {
  const { rows, startsAt, endsAt } = view;
  return result ?? { ...placingsOf(rows), since: startsAt, until: endsAt };
}

export function podiumIn(shown: ShownMatch<ViewOf<'results'>>): KeptPodium | null {
  const { view, player } = shown;
  const matchId = view.heat > 1 ? `${shown.matchId}/${view.heat}` : shown.matchId;
  return podiumOf({ matchId, player, result: resultOf(shown) }, view.prompt, view.rows);
}

/** The end of one prompt. */
export function PromptResults(props: PhaseProps<'results'>): VNode {
  const { view, me } = props;
  const screen = { ...props, result: resultOf(props) };
  if (view.rows.length === 0)
    return <Results screen={screen} title={t.nobodyDrew} story={t.nobodyDrewHint} />;

  const rowOf = ({ seat, place }: Placing): Row => ({
    ...view.rows.find((row) => row.seat === seat)!,
    place,
  });
  const rows = screen.result.ranking.map(rowOf);
  const mine = rows.find(({ seat }) => seat === me);
  const title = view.prompt;
  const caption = (row: Row): string => (rows.length > 1 ? captionOf(row, rows) : t.unopposed);
  const podiumScore = (row: Row): string =>
    row.votes === null || rows.length === 1 ? caption(row) : t.votes({ count: row.votes });
  const items = rows.map((row) => {
    return { ...row, title, caption: caption(row), details: <Statistics row={row} /> };
  });
  const intro = (
    <>
      <h3 class="battle-results-prompt">
        {view.heats > 1 && (
          <span class="phase-label battle-label">
            {t.heat({ heat: view.heat, heats: view.heats })}{' '}
          </span>
        )}
        <bdi class={faceOf(title)}>{wordingOf(title)}</bdi>
      </h3>
      {me !== null && !mine && <TooFewCells />}
    </>
  );
  const gain = mine && view.heats > 1 && pointsFor(mine.place, rows.length);
  return (
    <PictureResults
      screen={screen}
      note={gain ? t.placeAndPoints({ place: mine.place, points: gain }) : undefined}
      figure={(row) => <PlayerPicture picture={rowOf(row).picture} seat={row.seat} />}
      detail={(row) => podiumScore(rowOf(row))}
      longDetail={(row) => caption(rowOf(row))}
      intro={intro}
      items={items}
      podium={podiumIn(props)}
    />
  );
}

/** The end of a match with several prompts, or with a list's words. */
export function Standings(props: PhaseProps<'standings'>): VNode {
  const { list, winners } = props.view;
  const [forOwner, setForOwner] = useState<typeof import('./ListPictures')>();
  useEffect(() => {
    if (list && props.ownsRoom) void import('./ListPictures').then(setForOwner);
  }, [props.ownsRoom]);
  const drawn = list?.drawn.flatMap(({ word, best }) =>
    best.map((one) => ({ ...one, prompt: { text: promptOf(word) } })),
  );
  const items = (drawn ?? winners).map((winner, id) => ({ ...winner, id, title: winner.prompt }));
  const content = forOwner && props.ownsRoom && (
    <forOwner.ListPictures screen={props} items={items} />
  );
  return (
    <PictureResults
      screen={props}
      detail={({ score = 0 }) => t.points({ count: score })}
      intro={<h3 class="battle-results-prompt">{list ? t.list.drawn : t.winners}</h3>}
      items={items}
      class={list && 'battle-for-list'}
      {...(content && { extra: { name: t.list.pictures, icon: 'picture', content } })}
      isFinal
    />
  );
}
