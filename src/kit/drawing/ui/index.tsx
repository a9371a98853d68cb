import type { ComponentChildren, VNode } from 'preact';
import type { SeatId } from '../../../engine';
import type { Picture } from '../../../pixels/picture';
import type { DrawingAction, DrawingView } from '../../../pixels/submission';
import { isPictureHidden, PlayerPicture } from '../../../ui';
import { DrawingStage } from '../../../ui/drawing';
import { usePartOf, useUnveiling } from '../../phases/ui';
import type { ScreenProps } from '../../screens';

interface DrawingScreenProps {
  screen: ScreenProps<{ drawing: DrawingView }, DrawingAction>;
  /** What to draw. */
  task: ComponentChildren;
  /** Shown to those who are done or only watch. */
  children: ComponentChildren;
}

export function DrawingScreen({ screen, task, children }: DrawingScreenProps): VNode {
  const { drawing } = screen.view;
  if (!drawing.mine || drawing.mine.submitted) return <>{children}</>;
  return <DrawingStage {...screen} drawing={drawing} header={task} />;
}

interface PaintedPictureProps {
  picture: Picture | null;
  /** The artist, whom this device may have hidden. */
  seat: SeatId | null;
  label: string;
  /** How much of it is there, from 0 to 1. */
  share?: number;
}

/** A picture that appears stroke by stroke. */
export function PaintedPicture({ picture, share = 1, ...rest }: PaintedPictureProps): VNode {
  const shown = useUnveiling(share, 'triangle');
  const part = usePartOf(picture, picture && isPictureHidden(picture) ? 1 : shown);
  return <PlayerPicture picture={part} {...rest} />;
}
