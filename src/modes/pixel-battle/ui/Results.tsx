import type { VNode } from 'preact';
import type { FinalResult, Placing } from '../../../engine';
import type { KeptPodium } from '../../../storage/gallery';
import { Figures, PlayerPicture } from '../../../ui';
import { TooFewCells } from '../../../ui/drawing';
import type { Scene } from '../../../kit/screens';
import { galleryTab, PodiumCardButton, podiumOf, Showcase } from '../../../kit/pictures/ui';
import { Results } from '../../../kit/results/ui';
import { placingsOf, pointsFor } from '../standings';
import type { Row, ViewOf } from '../view';
import { wordingOf } from '../../../ui/phrases';
import { captionOf } from './captions';
import type { PhaseProps } from './parts';
import { strings } from './strings';

function Statistics({ row }: { row: Row }): VNode {
  const t = strings();
  const duels = row.wins + row.losses;
  const figures: [string, string | number][] = [];
  if (duels > 0)
    figures.push([t.rating, Math.round(row.rating)], [t.duelsWon, `${row.wins}/${duels}`]);
  if (row.votes !== null) figures.push([t.finaleVotes, row.votes]);
  return <Figures figures={[[t.place, row.place], ...figures]} />;
}

/** The match's result if it has only this prompt. Otherwise leaving counts only in the final standings. */
function resultOf({ view, result }: Scene<ViewOf<'results'>>): FinalResult {
  const { rows, endsAt, durationMs } = view;
  return result ?? { ...placingsOf(rows), since: endsAt - durationMs, until: endsAt };
}

export function podiumIn(scene: Scene<ViewOf<'results'>>): KeptPodium | null {
  const { view, player } = scene;
  const matchId = view.heat > 1 ? `${scene.matchId}/${view.heat}` : scene.matchId;
  return podiumOf(
    { matchId, player, result: resultOf(scene) },
    view.prompt,
    (artist) => view.rows.find(({ seat }) => seat === artist)?.picture,
  );
}

/** The end of one prompt. */
export function PromptResults(props: PhaseProps<'results'>): VNode {
  const { view, me, tv, isOwner, player, send } = props;
  const t = strings();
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
    row.votes === null || rows.length === 1 ? caption(row) : t.votes(row.votes);
  const hide = (entry: number, hidden: boolean): unknown =>
    send({ type: 'hide', kind: 'picture', id: entry, hidden });
  const gallery = (
    <>
      <h3 class="battle-results-prompt">
        {view.heats > 1 && <span class="battle-label">{t.heat(view.heat, view.heats)} </span>}
        <bdi>{wordingOf(title)}</bdi>
      </h3>
      {me !== null && !mine && <TooFewCells />}
      <Showcase
        items={rows.map((row) => ({
          ...row,
          title,
          caption: caption(row),
          details: <Statistics row={row} />,
        }))}
        me={me}
        player={player}
        onHide={isOwner ? hide : undefined}
      />
    </>
  );
  const gain = mine && view.heats > 1 && pointsFor(mine.place, rows.length);
  return (
    <Results
      screen={screen}
      note={gain ? t.placeAndPoints(mine.place, gain) : undefined}
      figure={(row) => <PlayerPicture picture={rowOf(row).picture} seat={row.seat} />}
      detail={(row) => podiumScore(rowOf(row))}
      longDetail={(row) => caption(rowOf(row))}
      extra={{ ...galleryTab(), content: gallery }}
    >
      {!tv && <PodiumCardButton podium={podiumIn(props)} />}
    </Results>
  );
}

/** The end of a match with several prompts. */
export function Standings(props: PhaseProps<'standings'>): VNode {
  const { view, me, player } = props;
  const t = strings();
  const items = view.winners.map(({ prompt, seat, picture }, id) => {
    const title = prompt;
    return { id, seat, picture, title, caption: wordingOf(title) };
  });
  const content = (
    <>
      <h3 class="battle-results-prompt">{t.winners}</h3>
      <Showcase items={items} me={me} player={player} />
    </>
  );
  return (
    <Results
      screen={props}
      detail={({ score = 0 }) => t.points(score)}
      extra={items.length > 0 && { ...galleryTab(), content }}
    />
  );
}
