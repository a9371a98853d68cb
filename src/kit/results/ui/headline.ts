// What a result means to the people who look at it.
import { winnersOf, type Placings, type SeatId } from '../../../engine';
import { nameOf } from '../../../ui';
import type { ScreenProps } from '../../screens';
import { celebrated } from './celebrated';
import { t } from './messages';

type Onlooker = Pick<ScreenProps, 'me' | 'player'>;

export function headlineOf(result: Placings, { me, player }: Onlooker): string {
  const name = (seat: SeatId): string => nameOf(player(seat));
  const winners = winnersOf(result);
  const [first, second] = winners;
  const isLevel = result.ranking.length === 2 && result.ranking[1]!.place === 1;
  if (first === undefined) return isLevel ? t.tie : t.nobody;
  if (winners.includes(me!)) return second === undefined ? t.youWin : t.youShare;

  const [best, equal] = winnersOf(celebrated(result, player));
  if (!winners.includes(best!) && equal === undefined)
    return best === me ? t.youLead : t.leads({ name: name(best!) });
  if (second === undefined) return t.wins({ name: name(first) });
  return winners.length === 2
    ? t.twoWin({ one: name(first), other: name(second) })
    : t.manyWin({ count: winners.length });
}

/** Null for a winner, in a duel or a game that nobody has won, and for someone without a place. */
export function ownPlaceLine(result: Placings, { me, player }: Onlooker): string | null {
  const { ranking } = result;
  const winners = winnersOf(result);
  const own = ranking.find(({ seat }) => seat === me);
  if (!own || ranking.length < 3 || winners.length === 0 || winners.includes(own.seat)) return null;
  const { yourPlace, yourPlaceWithBots } = t;
  const words = celebrated(result, player) === result ? yourPlace : yourPlaceWithBots;
  return words({ place: own.place, all: ranking.length });
}
