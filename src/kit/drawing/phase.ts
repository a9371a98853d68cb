// A phase in which people draw against a timer. Its state has a field `drawing`.
import { Refusal, type SeatId } from '../../engine';
import { applyDrawing, drawingClosesAt, startDrawing, viewDrawing } from '../../pixels/submission';
import { DraftActionSchema, SubmitActionSchema } from '../../pixels/submission';
import type { Drawing, DrawingAction, SubmissionRefusal } from '../../pixels/submission';
import { lasting, type Move, type Progress, type Timed } from '../phases';
import { sideFor, type CanvasSize } from './size';

export const DRAWING_ACTIONS = [DraftActionSchema, SubmitActionSchema] as const;

/** The fields of a drawing phase that begins now. */
export const blankSheets = (
  artists: readonly SeatId[],
  seconds: number,
  size: CanvasSize,
  ctx: { now: number },
): Timed & { drawing: Drawing } => ({
  ...lasting(seconds * 1000, ctx),
  drawing: startDrawing(artists, ctx.now, seconds * 1000, sideFor(size)),
});

function takePicture<Now extends { drawing: Drawing }>(
  state: Now,
  move: Move<DrawingAction>,
  { now }: { now: number },
): Now | Refusal<SubmissionRefusal> {
  const drawing = applyDrawing(state.drawing, move, now);
  return drawing instanceof Refusal ? drawing : { ...state, drawing };
}

export const drawingPhase = {
  deadline: ({ drawing }: { drawing: Drawing }): number => drawingClosesAt(drawing),
  waitsFor({ drawing }: { drawing: Drawing }): Progress {
    const { artists, submitted } = viewDrawing(drawing, null);
    return { asked: artists, done: submitted };
  },
  on: { draft: takePicture, submit: takePicture },
};
