import type { VNode } from 'preact';
import type { Placing, SeatId } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import type { KeptPodium } from '../../../storage/gallery';
import { Avatar, PlayerPicture } from '../../../ui';
import type { ShownMatch, ScreenProps } from '../../../kit/screens';
import { shared, percent } from '../../../kit/copying/ui';
import { PictureResults, podiumOf } from '../../../kit/pictures/ui';
import type { Action, ViewOf } from '../state';
import { ORIGINAL_TITLE } from '../titles';
import { t } from './messages';

type Last = ViewOf<'royale-winner'>;

const originalBy = (view: Last, artist: SeatId): Picture | undefined =>
  view.originals.find(({ seat }) => seat === artist)?.picture;

export const podiumIn = ({ view, ...shown }: ShownMatch<Last>): KeptPodium | null =>
  podiumOf(shown, { id: 'title:copycat-royale' }, view.originals);

export function Winner(screen: ScreenProps<Last, Action>): VNode {
  const { view, player } = screen;
  const hadFinale = view.standings.every(({ accuracy }) => accuracy !== null);

  const figure = ({ seat }: Placing): VNode => {
    const picture = originalBy(view, seat);
    if (!picture) return <Avatar player={player(seat)} size="100%" />;
    return <PlayerPicture picture={picture} seat={seat} />;
  };
  /** The finale's copies by their accuracy, and the others by the round that they reached. */
  const howFar = ({ seat }: Pick<Placing, 'seat'>): string => {
    const { round, accuracy } = view.standings.find((row) => row.seat === seat)!;
    if (accuracy === null) return t.stillIn;
    return hadFinale && round === view.round ? percent(accuracy) : shared.round({ round });
  };
  const items = view.standings.flatMap(({ seat }) => {
    const picture = originalBy(view, seat);
    const caption = howFar({ seat });
    return picture ? { id: seat, seat, picture, title: ORIGINAL_TITLE, caption } : [];
  });
  return (
    <PictureResults
      screen={screen}
      figure={figure}
      detail={howFar}
      items={items}
      podium={podiumIn(screen)}
    />
  );
}
