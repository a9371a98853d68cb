// Puts the state of the cup into words.
import { nameOf } from '../../../ui';
import type { ModeUi, Player, ScreenProps } from '../../../kit/screens';
import { pairingOf, reached } from '../bracket';
import type { Action, Pairing, View } from '../state';
import { t } from './messages';

/** `duel` is the screens of the game that the cup is played in. */
export type Props = ScreenProps<View, Action> & { duel: ModeUi };

/** So that a caption with two names in it leaves the duel its room. */
const MOST_LETTERS = 12;

function briefNameOf(player: Player): string {
  const letters = [...player.name];
  if (letters.length <= MOST_LETTERS) return nameOf(player);
  return nameOf({
    ...player,
    name: `${letters
      .slice(0, MOST_LETTERS - 2)
      .join('')
      .trimEnd()}…`,
  });
}

export const roundName = ({ bracket }: View, round: number): string =>
  t.rounds[bracket.length - 1 - round]!;

export const presentRound = ({ bracket, round }: View): Pairing[] => bracket[round]!;

const isFinal = ({ bracket, round }: View): boolean => round === bracket.length - 1;

const withCause = (by: Pairing['by'], news: string): string =>
  by === 'walkover' || by === 'lot' ? t.by[by]({ news }) : news;

/** How this seat stands in the present round. Null for a spectator. */
export function ownNews({ view, me, player }: Props): string | null {
  if (me === null) return null;
  if (reached(view.bracket, me) < view.round) return t.youAreOut;
  const { sides, winner, by } = pairingOf(presentRound(view), me)!;
  if (winner === null)
    return t.youPlay({ name: briefNameOf(player(sides.find((side) => side !== me)!)) });
  if (by === 'bye') return t.youHaveBye;
  const news = winner !== me ? t.youAreOut : isFinal(view) ? t.youAreChampion : t.youAreThrough;
  return withCause(by, news);
}

/** What came of a duel that has its result. */
export function verdictOn(props: Props, { sides, winner, by }: Pairing): string {
  if (winner === null) return t.tie;
  if (props.me !== null && sides.includes(props.me)) return ownNews(props)!;
  const news = (isFinal(props.view) ? t.champion : t.through)({
    name: briefNameOf(props.player(winner)),
  });
  return withCause(by, news);
}

export const namesOf = ({ player }: Props, { sides }: Pairing): { a: string; b: string } => ({
  a: briefNameOf(player(sides[0]!)),
  b: briefNameOf(player(sides[1]!)),
});
