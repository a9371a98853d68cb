import * as v from 'valibot';
import { SeatIdSchema } from '../../engine';
import { PictureSchema } from '../../pixels/schema';
import { DrawingSchema, type SubmissionRefusal } from '../../pixels/submission';
import { DrawnSchema, TitledSchema } from '../../kit/copying/reference';
import { CopySchema } from '../../kit/copying/round';
import { ROUND_SETTINGS } from '../../kit/copying/settings';
import { WATCHED } from '../../kit/copying/watching';
import { DRAWING_ACTIONS } from '../../kit/drawing';
import { HideActionSchema } from '../../kit/hiding';
import { byPhase, TIMED, type During } from '../../kit/phases';

export const ActionSchema = v.variant('type', [
  ...DRAWING_ACTIONS,
  HideActionSchema,
  v.object({ type: v.literal('rematch'), yes: v.boolean() }),
]);
export type Action = v.InferOutput<typeof ActionSchema>;

export type Reason = SubmissionRefusal | 'already-voted';

const common = {
  ...TIMED,
  round: v.number(),
  scores: v.array(v.object({ seat: SeatIdSchema, wins: v.number() })),
};

/** The phases that hold no secret, and so look the same in the state and in every view. */
const openPhases = {
  countdown: {},
  memorize: { reference: TitledSchema },
  'copycat-result': { reference: TitledSchema, copies: v.array(CopySchema) },
  'copycat-rematch': {
    votes: v.array(v.object({ seat: SeatIdSchema, yes: v.boolean() })),
    /** There will be no rematch, and the final score is on show. */
    closed: v.boolean(),
  },
};

export const StateSchema = byPhase(
  {
    ...common,
    settings: v.object({ ...ROUND_SETTINGS, rematchSeconds: v.number() }),
    used: v.array(PictureSchema),
    drawn: DrawnSchema,
    over: v.boolean(),
  },
  { ...openPhases, drawing: { reference: TitledSchema, drawing: DrawingSchema } },
);
export type State = v.InferOutput<typeof StateSchema>;
export type InPhase<Name extends State['phase']> = During<State, Name>;

export const ViewSchema = byPhase(
  { ...common, strict: v.boolean() },
  { ...openPhases, drawing: WATCHED },
);
export type View = v.InferOutput<typeof ViewSchema>;
export type ViewOf<Name extends View['phase']> = During<View, Name>;
