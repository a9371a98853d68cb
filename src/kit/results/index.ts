import * as v from 'valibot';
import { ranked, SeatIdSchema } from '../../engine';

/** The fields of a row in a ranking by points. */
export const PLACING = { seat: SeatIdSchema, place: v.number(), score: v.number() };

export const rankByScore = <Row extends { score: number }>(
  rows: readonly Row[],
): (Row & { place: number })[] => ranked(rows, (a, b) => b.score - a.score);

/** The last phase of a match. Its state has a field `over`, which is set when its time is up. */
export const resultsPhase = {
  next: <Now extends { over: boolean }>(state: Now): Now => ({ ...state, over: true }),
  finish: <Now>(state: Now): Now => state,
};
