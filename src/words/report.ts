// Who was asked what in a word game, and how it went. A game's `report` has this shape.
import * as v from 'valibot';
import { SeatIdSchema } from '../engine';
import { WordSchema } from './word';

/**
 * `silent` was there and gave no answer; `absent` had no connection. The last two are for those
 * whose team-mate picked for them.
 */
export const OUTCOMES = ['right', 'wrong', 'silent', 'absent', 'team-right', 'team-wrong'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One word, asked once. It comes again for each table and each repeat. */
const AskedSchema = v.object({
  word: WordSchema,
  typed: v.boolean(),
  /** Those who did the same share an entry. Anyone who was not asked is in none. */
  answers: v.array(
    v.object({
      seats: v.array(SeatIdSchema),
      outcome: v.picklist(OUTCOMES),
      /** The choice or the typed text. Null without one, and in a match begun by version 1.0. */
      given: v.nullable(v.string()),
    }),
  ),
});
export type Asked = v.InferOutput<typeof AskedSchema>;

/** In the order of play. It only ever grows at its end. */
export const ReportSchema = v.array(AskedSchema);
export type Report = v.InferOutput<typeof ReportSchema>;
