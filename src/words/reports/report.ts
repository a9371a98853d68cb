// Who was asked what in a word game, and how it went. A game's `report` has this shape.
import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { QuestionKindSchema } from '../kind';
import { WordPictureSchema } from '../media';
import { WordSchema } from '../word';

/**
 * `silent` was there and gave no answer; `absent` had no connection. The last two are for those
 * whose team-mate picked for them.
 */
export const OUTCOMES = [
  'right',
  'forgiven',
  'wrong',
  'silent',
  'absent',
  'team-right',
  'team-wrong',
] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** One word, asked once. It comes again for each table and each repeat. */
const AskedSchema = v.object({
  word: WordSchema,
  /** How it was asked, where that is not `kindOf(word)`. */
  kind: v.optional(QuestionKindSchema),
  /** Of a built-in word that was asked by it. */
  picture: v.optional(WordPictureSchema),
  typed: v.boolean(),
  /** Those who did the same share an entry. Anyone who was not asked is in none. */
  answers: v.array(
    v.object({
      seats: v.array(SeatIdSchema),
      outcome: v.picklist(OUTCOMES),
      /** The choice or the typed text. Null without one, and in a match begun by version 1.0. */
      given: v.nullable(v.string()),
      /** The try before that, which was nearly right. A report from a released room has none. */
      nearMiss: v.nullish(v.string()),
    }),
  ),
});
export type Asked = v.InferOutput<typeof AskedSchema>;

/** Where a player ended up. */
export const FinalPlaceSchema = v.object({
  place: v.number(),
  score: v.number(),
  timeMs: v.number(),
});

const RankingSchema = v.object({
  ranking: v.array(v.object({ seat: SeatIdSchema, ...FinalPlaceSchema.entries })),
});

/** The words in the order of play, and once the game has ended its whole ranking. */
export const ReportSchema = v.array(v.union([AskedSchema, RankingSchema]));
export type Report = v.InferOutput<typeof ReportSchema>;
