// What the three CopyCat modes have in common: a reference is shown, hidden, copied and compared.
import * as v from 'valibot';
import { ranked, SeatIdSchema, type SeatId } from '../../../engine';
import { accuracyOf, byMerit } from '../../../pixels/compare';
import type { Picture } from '../../../pixels/picture';
import { PictureSchema } from '../../../pixels/schema';
import { drawingClosesAt, finalSheets, type Drawing } from '../../../pixels/submission';

export const COUNTDOWN_MS = 5000;

/** The entries of a phase that lasts a fixed time. */
export const TIMED = { startsAt: v.number(), endsAt: v.number() };

export interface Span {
  startsAt: number;
  endsAt: number;
}

export const lasting = (durationMs: number, now: number): Span => ({
  startsAt: now,
  endsAt: now + durationMs,
});

export const CopySchema = v.object({
  seat: SeatIdSchema,
  /** Null once the owner has hidden it. */
  picture: v.nullable(PictureSchema),
  accuracy: v.number(),
  tookMs: v.number(),
  place: v.number(),
});
export type Copy = v.InferOutput<typeof CopySchema>;

/** Every artist's copy, best first. */
export const judgeCopies = (drawing: Drawing, reference: Picture, strict: boolean): Copy[] =>
  ranked(
    finalSheets(drawing).map((sheet) => ({
      ...sheet,
      accuracy: accuracyOf(reference, sheet.picture, strict),
    })),
    byMerit,
  );

export const HideActionSchema = v.object({ type: v.literal('hide'), seat: SeatIdSchema });

export const withCopyHidden = (copies: Copy[], seat: SeatId): Copy[] =>
  copies.map((copy) => (copy.seat === seat ? { ...copy, picture: null } : copy));

/** Null when accuracy and time are both equal at the top. */
export const soleWinner = ([first, second]: Copy[]): SeatId | null =>
  first && second?.place !== 1 ? first.seat : null;

/** For `wakeAt`: when a stage ends if nothing ends it early. */
export const stageEndsAt = (stage: Span | { drawing: Drawing }): number =>
  'drawing' in stage ? drawingClosesAt(stage.drawing) : stage.endsAt;
