// The rules of a timed drawing phase, shared by every mode in which people hand in a picture.
import * as v from 'valibot';
import { Refusal, refuse, SeatIdSchema, seatsOf, type SeatId } from '../engine';
import { emptyPicture, MIN_PAINTED, paintedCount, SIDE, type Picture, type Side } from './picture';
import { AnyPictureSchema } from './schema';

export const MIN_DRAW_MS = 3000;
/** How long after the timer a picture that is still on its way is accepted. */
const GRACE_MS = 2000;

export const DraftActionSchema = v.object({ type: v.literal('draft'), picture: AnyPictureSchema });
export const SubmitActionSchema = v.object({
  type: v.literal('submit'),
  picture: AnyPictureSchema,
});
export type DrawingAction = v.InferOutput<typeof DraftActionSchema | typeof SubmitActionSchema>;

export type SubmissionRefusal =
  'too-few-cells' | 'too-early' | 'already-submitted' | 'not-drawing' | 'wrong-size' | 'late';

const SheetSchema = v.object({
  seat: SeatIdSchema,
  picture: AnyPictureSchema,
  /** Null while the picture is only a draft. */
  tookMs: v.nullable(v.number()),
});

export const DrawingSchema = v.object({
  startsAt: v.number(),
  endsAt: v.number(),
  sheets: v.array(SheetSchema),
});
export type Drawing = v.InferOutput<typeof DrawingSchema>;

export const DrawingViewSchema = v.object({
  startsAt: v.number(),
  endsAt: v.number(),
  artists: v.array(SeatIdSchema),
  submitted: v.array(SeatIdSchema),
  /** The viewer's own canvas as the host last heard of it; null for one who is not drawing. */
  mine: v.nullable(v.object({ picture: AnyPictureSchema, submitted: v.boolean() })),
});
export type DrawingView = v.InferOutput<typeof DrawingViewSchema>;

export interface Submission {
  seat: SeatId;
  picture: Picture;
  tookMs: number;
}

export const isValidPicture = (picture: Picture): boolean => paintedCount(picture) >= MIN_PAINTED;

export function startDrawing(
  artists: readonly SeatId[],
  now: number,
  durationMs: number,
  side: Side = SIDE,
): Drawing {
  const sheets = artists.map((seat) => ({ seat, picture: emptyPicture(side), tookMs: null }));
  return { startsAt: now, endsAt: now + durationMs, sheets };
}

/** For `wakeAt`: the end of the timer and of the grace after it. */
export const drawingClosesAt = (drawing: Drawing): number => drawing.endsAt + GRACE_MS;

/** Takes a draft or a submission. An action event of the engine can be passed as it is. */
export function applyDrawing(
  drawing: Drawing,
  { seat, action, reactionMs }: { seat: SeatId; action: DrawingAction; reactionMs?: number },
  now: number,
): Drawing | Refusal<SubmissionRefusal> {
  const refusal = whyNot(drawing, seat, action, now);
  if (refusal) return refuse(refusal);
  // The player's own reaction time keeps a slow link from losing a tie.
  const elapsedMs = Math.min(reactionMs ?? Infinity, now - drawing.startsAt, lengthOf(drawing));
  const tookMs = action.type === 'submit' ? Math.round(elapsedMs) : null;
  const sheets = drawing.sheets.map((sheet) =>
    sheet.seat === seat ? { seat, picture: action.picture, tookMs } : sheet,
  );
  return { ...drawing, sheets };
}

function whyNot(
  drawing: Drawing,
  seat: SeatId,
  action: DrawingAction,
  now: number,
): SubmissionRefusal | null {
  const sheet = drawing.sheets.find((candidate) => candidate.seat === seat);
  if (!sheet) return 'not-drawing';
  if (sheet.tookMs !== null) return 'already-submitted';
  if (now > drawingClosesAt(drawing)) return 'late';
  if (action.picture.length !== sheet.picture.length) return 'wrong-size';
  if (action.type === 'draft') return null;
  if (!isValidPicture(action.picture)) return 'too-few-cells';
  return now - drawing.startsAt < MIN_DRAW_MS ? 'too-early' : null;
}

/** What every artist ends with, valid or not. A draft counts as having taken the whole time. */
export const finalSheets = (drawing: Drawing): Submission[] =>
  drawing.sheets.map((sheet) => ({ ...sheet, tookMs: sheet.tookMs ?? lengthOf(drawing) }));

/** The pictures that count: submissions, and drafts with enough painted cells. */
export const validSubmissions = (drawing: Drawing): Submission[] =>
  finalSheets(drawing).filter(({ picture }) => isValidPicture(picture));

/** The artists whose pictures have too few cells to count. `TooFewCells` tells them so. */
export const leftOut = (drawing: Drawing): SeatId[] =>
  seatsOf(drawing.sheets.filter(({ picture }) => !isValidPicture(picture)));

/** Tells who is done, and shows no picture but the viewer's own. */
export function viewDrawing(drawing: Drawing, viewer: SeatId | null): DrawingView {
  const { startsAt, endsAt, sheets } = drawing;
  const own = sheets.find(({ seat }) => seat === viewer);
  return {
    startsAt,
    endsAt,
    artists: seatsOf(sheets),
    submitted: submitters(drawing),
    mine: own ? { picture: own.picture, submitted: own.tookMs !== null } : null,
  };
}

const submitters = ({ sheets }: Drawing): SeatId[] =>
  seatsOf(sheets.filter(({ tookMs }) => tookMs !== null));

const lengthOf = (drawing: Drawing): number => drawing.endsAt - drawing.startsAt;
