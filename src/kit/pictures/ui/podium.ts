import { winnersOf, type Phrase, type SeatId } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import type { KeptPodium } from '../../../storage/gallery';
import { isHidden, isOnPodium, isPictureHidden, nameOf } from '../../../ui';
import { celebrated } from '../../results/ui/celebrated';
import type { ShownMatch } from '../../screens';
import { t } from './messages';

/** A podium of pictures, for the gallery and its card. Null before the result, and if nobody has won. */
export function podiumOf(
  { matchId, result, player }: Omit<ShownMatch, 'view' | 'me'>,
  title: Phrase,
  /** The first of each seat stands for it. */
  pictures: readonly { seat: SeatId; picture: Picture | null }[],
): KeptPodium | null {
  if (!result || winnersOf(result).length === 0) return null;
  const { ranking } = celebrated(result, player);
  const steps = ranking.filter(isOnPodium).map(({ seat, place }) => {
    const picture = pictures.find((one) => one.seat === seat)?.picture;
    const name = nameOf(player(seat));
    return {
      place,
      name: player(seat).bot ? t.botName({ name }) : name,
      picture: !picture || isHidden(seat) || isPictureHidden(picture) ? null : picture,
    };
  });
  return { matchId, title, steps, keptAt: Date.now() };
}
