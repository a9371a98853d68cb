// The shape of what a seat sees in every word mode.
import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { VERDICTS } from '../../words/matching';
import { WordSchema } from '../../words/word';
import { SolutionSchema } from './solution';
import { Count, GivenSchema, PhaseSchema, Seats } from './state';

const QuestionSchema = v.object({
  ...v.pick(WordSchema, ['prompt', 'from', 'to', 'level', 'part']).entries,
  hint: v.string(),
  /** Null for a choice that this seat may not read yet. A typed question has none. */
  choices: v.array(v.nullable(v.string())),
  /** For a typed question: the letters to offer as keys. */
  letters: v.string(),
});
export type ShownQuestion = v.InferOutput<typeof QuestionSchema>;

const RevealSchema = v.object({
  /** The right choice. Null for a typed question. */
  right: v.nullable(Count),
  /** How this seat's own typed answer was judged. Nobody sees what another has typed. */
  judgement: v.nullable(v.object({ verdict: v.picklist(VERDICTS), nearest: v.string() })),
  /** Who chose each choice. */
  picks: v.array(Seats),
  /** A letter of `MARKS` for each of `players`. */
  marks: v.string(),
});

const MissedWordSchema = v.object({
  /** Its `wordKey`. */
  key: v.string(),
  ...v.pick(WordSchema, ['prompt', 'from', 'to']).entries,
  solution: SolutionSchema,
});
export type MissedWord = v.InferOutput<typeof MissedWordSchema>;

const ResultsSchema = v.object({
  ranking: v.array(v.object({ seat: SeatIdSchema, place: Count, right: Count, timeMs: Count })),
  missed: v.array(MissedWordSchema),
  /** Every word played, with its marks. Only for the owner, on request. */
  report: v.nullable(
    v.array(v.object({ prompt: v.string(), answer: v.string(), marks: v.string() })),
  ),
});
export type Results = v.InferOutput<typeof ResultsSchema>;

const SharedSchema = v.object({
  phase: PhaseSchema,
  step: Count,
  /** Of the word on screen, from 1; in the results, how many were played. */
  number: Count,
  startedAt: v.number(),
  endsAt: v.number(),
  ownerPaced: v.boolean(),
  players: v.array(v.object({ seat: SeatIdSchema, score: v.number(), out: v.boolean() })),
  question: v.nullable(QuestionSchema),
  answered: Seats,
  mine: v.nullable(GivenSchema),
  /** In a reveal, and on a flashcard. */
  solution: v.nullable(SolutionSchema),
  reveal: v.nullable(RevealSchema),
  results: v.nullable(ResultsSchema),
});

export type View<Shown = unknown> = v.InferOutput<typeof SharedSchema> & { show: Shown };

export const viewSchema = <Shown>(
  show: v.GenericSchema<unknown, Shown>,
): v.GenericSchema<unknown, View<Shown>> => v.object({ ...SharedSchema.entries, show }) as never;
