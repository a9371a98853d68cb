// The shape of what a seat sees in every word game.
import * as v from 'valibot';
import { SeatIdSchema } from '../../../../engine';
import { tableViewSchema, type TableView } from '../../../../engine/tables';
import { GivenAnswerSchema } from '../../../../words/answers/rulings';
import { VERDICTS } from '../../../../words/answers/verdict';
import { CueSchema } from '../../../../words/decks/cue';
import { WordSchema } from '../../../../words/word';
import { SolutionSchema } from './solution';
import { Count, GivenSchema, PhaseSchema, Seats } from './state';

const AnsweringSchema = v.object({
  ...v.pick(WordSchema, ['from', 'to', 'level', 'part']).entries,
  /** Null for a choice that this seat may not read yet. A typed question has none. */
  choices: v.array(v.nullable(v.string())),
  /** Where a choice names others, as "A and C" does: the sign for each place. */
  labels: v.optional(v.string()),
  /** For a typed question: the letters to offer as keys. */
  letters: v.string(),
  /** For a typed question: leaving the article out would be a mistake. */
  needsArticle: v.boolean(),
});
const QuestionSchema = v.intersect([CueSchema, AnsweringSchema]);
export type ShownQuestion = v.InferOutput<typeof QuestionSchema>;

const RevealSchema = v.object({
  /** The right choice. Null for a typed question. */
  right: v.nullable(Count),
  /** How this seat's own typed answer was judged. No player sees what another has typed. */
  judgement: v.nullable(
    v.object({
      verdict: v.picklist(VERDICTS),
      nearest: v.string(),
      isRejected: v.optional(v.boolean()),
    }),
  ),
  /** The choices that a ruling has turned from wrong to right, or back. */
  overruled: v.array(Count),
  /** For the teacher alone: the word as its list has it, and what was given, without names. */
  review: v.nullable(
    v.object({
      word: v.pick(WordSchema, ['prompt', 'answer', 'promptMedia']),
      answers: v.array(GivenAnswerSchema),
    }),
  ),
  /** How many chose each choice. */
  counts: v.array(Count),
  /** Who chose each choice. Nobody in an anonymous game. */
  picks: v.array(Seats),
  /** A letter of `MARKS` for each of `players`. */
  marks: v.string(),
});

const MissedWordSchema = v.object({
  /** Its `wordKey`. */
  key: v.string(),
  cue: CueSchema,
  ...v.pick(WordSchema, ['from', 'to']).entries,
  solution: SolutionSchema,
});
export type MissedWord = v.InferOutput<typeof MissedWordSchema>;

const RankingSchema = v.array(
  v.object({ seat: SeatIdSchema, place: Count, score: v.number(), right: Count, timeMs: Count }),
);

const ResultsSchema = v.object({
  /** In an anonymous game only its head. */
  ranking: RankingSchema,
  /** This seat's own row, wherever it stands, and how many different words it was there for. */
  own: v.nullable(v.object({ ...RankingSchema.item.entries, asked: Count })),
  missed: v.array(MissedWordSchema),
});
export type Results = v.InferOutput<typeof ResultsSchema>;

const SharedSchema = v.object({
  phase: PhaseSchema,
  step: Count,
  /** Of the word on screen, from 1; in the results, how many were played. */
  number: Count,
  startedAt: v.number(),
  endsAt: v.number(),
  /** Somebody may have extra time, so the question can stay open after this seat's `endsAt`. */
  hasOwnClocks: v.boolean(),
  /** Also while the owner holds a reveal. */
  ownerPaced: v.boolean(),
  /** A solo game, or a pupil at their own pace. */
  alone: v.boolean(),
  /** If so, the other `players` have masks for seats, except in a team. */
  anonymous: v.boolean(),
  players: v.array(v.object({ seat: SeatIdSchema, score: v.number(), out: v.boolean() })),
  question: v.nullable(QuestionSchema),
  /** While own clocks run, this seat at most. */
  /** In the countdown, and at the first word for a game without one: the language in which a voice is going to say the words. */
  voiceNeeded: v.nullable(v.string()),
  answered: Seats,
  /** How many have answered. Null where that could tell who has extra time. */
  answerCount: v.nullable(Count),
  /** This seat's answer, once it is final. */
  mine: v.nullable(GivenSchema),
  /** This seat's first try, if that was nearly right. While `mine` is null, it has one more. */
  nearMiss: v.nullable(v.object({ text: v.string(), verdict: v.picklist(VERDICTS) })),
  /** In a reveal, and on a flashcard. */
  solution: v.nullable(SolutionSchema),
  reveal: v.nullable(RevealSchema),
  results: v.nullable(ResultsSchema),
});

export interface View<Shown = unknown> extends v.InferOutput<typeof SharedSchema> {
  /** What this game adds. */
  own: Shown;
  /** In the phase `tables`, this seat's own. */
  table: TableView<View> | null;
}

export const viewSchema = <Shown>(
  own: v.GenericSchema<unknown, Shown>,
  atTable: v.GenericSchema<unknown, View> = v.never(),
): v.GenericSchema<unknown, View<Shown>> =>
  v.object({ ...SharedSchema.entries, own, table: v.nullable(tableViewSchema(atTable)) }) as never;
