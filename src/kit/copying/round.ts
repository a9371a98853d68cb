// How the three CopyCat modes judge the copies of a round.
import * as v from 'valibot';
import { ranked, SeatIdSchema, type SeatId } from '../../engine';
import { accuracyOf, byMerit } from '../../pixels/compare';
import type { Picture } from '../../pixels/picture';
import { PictureSchema } from '../../pixels/schema';
import { finalSheets, type Drawing } from '../../pixels/submission';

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

export const withCopyHidden = (copies: Copy[], seat: SeatId): Copy[] =>
  copies.map((copy) => (copy.seat === seat ? { ...copy, picture: null } : copy));

/** Null when accuracy and time are both equal at the top. */
export const soleWinner = ([first, second]: Copy[]): SeatId | null =>
  first && second?.place !== 1 ? first.seat : null;
