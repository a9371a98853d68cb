import type { ComponentChildren } from 'preact';
import { nameOf } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import { mapPair, other, type LineUp, type Pair, type Slot } from '../board';
import type { RoundEvent } from '../events';
import type { Action, View } from '../state';
import { t } from './messages';

/** An opponent of the ladder. A duel against one has no clock. */
export interface Rival {
  face: string;
  lineUp: LineUp;
  /** What stands beside its face after these events of the last round, unless a tip does. */
  says(events: readonly RoundEvent[]): string;
  /** What the verdict on a game shows besides who has won. */
  ending: { score: ComponentChildren; keys: ComponentChildren; note: string };
}

export type Props = ScreenProps<View, Action> & { rival?: Rival };

/** The sides from left to right on this screen: a player's own is on the left. */
export function sidesOf({ own }: View): Pair<Slot> {
  const left = own?.side ?? 0;
  return [left, other(left)];
}

/** By side: a player reads "You" and "Foe", and a spectator the names. */
export const namesOf = ({ view: { own, seats }, player }: Props): Pair<string> =>
  mapPair(seats, (seat, side) => (!own ? nameOf(player(seat)) : side === own.side ? t.you : t.foe));
