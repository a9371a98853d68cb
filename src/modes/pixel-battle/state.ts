import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import {
  AnyPictureSchema,
  DraftActionSchema,
  DrawingSchema,
  PromptSchema,
  SubmitActionSchema,
  type SubmissionRefusal,
} from '../../pixels';
import { CanvasSizeSchema } from '../../kit/drawing/size';

/** One of our prompts, or one that a person wrote. */
export const TopicSchema = v.union([PromptSchema, v.object({ text: v.string() })]);
export type Topic = v.InferOutput<typeof TopicSchema>;

/** An index into `entries`, whose order says nothing about the authors. */
export const EntryIdSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

const EntrySchema = v.object({
  seat: SeatIdSchema,
  picture: AnyPictureSchema,
  hidden: v.boolean(),
  rating: v.number(),
  wins: v.number(),
  losses: v.number(),
});
export type Entry = v.InferOutput<typeof EntrySchema>;

export const PairSchema = v.tuple([EntryIdSchema, EntryIdSchema]);
export type Pair = v.InferOutput<typeof PairSchema>;

const BallotSchema = v.object({ pair: PairSchema, choice: v.nullable(EntryIdSchema) });
export type Ballot = v.InferOutput<typeof BallotSchema>;

/** A prompt that has been drawn and judged, with its entries best first. */
const HeatSchema = v.object({
  prompt: TopicSchema,
  rows: v.array(
    v.object({ ...v.pick(EntrySchema, ['seat', 'picture', 'hidden']).entries, place: v.number() }),
  ),
});
export type Heat = v.InferOutput<typeof HeatSchema>;

const common = {
  settings: v.object({
    countdownSeconds: v.number(),
    drawSeconds: v.number(),
    canvasSize: CanvasSizeSchema,
    voteSeconds: v.number(),
    maxRounds: v.number(),
    finaleSeconds: v.number(),
    resultsSeconds: v.number(),
  }),
  seats: v.array(SeatIdSchema),
  prompt: TopicSchema,
  toCome: v.array(TopicSchema),
  finished: v.array(HeatSchema),
  entries: v.array(EntrySchema),
  endsAt: v.number(),
};

const finale = {
  finalists: v.array(EntryIdSchema),
  votes: v.array(v.object({ voter: SeatIdSchema, entry: EntryIdSchema })),
};

export const StateSchema = v.variant('phase', [
  v.object({ ...common, phase: v.literal('countdown') }),
  v.object({ ...common, phase: v.literal('drawing'), drawing: DrawingSchema }),
  v.object({
    ...common,
    phase: v.literal('voting'),
    round: v.number(),
    /** The author of each entry judges the ballot with that entry's index. */
    ballots: v.array(BallotSchema),
    met: v.array(PairSchema),
  }),
  v.object({ ...common, ...finale, phase: v.literal('finale') }),
  v.object({ ...common, ...finale, phase: v.literal('results'), over: v.boolean() }),
  v.object({ ...common, phase: v.literal('standings'), over: v.boolean() }),
]);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Phase extends State['phase']> = Extract<State, { phase: Phase }>;

export const ActionSchema = v.variant('type', [
  DraftActionSchema,
  SubmitActionSchema,
  v.object({ type: v.literal('vote'), entry: EntryIdSchema }),
  v.object({ type: v.literal('hide'), entry: EntryIdSchema, hidden: v.boolean() }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason =
  SubmissionRefusal | 'no-such-entry' | 'not-voting' | 'already-voted' | 'own-picture';
