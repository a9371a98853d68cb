import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { Avatar, Badge, PlayerName } from '../../../ui';
import type { ScreenProps } from '../../../kit/screens';
import type { View } from '../state';
import { t } from './messages';

type ScoreProps = Pick<ScreenProps<View>, 'view' | 'me'>;

/** A player's own side is the left one. */
export const sidesOf = ({ view, me }: ScoreProps): View['scores'] =>
  view.scores.toSorted((a, b) => Number(b.seat === me) - Number(a.seat === me));

const scoreOf = (props: ScoreProps): string =>
  sidesOf(props)
    .map(({ wins }) => wins)
    .join(' : ');

export function ScoreBadge(props: ScoreProps): VNode {
  return (
    <Badge tone="brand" icon="trophy" class="duel-score">
      <span class="sr-only">{t.score} </span>
      {scoreOf(props)}
    </Badge>
  );
}

interface FaceOffProps extends ScoreProps, Pick<ScreenProps, 'player'> {
  /** Shown under each name. */
  note?(seat: SeatId): ComponentChildren;
}

export function FaceOff({ player, note, ...props }: FaceOffProps): VNode {
  const hasBegun = props.view.round > 1 || props.view.phase !== 'countdown';
  const [left, right] = sidesOf(props).map(({ seat }) => (
    <div key={seat} class="duel-side">
      <Avatar player={player(seat)} size="min(22cqmin, 9rem)" />
      <PlayerName player={player(seat)} you={seat === props.me} />
      {note?.(seat)}
    </div>
  ));
  return (
    <div class="duel-face-off">
      {left}
      <p class="duel-versus">{hasBegun ? scoreOf(props) : t.versus}</p>
      {right}
    </div>
  );
}
