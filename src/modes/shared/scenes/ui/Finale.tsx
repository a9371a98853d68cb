import type { ComponentChildren, VNode } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Localised, Placing, SeatId } from '../../../../engine';
import type { Picture } from '../../../../pixels/picture';
import { asItCounts, Confetti, playSound, Podium, Ranking, Timer } from '../../../../ui';
import type { ScreenProps } from '../../../screens';
import { PodiumCardButton } from '../../ui/PodiumCardButton';
import { strings } from './strings';

const ON_PODIUM = 3;

interface FinaleProps {
  screen: Omit<ScreenProps<{ startsAt: number; endsAt: number; ranking: Placing[] }>, 'send'>;
  /** For the podium card. */
  title: Localised;
  pictureOf(seat: SeatId): Picture | null;
  detail?(row: Placing): ComponentChildren;
  /** What the match has made. */
  children: ComponentChildren;
}

export function placeText(ranking: readonly Placing[], me: SeatId | null): string {
  const place = ranking.find(({ seat }) => seat === me)?.place;
  const t = strings();
  return !place ? t.results : place === 1 ? t.youWon : t.yourPlace(place, ranking.length);
}

/** The podium, and beside it the match's works and the other places. */
export function Finale({ screen, title, pictureOf, detail, children }: FinaleProps): VNode {
  const { view, me, tv, matchId, player, now } = screen;
  const ranking = asItCounts(view.ranking, player);
  const others = ranking.length > ON_PODIUM && (
    <Ranking ranking={ranking} from={ON_PODIUM} me={me} player={player} detail={detail} />
  );
  useEffect(() => playSound('win'), []);
  return (
    <div class="finale">
      <Confetti />
      <div class="finale-podium">
        <h2>{placeText(ranking, me)}</h2>
        <Podium ranking={ranking} me={me} player={player} detail={detail} />
        {tv && others}
      </div>
      <div class="finale-rest">
        <div class="finale-works">
          {children}
          {!tv && others}
        </div>
        <div class="scene-foot">
          <Timer endsAt={view.endsAt} now={now} totalMs={view.endsAt - view.startsAt} quiet />
          {!tv && (
            <PodiumCardButton
              matchId={matchId}
              title={title}
              ranking={ranking
                .slice(0, ON_PODIUM)
                .map((row) => ({ ...row, picture: pictureOf(row.seat) }))}
              player={player}
            />
          )}
        </div>
      </div>
    </div>
  );
}
