import type { ComponentChildren, VNode } from 'preact';
import type { DrawingAction } from '../../../pixels/submission';
import { DrawingStage } from '../../../ui/drawing';
import type { ScreenProps } from '../../screens';
import type { Watched } from '../watching';
import { t } from './messages';
import { Watching } from './Watching';

interface CopyingProps {
  screen: ScreenProps<Watched, DrawingAction>;
  heading(title: string): ComponentChildren;
  /** The titles for those who draw and for those who watch, if it is not from memory. */
  titles?: { draw: string; drawing: string };
}

/** An artist keeps their canvas in view after handing it in. Everyone else watches. */
export function Copying({ screen, heading, titles = t }: CopyingProps): VNode {
  const { drawing } = screen.view;
  if (!drawing.mine) return <Watching {...screen} heading={heading(titles.drawing)} />;
  return <DrawingStage {...screen} drawing={drawing} header={heading(titles.draw)} />;
}

export const announceCopying = ({ drawing }: Watched): string =>
  drawing.mine ? t.draw : t.drawing;
