import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { AnyPictureSchema } from '../../pixels/schema';
import {
  DraftActionSchema,
  DrawingSchema,
  SubmitActionSchema,
  type SubmissionRefusal,
} from '../../pixels/submission';
import { CanvasSizeSchema } from '../../kit/drawing/size';
import { LineSchema, TypedSchema, type WritingRefusal } from '../../kit/writing';

export const IndexSchema = v.pipe(v.number(), v.integer(), v.minValue(0));

/** A picture or a line. */
export const WorkSchema = v.union([AnyPictureSchema, LineSchema]);
export type Work = v.InferOutput<typeof WorkSchema>;

const StepSchema = v.object({
  /** Null for a first line that the game put in for somebody who wrote none. */
  seat: v.nullable(SeatIdSchema),
  work: WorkSchema,
  hidden: v.boolean(),
  /** Who gave one, spectators included. */
  hearts: v.array(SeatIdSchema),
});
export type Step = v.InferOutput<typeof StepSchema>;

const common = {
  settings: v.object({
    longestChain: v.number(),
    canvas: CanvasSizeSchema,
    drawSeconds: v.number(),
    writeSeconds: v.number(),
    pace: v.picklist(['timer', 'owner']),
    stepSeconds: v.number(),
    resultsSeconds: v.number(),
  }),
  /** Shuffled. Each begins the chain with their index. */
  seats: v.array(SeatIdSchema),
  /** A turn that somebody missed leaves no step. */
  chains: v.array(v.array(StepSchema)),
  /** From 0. All chains take a turn at once: lines in the even turns, pictures in the odd ones. */
  turn: IndexSchema,
  /** Who added nothing in the last turn that ended. */
  missed: v.array(SeatIdSchema),
  startsAt: v.number(),
  endsAt: v.number(),
};
const lines = v.array(v.object({ seat: SeatIdSchema, line: LineSchema }));

export const StateSchema = v.variant('phase', [
  v.object({ ...common, phase: v.literal('countdown') }),
  v.object({
    ...common,
    phase: v.literal('writing'),
    lines,
    /** For each chain. */
    suggestions: v.array(v.array(LineSchema)),
  }),
  v.object({ ...common, phase: v.literal('drawing'), drawing: DrawingSchema }),
  v.object({ ...common, phase: v.literal('describing'), lines }),
  v.object({
    ...common,
    phase: v.literal('reveal'),
    chain: IndexSchema,
    /** The index of the newest step on show. One past the last step is the chain's summary. */
    beat: IndexSchema,
  }),
  v.object({ ...common, phase: v.literal('results'), over: v.boolean() }),
]);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Phase extends State['phase']> = Extract<State, { phase: Phase }>;

const place = { chain: IndexSchema, step: IndexSchema };

export const ActionSchema = v.variant('type', [
  DraftActionSchema,
  SubmitActionSchema,
  v.object({ type: v.literal('write'), text: TypedSchema }),
  v.object({ type: v.literal('heart'), ...place }),
  v.object({ type: v.literal('hide'), ...place, hidden: v.boolean() }),
  v.object({ type: v.literal('next') }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason =
  SubmissionRefusal | WritingRefusal | 'not-revealed' | 'own-step' | 'already-hearted' | 'too-soon';

export const isPicture = (work: Work | null): work is string => typeof work === 'string';

/** What every phase has, for one that begins now. */
export function lasting(
  state: State,
  now: number,
  durationMs: number,
): Omit<InPhase<'countdown'>, 'phase'> {
  const { settings, seats, chains, turn, missed } = state;
  return { settings, seats, chains, turn, missed, startsAt: now, endsAt: now + durationMs };
}
