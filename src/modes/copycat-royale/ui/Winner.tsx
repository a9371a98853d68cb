import type { VNode } from 'preact';
import { Avatar, Confetti, nameOf, PlayerPicture, Podium, Ranking, Timer } from '../../../ui';
import type { ScreenProps } from '../../screens';
import { Frame, PictureActions, shared } from '../../shared/copying/ui';
import { PodiumCardButton } from '../../shared/ui/PodiumCardButton';
import { card } from '../card';
import type { Action, ViewIn } from '../state';
import { ORIGINAL_TITLE } from '../titles';
import { strings } from './strings';

const ROWS_ON_TV = 8;

export function Winner(screen: ScreenProps<ViewIn<'royale-winner'>, Action>): VNode {
  const { view, me, tv, player, now, matchId } = screen;
  const t = strings();
  const ranking = view.standings.map((standing) => ({
    ...standing,
    picture: view.originals.find(({ seat }) => seat === standing.seat)?.picture ?? null,
  }));
  type Row = (typeof ranking)[number];
  const winners = ranking.filter(({ place }) => place === 1).map(({ seat }) => seat);
  const mine = ranking.find(({ seat }) => seat === me);
  const verdict =
    winners.length !== 1
      ? t.sharedWin
      : winners[0] === me
        ? t.youWin
        : t.wins(nameOf(player(winners[0]!)));

  const figure = ({ seat, picture }: Row): VNode =>
    picture ? (
      <PlayerPicture picture={picture} seat={seat} />
    ) : (
      <Avatar player={player(seat)} size="100%" />
    );
  const hadFinale = ranking.every(({ accuracy }) => accuracy !== null);
  const howFar = ({ round, accuracy }: Row): string => {
    if (accuracy === null) return t.stillIn;
    return hadFinale && round === view.round ? t.finale : shared().round(round);
  };
  const detail = (row: Row): VNode => (
    <div class="royale-detail">
      <span>{howFar(row)}</span>
      <PictureActions
        screen={screen}
        picture={row.picture}
        title={ORIGINAL_TITLE}
        author={row.seat}
      />
    </div>
  );
  return (
    <>
      <Frame class="royale-winner" sound="win">
        <div class="royale-honours">
          <h2 class="copy-verdict">{verdict}</h2>
          <Podium
            ranking={ranking}
            player={player}
            me={me}
            figure={figure}
            detail={({ accuracy }) => (accuracy === null ? t.stillIn : shared().percent(accuracy))}
          />
        </div>
        <Ranking
          ranking={ranking}
          player={player}
          me={me}
          figure={figure}
          detail={detail}
          limit={tv ? ROWS_ON_TV : undefined}
        />
        <div class="copy-footer">
          {mine && <p>{t.yourPlace(mine.place)}</p>}
          {!tv && (
            <PodiumCardButton
              matchId={matchId}
              title={card.name}
              ranking={ranking}
              player={player}
            />
          )}
          <Timer endsAt={view.endsAt} now={now} quiet />
        </div>
      </Frame>
      <Confetti />
    </>
  );
}
