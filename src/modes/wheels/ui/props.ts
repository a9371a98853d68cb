import type { ScreenProps } from '../../screens';
import { other, type Pair, type Slot } from '../board';
import type { Action, View } from '../state';

export type Props = ScreenProps<View, Action>;

/** The sides from left to right on this screen: a player's own is on the left. */
export function sidesOf({ own }: View): Pair<Slot> {
  const left = own?.side ?? 0;
  return [left, other(left)];
}
