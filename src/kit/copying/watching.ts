// What a view shows while people draw in a CopyCat game.
import * as v from 'valibot';
import { SeatIdSchema, type SeatId } from '../../engine';
import { paintedCount } from '../../pixels/picture';
import { DrawingViewSchema, viewDrawing, type Drawing } from '../../pixels/submission';
import { TIMED, type Fields } from '../phases';

export const WATCHED = {
  ...TIMED,
  drawing: DrawingViewSchema,
  /** How far each artist has got. It tells neither where they painted nor in which colours. */
  progress: v.array(
    v.object({ seat: SeatIdSchema, cells: v.number(), tookMs: v.nullable(v.number()) }),
  ),
};
export type Watched = Fields<typeof WATCHED>;

/** Only those who do not draw get `progress`. */
export function watched({ drawing }: { drawing: Drawing }, viewer: SeatId | null): Watched {
  const { startsAt, endsAt, sheets } = drawing;
  const shown = viewDrawing(drawing, viewer);
  const progress = (shown.mine ? [] : sheets).map(({ seat, picture, tookMs }) => {
    return { seat, cells: paintedCount(picture), tookMs };
  });
  return { startsAt, endsAt, drawing: shown, progress };
}
