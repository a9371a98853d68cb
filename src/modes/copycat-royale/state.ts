import * as v from 'valibot';
import { SeatIdSchema, PhraseSchema } from '../../engine';
import { PictureSchema } from '../../pixels/schema';
import {
  DraftActionSchema,
  SubmitActionSchema,
  type SubmissionRefusal,
} from '../../pixels/submission';
import { TitledSchema } from '../../kit/copying/reference';
import { CopySchema, HideActionSchema } from '../../kit/copying/round';
import { ROUND_SETTINGS } from '../../kit/copying/settings';
import {
  CountdownSchema,
  drawingSchema,
  drawingViewSchema,
  timedSchema,
} from '../../kit/copying/stages';

export const ActionSchema = v.variant('type', [
  DraftActionSchema,
  SubmitActionSchema,
  HideActionSchema,
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason = SubmissionRefusal | 'malformed';

const SeatsSchema = v.array(SeatIdSchema);

const ReferenceSchema = v.object({
  ...TitledSchema.entries,
  /** Null for a library sprite. */
  author: v.nullable(SeatIdSchema),
});
export type Reference = v.InferOutput<typeof ReferenceSchema>;

const StandingSchema = v.object({
  seat: SeatIdSchema,
  place: v.number(),
  /** The last round played, and the accuracy in it: none for those still in at an early finish. */
  round: v.number(),
  accuracy: v.nullable(v.number()),
});
export type Standing = v.InferOutput<typeof StandingSchema>;

const OPEN_STAGES = [
  CountdownSchema,
  timedSchema('royale-show-reference', { reference: ReferenceSchema }),
  timedSchema('royale-results', {
    /** Its picture is null once the owner has hidden it. */
    reference: v.object({
      picture: v.nullable(PictureSchema),
      title: PhraseSchema,
      author: v.nullable(SeatIdSchema),
    }),
    /** Best first. The last `cut` of them are out. */
    copies: v.array(CopySchema),
    cut: v.number(),
  }),
] as const;

const COMMON = {
  /** From 1; 0 until the players' own pictures are in. */
  round: v.number(),
  /** Those who began this round. The cut takes effect when its results have been shown. */
  alive: SeatsSchema,
  /** Those whose place is settled, best first. */
  standings: v.array(StandingSchema),
};

export const StateSchema = v.object({
  ...COMMON,
  settings: v.object({ ...ROUND_SETTINGS, originalSeconds: v.number(), winnerSeconds: v.number() }),
  originals: v.array(v.object({ seat: SeatIdSchema, picture: PictureSchema })),
  /** Those whose original the owner has hidden. */
  hidden: SeatsSchema,
  used: v.array(PictureSchema),
  drawn: v.array(v.object({ seat: SeatIdSchema, ...TitledSchema.entries })),
  over: v.boolean(),
  stage: v.variant('phase', [
    ...OPEN_STAGES,
    drawingSchema('royale-initial-drawing', {}),
    drawingSchema('royale-drawing', { reference: ReferenceSchema }),
    timedSchema('royale-winner', {}),
  ]),
});
export type State = v.InferOutput<typeof StateSchema>;
export type Stage<Phase = string> = Extract<State['stage'], { phase: Phase }>;

export const ViewSchema = v.intersect([
  v.object({
    ...COMMON,
    strict: v.boolean(),
    /** Right after the players' own pictures: the viewer's had too few cells. */
    leftOut: v.boolean(),
  }),
  v.variant('phase', [
    ...OPEN_STAGES,
    drawingViewSchema('royale-initial-drawing'),
    drawingViewSchema('royale-drawing'),
    timedSchema('royale-winner', {
      originals: StateSchema.entries.originals,
    }),
  ]),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewIn<Phase> = Extract<View, { phase: Phase }>;
