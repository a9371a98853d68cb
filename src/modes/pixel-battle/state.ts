import * as v from 'valibot';
import { PhraseSchema, SeatIdSchema, type SeatId } from '../../engine';
import { AnyPictureSchema, DrawingSchema, type SubmissionRefusal } from '../../pixels';
import { CanvasSizeSchema, DRAWING_ACTIONS } from '../../kit/drawing';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, IndexSchema, SeatsSchema, type During } from '../../kit/phases';
import { VoteActionSchema, type VotingRefusal } from '../../kit/voting';

/** An index into `entries`, whose order says nothing about the authors. */
export const EntryIdSchema = IndexSchema;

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

const DuelSchema = v.object({ pair: PairSchema, choice: v.nullable(EntryIdSchema) });
export type Duel = v.InferOutput<typeof DuelSchema>;

/** A prompt that has been drawn and judged, with its entries best first. */
const HeatSchema = v.object({
  prompt: PhraseSchema,
  rows: v.array(
    v.object({ ...v.pick(EntrySchema, ['seat', 'picture', 'hidden']).entries, place: v.number() }),
  ),
});
export type Heat = v.InferOutput<typeof HeatSchema>;

/** The texts of a list's row. Rows have no ids, so this is how a picture finds its row again. */
const ListWordSchema = v.tuple([v.string(), v.string()]);
export type ListWord = v.InferOutput<typeof ListWordSchema>;

export const DrawnWordSchema = v.object({
  word: ListWordSchema,
  /** Several if they tie, in an order that the lot has decided. */
  best: v.array(v.pick(EntrySchema, ['seat', 'picture'])),
});
export type DrawnWord = v.InferOutput<typeof DrawnWordSchema>;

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
  seats: SeatsSchema,
  prompt: PhraseSchema,
  toCome: v.array(PhraseSchema),
  /** The word list that the match draws for. Its `words` are the first prompts, in their order. */
  list: v.nullable(
    v.object({ id: v.string(), words: v.array(ListWordSchema), bots: v.array(SeatIdSchema) }),
  ),
  finished: v.array(HeatSchema),
  entries: v.array(EntrySchema),
  endsAt: v.number(),
};

const finale = {
  finalists: v.array(EntryIdSchema),
  votes: v.array(v.object({ voter: SeatIdSchema, entry: EntryIdSchema })),
};

export const StateSchema = byPhase(common, {
  countdown: {},
  drawing: { drawing: DrawingSchema },
  /** The author of each entry judges the ballot with that entry's index. */
  voting: { round: v.number(), ballots: v.array(DuelSchema), met: v.array(PairSchema) },
  finale,
  results: { ...finale, over: v.boolean() },
  standings: { over: v.boolean() },
});
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;

export const ActionSchema = v.variant('type', [
  ...DRAWING_ACTIONS,
  VoteActionSchema,
  HideActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason = SubmissionRefusal | VotingRefusal;

export const entryOf = ({ entries }: State, member: SeatId | null): number =>
  entries.findIndex(({ seat }) => seat === member);

/** Of two entrants each could only vote for the other, so neither votes. */
export const mayVoteInFinale = (state: State, member: SeatId | null): boolean =>
  state.entries.length > 2 || entryOf(state, member) < 0;
