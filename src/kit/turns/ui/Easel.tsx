import type { VNode } from 'preact';
import type { SeatId } from '../../../engine';
import { isHidden, isPictureHidden, PixelArt, PlayerPicture } from '../../../ui';
import { colourName } from '../../../ui/drawing/Palette';
import { colourOf, pictureOf, type Stroke, type Turns } from '..';
import { t } from './messages';

/** Without those of players whom this device hides. */
export const visible = (strokes: Stroke[]): Stroke[] =>
  strokes.filter(({ seat }) => !isHidden(seat));

interface EaselProps {
  view: Turns & { hidden: boolean };
  /** Left out, all. */
  strokes?: Stroke[];
  /** Everyone else's cells are dimmed. */
  lit?: SeatId | null;
}

/** The shared picture. Its colours always have their patterns, because they say who drew what. */
export function Easel({ view, strokes = view.strokes, lit = null }: EaselProps): VNode {
  if (view.hidden || isPictureHidden(pictureOf(view))) return <PlayerPicture picture={null} />;
  const own = visible(strokes).filter(({ seat }) => seat === lit);
  return (
    <div class="easel">
      <PixelArt board marked art={pictureOf(view, visible(strokes))} label={t.picture} />
      {lit !== null && <PixelArt marked art={pictureOf(view, own)} class="easel-lit" />}
    </div>
  );
}

export function Swatch({ view, seat }: { view: Turns; seat: SeatId }): VNode {
  const colour = colourOf(seat, view);
  return (
    <PixelArt marked art={colour.toString(16)} label={colourName(colour)} class="easel-swatch" />
  );
}
