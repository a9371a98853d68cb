import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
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
  v.object({ type: v.literal('rematch'), yes: v.boolean() }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

/** Why the rules may refuse. */
export type Reason = SubmissionRefusal | 'malformed' | 'already-voted';

/** The stages that hold no secret, and so look the same in the state and in every view. */
const OPEN_STAGES = [
  CountdownSchema,
  timedSchema('memorize', { reference: TitledSchema }),
  timedSchema('copycat-result', {
    reference: TitledSchema,
    copies: v.array(CopySchema),
  }),
  timedSchema('copycat-rematch', {
    votes: v.array(v.object({ seat: SeatIdSchema, yes: v.boolean() })),
    /** There will be no rematch, and the final score is on show. */
    closed: v.boolean(),
  }),
] as const;

const ScoresSchema = v.array(v.object({ seat: SeatIdSchema, wins: v.number() }));

export const StateSchema = v.object({
  settings: v.object({ ...ROUND_SETTINGS, rematchSeconds: v.number() }),
  round: v.number(),
  scores: ScoresSchema,
  used: v.array(PictureSchema),
  drawn: v.array(v.object({ seat: SeatIdSchema, ...TitledSchema.entries })),
  over: v.boolean(),
  stage: v.variant('phase', [
    ...OPEN_STAGES,
    drawingSchema('drawing', { reference: TitledSchema }),
  ]),
});
export type State = v.InferOutput<typeof StateSchema>;
export type Stage<Phase = string> = Extract<State['stage'], { phase: Phase }>;

export const ViewSchema = v.intersect([
  v.object({ round: v.number(), scores: ScoresSchema, strict: v.boolean() }),
  v.variant('phase', [...OPEN_STAGES, drawingViewSchema('drawing')]),
]);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewIn<Phase> = Extract<View, { phase: Phase }>;
