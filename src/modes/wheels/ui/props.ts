import type { ComponentChildren } from 'preact';
import type { ScreenProps } from '../../screens';
import { other, type LineUp, type Pair, type Slot } from '../board';
import type { RoundEvent } from '../events';
import type { Action, View } from '../state';

/** An opponent of the ladder. A duel against one has no clock. */
export interface Rival {
  face: string;
  lineUp: LineUp;
  /** What stands beside its face after these events of the last round, unless a tip does. */
  says(events: readonly RoundEvent[]): string;
  /** Takes the place of the score and the offer of a rematch. */
  ending: { score: ComponentChildren; keys: ComponentChildren; note: string };
}

export type Props = ScreenProps<View, Action> & { rival?: Rival };

/** The sides from left to right on this screen: a player's own is on the left. */
export function sidesOf({ own }: View): Pair<Slot> {
  const left = own?.side ?? 0;
  return [left, other(left)];
}
